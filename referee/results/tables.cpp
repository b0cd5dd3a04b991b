#include "results/tables.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "support/text.hpp"

namespace beamref {
namespace {

// Its turns as attacker, and its own faults in either game.
std::string side_result(const CaseOutline& outline, int side) {
  const GameOutline& attack = outline.games[side];
  std::vector<std::string> parts;
  if (attack.ending != GameEnding::fault)
    parts.push_back(fmt::format("{}{}", attack.ending == GameEnding::decided ? "over " : "", attack.turns));
  for (const int game : {side, 1 - side}) {
    const std::optional<GameOutline::FirstFault>& fault = outline.games[game].fault;
    if (fault && fault->side == side)
      parts.push_back(fmt::format("fault at {}{}", fault->turn, game == side ? "" : " as defender"));
  }
  return parts.empty() ? "-" : joined(parts, ", ");
}

}  // namespace

TableCell bot_cell(const Results& results, int bot) {
  TableCell cell(results.name(bot));
  cell.bot = bot;
  return cell;
}

TableCell case_cell(std::string text, std::int64_t number, std::optional<int> turn) {
  TableCell cell(std::move(text));
  cell.case_number = number;
  cell.turn = turn;
  return cell;
}

Table tier_table(const Results& results) {
  Table table{
      "Points by tier",
      "lrrrr",
      {{"tier", "cases", results.name(0) + " won-drawn-lost", bot_cell(results, 0), bot_cell(results, 1)}}};
  const TierScores& first = results.standings[0].scores;
  const TierScores& second = results.standings[1].scores;
  for (const Tier tier : all_tiers) {
    if (first[tier].cases() == 0) continue;
    table.rows.push_back({rules_of(tier).name, first[tier].cases(), record_text(first[tier]),
                          first.points(tier), second.points(tier)});
  }
  table.rows.push_back(
      {"total", first.total().cases(), record_text(first.total()), first.points(), second.points()});
  return table;
}

Table effort_table(const Results& results) {
  Table table{
      "Time and memory", "lrrlrr", {{"bot", "thinking", "slowest move", "at", "peak memory", "faults"}}};
  for (int bot = 0; bot < results.standings.size(); ++bot) {
    const Standing& standing = results.standings[bot];
    const std::string where = fmt::format("case {}, turn {}{}", standing.slowest_case, standing.slowest_turn,
                                          standing.slowest_turn <= 2 ? " (start-up)" : "");
    table.rows.push_back(
        {bot_cell(results, bot), duration_text(standing.think), duration_text(standing.slowest),
         standing.slowest_case > 0 ? case_cell(where, standing.slowest_case, standing.slowest_turn) : "-",
         standing.peak_memory > 0 ? size_text(standing.peak_memory) : "-", standing.faults});
  }
  return table;
}

Table losses_table(const Results& results) {
  constexpr std::size_t most_listed = 5;
  const CaseSamples& samples = results.samples;
  std::vector<CaseOutline> losses = samples.notable().first_faults(0);
  if (const CaseOutline& last = samples.last(); last.faulted[0] && last.bots[0] == 0)
    losses.insert(losses.begin(), last);
  std::ranges::copy(samples.notable().worst_losses(0), std::back_inserter(losses));

  const bool is_pair = results.run.entrants.size() == 2;
  Table table{"Worst losses, with turns as attacker",
              "rlrrl",
              {{"case", "tier", results.name(0), is_pair ? results.name(1) : "opponent", "to see it"}}};
  for (const CaseOutline& loss : losses) {
    const auto is_its_row = [&](const auto& row) { return row.back().case_number == loss.number; };
    if (table.rows.size() > most_listed || std::ranges::any_of(table.rows, is_its_row)) continue;
    const int side = loss.bots[0] == 0 ? 0 : 1;
    TableCell command = case_cell(replay_command(results.folder, loss.number), loss.number);
    command.link_text = "Watch";
    table.rows.push_back({loss.number, rules_of(loss.tier).name, side_result(loss, side),
                          side_result(loss, 1 - side), command});
  }
  return table;
}

std::string record_text(const Score& score) {
  return fmt::format("{}-{}-{}", score.wins, score.draws, score.losses);
}

std::string game_result(const CaseRecord& record, int attacker) {
  const GameRecord& game = record.games[attacker];
  if (game.ending == GameEnding::fault)
    return std::ranges::count(game.faults, attacker, &Fault::side) > 0
               ? fmt::format("fault at {}", game.turns + 1)
               : "cut short";
  return fmt::format("{}{}{}", game.ending == GameEnding::decided ? "over " : "", game.turns,
                     game.faults.empty() ? "" : "!");
}

std::string replay_command(const fs::path& folder, std::int64_t number) {
  if (folder.empty()) return "-";
  return fmt::format("beamref replay {} {}", shell_word(folder.string()), number);
}

}  // namespace beamref
