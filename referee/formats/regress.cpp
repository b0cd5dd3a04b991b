#include "formats/regress.hpp"

#include <cmath>

#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "formats/head_to_head.hpp"
#include "stats/sequential_test.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

// A tier with no case yet is taken to go as the others did.
long expected_points(const TierScores& scores) {
  double points = 0;
  for (const Tier tier : all_tiers) {
    const Score score = scores[tier].cases() > 0 ? scores[tier] : scores.total();
    points += 1.0 * rules_of(tier).points * rules_of(tier).cases_in_set * score.wins / score.cases();
  }
  return std::lround(points);
}

class Regress : public HeadToHead {
 public:
  explicit Regress(const Results& results)
      : HeadToHead(results, {.is_sequential = true, .may_stop_early = true, .gives_verdict = true}) {}

  std::int64_t most_cases() const override { return settings_.cases; }

  NextCase plan(std::int64_t number) const override {
    using enum Tier;
    // 4:3:2, the tiers' shares of a set's points.
    constexpr std::array by_share{small, medium, large, small, medium, small, large, medium, small};
    return dealer().deal(number, {0, 1}, number - 1, by_share[(number - 1) % by_share.size()]);
  }

  // A case in which OLD faults is left out.
  bool add(const CaseRecord& record) override {
    new_faults_ += record.first_fault_of(0) != nullptr ? 1 : 0;
    if (!failed_on_faults() && record.first_fault_of(1) != nullptr) {
      ++left_out_;
      return false;
    }
    score_ += score_of(record, 0);
    llr_ = test_.llr(score_);
    add_to_path();
    return true;
  }

  // One shard of several sees too little to pass or fail, but NEW's faults are faults in the whole run too.
  bool has_stopped() const override {
    return failed_on_faults() ||
           (run().shard.is_whole() && (std::abs(llr_) >= llr_bound || left_out_ > score_.cases() + 20));
  }

  std::string broken_setup() const override {
    if (left_out_ <= score_.cases() || failed_on_faults()) return {};
    return fmt::format("{} faulted in {} of {} cases, and is no baseline", name(1), left_out_,
                       results().cases_seen);
  }

  Conclusion conclusion() const override {
    if (failed_on_faults()) return {Outcome::fail, fault_sentence()};
    const std::string after = counted(score_.cases(), "case");
    if (std::abs(llr_) < llr_bound) {
      return {Outcome::undecided,
              fmt::format("UNDECIDED: after {}, {} is still too close to call against {}.", after, name(0),
                          name(1))};
    }
    const bool passed = llr_ > 0;
    return {passed ? Outcome::pass : Outcome::fail,
            fmt::format("{}: {}, after {}.", passed ? "PASS" : "FAIL", finding(passed), after)};
  }

  std::string title() const override {
    return fmt::format("{} against {}, testing {:g} against {:g} Elo in at most {}", name(0), name(1),
                       settings_.elo_low, settings_.elo_high, counted(most_cases(), "case"));
  }

  std::vector<Table> tables() const override {
    std::vector<Table> tables = HeadToHead::tables();
    if (Table losses = losses_table(results()); losses.rows.size() > 1) tables.push_back(std::move(losses));
    return tables;
  }

  std::vector<std::string> remarks() const override {
    std::vector<std::string> remarks;
    if (score_.cases() > 0) {
      const TierScores& scores = standings()[0].scores;
      const Elo lead = elo_difference(score_);
      remarks.push_back(fmt::format("{} is {:+.1f} Elo against {} (95% interval {:+.1f} to {:+.1f}).",
                                    name(0), lead.value, name(1), lead.low, lead.high));
      remarks.push_back(fmt::format("In a set, {} can expect {} of the {} points, and {} {}.", name(0),
                                    expected_points(scores), points_in_set, name(1),
                                    expected_points(scores.mirrored())));
    }
    if (results().samples.play_was_mirrored())
      remarks.emplace_back("The play was identical: both bots made the same moves in every case.");
    if (left_out_ > 0)
      remarks.push_back(
          fmt::format("Left out: {} in which {} faulted.", counted(left_out_, "case"), name(1)));
    return remarks;
  }

