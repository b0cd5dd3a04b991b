#include "report/tables.hpp"

#include <cmath>

#include <fmt/format.h>

#include "report/wording.hpp"

namespace beamref {
namespace {

using std::to_string;

// A wider one helps nobody, and CSV has every case.
constexpr std::size_t most_in_crosstable = 24;

std::string record_text(const Score& score) {
  return fmt::format("{}-{}-{}", score.wins, score.draws, score.losses);
}

Table tier_table(const Results& results) {
  Table table{
      "Points by tier", "lrrrr", {{"tier", "cases", "won-drawn-lost", results.name(0), results.name(1)}}};
  const TierScores& first = results.standings()[0].scores;
  const TierScores& second = results.standings()[1].scores;
  const auto add_row = [&](std::string_view name, const Score& score, std::int64_t points,
                           std::int64_t other_points) {
    table.rows.push_back({std::string(name), to_string(score.cases()), record_text(score), to_string(points),
                          to_string(other_points)});
  };
  for (const Tier tier : all_tiers) {
    if (first[tier].cases() > 0)
      add_row(rules_of(tier).name, first[tier], first.points(tier), second.points(tier));
  }
  add_row("total", first.total(), first.points(), second.points());
  return table;
}

Table standings_table(const Results& results) {
  Table table{results.run().gauntlet ? "Standings, by points for each opponent" : "Standings",
              "rlrrrrrr",
              {{"place", "bot", "points", "sets won", "won-drawn-lost", "faults", "Elo", "95% interval"}}};
  const std::vector<Elo> ratings = results.ratings();
  for (const int bot : results.ranking()) {
    const Standing& standing = results.standings()[bot];
    const Elo& elo = ratings[bot];
    table.rows.push_back({to_string(results.place_of(bot)), results.name(bot),
                          to_string(standing.scores.points()), to_string(standing.sets_won),
                          record_text(standing.scores.total()), to_string(standing.faults),
                          fmt::format("{:+}", std::lround(elo.value)),
                          fmt::format("{:+} to {:+}", std::lround(elo.low), std::lround(elo.high))});
  }
  return table;
}

Table crosstable(const Results& results) {
  std::vector<int> ranking = results.ranking();
  Table table{"Points of each row against each column", "rl", {{"#", "bot"}}};
  if (ranking.size() > most_in_crosstable)
    table.title += fmt::format(", for the first {}", most_in_crosstable);
  ranking.resize(std::min(ranking.size(), most_in_crosstable));
  for (const int bot : ranking) {
    table.alignment += 'r';
    table.rows.front().push_back(to_string(table.rows.size()));
    std::vector<std::string> row{to_string(table.rows.size()), results.name(bot)};
    for (const int opponent : ranking) {
      const std::optional<TierScores> met = results.between(bot, opponent);
      row.push_back(met ? to_string(met->points()) : "-");
    }
    table.rows.push_back(std::move(row));
  }
  return table;
}

Table effort_table(const Results& results) {
  Table table{
      "Time and memory", "lrrlrr", {{"bot", "thinking", "slowest move", "at", "peak memory", "faults"}}};
  for (int bot = 0; bot < std::ssize(results.standings()); ++bot) {
    const Standing& standing = results.standings()[bot];
    const std::string where = fmt::format("case {}, turn {}{}", standing.slowest_case, standing.slowest_turn,
                                          standing.slowest_turn <= 2 ? " (start-up)" : "");
    table.rows.push_back({results.name(bot), duration_text(standing.think), duration_text(standing.slowest),
                          standing.slowest_case > 0 ? where : "-",
                          standing.peak_memory > 0 ? size_text(standing.peak_memory) : "-",
                          to_string(standing.faults)});
  }
  return table;
}

Table losses_table(const Results& results, const fs::path& folder) {
  Table table{"Worst losses, with turns as attacker",
              "rlrrl",
              {{"case", "tier", results.name(0), results.name(1), "to see it"}}};
  const bool lenient = results.run().settings.lenient;
  for (const CaseRecord* loss : worst_losses(results)) {
    table.rows.push_back({to_string(loss->number), std::string(rules_of(loss->tier).name),
                          game_result(*loss, 0, lenient), game_result(*loss, 1, lenient),
                          replay_command(folder, loss->number)});
  }
  return table;
}

}  // namespace

std::vector<Table> summary_tables(const Results& results, const fs::path& folder) {
  if (!results.broken_setup().empty()) return {};
  if (results.run().kind == RunKind::tournament)
    return {standings_table(results), crosstable(results), effort_table(results)};
  std::vector<Table> tables{tier_table(results), effort_table(results)};
  if (Table losses = losses_table(results, folder); losses.rows.size() > 1)
    tables.push_back(std::move(losses));
  return tables;
}

}  // namespace beamref
