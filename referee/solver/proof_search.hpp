// One thread's search for the answer to "does the attacker clear the board in this many moves?".
//
// Every answer comes with its zone (see proof_table.hpp). A Target's move adds the cells it looked at. A Beam
// robot's move takes away the cells it sweeps, as they are trail afterwards whatever they were before.
#pragma once

#include "solver/move_order.hpp"
#include "solver/proof_table.hpp"
#include "solver/team.hpp"

namespace beamref::solver {

template <int Words>
class ProofSearch {
 public:
  using Cells = CellSet<Words>;
  using Position = ArenaPosition<Words>;

  ProofSearch(const Board& board, const Arena<Words>& arena, ProofTable<Words>& table, MoveHistory& history,
              Team& team, bool alone, int breadth)
      : beams_(board),
        arena_(arena),
        table_(table),
        history_(history),
        team_(team),
        alone_(alone),
        breadth_(breadth) {}
  ProofSearch(const ProofSearch&) = delete;
  ProofSearch& operator=(const ProofSearch&) = delete;
  ~ProofSearch() { team_.charge(uncharged_); }

  Proof<Words> attack(const Position& position, int moves) {
    if (const auto shot = clearing_shot(position.targets)) return {{}, true, *shot};
    if (moves == 1) return {};

    // A pass gains the attacker nothing if the defender can pass in return.
    const auto pass = arena_.pass(position);
    MoveList<Shot> shots;
    list_shots(position, moves, !pass, shots);
    for (const Shot& shot : shots) {
      if (moves < look_ahead_from) break;
      Push unused{};
      const auto known = table_.find(after(position, shot), moves - 1, unused);
      if (known && known->cleared) return {known->zone - shot.swept, true, shot.push};
    }
    return try_each(shots, position, moves, true, pass ? pass->seen : Cells{}, [&](const Shot& shot) {
      beams_.move(shot.beam, shot.to);
      Proof<Words> proof = defend(after(position, shot), moves - 1);
      beams_.move(shot.beam, shot.push.from());
      proof.zone = proof.zone - shot.swept;
      return proof;
    });
  }

  Proof<Words> defend(const Position& position, int moves) {
    count_node();
    if (moves == 1) return dodge_last_shot(position);
    Push hint{};
    if (const auto known = table_.find(position, moves, hint)) return *known;
    if (const auto escape = lone_escape(position, moves)) return *escape;

    MoveList<Dodge> dodges;
    const Cells blockers = list_dodges(position, hint, dodges);
    const Proof<Words> proof = try_each(dodges, position, moves, false, blockers, [&](const Dodge& dodge) {
      Proof<Words> reply = attack(arena_.moved(position, dodge.from, dodge.to), moves);
      reply.zone |= dodge.seen;
      return reply;
    });
    table_.store(position, moves, proof);
    return proof;
  }

 private:
  // With at least this many moves left:
  static constexpr int look_ahead_from = 4;  // the table is asked about every shot first
  static constexpr int share_from = 7;       // threads avoid each other

  static constexpr int nodes_per_charge = 64;

  struct Shot : RankedMove {
    int beam;
    Square to;
    std::uint64_t key;
    Cells swept;
  };

  struct Dodge : RankedMove {
    int from;
    int to;
    Cells seen;
  };

  static Position after(const Position& position, const Shot& shot) {
    return {position.open - shot.swept, position.targets - shot.swept, shot.key};
  }

  void count_node() {
    if (++uncharged_ < nodes_per_charge) return;
    if (!team_.charge(std::exchange(uncharged_, 0))) throw SearchStopped();
  }

  bool under_fire(const Cells& targets) const {
    for (const int target : targets) {
      if (beams_.cover(arena_.square_of(target))) return true;
    }
    return false;
  }

  std::optional<Push> clearing_shot(const Cells& targets) const {
    const Square first = arena_.square_of(targets.lowest());
    if (!beams_.cover(first)) return std::nullopt;
    for (const Direction direction : all_directions) {
      const Square from = beams_.stop(first, reverse(direction)) - step(direction);
      if (beams_.stand_on(from) &&
          !(targets - arena_.swept(from, beams_.stop(first, direction), direction)).any()) {
        return Push(from, direction);
      }
    }
    return std::nullopt;
  }

  Proof<Words> dodge_last_shot(const Position& position) const {
    if (!clearing_shot(position.targets)) {
      if (const auto pass = arena_.pass(position)) return {pass->seen, false, pass->push};
    }
    Cells zone{};
    for (const int target : position.targets) {
      for (const Direction direction : all_directions) {
        const auto [to, seen] = arena_.run(target, direction, position.open);
        if (!clearing_shot(position.targets ^ Cells::only(target) ^ Cells::only(to))) {
          return {seen, false, {arena_.square_of(target), direction}};
        }
        zone |= seen;
      }
    }
    return {zone, true, {}};
  }