  std::optional<Forecast> forecast() const override {
    if (!run().shard.is_whole()) return std::nullopt;
    const double way = std::clamp(llr_ / llr_bound, -1.0, 1.0);
    std::string bar(17, '.');
    bar[bar.size() / 2] = '|';
    bar[std::lround((way + 1) / 2 * (bar.size() - 1))] = '#';
    const std::int64_t seen = results().cases_seen;
    return Forecast{fmt::format("fail [{}] pass  LLR {:+.2f}, {}", bar, llr_, counted(seen, "case")),
                    seen * (1 - std::abs(way)) / std::max(std::abs(way), 1e-6)};
  }

  bool forgives_faults() const override { return !failed_on_faults(); }

  void add_to_summary(json::object& summary) const override {
    const Elo lead = elo_difference(score_);
    json::array& bots = summary["bots"].as_array();
    bots[0].as_object().insert(
        {{"elo", lead.value / 2}, {"elo_low", lead.low / 2}, {"elo_high", lead.high / 2}});
    bots[1].as_object().insert(
        {{"elo", -lead.value / 2}, {"elo_low", -lead.high / 2}, {"elo_high", -lead.low / 2}});
    summary.insert({{"llr", llr_},
                    {"cases_left_out", left_out_},
                    {"identical_play", results().samples.play_was_mirrored()}});
  }

  void add_to_page(json::object& data) const override {
    json::array path;
    for (const auto& [cases, llr] : path_) path.push_back(json::array{cases, llr});
    if (score_.cases() % path_spacing_ != 0) path.push_back(json::array{score_.cases(), llr_});
    data["regression"] = json::object{{"bound", llr_bound}, {"path", std::move(path)}};
    if (failed_on_faults()) data["regression"].as_object()["fatal_case"] = results().samples.last().number;
  }

 private:
  struct Point {
    std::int64_t cases;
    double llr;
  };

  bool failed_on_faults() const { return new_faults_ > settings_.allowed_faults; }

  // Keeps a few hundred evenly spaced points.
  void add_to_path() {
    constexpr std::size_t most_points = 512;
    if (score_.cases() % path_spacing_ == 0) path_.push_back({score_.cases(), llr_});
    if (path_.size() < most_points) return;
    path_spacing_ *= 2;
    std::erase_if(path_, [&](const Point& point) { return point.cases % path_spacing_ != 0; });
  }

  std::string fault_sentence() const {
    if (settings_.allowed_faults > 0) {
      return fmt::format("FAIL: {} faulted in more than the {} allowed.", name(0),
                         counted(settings_.allowed_faults, "case"));
    }
    return fmt::format("FAIL: {} faulted in case {} ({}).", name(0), standings()[0].first_fault_case,
                       name_of(standings()[0].first_fault->kind));
  }

  std::string finding(bool passed) const {
    const double low = settings_.elo_low;
    const double high = settings_.elo_high;
    if (high == 0) return fmt::format("{} is {}worse than {}", name(0), passed ? "not " : "", name(1));
    if (low == 0)
      return fmt::format("{} is {}better than {}", name(0), passed ? "" : "not clearly ", name(1));
    return fmt::format("{}'s Elo against {} is nearer to {:+g} than to {:+g}", name(0), name(1),
                       passed ? high : low, passed ? low : high);
  }

  RegressSettings settings_ = format_settings<RegressSettings>(run());
  SequentialTest test_{settings_.elo_low, settings_.elo_high};
  Score score_;
  double llr_ = 0;
  std::int64_t new_faults_ = 0;
  std::int64_t left_out_ = 0;
  std::vector<Point> path_;
  std::int64_t path_spacing_ = 1;
};

}  // namespace

std::unique_ptr<Format> make_regress(const Results& results) { return std::make_unique<Regress>(results); }

}  // namespace beamref
