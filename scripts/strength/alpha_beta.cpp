// The yardstick for `search`: a plain alpha-beta, which scores each Target by the log of its open area and by
// how far off a shot at that area is.
#include <algorithm>
#include <cmath>

#include "area.hpp"
#include "solver/corridors.hpp"
#include "solver/field.hpp"
#include "thinking_bot.hpp"

namespace beamref::solver {
namespace {

class AlphaBeta {
 public:
  AlphaBeta(const Board& board, Budget budget)
      : board_(board), beams_(board), corridors_(board), reach_(corridors_), budget_(budget) {
    for (int area = 1; area < std::ssize(area_score_); ++area) area_score_[area] = 100 * std::log2(area);
  }

  Move choose(Role role) {
    try {
      for (depth_ = 1; depth_ < 60; ++depth_) {
        if (std::abs(search(Field(board_), role, depth_, -infinity, infinity, 0)) > win - 100) break;
      }
    } catch (const SearchStopped&) {
      return best_.on(board_);  // the best so far
    }
    return best_.on(board_);
  }

 private:
  static constexpr int win = 100'000;
  static constexpr int infinity = 2 * win;

  struct Hint {
    std::uint32_t check;
    Push push;
  };

  int shot_distance(const Rows& area) {
    for (const bool measured : {false, true}) {
      if (measured) reach_.measure(beams_);
      int distance = 10;
      for (int y = 0; y < board_.height(); ++y) {
        for (const int column : SmallSet{area[y + 1]}) {
          const Square square = square_at(column - 1, y);
          if (beams_.cover(square)) return 0;
          if (measured) distance = std::min(distance, reach_.of(square));
        }
      }
      if (measured) return distance;
    }
    return 0;
  }

  // Higher is better for the defender.
  int evaluate(const Field& field) {
    const Rows open = open_cells(field, board_.height());
    int score = 0;
    std::uint32_t scored = 0;
    for (std::size_t index = 0; index < field.targets().size(); ++index) {
      if (scored >> index & 1U) continue;
      const Rows area = area_around(field.targets()[index], open);
      const int each = 400 + area_score_[cells_in(area)] + 60 * shot_distance(area);
      for (std::size_t other = index; other < field.targets().size(); ++other) {
        const Square square = field.targets()[other];
        if ((area[Obstacles::row_of(square)] >> Obstacles::column_of(square) & 1U) == 0) continue;
        score += each;
        scored |= 1U << other;
      }
    }
    return score;
  }

  int search(const Field& field, Role role, int depth, int alpha, int beta, std::uint64_t key) {
    const int sign = role == Role::defender ? 1 : -1;
    if (field.targets().empty()) return sign * (depth_ - depth - win);
    if (--budget_.nodes % 64 == 0 && depth_ > 1 && budget_.spent()) throw SearchStopped();
    if (depth == 0) return sign * evaluate(field);

    Hint& hint = hints_[(key + static_cast<int>(role)) % hints_.size()];
    const auto check = static_cast<std::uint32_t>(key >> 32);
    auto& history = history_[static_cast<int>(role)];
    std::array<std::pair<int, Play>, 4 * max_robot_id> plays;
    int count = 0;
    for_each_play(field, beams_, role, [&](Play play) {
      const bool hinted =
          depth == depth_ ? play.push() == best_ : hint.check == check && hint.push == play.push();
      plays[count++] = {hinted ? 1 << 30 : history[play.push().code], play};
    });
    int best = -infinity;
    for (int tried = 0; tried < count && best < beta; ++tried) {
      std::iter_swap(&plays[tried],
                     std::max_element(&plays[tried], plays.data() + count,
                                      [](auto& one, auto& other) { return one.first < other.first; }));
      const Play play = plays[tried].second;
      const auto side = role == Role::attacker ? &SquareKeys::beam : &SquareKeys::target;
      const std::uint64_t next_key = key ^ square_keys[play.from].*side ^ square_keys[play.to].*side;
      int score = 0;
      with_play(field, beams_, role, play, [&](const Field& next) {
        score = -search(next, opponent(role), depth - 1, -beta, -std::max(alpha, best), next_key);
      });
      if (score <= best) continue;
      best = score;
      if (score > alpha) hint = {check, play.push()};
      if (score >= beta) history[play.push().code] += depth * depth;
      if (depth == depth_) best_ = play.push();
    }
    return best;
  }

  const Board& board_;
  Beams beams_;
  Corridors corridors_;
  Reach reach_;
  Budget budget_;
  int depth_ = 0;
  Push best_{};
  std::array<int, square_count> area_score_{};
  std::array<std::array<int, 4 * square_count>, 2> history_{};
  std::vector<Hint> hints_ = std::vector<Hint>(1 << 14);
};

}  // namespace
}  // namespace beamref::solver

int main(int argc, char** argv) {
  using namespace beamref;
  using namespace beamref::solver;
  using namespace std::chrono_literals;
  // All the time that `search` may take on average.
  constexpr LimitsByTier defaults{{{.time = 10ms}, {.time = 30ms}, {.time = 80ms}}};
  return run_thinking_bot(argc, argv, defaults, [](const Board& board, Role role, Budget budget) {
    return AlphaBeta(board, budget).choose(role);
  });
}
