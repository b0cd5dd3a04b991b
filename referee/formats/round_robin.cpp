#include "formats/round_robin.hpp"

#include <cmath>
#include <numeric>

#include <boost/json/value.hpp>

#include "stats/ratings.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

// A wider one helps nobody, and CSV has every case.
constexpr std::size_t most_in_crosstable = 24;

class RoundRobin : public Format {
 public:
  explicit RoundRobin(const Results& results) : Format(results, {.broken_bots_forfeit = true}) {
    sizes_.push_back({standings().size(), settings_.rounds});
    if (!std::ranges::is_sorted(sizes_, {}, &RoundRobinSize::bots) ||
        !std::ranges::is_sorted(sizes_, {}, &RoundRobinSize::rounds))
      fail("\"earlier_sizes\" has a wrong value");
  }

  std::int64_t most_cases() const override { return sets_in(sizes_.back()) * dealer_.set_size(); }

  NextCase plan(std::int64_t number) const override {
    const auto [pairing, round] = set_at((number - 1) / dealer_.set_size());
    return dealer_.deal_from_set(number, bots_in(pairing),
                                 round * dealer_.set_size() + (number - 1) % dealer_.set_size());
  }

  bool add(const CaseRecord& record) override {
    const std::int64_t set = (record.number - 1) / dealer_.set_size();
    if (set != open_set_.index) open_set_ = {set};
    if (record.winner) open_set_.lead += *record.winner == 0 ? record.points() : -record.points();
    if (++open_set_.cases == dealer_.set_size() && open_set_.lead != 0)
      ++sets_won_[record.bots[open_set_.lead > 0 ? 0 : 1]];
    return true;
  }

  std::string broken_setup() const override {
    return std::ranges::all_of(standings(), &Standing::never_moved) ? "no bot gave a valid move" : "";
  }

  Conclusion conclusion() const override {
    return {Outcome::done, settings_.gauntlet ? gauntlet_sentence() : winner_sentence()};
  }

  std::string title() const override {
    return fmt::format("{} bots, {}, {}, {}", standings().size(),
                       settings_.gauntlet ? "gauntlet" : "round robin", counted(settings_.rounds, "round"),
                       counted(most_cases(), "case"));
  }

  std::optional<int> leader() const override {
    const std::vector<int> bots = ranking();
    return place_of(bots[1]) == 1 ? std::nullopt : std::optional(bots[0]);
  }

  std::vector<Table> tables() const override {
    return {standings_table(), points_by_tier(), crosstable(), effort_table(results())};
  }

  void add_to_summary(json::object& summary) const override {
    const std::vector<Elo> elos = ratings();
    for (int bot = 0; bot < standings().size(); ++bot) {
      json::array against;
      for (int opponent = 0; opponent < standings().size(); ++opponent) {
        const std::optional<TierScores> met = standings().between(bot, opponent);
        against.push_back(met ? json::value(met->points()) : nullptr);
      }
      summary["bots"].at(bot).as_object().insert({{"sets_won", sets_won_[bot]},
                                                  {"points_against", std::move(against)},
                                                  {"elo", elos[bot].value},
                                                  {"elo_low", elos[bot].low},
                                                  {"elo_high", elos[bot].high}});
    }
  }

  void add_to_page(json::object& data) const override {
    const std::vector<Elo> elos = ratings();
    json::array& ranked = data["ratings"].emplace_array();
    for (const int bot : ranking()) {
      const auto [elo, low, high] = elos[bot];
      ranked.push_back(json::object{{"bot", bot}, {"elo", elo}, {"low", low}, {"high", high}});
    }
  }

 private:
  struct SetPlace {
    std::int64_t pairing;
    std::int64_t round;
  };

  struct OpenSet {
    std::int64_t index = 0;
    std::int64_t cases = 0;
    std::int64_t lead = 0;  // of side 0, in points
  };

  std::int64_t pairings_of(std::int64_t bots) const {
    return settings_.gauntlet ? std::max<std::int64_t>(bots - 1, 0) : bots * (bots - 1) / 2;
  }

  std::int64_t sets_in(RoundRobinSize size) const { return pairings_of(size.bots) * size.rounds; }

  // In the order 0-1, 0-2, 1-2, 0-3, ..., so that a bot that is added brings only later pairings.
  BySide<int> bots_in(std::int64_t pairing) const {
    if (settings_.gauntlet) return {0, static_cast<int>(pairing) + 1};
    const int second = static_cast<int>((1 + std::sqrt(1 + 8 * static_cast<double>(pairing))) / 2);
    return {static_cast<int>(pairing) - second * (second - 1) / 2, second};
  }

  // Each growth brings the newcomers' pairings in the rounds so far, and then the new rounds.
  SetPlace set_at(std::int64_t set) const {
    if (!settings_.round_by_round) return {set / settings_.rounds, set % settings_.rounds};
    RoundRobinSize before;
    auto size = sizes_.begin();
    while (set >= sets_in(*size)) before = *size++;
    const std::int64_t pairings = pairings_of(size->bots);
    if (set >= pairings * before.rounds) return {set % pairings, set / pairings};
    const std::int64_t old_pairings = pairings_of(before.bots);
    set -= sets_in(before);
    return {old_pairings + set % (pairings - old_pairings), set / (pairings - old_pairings)};
  }

