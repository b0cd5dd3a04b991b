#include "formats/regress_score.hpp"

#include <algorithm>
#include <cmath>

#include <boost/json/value.hpp>
#include <fmt/format.h>

namespace beamref {
namespace {

namespace json = boost::json;

json::value or_null(bool is_known, double figure) { return is_known ? json::value(figure) : nullptr; }

void put_elo(json::object& object, const std::string& key, bool is_known, const Elo& elo) {
  object[key] = or_null(is_known, elo.value);
  object[key + "_low"] = or_null(is_known, elo.low);
  object[key + "_high"] = or_null(is_known, elo.high);
}

}  // namespace

ScoreRegress::ScoreRegress(const Results& results, EloScale scale)
    : RegressBase(results, format_settings<RegressSettings>(results.run).rule == RegressRule::curved),
      scale_(scale),
      test_(
          {settings().elo_low, settings().elo_high, schedule().weights(),
           settings().rule == RegressRule::curved ? StoppingRule::curved_bound : StoppingRule::constant_bound,
           scale}) {}

void ScoreRegress::add_sample(Tier tier, int grade, bool was_identical) {
  test_.add(schedule().stratum_of(tier), grade);
  samples_ += {grade < even_grade ? 1 : 0, grade == even_grade ? 1 : 0, grade > even_grade ? 1 : 0};
  all_identical_ = all_identical_ && was_identical;
}

bool ScoreRegress::is_known_equal() const {
  return settings().rule == RegressRule::curved && all_identical_ &&
         test_.samples() >= samples_for_one_program && run().shard.is_whole() && is_one_program();
}

// One shard of several sees too little to pass or fail.
Decision ScoreRegress::decision() const {
  if (is_known_equal())
    return settings().elo_low + settings().elo_high <= 0 ? Decision::pass : Decision::fail;
  return run().shard.is_whole() ? test_.decision() : Decision::none;
}

bool ScoreRegress::has_stopped() const { return RegressBase::has_stopped() || decision() != Decision::none; }

std::optional<Elo> ScoreRegress::elo() const {
  if (test_.samples() == 0 || is_spoilt_by_faults()) return std::nullopt;
  if (is_known_equal()) return Elo();
  return run().shard.is_whole() ? test_.elo() : elo_interval(test_.strata(), scale_);
}

std::optional<int> ScoreRegress::leader() const {
  // Release 1.0.0 went by the points that were played for.
  const double lead = settings().rule == RegressRule::curved
                          ? weighted_mean(test_.strata()) - 0.5
                          : standings()[new_bot].scores.points() - standings()[old_bot].scores.points();
  if (std::abs(lead) < 1e-12) return std::nullopt;
  return lead > 0 ? new_bot : old_bot;
}

Conclusion ScoreRegress::verdict() const {
  if (decision() == Decision::none) return {Outcome::undecided, undecided_sentence()};
  const bool passed = decision() == Decision::pass;
  return {passed ? Outcome::pass : Outcome::fail,
          fmt::format("{}: {}{}, after {}.", passed ? "PASS" : "FAIL", finding(passed), boards_text(),
                      counted(cases_in_sample() * test_.samples(), "case"))};
}

std::string ScoreRegress::finding(bool passed) const {
  const double low = settings().elo_low;
  const double high = settings().elo_high;
  const std::string rival = name(old_bot) + (scale_ == EloScale::paired ? " against the pool" : "");
  if (high == 0) return fmt::format("{} is {}worse than {}", name(new_bot), passed ? "not " : "", rival);
  if (low == 0)
    return fmt::format("{} is {}better than {}", name(new_bot), passed ? "" : "not clearly ", rival);
  return fmt::format("{}'s lead over {} is nearer to {:+g} Elo than to {:+g}", name(new_bot), rival,
                     passed ? high : low, passed ? low : high);
}

std::string ScoreRegress::undecided_sentence() const {
  const Elo lead = elo().value_or(Elo());
  const std::string known = lead.low > 0    ? "is ahead of {} so far, but a verdict needs more"
                            : lead.high < 0 ? "is behind {} so far, but a verdict needs more"
                                            : "may still be better or worse than {}";
  return fmt::format("UNDECIDED: --max-cases stopped the test after {}. {} {}.",
                     counted(most_cases(), "case"), name(new_bot),
                     fmt::format(fmt::runtime(known), name(old_bot)));
}

std::string ScoreRegress::title() const {
  return fmt::format("{} {}{}, testing {:g} against {:g} Elo in at most {}", name(new_bot), rivals_text(),
                     boards_text(), settings().elo_low, settings().elo_high, counted(most_cases(), "case"));
}

std::string ScoreRegress::points_remark() const {
  double total = 0;
  BySide<double> expected{};
  for (const Tier tier : all_tiers) {
    total += schedule().points_of(tier);
    for (const int bot : {new_bot, old_bot}) {
      // A tier with no case yet is taken to go as the others did.
      const TierScores& scores = scores_of(bot);
      const Score score = scores[tier].cases() > 0 ? scores[tier] : scores.total();
      expected[bot] += schedule().points_of(tier) * score.wins / score.cases();
    }
  }
  const std::string where = !run().maps.empty() ? "On these maps"
                            : settings().tier
                                ? fmt::format("On a set's {} boards", rules_of(*settings().tier).name)
                                : "In a set";
  return fmt::format("{}{}, {} can expect {:.0f} of the {:.0f} points, and {} {:.0f}.", where,
                     scale_ == EloScale::paired ? " against the pool" : "", name(new_bot), expected[new_bot],
                     total, name(old_bot), expected[old_bot]);
}

std::vector<std::string> ScoreRegress::remarks() const {
  std::vector<std::string> remarks = RegressBase::remarks();
  const std::optional<Elo> lead = elo();
  if (!lead) return remarks;
  if (all_identical_)
    remarks.emplace_back("The play was identical: both bots made the same moves in every case.");
  if (is_known_equal()) {
    remarks.push_back(
        fmt::format("The test stopped there, since {} and {} are the same program: 0 Elo apart.",
                    name(new_bot), name(old_bot)));
    return remarks;
  }
  remarks.push_back(fmt::format("{} is {:+.1f} Elo against {} (95% interval {:+.1f} to {:+.1f}).",
                                name(new_bot), lead->value, name(old_bot), lead->low, lead->high));
  remarks.push_back(points_remark());
  if (decision() != Decision::none) {
    const bool passed = decision() == Decision::pass;
    remarks.push_back(
        fmt::format("That is enough to decide: a bot at {:g} Elo would {} this test only 5% of the time.",
                    passed ? settings().elo_low : settings().elo_high, passed ? "pass" : "fail"));
  }
  return remarks;
}

std::optional<Forecast> ScoreRegress::forecast() const {
  if (!run().shard.is_whole()) return std::nullopt;
  const Look& look = test_.last_look();
  const double way = look.bound > 0 ? std::clamp(look.llr / look.bound, -1.0, 1.0) : 0;
  std::string bar(17, '.');
  bar[bar.size() / 2] = '|';
  bar[std::lround((way + 1) / 2 * (bar.size() - 1))] = '#';
  const std::int64_t seen = results().cases_seen;
  const std::string so_far =
      test_.samples() == 0 || is_spoilt_by_faults()
          ? ""
          : fmt::format(", {}, {:+.0f} Elo", record_text(samples_), test_.elo_so_far());
  return Forecast{fmt::format("fail [{}] pass  {}{}", bar, counted(seen, "case"), so_far),
                  std::max<double>(seen, 1) * (look.growth_needed() - 1)};
}

void ScoreRegress::add_to_summary(json::object& summary) const {
  const std::optional<Elo> known = elo();
  const Elo lead = known.value_or(Elo());
  json::array& bots = summary["bots"].as_array();
  put_elo(bots[new_bot].as_object(), "elo", known.has_value(), {lead.value / 2, lead.low / 2, lead.high / 2});
  put_elo(bots[old_bot].as_object(), "elo", known.has_value(),
          {-lead.value / 2, -lead.high / 2, -lead.low / 2});
  put_elo(summary, "elo_difference", known.has_value(), lead);
  summary.insert({{"llr", test_.last_look().llr},
                  {"llr_bound", test_.last_look().bound},
                  {"identical_play", test_.samples() > 0 && all_identical_}});
  RegressBase::add_to_summary(summary);
}

void ScoreRegress::add_to_page(json::object& data) const {
  // Its verdict does not come from the ratio.
  if (is_known_equal()) return;
  json::array path;
  for (const Look& look : test_.path())
    path.push_back(json::array{cases_in_sample() * look.samples, look.llr, look.bound});
  json::object& figure = data["regression"].emplace_object();
  figure["path"] = std::move(path);
  if (failed_on_faults()) figure["fatal_case"] = last_fault_case();
}

}  // namespace beamref
