#include "lessons.hpp"

#include <algorithm>
#include <cmath>

#include "game/generator.hpp"
#include "solver/moves.hpp"

namespace beamref::solver {
namespace {

// How much of a position's worth is taken from how the game went on, and not from its own search.
constexpr float hindsight = 0.4F;
// A move that is worse by this many turns is e times less likely to be the best.
constexpr float temperature = 0.6F;
// Of the moves that were not played, this many teach too, if they were visited often enough.
constexpr int sidelines = 2;
constexpr int enough_visits = 6;

struct Staged {
  Staged(const Board& board, const Survey& survey) : field(board), beams(board), reach(survey.corridors) {
    reach.measure(beams);
  }
  Scene scene(Role to_move) const { return {field, beams, reach, to_move}; }

  Field field;
  Beams beams;
  Reach reach;
};

LengthLesson length_lesson(const Scene& scene, Survey& survey, float turns) {
  LengthLesson lesson{{}, scene.to_move, turns};
  for (const Square target : scene.field.targets()) {
    const Traits traits = traits_of(target, scene, survey.pair_distances);
    lesson.turns -= base_turns(traits);
    lesson.traits.push_back(traits.all().size());
    lesson.traits.insert(lesson.traits.end(), traits.all().begin(), traits.all().end());
  }
  lesson.traits.shrink_to_fit();
  return lesson;
}

MoveLesson move_lesson(const Board& board, const Scene& scene, const Advice& advice) {
  MoveLesson lesson{{}, scene.to_move};
  std::array<DescribedPlay, most_plays> plays;
  float total = 0;
  for (const DescribedPlay& described : describe_plays(scene, plays)) {
    const auto option =
        std::ranges::find(advice.options, described.play.push().on(board), &Advice::Option::move);
    if (option == advice.options.end()) continue;
    const float gain = (option->turns - advice.turns) * (scene.to_move == Role::defender ? 1 : -1);
    lesson.options.push_back({described.traits, std::exp(std::clamp(gain / temperature, -40.0F, 40.0F))});
    total += lesson.options.back().chance;
  }
  for (MoveLesson::Option& option : lesson.options) option.chance /= total;
  return lesson;
}

}  // namespace

void Lessons::add(Game game) {
  for (int index = std::ssize(game.turns) - 2; index >= 0; --index) {
    float& turns = game.turns[index].advice.turns;
    if (game.turns[index].standing == Standing::followed)
      turns += (game.turns[index + 1].advice.turns + 1 - turns) * hindsight;
  }
  Board board = generate_map(game.tier, game.seed);
  Survey survey(board);
  Role role = Role::defender;
  for (auto& [played, standing, advice] : game.turns) {
    const Staged staged(board, survey);
    lengths.push_back(length_lesson(staged.scene(role), survey, advice.turns));
    if (advice.options.size() > 1) moves.push_back(move_lesson(board, staged.scene(role), advice));
    std::ranges::sort(advice.options, std::greater(), &Advice::Option::visits);
    int taken = 0;
    for (const Advice::Option& option : advice.options) {
      if (option.move == played || option.visits < enough_visits || taken++ >= sidelines) continue;
      if (const Board next = after(board, option.move); !next.cleared())
        lengths.push_back(length_lesson(Staged(next, survey).scene(opponent(role)), survey, option.turns));
    }
    board.apply(played);
    role = opponent(role);
  }
}

}  // namespace beamref::solver
