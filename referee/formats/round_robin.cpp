#include "formats/round_robin.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace beamref {
namespace {

// Wider ones help nobody. CSV has every case, and the page lists each entrant's opponents.
constexpr std::size_t most_in_terminal_crosstable = 24;
constexpr std::size_t most_in_page_crosstable = 64;

constexpr std::array<std::string_view, 3> change_names{"added", "replaced", "dropped"};

class RoundRobin : public Tournament {
 public:
  explicit RoundRobin(const Results& results) : Tournament(results, {}) {
    if (!std::ranges::is_sorted(schedule_.sizes, {}, &RoundRobinSize::bots) ||
        !std::ranges::is_sorted(schedule_.sizes, {}, &RoundRobinSize::rounds))
      fail("\"earlier_sizes\" has a wrong value");
  }

  std::int64_t most_cases() const override { return schedule_.sets() * dealer().set_size(); }

  NextCase plan(std::int64_t number) const override {
    return dealer().deal_from_set(number, set_of(number).bots, slot_of(number));
  }

  Conclusion conclusion() const override {
    if (settings_.gauntlet) return {Outcome::done, gauntlet_sentence()};
    return {Outcome::done,
            winner_sentence([&](int bot) { return counted(tally().of(bot).points, "point"); })};
  }

  std::string title() const override {
    return fmt::format("{} bots, {}, {}, {}", standings().size(),
                       settings_.gauntlet ? "gauntlet" : "round robin", counted(settings_.rounds, "round"),
                       counted(most_cases(), "case"));
  }

  std::vector<Table> tables() const override {
    Table narrow = crosstable(most_in_terminal_crosstable);
    narrow.is_for_text = true;
    Table wide = crosstable(most_in_page_crosstable);
    wide.is_detail = true;
    return {standings_table(settings_.gauntlet ? "Standings, by points for each opponent" : "Standings"),
            std::move(narrow), std::move(wide), points_by_tier(), effort_table(results())};
  }

  std::vector<std::string> remarks() const override {
    std::vector<std::string> remarks = Tournament::remarks();
    for (const auto& [kind, bot, old_cases] : settings_.changes) {
      if (old_cases.empty()) continue;
      // A published site has no run's folder to point to.
      const std::string where = results().folder.empty() ? "" : ", and the run keeps them in " + old_cases;
      remarks.push_back(fmt::format("{} was {}. The cases that it had played do not count{}.", bot,
                                    change_names[static_cast<int>(kind)], where));
    }
    return remarks;
  }

 private:
  ScheduledSet set_of(std::int64_t number) const {
    return schedule_.set_at((number - 1) / dealer().set_size());
  }

  std::int64_t slot_of(std::int64_t number) const override {
    return set_of(number).round * dealer().set_size() + (number - 1) % dealer().set_size();
  }

  // The first bot of a gauntlet plays all the others' cases, so each of them counts as if it had as many.
  Criterion for_each_opponent(std::string_view name, std::int64_t Balance::*total) const {
    return {name, [this, total](int bot, std::span<const int>) {
              return tally().of(bot).*total * (settings_.gauntlet && bot > 0 ? standings().size() - 1 : 1);
            }};
  }

  std::vector<Criterion> criteria() const override {
    return {for_each_opponent("points", &Balance::points), head_to_head(),
            for_each_opponent("turns", &Balance::turn_lead)};
  }

  std::string gauntlet_sentence() const {
    const int opponents = standings().size() - 1;
    int beaten = 0;
    for (int opponent = 1; opponent <= opponents; ++opponent)
      beaten += tally().between(0, opponent).lead() > 0 ? 1 : 0;
    return fmt::format("{} beats {} of its {}, with {} points to {} in all.", name(0), beaten,
                       counted(opponents, "opponent"), tally().of(0).points, tally().of(0).conceded);
  }

  Table crosstable(std::size_t most_bots) const {
    std::vector<Placing> order = placings();
    Table table{"Points of each row against each column", "rl", {std::vector<TableCell>{"#", "bot"}}};
    if (order.size() > most_bots) {
      table.title += fmt::format(", for the first {}", most_bots);
      order.resize(most_bots);
    }
    for (const Placing& placing : order) {
      table.alignment += 'r';
      table.rows.front().emplace_back(table.rows.size());
      std::vector<TableCell> row{table.rows.size(), bot_cell(results(), placing.bot)};
      for (const Placing& opponent : order) {
        const std::optional<TierScores> met = standings().between(placing.bot, opponent.bot);
        row.push_back(met ? pairing_cell(std::to_string(met->points()), placing.bot, opponent.bot) : "-");
      }
      table.rows.push_back(std::move(row));
    }
    return table;
  }

  RoundRobinSettings settings_ = format_settings<RoundRobinSettings>(run());
  RoundRobinSchedule schedule_ = settings_.schedule(run().entrants.size());
};

}  // namespace

void FieldChange::map_fields(FieldMap& fields) {
  fields.choice("change", kind, change_names);
  fields.text("bot", bot);
  if (fields.has("old_cases", !old_cases.empty())) fields.text("old_cases", old_cases);
}

void RoundRobinSettings::map_fields(FieldMap& fields) {
  TournamentSettings::map_fields(fields);
  fields.flag("gauntlet", gauntlet);
  if (!fields.has("earlier_sizes")) begins_by_pairing = true;  // log format 1
  if (fields.has("begins_by_pairing", begins_by_pairing)) fields.flag("begins_by_pairing", begins_by_pairing);
  fields.objects("earlier_sizes", earlier_sizes, &RoundRobinSize::map_fields);
  if (fields.has("changes", !changes.empty())) fields.objects("changes", changes, &FieldChange::map_fields);
}

RoundRobinSchedule RoundRobinSettings::schedule(std::size_t bots) const {
  RoundRobinSchedule schedule{earlier_sizes, gauntlet, begins_by_pairing};
  schedule.sizes.push_back({static_cast<int>(bots), rounds});
  return schedule;
}

std::unique_ptr<Format> make_round_robin(const Results& results) {
  return std::make_unique<RoundRobin>(results);
}

}  // namespace beamref
