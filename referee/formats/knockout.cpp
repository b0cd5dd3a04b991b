#include "formats/knockout.hpp"

#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "formats/tournament/bracket_drawing.hpp"
#include "formats/tournament/staged_tournament.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

class Knockout : public StagedTournament {
 public:
  explicit Knockout(const Results& results) : StagedTournament(results) { begin_round(); }

  // It falls as ties end without their extra set.
  std::int64_t most_cases() const override {
    const std::int64_t later_ties = std::ssize(ties()) - 1;
    const std::int64_t extra_sets = in_extra_set_ || bracket_.champion() ? 0 : std::ssize(open_pairs());
    return cases_paired() + (extra_sets + later_ties * (sets_ + 1)) * dealer().set_size();
  }

  Conclusion conclusion() const override {
    const Tie& last = bracket_.rounds().back().front();
    const int winner = *last.winner;
    const int loser = *last.bots[last.bots[0] == winner ? 1 : 0];
    const Balance balance = tally().between(winner, loser);
    return {Outcome::done, fmt::format("{} wins the knockout, beating {} in the final by {} points to {}{}.",
                                       name(winner), name(loser), balance.points, balance.conceded,
                                       last.decided_by == TieRule::points ? "" : ", " + rule_text(last))};
  }

  std::string title() const override {
    return fmt::format("{} bots, knockout, {} a tie", standings().size(), counted(sets_, "set"));
  }

  std::vector<Table> tables() const override {
    return {drawing(), ties_table(), standings_table("Standings, by the round reached"),
            effort_table(results())};
  }

  void add_to_summary(json::object& summary) const override {
    Tournament::add_to_summary(summary);
    summary["bracket"] = bracket_json([&](int bot) { return json::value(name(bot)); });
  }

  void add_to_page(json::object& data) const override {
    Tournament::add_to_page(data);
    data["bracket"] = bracket_json([](int bot) { return json::value(bot); });
  }

 private:
  const std::vector<Tie>& ties() const { return bracket_.rounds()[round_]; }

  std::vector<BySide<int>> open_pairs() const {
    std::vector<BySide<int>> pairs;
    for (const Tie& tie : ties()) {
      if (!tie.winner) pairs.push_back({*tie.bots[0], *tie.bots[1]});
    }
    return pairs;
  }

  void begin_round() {
    in_extra_set_ = false;
    begin_stage(open_pairs(), sets_);
  }

  void settle(int index) {
    const int first = *ties()[index].bots[0];
    const int second = *ties()[index].bots[1];
    const Balance balance = tally().between(first, second);
    const auto decide = [&](std::int64_t lead, TieRule rule) {
      if (lead != 0) bracket_.decide(round_, index, lead > 0 ? first : second, rule);
      return lead != 0;
    };
    if (decide(balance.lead(), in_extra_set_ ? TieRule::extra_set : TieRule::points) || !in_extra_set_)
      return;
    if (!decide(balance.turn_lead, TieRule::turns)) decide(second - first, TieRule::seed);
  }

  void end_stage() override {
    for (int index = 0; index < std::ssize(ties()); ++index) {
      if (!ties()[index].winner) settle(index);
    }
    if (std::vector<BySide<int>> level = open_pairs(); !level.empty()) {
      in_extra_set_ = true;
      begin_stage(std::move(level), 1);
    } else if (!bracket_.champion()) {
      ++round_;
      begin_round();
    }
  }

  std::vector<Criterion> criteria() const override {
    std::vector<int> ties_won(standings().size());
    for (const std::vector<Tie>& round : bracket_.rounds()) {
      for (const Tie& tie : round) {
        if (tie.winner) ++ties_won[*tie.winner];
      }
    }
    return {{"round reached", [ties_won](int bot, std::span<const int>) { return ties_won[bot]; }}};
  }

  static std::string rule_text(const Tie& tie) {
    switch (tie.decided_by) {
      case TieRule::extra_set: return "after an extra set";
      case TieRule::turns: return "on turns, after an extra set";
      case TieRule::seed: return "as the better seed, after an extra set";
      default: return "";
    }
  }

  // Nothing before the tie's first case.
  std::optional<BySide<std::int64_t>> points_in(const Tie& tie) const {
    if (!tie.bots[0] || !tie.bots[1] || !standings().between(*tie.bots[0], *tie.bots[1])) return std::nullopt;
    const Balance balance = tally().between(*tie.bots[0], *tie.bots[1]);
    return {{balance.points, balance.conceded}};
  }

  Table drawing() const {
    Table table{.title = "Bracket, with seeds and points", .alignment = "l", .is_for_text = true};
    const auto entry_of = [&](const Tie& tie, int bot) {
      const auto points = points_in(tie);
      return BracketEntry{fmt::format("({}) {}", bot + 1, printable(name(bot))),
                          points ? std::to_string((*points)[tie.bots[0] == bot ? 0 : 1]) : ""};
    };
    for (std::string& line : draw_bracket(bracket_, entry_of)) table.rows.emplace_back(1, std::move(line));
    return table;
  }

  Table ties_table() const {
    Table table{"Ties", "llrlll", {{"round", "bot", "points", "against", "winner", "note"}}};
    table.is_for_text = true;
    for (int round = 0; round <= round_; ++round) {
      for (const Tie& tie : bracket_.rounds()[round]) {
        const auto points = points_in(tie);
        if (!points) continue;
        table.rows.push_back(
            {bracket_.round_name(round), bot_cell(results(), *tie.bots[0]),
             pairing_cell(fmt::format("{}-{}", (*points)[0], (*points)[1]), *tie.bots[0], *tie.bots[1]),
             bot_cell(results(), *tie.bots[1]), tie.winner ? name(*tie.winner) : "-", rule_text(tie)});
      }
    }
    return table;
  }

  json::array bracket_json(const std::function<json::value(int bot)>& bot_json) const {
    const auto known = [&](std::optional<int> bot) { return bot ? bot_json(*bot) : json::value(); };
    json::array rounds;
    for (int round = 0; round < std::ssize(bracket_.rounds()); ++round) {
      json::array listed;
      for (const Tie& tie : bracket_.rounds()[round]) {
        const auto points = points_in(tie);
        listed.push_back(
            json::object{{"bots", json::array{known(tie.bots[0]), known(tie.bots[1])}},
                         {"points", points ? json::array{(*points)[0], (*points)[1]} : json::value()},
                         {"winner", known(tie.winner)},
                         {"decided_by", tie.winner ? json::value(name_of(tie.decided_by)) : nullptr}});
      }
      rounds.push_back(json::object{{"name", bracket_.round_name(round)}, {"ties", std::move(listed)}});
    }
    return rounds;
  }

  int sets_ = format_settings<KnockoutSettings>(run()).rounds;
  Bracket bracket_{standings().size()};
  int round_ = 0;
  bool in_extra_set_ = false;
};

}  // namespace

std::unique_ptr<Format> make_knockout(const Results& results) { return std::make_unique<Knockout>(results); }

}  // namespace beamref
