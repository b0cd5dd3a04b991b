// A tournament's places and ratings, as tables and as JSON.
#include <algorithm>
#include <cmath>

#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "formats/tournament/tournament.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

std::string elo_text(double elo) { return fmt::format("{:+}", std::lround(elo)); }

}  // namespace

TableCell Tournament::pairing_cell(std::string text, int bot, int opponent) {
  TableCell cell(std::move(text));
  cell.bot = bot;
  cell.opponent = opponent;
  return cell;
}

Table Tournament::standings_table(std::string title) const {
  Table table{
      std::move(title),
      "rlrrrrrrl",
      {{"place", "bot", "points", "sets won", "won-drawn-lost", "faults", "Elo", "95% interval", "note"}}};
  bool has_note = false;
  for (const auto& [bot, place, tie_break] : placings()) {
    const std::optional<Elo>& elo = ratings()[bot];
    std::string interval = elo ? fmt::format("{} to {}", elo_text(elo->low), elo_text(elo->high)) : "-";
    if (elo && bot == anchor_) interval = "anchor";
    std::string note = tie_break.empty() ? "" : fmt::format("tie-break: {}", tie_break);
    if (has_forfeited(bot)) note = "forfeited";
    has_note = has_note || !note.empty();
    table.rows.push_back({place, bot_cell(results(), bot), tally_.of(bot).points, tally_.of(bot).sets.wins,
                          record_text(standings()[bot].scores.total()), standings()[bot].faults,
                          elo ? elo_text(elo->value) : "-", interval, note});
  }
  if (!has_note) {
    table.alignment.pop_back();
    for (std::vector<TableCell>& row : table.rows) row.pop_back();
  }
  return table;
}

Table Tournament::points_by_tier() const {
  Table table{"Points by tier", "l" + std::string(all_tiers.size(), 'r'), {{"bot"}}, true};
  for (const Tier tier : all_tiers) table.rows.front().emplace_back(rules_of(tier).name);
  for (const Placing& placing : placings()) {
    std::vector<TableCell>& row = table.rows.emplace_back(1, bot_cell(results(), placing.bot));
    for (const Tier tier : all_tiers) row.emplace_back(standings()[placing.bot].scores.points(tier));
  }
  return table;
}

void Tournament::add_to_summary(json::object& summary) const {
  for (const auto& [bot, place, tie_break] : placings()) {
    json::array against;
    for (const int opponent : all_bots()) {
      const std::optional<TierScores> met = standings().between(bot, opponent);
      against.push_back(met ? json::value(met->points()) : nullptr);
    }
    const std::optional<Elo>& elo = ratings()[bot];
    summary["bots"].at(bot).as_object().insert(
        {{"place", place},
         {"tie_break", tie_break.empty() ? nullptr : json::value(tie_break)},
         {"forfeited", has_forfeited(bot)},
         {"sets_won", tally_.of(bot).sets.wins},
         {"turn_lead", tally_.of(bot).turn_lead},
         {"points_against", std::move(against)},
         {"elo", elo ? json::value(elo->value) : nullptr},
         {"elo_low", elo ? json::value(elo->low) : nullptr},
         {"elo_high", elo ? json::value(elo->high) : nullptr}});
  }
}

void Tournament::add_to_page(json::object& data) const {
  json::array& ranked = data["ratings"].emplace_array();
  for (const Placing& placing : placings()) {
    if (const std::optional<Elo>& elo = ratings()[placing.bot])
      ranked.push_back(
          json::object{{"bot", placing.bot}, {"elo", elo->value}, {"low", elo->low}, {"high", elo->high}});
  }
  const std::vector<Placing> order = placings();
  json::array opponents;
  for (const int bot : all_bots()) {
    json::array own;
    for (const Placing& other : order) {
      if (const std::optional<TierScores> met = standings().between(bot, other.bot))
        own.push_back(
            json::array{other.bot, met->points(), met->mirrored().points(), record_text(met->total())});
    }
    opponents.push_back(std::move(own));
  }
  data["opponents"] = std::move(opponents);
}

}  // namespace beamref
