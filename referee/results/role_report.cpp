#include "results/role_report.hpp"

#include <cmath>

#include <boost/json/value.hpp>
#include <fmt/format.h>

namespace beamref {
namespace {

namespace json = boost::json;

constexpr std::array both_roles{Role::attacker, Role::defender};
// A longer table by opponent is for the page and the JSON.
constexpr std::size_t most_rows_in_text = 25;
// Several figures are looked at for each bot, so each must pass a stricter test than 95%.
constexpr double z_for_a_weakness = 2.5;
// Of the games that go wrong in one way.
constexpr double share_for_a_weakness = 0.1;
constexpr int fewest_for_a_weakness = 3;

bool has_games(const LengthsByTier& lengths) { return std::ranges::any_of(lengths, &GameLengths::games); }

void add_row(Table& table, std::vector<TableCell> row, const LengthsByTier& lengths,
             const std::vector<Tier>& tiers) {
  if (!has_games(lengths)) return;
  for (const Tier tier : tiers) {
    const GameLengths& games = lengths[static_cast<int>(tier)];
    row.emplace_back(games.games() == 0
                         ? "-"
                         : fmt::format("{}/{} ({:.0f}%), {:>3} turns", games.cleared(), games.games(),
                                       100 * games.cleared_share(), games.median_turns()));
  }
  table.rows.push_back(std::move(row));
}

Table empty_table(std::string title, std::vector<TableCell> heading, const std::vector<Tier>& tiers) {
  Table table{std::move(title), std::string(heading.size(), 'l') + std::string(tiers.size(), 'r')};
  for (const Tier tier : tiers) heading.emplace_back(rules_of(tier).name);
  table.rows.push_back(std::move(heading));
  return table;
}

json::object lengths_json(const LengthsByTier& lengths) {
  json::object by_tier;
  for (const Tier tier : all_tiers) {
    const GameLengths& games = lengths[static_cast<int>(tier)];
    if (games.games() == 0) continue;
    by_tier[rules_of(tier).name] = {{"games", games.games()},
                                    {"cleared_share", games.cleared_share()},
                                    {"median_turns", games.median_turns()}};
  }
  return by_tier;
}

// Wilson's bound.
double least_likely_share(double share, double count) {
  const double spread = z_for_a_weakness * z_for_a_weakness / count;
  return (share + spread / 2 - std::sqrt(spread * (share * (1 - share) + spread / 4))) / (1 + spread);
}

std::optional<std::string> frequent_faults(const Results& results, int bot) {
  const std::int64_t attacking = results.roles.faults_of(bot, Role::attacker);
  const std::int64_t defending = results.roles.faults_of(bot, Role::defender);
  const std::int64_t faults = attacking + defending;
  const std::int64_t games = results.standings[bot].games;
  if (faults < fewest_for_a_weakness ||
      least_likely_share(1.0 * faults / games, games) <= share_for_a_weakness)
    return std::nullopt;
  return fmt::format("it faults in {} of {} games, {} as attacker and {} as defender", faults, games,
                     attacking, defending);
}

std::optional<std::string> failure_to_clear(const Results& results, int bot) {
  double worst = share_for_a_weakness;
  std::optional<std::string> words;
  for (const Tier tier : all_tiers) {
    const GameLengths& games = results.roles.of(bot, Role::attacker)[static_cast<int>(tier)];
    const std::int64_t failures = games.games() - games.cleared();
    if (failures < fewest_for_a_weakness) continue;
    const double bound = least_likely_share(1 - games.cleared_share(), games.games());
    if (bound <= worst) continue;
    worst = bound;
    words = fmt::format("as attacker it fails to clear {} of {} {} boards in {} turns", failures,
                        games.games(), rules_of(tier).name, results.run.settings.max_turns);
  }
  return words;
}

double share_won(const Score& score) { return 1.0 * score.wins / (score.wins + score.losses); }

std::optional<std::string> weakest_tier(const Results& results, int bot) {
  const TierScores& scores = results.standings[bot].scores;
  const Score all = scores.total();
  double worst = z_for_a_weakness;
  std::optional<std::string> words;
  for (const Tier tier : all_tiers) {
    const Score own = scores[tier];
    const Score rest{all.losses - own.losses, all.draws - own.draws, all.wins - own.wins};
    if (own.wins + own.losses < 5 || rest.wins == 0) continue;
    const double variance = share_won(all) * (1 - share_won(all)) *
                            (1.0 / (own.wins + own.losses) + 1.0 / (rest.wins + rest.losses));
    if (variance == 0 || (share_won(rest) - share_won(own)) / std::sqrt(variance) <= worst) continue;
    worst = (share_won(rest) - share_won(own)) / std::sqrt(variance);
    words = fmt::format("it wins {:.0f}% of the decided cases on {} boards, and {:.0f}% on the others",
                        100 * share_won(own), rules_of(tier).name, 100 * share_won(rest));
  }
  return words;
}

}  // namespace

std::vector<Table> role_tables(const Results& results) {
  const int bots = results.standings.size();
  std::vector<Tier> tiers;
  for (const Tier tier : all_tiers) {
    const auto has_played = [&](const Standing& standing) { return standing.scores[tier].cases() > 0; };
    if (std::ranges::any_of(results.standings, has_played)) tiers.push_back(tier);
  }
  const bool stopped_early = std::ranges::any_of(results.samples.outlines(), [](const CaseOutline& outline) {
    return std::ranges::count(outline.games, GameEnding::decided, &GameOutline::ending) > 0;
  });
  std::vector tables{
      empty_table(stopped_early ? "Boards cleared, and median turns, in the cases that were played out"
                                : "Boards cleared, and median turns",
                  {"bot", "role"}, tiers),
      empty_table("Boards cleared, and median turns, by opponent", {"attacker", "defender"}, tiers)};
  for (int bot = 0; bot < bots; ++bot) {
    for (const Role role : both_roles)
      add_row(tables[0], {bot_cell(results, bot), name_of(role)}, results.roles.of(bot, role), tiers);
    for (int opponent = 0; opponent < bots && bots > 2; ++opponent) {
      if (const LengthsByTier* lengths = results.roles.against(bot, Role::attacker, opponent))
        add_row(tables[1], {bot_cell(results, bot), bot_cell(results, opponent)}, *lengths, tiers);
    }
  }
  tables[1].is_detail = tables[1].rows.size() > most_rows_in_text;
  std::erase_if(tables, [](const Table& table) { return table.rows.size() == 1; });
  return tables;
}

void add_roles_to_summary(const Results& results, int bot, json::object& summary) {
  const int bots = results.standings.size();
  for (const Role role : both_roles) summary[name_of(role)] = lengths_json(results.roles.of(bot, role));
  for (int opponent = 0; opponent < bots && bots > 2; ++opponent) {
    for (const Role role : both_roles) {
      if (const LengthsByTier* lengths = results.roles.against(bot, role, opponent)) {
        const std::string path = fmt::format("{}_against", name_of(role));
        if (!summary.contains(path)) summary[path].emplace_object();
        summary[path].as_object()[results.name(opponent)] = lengths_json(*lengths);
      }
    }
  }
  if (const auto weakness = clearest_weakness(results, bot)) summary["weakness"] = *weakness;
}

std::optional<std::string> clearest_weakness(const Results& results, int bot) {
  std::optional<std::string> words = frequent_faults(results, bot);
  if (!words) words = failure_to_clear(results, bot);
  if (!words) words = weakest_tier(results, bot);
  if (!words) return std::nullopt;
  return fmt::format("The clearest weakness of {}: {}.", results.name(bot), *words);
}

}  // namespace beamref
