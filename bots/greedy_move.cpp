#include "greedy_move.hpp"

#include <algorithm>
#include <tuple>

#include "game/region.hpp"

namespace beamref {
namespace {

constexpr int no_shot = 99;

// The best of a side's moves, by a score that is compared as a tuple. Luck settles ties.
template <typename Score>
Move best_move(const Board& board, Role role, Random& random, Score score) {
  Move best;
  std::tuple<int, int, int, std::uint64_t> best_score{-no_shot, 0, 0, 0};
  for (const int robot : board.robots(role)) {
    for (const Direction direction : all_directions) {
      const Move move{static_cast<std::uint8_t>(robot), direction};
      const auto scored = std::tuple_cat(score(move), std::tuple(random.next()));
      if (scored > best_score) std::tie(best, best_score) = std::tie(move, scored);
    }
  }
  return best;
}

// For each square, the moves that a lone Beam robot on it needs to hit a Target that stays where it is.
class MovesToShot {
 public:
  explicit MovesToShot(const Board& board) : board_(board) {
    moves_.fill(no_shot);
    for (const int target : board.robots(Role::defender)) {
      for (const Direction direction : all_directions) mark_line(board.square_of(target), direction, 1);
    }
    // Backwards and breadth first: a square with a wall behind it is where the line before it ends.
    for (int next = 0; next < queued_; ++next) {
      const Square stop = queue_[next];
      for (const Direction direction : all_directions) {
        if (board.at(stop - step(direction)) == Cell::wall) mark_line(stop, direction, moves_[stop] + 1);
      }
    }
  }

  int from(Square square) const { return moves_[square]; }

 private:
  void mark_line(Square end, Direction direction, int moves) {
    for (Square square = end + step(direction); board_.at(square) != Cell::wall; square += step(direction)) {
      if (moves_[square] <= moves) continue;
      moves_[square] = moves;
      queue_[queued_++] = square;
    }
  }

  const Board& board_;
  std::array<std::uint8_t, square_count> moves_{};
  std::array<std::uint16_t, square_count> queue_{};
  int queued_ = 0;
};

// Each Target's room counts for itself, so that cutting a shared room pays twice.
int total_room(const Board& board, const Region& open) {
  int cells = 0;
  Region room;
  for (const int target : board.robots(Role::defender)) {
    if (!room.contains(board.square_of(target))) room = open.part_around(board.square_of(target));
    cells += room.size();
  }
  return cells;
}

Move attack(const Board& board, Random& random) {
  const Region open = Region::open_to_targets(board);
  const int room_now = total_room(board, open);
  const MovesToShot moves_to_shot(board);
  return best_move(board, Role::attacker, random, [&](Move move) {
    const Slide slide = board.preview(move);
    if (!slide.destroyed.empty()) return std::tuple(slide.destroyed.size(), 0, 0);
    if (slide.to == slide.from) return std::tuple(-1, 0, 0);
    Region left = open;
    bool lays_trail = false;
    for (Square square = slide.to; square != slide.from; square -= step(move.direction)) {
      lays_trail = lays_trail || open.contains(square);
      left.erase(square);
    }
    const int room_taken = lays_trail ? room_now - total_room(board, left) : 0;
    const int distance = moves_to_shot.from(slide.to);
    const bool nearer = distance < moves_to_shot.from(slide.from);
    // A threat is worth a share of the room: little while the Targets can run, and all once they cannot.
    const int threat = nearer ? (8 + room_now / 16) / distance : 0;
    return std::tuple(0, room_taken + threat, nearer ? no_shot - distance : 0);
  });
}

Move defend(const Board& board, Random& random) {
  return best_move(board, Role::defender, random, [&](Move move) {
    Board after = board;
    after.apply(move);
    SmallSet exposed;
    for (const int beam : after.robots(Role::attacker)) {
      for (const Direction direction : all_directions) {
        exposed.bits |= after.preview({static_cast<std::uint8_t>(beam), direction}).destroyed.bits;
      }
    }
    // No move changes the room that is connected to a Target, so this counts what it can slide over.
    int reach = 0;
    int ways_out = 0;
    for (const int target : after.robots(Role::defender)) {
      for (const Direction direction : all_directions) {
        const Slide slide = after.preview({static_cast<std::uint8_t>(target), direction});
        reach += (slide.to - slide.from) / step(direction);
        ways_out += slide.to != slide.from ? 1 : 0;
      }
    }
    return std::tuple(-exposed.size(), reach, ways_out);
  });
}

}  // namespace

Move greedy_move(const Board& board, Role role, Random& random) {
  return role == Role::attacker ? attack(board, random) : defend(board, random);
}

}  // namespace beamref
