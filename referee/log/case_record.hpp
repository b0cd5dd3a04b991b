// A finished case: one line of run.jsonl.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/game_state.hpp"
#include "game/tier.hpp"
#include "support/quantities.hpp"
#include "support/ranges.hpp"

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
  Duration waited{};  // for a core, on its own turns
};

// `decided`: the case's other game had settled the winner, and this one was not played out.
enum class GameEnding : std::uint8_t { cleared, turn_limit, fault, decided };

inline constexpr std::array<std::string_view, 4> game_ending_names{"cleared", "turn-limit", "fault",
                                                                   "decided"};

constexpr std::string_view name_of(GameEnding ending) { return game_ending_names[static_cast<int>(ending)]; }

// By the rules alone. Nothing if the game can go on.
inline std::optional<GameEnding> ending_of(const GameState& state) {
  if (!state.is_over()) return std::nullopt;
  return state.board().cleared() ? GameEnding::cleared : GameEnding::turn_limit;
}

// Why a case was won, or why nobody won it.
enum class CaseReason : std::uint8_t { fewer_turns, forfeit, equal_turns, both_forfeited };

inline constexpr std::array<std::string_view, 4> case_reason_names{"fewer-turns", "forfeit", "equal-turns",
                                                                   "both-forfeited"};

constexpr std::string_view name_of(CaseReason reason) { return case_reason_names[static_cast<int>(reason)]; }

struct GameRecord {
  int turns = 0;
  GameEnding ending = GameEnding::turn_limit;
  std::string moves;            // "3u 0r ..."
  std::string turn_micros;      // "41 1200 ...": the think time of each turn, that of a fault included
  std::vector<Fault> faults;    // in order
  std::vector<TurnNote> notes;  // in order
  BySide<Effort> effort;

  // Each bot's first fault of each kind, which is enough to show. Under --lenient there may be hundreds more.
  std::vector<const Fault*> distinct_faults() const;
};

struct CaseRecord {
  std::int64_t number = 0;
  Tier tier = Tier::small;
  std::string map;
  BySide<int> bots{};                    // indexes of the run's entrants
  std::array<std::uint32_t, 2> seeds{};  // BEAMREF_SEED, by Role
  std::optional<int> winner;             // a side
  CaseReason reason = CaseReason::equal_turns;
  std::array<GameRecord, 2> games;
  bool in_step = false;   // its games were played side by side, only until the winner was known
  BySide<Values> values;  // of a bot that is tuned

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

// Sets the winner and the reason, from the two games.
void decide_case(CaseRecord& record, bool lenient);

}  // namespace beamref
