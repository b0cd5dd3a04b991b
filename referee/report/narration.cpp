#include "report/narration.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace beamref {
namespace {

std::string mistakes_of(const Playback& game, Role role) {
  int proven = 0;
  int proven_turns = 0;
  int estimated = 0;
  for (int turn = 1; turn <= game.last_turn(); ++turn) {
    const solver::TurnAnalysis* mistake = game.mistake_on(turn);
    if (mistake == nullptr || role_on_turn(turn) != role) continue;
    ++(mistake->proven ? proven : estimated);
    proven_turns += mistake->proven ? mistake->given_away : 0;
  }
  const std::string& name = game.name(role);
  if (proven + estimated == 0) return fmt::format("No mistake by {} was found.", name);
  if (proven == 0) return fmt::format("{} made {}, by estimate.", name, counted(estimated, "mistake"));
  return fmt::format("{} gave away {} in {}{}.", name, counted(proven_turns, "turn"),
                     counted(proven, "proven mistake"),
                     estimated > 0 ? fmt::format(", and made {} more by estimate", estimated) : "");
}

}  // namespace

std::string_view name_of(Direction direction) {
  constexpr std::array<std::string_view, 4> names{"up", "left", "down", "right"};
  return names[static_cast<int>(direction)];
}

std::string robot_label(Role role, int robot) {
  return fmt::format("{}{}", role == Role::attacker ? 'b' : 't', robot);
}

std::string reply_text(Move move) { return fmt::format("{} {}", move.robot, letter(move.direction)); }

std::string case_outcome(const Run& run, const CaseRecord& record) {
  const auto name = [&](int side) { return run.entrants[record.bots[side]].name; };
  const auto turns = [&](int side) { return record.games[side].turns; };
  if (!record.winner) {
    const bool both_faulted = record.first_fault_of(0) != nullptr && record.first_fault_of(1) != nullptr;
    if (turns(0) != turns(1) || (both_faulted && !run.settings.lenient))
      return "Nobody scores: both bots faulted.";
    return fmt::format("Nobody scores: both games took {}.", counted(turns(0), "turn"));
  }
  const int winner = *record.winner;
  const int loser = 1 - winner;
  const std::string wins = fmt::format("{} wins {} points", name(winner), record.points());
  const Fault* fault = record.first_fault_of(loser);
  if (fault != nullptr && (!run.settings.lenient || turns(winner) >= turns(loser)))
    return fmt::format("{}: {} forfeits by a fault ({}).", wins, name(loser), name_of(fault->kind));
  return fmt::format("{}: {} as attacker against {}.", wins, counted(turns(winner), "turn"), turns(loser));
}

std::string ending_of(const Playback& game) {
  const int turn = game.last_turn();
  const std::string& attacker = game.name(Role::attacker);
  if (game.end().cleared()) return fmt::format("{} destroyed the last Target on turn {}.", attacker, turn);
  const std::string left = counted(game.end().robots(Role::defender).size(), "Target");
  if (!game.was_cut_short())
    return fmt::format("{} still had {} to destroy when turn {} ended the game.", attacker, left, turn);
  const Fault& fault = *std::ranges::find(game.faults(), turn, &Fault::turn);
  return fmt::format("A fault by {} ({}) ended the game on turn {}, with {} left.", game.name(fault.side),
                     name_of(fault.kind), turn, left);
}

std::string outlook_text(const solver::Outlook& outlook) {
  if (outlook.exact()) return counted(outlook.at_least, "turn");
  return fmt::format("about {} (an estimate; proven {} to {})", counted(outlook.estimate, "turn"),
                     outlook.at_least, outlook.at_most);
}

std::string mistake_text(const solver::TurnAnalysis& mistake) {
  const std::string turns = counted(mistake.given_away, "turn");
  const std::string better = reply_text(*mistake.better);
  return mistake.proven ? fmt::format("Gave away {}. Better was {}.", turns, better)
                        : fmt::format("Gave away about {}, by estimate. {} looks better.", turns, better);
}

std::string analysis_summary(const Playback& game) {
  return fmt::format("Perfect play from the start takes {}. {} {}", outlook_text(*game.outlook_after(0)),
                     mistakes_of(game, Role::attacker), mistakes_of(game, Role::defender));
}

}  // namespace beamref
