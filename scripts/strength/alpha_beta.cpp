// The yardstick for `search`: what a good programmer writes in an afternoon. It is a principal-variation
// search on bitboards, with a hash table, history, late-move reductions and seven weights.
#include <algorithm>
#include <cmath>

#include "solver/corridors.hpp"
#include "solver/field.hpp"
#include "solver/room.hpp"
#include "thinking_bot.hpp"

namespace beamref::solver {
namespace {

// In the defender's favour, for each Target.
struct Worth {
  int life = 400;
  int room = 150;     // for each doubling of the open cells near it
  int distance = 60;  // for each move that a shot at it is away
  int ways = 20;      // for each move that it has
  int safety = 50;    // for each move that ends out of fire
  int refuge = 25;    // for each move that a shot at its best such end is away
  int fire = 60;      // against it, if it is under fire
};

class AlphaBeta {
 public:
  AlphaBeta(const Board& board, const Worth& worth)
      : walls(walls_of(board)), worth_(worth), beams_(board), corridors_(board), reach_(corridors_) {
    for (int cells = 1; cells <= Room::most_cells; ++cells)
      room_score_[cells] = worth.room * std::log2(cells);
  }

  Move choose(const Board& board, Role role, Budget budget) {
    beams_ = Beams(board);
    budget_ = budget;
    history_ = {};
    try {
      for (depth_ = 1; depth_ < 60; ++depth_) {
        if (std::abs(search(Field(board), role, depth_, 0, -infinity, infinity)) > win - 100) break;
      }
    } catch (const SearchStopped&) {
      return best_.on(board);  // the best so far
    }
    return best_.on(board);
  }

  const Obstacles walls;

 private:
  static constexpr int win = 100'000;
  static constexpr int infinity = 2 * win;

  struct Entry {
    std::uint64_t key;
    int at_least;
    int at_most;
    int depth;
    Push push;
  };

  int evaluate(const Field& field) const {
    int score = 0;
    for (const Square target : field.targets()) {
      int refuge = 0;
      for (const Direction direction : all_directions) {
        const Square end = field.closed().stop(target, direction);
        if (end == target) continue;
        score += worth_.ways + (reach_.of(end) > 0 ? worth_.safety : 0);
        refuge = std::max(refuge, std::min(reach_.of(end), 4));
      }
      const int distance = std::min(reach_.of(target), 12);
      score += worth_.life + room_score_[Room(target, field.closed()).size()] + worth_.distance * distance +
               worth_.refuge * refuge - (distance == 0 ? worth_.fire : 0);
    }
    return score;
  }

  // Kills come first, and then threats. For a Target, flights from fire do.
  int urgency(const Field& field, Role role, Play play) const {
    if (role == Role::defender) return !beams_.cover(play.to) && beams_.cover(play.from) ? 1 : 0;
    int urgency = 0;
    for (const Square target : field.targets()) {
      if (play.to != play.from && beams_.in_line(play.to, target))
        urgency = std::max(urgency, beams_.in_line(play.from, target) ? 2 : 1);
    }
    return urgency;
  }

  // At depth 0, `reach_` has been brought up to date.
  int search(const Field& field, Role role, int depth, int ply, int alpha, int beta) {
    const int sign = role == Role::defender ? 1 : -1;
    if (field.targets().empty()) return sign * (ply - win);
    if (--budget_.nodes % 64 == 0 && depth_ > 1 && budget_.spent()) throw SearchStopped();
    if (depth == 0) return sign * evaluate(field);

    const std::uint64_t key = field.key() + static_cast<int>(role);
    Entry& entry = table_[key % table_.size()];
    if (entry.key == key && entry.depth >= depth && ply > 0) {
      if (entry.at_least >= beta) return entry.at_least;
      if (entry.at_most <= alpha) return entry.at_most;
    }
    auto& history = history_[static_cast<int>(role)];
    std::array<std::pair<int, Play>, 4 * max_robot_id> plays;
    int count = 0;
    for_each_play(field, beams_, role, [&](Play play) {
      const bool hinted = ply == 0 ? play.push() == best_ : entry.key == key && entry.push == play.push();
      plays[count++] = {hinted ? 1 << 30 : (urgency(field, role, play) << 24) + history[play.push().code],
                        play};
    });
    if (depth == 1) reach_.measure(beams_);
    int best = -infinity;
    Push best_push{};
    for (int tried = 0; tried < count && best < beta; ++tried) {
      std::iter_swap(&plays[tried], std::ranges::max_element(&plays[tried], plays.data() + count, {},
                                                             &std::pair<int, Play>::first));
      const Play play = plays[tried].second;
      const bool is_late = tried >= 3 && depth >= 3 && plays[tried].first < 1 << 24;
      const int floor = std::max(alpha, best);
      int score = 0;
      if (depth == 1 && role == Role::attacker) reach_.suppose(play.from, play.to);
      with_play(field, beams_, role, play, [&](const Field& next) {
        const auto look = [&](int less, int ceiling) {
          if (depth > 1 && depth == less) reach_.measure(beams_);
          return score = -search(next, opponent(role), depth - less, ply + 1, -ceiling, -floor);
        };
        if (is_late && look(3, floor + 1) <= floor) return;
        if (tried > 0 && depth > 1 && beta > floor + 1 && look(1, floor + 1) <= floor) return;
        look(1, beta);
      });
      if (score <= best) continue;
      best = score;
      best_push = play.push();
      if (score >= beta) history[play.push().code] += depth * depth;
      if (ply == 0) best_ = play.push();
    }
    // A clearance is counted from the root, and so holds for no other.
    const bool holds = std::abs(best) < win - 100;
    entry = {key, holds && best > alpha ? best : -infinity, holds && best < beta ? best : infinity, depth,
             best_push};
    return best;
  }

  Worth worth_;
  Beams beams_;
  Corridors corridors_;
  Reach reach_;
  Budget budget_;
  int depth_ = 0;
  Push best_{};
  std::array<int, Room::most_cells + 1> room_score_{};
  std::array<std::array<int, 4 * square_count>, 2> history_{};
  std::vector<Entry> table_ = std::vector<Entry>(1 << 16);
};

}  // namespace
}  // namespace beamref::solver

int main(int argc, char** argv) {
  using namespace beamref;
  using namespace beamref::solver;
  // About the time that `search` takes.
  constexpr LimitsByTier defaults{{{.nodes = 100'000}, {.nodes = 200'000}, {.nodes = 300'000}}};
  Worth worth;
  const auto weight = [](const char* name, int& value) { return Dial{name, "A weight.", 2000, &value}; };
  const std::array dials{weight("life", worth.life),         weight("room", worth.room),
                         weight("distance", worth.distance), weight("ways", worth.ways),
                         weight("safety", worth.safety),     weight("refuge", worth.refuge),
                         weight("fire", worth.fire)};
  std::optional<AlphaBeta> bot;
  const auto think = [&](const Board& board, Role role, Budget budget) {
    if (!bot || bot->walls != walls_of(board)) bot.emplace(board, worth);
    return bot->choose(board, role, budget);
  };
  return run_thinking_bot(argc, argv, defaults, think, dials);
}
