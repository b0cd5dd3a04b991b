#include "report/narration.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/tune/parameters.hpp"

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

std::string result_text(const Run& run, const CaseRecord& record, bool scored) {
  const auto name = [&](int side) { return run.entrants[record.bots[side]].name; };
  if (!scored) {
    const Fault* fault =
        record.first_fault_of(1) != nullptr ? record.first_fault_of(1) : record.first_fault_of(0);
    if (fault == nullptr) return "Left out: this case does not count.";
    return fmt::format("Left out: {} faulted ({}), so this case does not count.", name(fault->side),
                       name_of(fault->kind));
  }
  if (!record.winner) {
    if (record.reason == CaseReason::both_forfeited) return "Nobody scores: both bots faulted.";
    return fmt::format("Nobody scores: both games took {}.", counted(record.games[0].turns, "turn"));
  }
  const int winner = *record.winner;
  const int loser = 1 - winner;
  const std::string wins = fmt::format("{} wins {} points", name(winner), record.points());
  if (const Fault* fault = record.first_fault_of(loser);
      fault != nullptr && record.reason == CaseReason::forfeit)
    return fmt::format("{}: {} forfeits by a fault ({}).", wins, name(loser), name_of(fault->kind));
  const GameRecord& slower = record.games[loser];
  return fmt::format("{}: {} as attacker against {}{}.", wins, counted(record.games[winner].turns, "turn"),
                     slower.ending == GameEnding::decided ? "over " : "", slower.turns);
}

std::string values_text(const Run& run, const CaseRecord& record, int side) {
  const Entrant& bot = run.entrants[record.bots[side]];
  if (!bot.ranged) return {};
  const Parameters parameters(bot.spec, *bot.ranged);
  if (!parameters.point_of(record.values[side])) return {};
  return fmt::format(" {} has {}.", bot.name, parameters.listed(record.values[side]));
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

std::string case_outcome(const Run& run, const CaseRecord& record, bool scored) {
  return result_text(run, record, scored) + values_text(run, record, 0) + values_text(run, record, 1);
}

std::string ending_of(const Playback& game) {
  const int turn = game.last_turn();
  const std::string& attacker = game.name(Role::attacker);
  const std::string left = counted(game.end().robots(Role::defender).size(), "Target");
  switch (*game.ending()) {
    case GameEnding::cleared: return fmt::format("{} destroyed the last Target on turn {}.", attacker, turn);
    case GameEnding::turn_limit:
      return fmt::format("{} still had {} to destroy when turn {} ended the game.", attacker, left, turn);
    case GameEnding::decided:
      return fmt::format(
          "{} still had {} to destroy on turn {}. The other game had decided the case, so this "
          "one was not played out.",
          attacker, left, turn);
    case GameEnding::fault: break;
  }
  const Fault& fault = *std::ranges::find(game.faults(), turn, &Fault::turn);
  return fmt::format("A fault by {} ({}) ended the game on turn {}, with {} left.", game.name(fault.side),
                     name_of(fault.kind), turn, left);
}

std::string outlook_text(const solver::Outlook& outlook) {
  if (outlook.exact()) return counted(outlook.at_least, "turn");
  return fmt::format("about {} (an estimate; proven {} to {})", counted(outlook.estimate, "turn"),
                     outlook.at_least, outlook.at_most);
}

std::string mistake_text(const Playback& game, int turn) {
  const solver::TurnAnalysis& mistake = *game.mistake_on(turn);
  const std::string turns = counted(mistake.given_away, "turn");
  const std::string better = reply_text(*mistake.better);
  const Slide slide = game.board_after(turn - 1).preview(*mistake.better);
  const std::string pass = slide.from != slide.to
                               ? ""
                               : fmt::format(", a pass: {} is blocked that way, and stays",
                                             robot_label(role_on_turn(turn), mistake.better->robot));
  return mistake.proven
             ? fmt::format("Gave away {}. Better was {}{}.", turns, better, pass)
             : fmt::format("Gave away about {}, by estimate. {} looks better{}.", turns, better, pass);
}

std::string analysis_summary(const Playback& game) {
  return fmt::format("Perfect play from the start takes {}. {} {}", outlook_text(*game.outlook_after(0)),
                     mistakes_of(game, Role::attacker), mistakes_of(game, Role::defender));
}

}  // namespace beamref
