#include "solver/prover.hpp"

#include <mutex>
#include <thread>

#include "game/region.hpp"
#include "solver/proof_search.hpp"

namespace beamref::solver {
namespace {

// No search would finish showing that such a Target is safe: the Beam robots have too many ways to wander.
bool some_target_is_walled_off(const Board& board) {
  const Region not_wall = Region::not_wall(board);
  for (const int target : board.robots(Role::defender)) {
    const Region region = not_wall.part_around(board.square_of(target));
    bool reached = false;
    for (const int beam : board.robots(Role::attacker))
      reached = reached || region.contains(board.square_of(beam));
    if (!reached) return true;
  }
  return false;
}

template <int Words>
class SizedProver final : public Prover {
 public:
  SizedProver(const Board& root, const std::vector<Square>& squares, const ProverResources& resources,
              int breadth)
      : arena_(root, squares),
        table_(resources.memory, resources.threads > 1),
        histories_(resources.threads),
        breadth_(breadth),
        hopeless_(some_target_is_walled_off(root)) {}

  std::optional<Verdict> clears(const Board& board, Role to_move, int moves, Budget& budget) override {
    const Move any_move{static_cast<std::uint8_t>(*board.robots(to_move)), Direction::up};
    if (moves == 0 || hopeless_) return Verdict{false, any_move};
    if (moves > most_moves) return std::nullopt;
    const auto proof = prove(board, to_move, moves, budget);
    if (!proof) return std::nullopt;
    const bool mover_succeeds = proof->cleared == (to_move == Role::attacker);
    return Verdict{proof->cleared, mover_succeeds ? proof->push.on(board) : any_move};
  }

 private:
  // Every thread searches the whole question, and the first to finish answers it.
  std::optional<Proof<Words>> prove(const Board& board, Role to_move, int moves, Budget& budget) {
    const bool alone = histories_.size() == 1 || moves < 3;
    const auto position = arena_.position_of(board);
    // A question tends to store about this many entries. A larger table only costs cache misses.
    table_.grow_to(nodes_so_far_ * 2 / 3);
    Team team(budget);
    std::optional<Proof<Words>> answer;
    std::once_flag answered;
    const auto work = [&](MoveHistory& history) {
      try {
        ProofSearch<Words> search(board, arena_, table_, history, team, alone, breadth_);
        const auto proof =
            to_move == Role::attacker ? search.attack(position, moves) : search.defend(position, moves);
        std::call_once(answered, [&] { answer = proof; });
        team.dismiss();
      } catch (const SearchStopped&) {
        return;  // another thread has the answer, or there will be none
      }
    };
    {
      std::vector<std::jthread> others;
      for (std::size_t thread = 1; !alone && thread < histories_.size(); ++thread) {
        others.emplace_back(work, std::ref(histories_[thread]));
      }
      work(histories_.front());
    }
    nodes_so_far_ += std::exchange(budget.nodes, team.nodes_left()) - team.nodes_left();
    return answer;
  }

  Arena<Words> arena_;
  ProofTable<Words> table_;
  std::vector<MoveHistory> histories_;  // one for each thread
  int breadth_;
  bool hopeless_;
  std::size_t nodes_so_far_ = 0;
};

}  // namespace

std::unique_ptr<Prover> Prover::create(const Board& root, const ProverResources& resources, int breadth) {
  const std::vector<Square> squares = arena_squares(root);
  if (squares.size() <= CellSet<2>::capacity)
    return std::make_unique<SizedProver<2>>(root, squares, resources, breadth);
  if (squares.size() <= CellSet<6>::capacity)
    return std::make_unique<SizedProver<6>>(root, squares, resources, breadth);
  static_assert(max_side * max_side <= CellSet<15>::capacity);
  return std::make_unique<SizedProver<15>>(root, squares, resources, breadth);
}

}  // namespace beamref::solver