  // A Target that never moves is the same as trail, so the defender may leave all but one to their fate.
  std::optional<Proof<Words>> lone_escape(const Position& position, int moves) {
    if (position.targets.lowest() == position.targets.highest()) return std::nullopt;
    std::uint64_t beams_key = position.key;
    for (const int target : position.targets) beams_key ^= arena_.target_key(target);
    for (const int target : position.targets) table_.prefetch(beams_key ^ arena_.target_key(target));
    for (const int target : position.targets) {
      const Proof<Words> proof =
          defend({position.open, Cells::only(target), beams_key ^ arena_.target_key(target)}, moves);
      if (!proof.cleared) return proof;
    }
    return std::nullopt;
  }

  void list_shots(const Position& position, int moves, bool with_pass, MoveList<Shot>& shots) const {
    for (int beam = 0; beam < std::ssize(beams_.squares()); ++beam) {
      const Square from = beams_.squares()[beam];
#pragma GCC unroll 4
      for (const Direction direction : all_directions) {
        const Square to = beams_.stop(from, direction);
        if (to == from && !std::exchange(with_pass, false)) continue;
        Shot& shot = shots.add();
        shot = {{{from, direction}, 0, 0},
                beam,
                to,
                position.key ^ square_keys[from].beam ^ square_keys[to].beam,
                arena_.swept(from, to, direction)};
        for (const int target : position.targets& shot.swept) {
          shot.key ^= arena_.target_key(target);
          shot.rank += kill_rank;
        }
        if (moves == 2) continue;
        table_.prefetch(shot.key);
        for (const int target : position.targets) {
          if (beams_.in_line(to, arena_.square_of(target))) shot.rank += threat_rank;
        }
        if ((shot.swept & position.open).any()) shot.rank += cut_rank;
        history_.rank(shot, Occasion::attack);
      }
    }
  }

  // Returns the cells that block a Target at once.
  Cells list_dodges(const Position& position, Push hint, MoveList<Dodge>& dodges) const {
    const bool threatened = under_fire(position.targets);
    const auto add = [&](Push push, int from, int to, const Cells& seen, int rank) {
      Dodge& dodge = dodges.add();
      dodge = {{push, 0, rank + (push == hint ? hint_rank : 0)}, from, to, seen};
      history_.rank(dodge, threatened ? Occasion::flight : Occasion::rest);
    };
    if (const auto pass = arena_.pass(position)) {
      add(pass->push, 0, 0, pass->seen, threatened ? 2 * exposed_rank : pass_rank);
    }
    Cells blockers{};
    for (const int target : position.targets) {
      const int others = threatened && under_fire(position.targets ^ Cells::only(target)) ? exposed_rank : 0;
      for (const Direction direction : all_directions) {
        const auto [to, seen] = arena_.run(target, direction, position.open);
        if (to == target) {
          blockers |= seen;
        } else {
          add({arena_.square_of(target), direction}, target, to, seen,
              others + (beams_.cover(arena_.square_of(to)) ? exposed_rank * 5 / 2 : 0));
        }
      }
    }
    return blockers;
  }

  // Searches until a move gives the answer that its side wants. Moves that another thread is on go last.
  template <typename Choice, typename Search>
  Proof<Words> try_each(MoveList<Choice>& choices, const Position& position, int moves, bool wanted,
                        Cells zone, Search search) {
    const bool sharing = !alone_ && moves >= share_from;
    const auto task_of = [&](const Choice& choice) {
      return derive_seed(position.key + position.open.digest(), moves << 16 | choice.push.code);
    };
    const bool ranked = !wanted || moves > 2;
    const int tries = wanted && ranked ? std::min(breadth_, choices.size()) : choices.size();
    for (int tried = 0; tried < tries; ++tried) {
      if (ranked) choices.bring_best_to(tried);
      if (sharing && tried > 0 && team_.is_taken(task_of(choices[tried]))) {
        choices[tried].rank = deferred_rank;
        choices.bring_best_to(tried);
      }
      const Choice& choice = choices[tried];
      if (sharing) team_.take(task_of(choice));
      const Proof<Words> proof = search(choice);
      if (sharing) team_.release(task_of(choice));
      if (proof.cleared == wanted) {
        for (int index = 0; ranked && index <= tried; ++index)
          history_.learn(choices[index], index == tried, moves);
        return {proof.zone, wanted, choice.push};
      }
      zone |= proof.zone;
    }
    return {zone, !wanted, {}};
  }

  Beams beams_;
  const Arena<Words>& arena_;
  ProofTable<Words>& table_;
  MoveHistory& history_;
  Team& team_;
  bool alone_;
  int breadth_;
  int uncharged_ = 0;
};

}  // namespace beamref::solver
