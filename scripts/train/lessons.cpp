#include "lessons.hpp"

#include <algorithm>
#include <cmath>

namespace beamref::solver {
namespace {

// How much of a position's worth is taken from how the game went on, and not from its own search.
constexpr float hindsight = 0.4F;
// A move that is worse by this many turns is e times less likely to be the best.
constexpr float temperature = 0.6F;
// A move that was not played teaches too, if it was visited this often.
constexpr int enough_visits = 4;

Play play_of(const Board& board, Move move) {
  const Slide slide = board.preview(move);
  return {move.direction, static_cast<std::uint16_t>(slide.from), static_cast<std::uint16_t>(slide.to)};
}

LengthLesson length_lesson(const Scene& scene, Survey& survey, float turns, float turns_by_parent) {
  LengthLesson lesson{{}, scene.to_move, turns, turns_by_parent};
  for (const Square target : scene.field.targets()) {
    const Traits traits = traits_of(target, scene, survey.pair_distances);
    lesson.turns -= base_turns(traits);
    lesson.turns_by_parent -= base_turns(traits);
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
  Board board = start_of(game.tier, game.seed);
  if (!survey_ || survey_->walls != walls_of(board)) survey_.emplace(board);
  Survey& survey = *survey_;
  Field field(board);
  Beams beams(board);
  Reach reach(survey.corridors);
  Role role = Role::defender;
  for (std::size_t index = 0; index + 1 < game.turns.size(); ++index) {
    auto& [played, standing, advice] = game.turns[index];
    reach.measure(beams);
    if (advice.options.size() > 1) moves.push_back(move_lesson(board, {field, beams, reach, role}, advice));
    std::ranges::sort(advice.options, std::greater(), [&](const Advice::Option& option) {
      return std::pair(option.move == played, option.visits);
    });
    Siblings siblings;
    for (const Advice::Option& option : advice.options) {
      if (option.move != played && option.visits < enough_visits) continue;
      const float turns = option.move == played ? game.turns[index + 1].advice.turns : option.turns;
      with_play(field, beams, role, play_of(board, option.move), [&](const Field& next) {
        if (next.targets().empty()) return;
        reach.measure(beams);
        // A random move was hardly looked at until it had been made.
        siblings.push_back(length_lesson({next, beams, reach, opponent(role)}, survey, turns,
                                         option.visits < enough_visits ? turns : option.turns));
      });
      if (siblings.size() == most_siblings) break;
    }
    if (!siblings.empty()) lengths.push_back(std::move(siblings));
    const Play play = play_of(board, played);
    with_play(field, beams, role, play, [&](const Field& next) { field = next; });
    if (role == Role::attacker) beams.move(beams.index_of(play.from), play.to);
    board.apply(played);
    role = opponent(role);
  }
}

}  // namespace beamref::solver
