// A finished case: one line of run.jsonl.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/tier.hpp"
#include "support/quantities.hpp"

namespace beamref {

// A case has two sides, 0 and 1, and side N attacks in game N.
template <typename Value>
using BySide = std::array<Value, 2>;

constexpr int side_in_role(int game, Role role) { return role == Role::attacker ? game : 1 - game; }

enum class FaultKind : std::uint8_t { bad_reply, illegal_move, timeout, crash, memory };

inline constexpr std::array<std::string_view, 5> fault_kind_names{"bad-reply", "illegal-move", "timeout",
                                                                  "crash", "memory"};

constexpr std::string_view name_of(FaultKind kind) { return fault_kind_names[static_cast<int>(kind)]; }

constexpr bool stops_the_bot(FaultKind kind) {
  return kind != FaultKind::bad_reply && kind != FaultKind::illegal_move;
}

struct Fault {
  FaultKind kind = FaultKind::crash;
  std::string detail;      // sentences that say what happened and what to mend
  std::string error_tail;  // the end of the bot's standard error
  int side = 0;
  int turn = 0;
};

// For a turn on which the bot said more than its move.
struct TurnNote {
  int turn = 0;
  std::string reply;  // the whole line, if it has a remark or was replaced by a substitute
  std::string errors;
};

struct Effort {
  Duration think{};
  Duration slowest{};
  int slowest_turn = 0;
  int valid_moves = 0;
  std::uint64_t peak_memory = 0;
};

struct GameRecord {
  int turns = 0;
  std::string moves;            // "3u 0r ..."
  std::string turn_micros;      // "41 1200 ...": the think time of each turn, that of a fault included
  std::vector<Fault> faults;    // in order; under --lenient, each bot's first of each kind
  std::vector<TurnNote> notes;  // in order
  BySide<Effort> effort;
};

struct CaseRecord {
  std::int64_t number = 0;
  Tier tier = Tier::small;
  std::string map;
  BySide<int> bots{};                    // indexes of the run's entrants
  std::array<std::uint32_t, 2> seeds{};  // BEAMREF_SEED, by Role
  std::optional<int> winner;             // a side
  std::array<GameRecord, 2> games;

  int points() const { return rules_of(tier).points; }

  const Fault* first_fault_of(int side) const {
    for (const GameRecord& game : games) {
      for (const Fault& fault : game.faults) {
        if (fault.side == side) return &fault;
      }
    }
    return nullptr;
  }

  bool has_fault() const { return !games[0].faults.empty() || !games[1].faults.empty(); }
};

}  // namespace beamref