  std::int64_t points(int bot) const { return standings()[bot].scores.points(); }

  // The first bot of a gauntlet plays all the others' cases, so each of them counts as if it had as many.
  std::int64_t merit(int bot) const {
    return points(bot) * (settings_.gauntlet && bot > 0 ? standings().size() - 1 : 1);
  }

  std::vector<int> ranking() const {
    std::vector<int> bots(standings().size());
    std::iota(bots.begin(), bots.end(), 0);
    std::ranges::stable_sort(bots, std::greater(), [&](int bot) { return merit(bot); });
    return bots;
  }

  // From 1. Bots that tie share one.
  int place_of(int bot) const {
    int place = 1;
    for (int other = 0; other < standings().size(); ++other) place += merit(other) > merit(bot) ? 1 : 0;
    return place;
  }

  std::vector<Elo> ratings() const {
    std::vector<Meeting> meetings;
    for (const auto& [bots, scores] : standings().meetings()) {
      for (const Tier tier : all_tiers) {
        const double weight = static_cast<double>(rules_of(tier).points) / rules_of(Tier::small).points;
        meetings.push_back({bots[0], bots[1], weight, scores[tier]});
      }
    }
    return rate(standings().size(), meetings);
  }

  std::string gauntlet_sentence() const {
    const int opponents = standings().size() - 1;
    int beaten = 0;
    std::int64_t conceded = 0;
    for (int opponent = 1; opponent <= opponents; ++opponent) {
      beaten += standings().between(0, opponent).value_or(TierScores()).points() > points(opponent) ? 1 : 0;
      conceded += points(opponent);
    }
    return fmt::format("{} beats {} of its {}, with {} points to {} in all.", name(0), beaten,
                       counted(opponents, "opponent"), points(0), conceded);
  }

  std::string winner_sentence() const {
    const std::vector<int> bots = ranking();
    if (!leader())
      return fmt::format("A tie: {} and {} have {} points each.", name(bots[0]), name(bots[1]),
                         points(bots[0]));
    return fmt::format("{} wins the tournament with {} points, ahead of {} with {}.", name(bots[0]),
                       points(bots[0]), name(bots[1]), points(bots[1]));
  }

  Table standings_table() const {
    Table table{settings_.gauntlet ? "Standings, by points for each opponent" : "Standings",
                "rlrrrrrr",
                {{"place", "bot", "points", "sets won", "won-drawn-lost", "faults", "Elo", "95% interval"}}};
    const std::vector<Elo> elos = ratings();
    for (const int bot : ranking()) {
      const Elo& elo = elos[bot];
      table.rows.push_back({place_of(bot), bot_cell(results(), bot), points(bot), sets_won_[bot],
                            record_text(standings()[bot].scores.total()), standings()[bot].faults,
                            fmt::format("{:+}", std::lround(elo.value)),
                            fmt::format("{:+} to {:+}", std::lround(elo.low), std::lround(elo.high))});
    }
    return table;
  }

  Table points_by_tier() const {
    Table table{"Points by tier", "l" + std::string(all_tiers.size(), 'r'), {{"bot"}}, true};
    for (const Tier tier : all_tiers) table.rows.front().emplace_back(rules_of(tier).name);
    for (const int bot : ranking()) {
      std::vector<TableCell>& row = table.rows.emplace_back(1, bot_cell(results(), bot));
      for (const Tier tier : all_tiers) row.emplace_back(standings()[bot].scores.points(tier));
    }
    return table;
  }

  Table crosstable() const {
    std::vector<int> bots = ranking();
    Table table{"Points of each row against each column", "rl", {std::vector<TableCell>{"#", "bot"}}};
    if (bots.size() > most_in_crosstable)
      table.title += fmt::format(", for the first {}", most_in_crosstable);
    bots.resize(std::min(bots.size(), most_in_crosstable));
    for (const int bot : bots) {
      table.alignment += 'r';
      table.rows.front().emplace_back(table.rows.size());
      std::vector<TableCell> row{table.rows.size(), bot_cell(results(), bot)};
      for (const int opponent : bots) {
        const std::optional<TierScores> met = standings().between(bot, opponent);
        row.push_back(met ? TableCell(met->points()) : "-");
      }
      table.rows.push_back(std::move(row));
    }
    return table;
  }

  RoundRobinSettings settings_ = format_settings<RoundRobinSettings>(run());
  std::vector<RoundRobinSize> sizes_ = settings_.earlier_sizes;  // and the present one
  Dealer dealer_{run()};
  std::vector<std::int64_t> sets_won_ = std::vector<std::int64_t>(standings().size());
  OpenSet open_set_;
};

}  // namespace

std::unique_ptr<Format> make_round_robin(const Results& results) {
  return std::make_unique<RoundRobin>(results);
}

void add_to_round_robin(Run& run, std::vector<Entrant> entrants) {
  if (run.kind != RoundRobinSettings::kind) fail("--add needs a tournament, and this run is a {}", run.kind);
  auto settings = format_settings<RoundRobinSettings>(run);
  settings.earlier_sizes.push_back({static_cast<int>(run.entrants.size()), settings.rounds});
  set_format(run, settings);
  run.entrants = std::move(entrants);
}

}  // namespace beamref
