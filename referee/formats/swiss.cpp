#include "formats/swiss.hpp"

#include <bit>
#include <cmath>
#include <limits>

#include <boost/json/value.hpp>

#include "formats/tournament/staged_tournament.hpp"
#include "formats/tournament/swiss_pairing.hpp"
#include "game/random.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

class Swiss : public StagedTournament {
 public:
  explicit Swiss(const Results& results) : StagedTournament(results) {
    if (const int most = SwissPairing::most_rounds(standings().size()); rounds_ > most) {
      fail("{} bots can play at most {} before two of them meet again; for more, leave out --swiss",
           standings().size(), counted(most, "Swiss round"));
    }
    pair_round();
  }

  std::int64_t most_cases() const override {
    return dealer().set_size() * rounds_ * (standings().size() / 2);
  }

  Conclusion conclusion() const override {
    return {Outcome::done, winner_sentence([&](int bot) {
              const std::optional<Elo>& elo = ratings()[bot];
              return elo ? fmt::format("a rating of {:+}", std::lround(elo->value)) : "no rating";
            })};
  }

  std::string title() const override {
    return fmt::format("{} bots, Swiss, {}, {}", standings().size(), counted(rounds_, "round"),
                       counted(most_cases(), "case"));
  }

  std::vector<Table> tables() const override {
    return {standings_table("Standings, by rating, since the bots met different opponents"), points_by_tier(),
            rounds_table(), effort_table(results())};
  }

  void add_to_summary(json::object& summary) const override {
    Tournament::add_to_summary(summary);
    json::array& rounds = summary["swiss_rounds"].emplace_array();
    for (const SwissRound& round : paired_) {
      json::array pairs;
      for (const auto& [first, second] : round.pairs) pairs.push_back(json::array{name(first), name(second)});
      rounds.push_back(json::object{{"pairs", std::move(pairs)},
                                    {"bye", round.bye ? json::value(name(*round.bye)) : nullptr}});
    }
  }

 private:
  void end_stage() override {
    if (std::ssize(paired_) < rounds_) pair_round();
  }

  // In whole numbers, so that every machine pairs alike.
  void pair_round() {
    const std::array<Criterion, 2> criteria{{
        {"lead", [&](int bot, std::span<const int>) { return tally().of(bot).lead(); }},
        {"lot",
         [&](int bot, std::span<const int>) {
           return static_cast<std::int64_t>(derive_seed(~run().settings.seed, bot));
         }},
    }};
    std::vector<int> order;
    for (const Placing& placing : rank(all_bots(), criteria)) order.push_back(placing.bot);
    begin_stage(paired_.emplace_back(pairing_.next_round(std::move(order))).pairs, 1);
  }

  // A rating needs no allowance for a bye, a forfeiting opponent or a hard draw.
  std::vector<Criterion> criteria() const override {
    const auto rating = [this](int bot, std::span<const int>) -> std::int64_t {
      constexpr double steps_in_an_elo = 100;  // finer differences are the fit's rounding
      if (const std::optional<Elo>& elo = ratings()[bot]) return std::llround(steps_in_an_elo * elo->value);
      return std::numeric_limits<std::int64_t>::min() + (has_forfeited(bot) ? 0 : 1);
    };
    return {{"rating", rating}, head_to_head(), turn_lead()};
  }

  Table rounds_table() const {
    Table table{"Each round's opponent, by #, and the points won and conceded", "rl", {}};
    table.rows.push_back(std::vector<TableCell>{"#", "bot"});
    std::vector<std::size_t> row_of(standings().size());
    for (const Placing& placing : placings()) {
      row_of[placing.bot] = table.rows.size();
      table.rows.push_back({table.rows.size(), bot_cell(results(), placing.bot)});
    }
    for (std::size_t round = 0; round < paired_.size(); ++round) {
      table.alignment += 'l';
      table.rows.front().emplace_back(fmt::format("round {}", round + 1));
      if (const std::optional<int> bye = paired_[round].bye) table.rows[row_of[*bye]].emplace_back("bye");
      for (const BySide<int>& bots : paired_[round].pairs) {
        for (const int side : {0, 1}) {
          const int opponent = bots[1 - side];
          const Balance balance = tally().between(bots[side], opponent);
          table.rows[row_of[bots[side]]].push_back(
              pairing_cell(fmt::format("#{} {}-{}", row_of[opponent], balance.points, balance.conceded),
                           bots[side], opponent));
        }
      }
    }
    return table;
  }

  int rounds_ = format_settings<SwissSettings>(run()).rounds;
  SwissPairing pairing_{standings().size(), rounds_};
  std::vector<SwissRound> paired_;
};

}  // namespace

int usual_swiss_rounds(int bots) {
  return std::min(static_cast<int>(std::bit_width(bots - 1U)) + 2, (bots + 1) / 2);
}

std::unique_ptr<Format> make_swiss(const Results& results) { return std::make_unique<Swiss>(results); }

}  // namespace beamref
