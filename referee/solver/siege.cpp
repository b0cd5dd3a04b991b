#include "solver/siege.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "game/region.hpp"
#include "solver/arena.hpp"
#include "solver/way_in.hpp"

namespace beamref::solver {
namespace {

using Squares = std::vector<std::uint16_t>;

// Each choice of the rooms that hold a Target is played out, and a stage with more is not tried.
constexpr double most_choices = 20'000;
constexpr int moves_between_stages = 4;

Region swept(Region open, Play play) {
  for (Square square = play.to; square != play.from; square -= step(play.direction)) open.erase(square);
  return open;
}

// The attacker's moves so far.
struct Progress {
  Board board;
  Region open;  // where a Target may still be
  int moves = 0;
  Move first_move{};

  void make(Play play) {
    const Move move = play.push().on(board);
    if (moves++ == 0) first_move = move;
    board.apply(move);
    open = swept(open, play);
  }
};

Squares still_open(Squares squares, const Region& open) {
  std::erase_if(squares, [&](Square square) { return !open.contains(square); });
  return squares;
}

// The largest first.
std::vector<Squares> rooms_of(const Squares& squares, const Region& open) {
  std::vector<Squares> rooms;
  for (Squares rest = still_open(squares, open); !rest.empty();) {
    const Region room = open.part_around(rest.front());
    rooms.push_back(still_open(rest, room));
    std::erase_if(rest, [&](Square square) { return room.contains(square); });
  }
  std::ranges::sort(rooms, {},
                    [](const Squares& room) { return std::pair(-std::ssize(room), room.front()); });
  return rooms;
}

// The sum of the squares of the rooms' sizes, which a cut through the middle lowers most.
int roominess(const Squares& squares, const Region& open) {
  int total = 0;
  Region counted;
  for (const Square square : squares) {
    if (!open.contains(square) || counted.contains(square)) continue;
    const Region room = open.part_around(square);
    counted |= room;
    total += room.size() * room.size();
  }
  return total;
}

double choices_of(int rooms, int targets) {
  return targets == 0 || rooms == 0 ? 1 : choices_of(rooms - 1, targets - 1) * rooms / targets;
}

class Besieger {
 public:
  Besieger(const Board& board, int most_moves, const Budget& budget)
      : survey_(board),
        targets_(board.robots(Role::defender).size()),
        most_moves_(most_moves),
        budget_(budget) {}

  std::optional<Siege> plan(const Board& board) {
    const std::vector<Square> squares = arena_squares(board);
    const Squares arena(squares.begin(), squares.end());
    Progress progress{board, Region::open_to_targets(board)};
    std::optional<Progress> best_stage;
    int best_guess = most_moves_ + 1;
    for (std::vector rooms = rooms_of(arena, progress.open); !rooms.empty() && progress.moves < best_guess;) {
      if (!cut(progress, arena, rooms.front())) break;
      rooms = rooms_of(arena, progress.open);
      const bool is_stage = progress.moves % moves_between_stages == 0 || rooms.empty();
      if (!is_stage || choices_of(std::ssize(rooms), targets_) > most_choices) continue;
      if (const int guess = guess_from(progress, rooms); guess < best_guess)
        std::tie(best_guess, best_stage) = std::pair(guess, progress);
    }
    if (!best_stage) return std::nullopt;
    const int moves = longest_from(*best_stage, rooms_of(arena, best_stage->open), targets_);
    if (moves > most_moves_) return std::nullopt;
    return Siege{moves, best_stage->first_move};
  }

 private:
  // Makes the move that cuts `squares` up best, or else takes a way into `room`. False if there is none.
  bool cut(Progress& progress, const Squares& squares, const Squares& room) {
    const Beams beams(progress.board);
    int least = roominess(squares, progress.open);
    std::vector<Play> way;
    for_each_play(Field(progress.board), beams, Role::attacker, [&](Play play) {
      const Region left = swept(progress.open, play);
      if (left == progress.open) return;
      if (const int after = roominess(squares, left); after < least) least = after, way = {play};
    });
    if (way.empty())
      way = way_in(room, progress.board, survey_, PairDistances::out_of_reach,
                   [&](const Beams& /*beams*/) { return !budget_.spent(); });
    for (const Play play : way) progress.make(play);
    return !way.empty() && !budget_.spent();
  }

  // A room that cannot be swept takes more than the most moves.
  Progress after_sweeping(Progress progress, const Squares& room) {
    for (Squares rest; progress.moves <= most_moves_ && !(rest = still_open(room, progress.open)).empty();) {
      if (!cut(progress, rest, rest)) progress.moves = most_moves_ + 1;
    }
    return progress;
  }

  // As if sweeping one room made no difference to the next.
  int guess_from(const Progress& progress, std::span<const Squares> rooms) {
    std::vector<int> costs;
    for (const Squares& room : rooms) costs.push_back(after_sweeping(progress, room).moves - progress.moves);
    std::ranges::sort(costs, std::greater());
    costs.resize(targets_);
    return std::reduce(costs.begin(), costs.end(), progress.moves);
  }

  // Over every choice of up to `targets` of the rooms, swept in order.
  int longest_from(const Progress& progress, std::span<const Squares> rooms, int targets) {
    int longest = progress.moves;
    for (; targets > 0 && !rooms.empty() && longest <= most_moves_; rooms = rooms.subspan(1)) {
      longest = std::max(
          longest, longest_from(after_sweeping(progress, rooms.front()), rooms.subspan(1), targets - 1));
    }
    return longest;
  }

  Survey survey_;
  int targets_;
  int most_moves_;
  const Budget& budget_;
};

}  // namespace

std::optional<Siege> plan_siege(const Board& board, int most_moves, const Budget& budget) {
  return Besieger(board, most_moves, budget).plan(board);
}

}  // namespace beamref::solver
