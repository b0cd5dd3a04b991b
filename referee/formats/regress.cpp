#include "formats/regress.hpp"

#include "formats/regress_identical.hpp"
#include "formats/regress_pool.hpp"
#include "formats/regress_score.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

constexpr std::array<std::string_view, 3> rule_names{"wald", "curved", "identical"};

class HeadToHeadRegress : public ScoreRegress {
 public:
  explicit HeadToHeadRegress(const Results& results) : ScoreRegress(results, EloScale::head_to_head) {}

  NextCase plan(std::int64_t number) const override {
    return deal(number, {new_bot, old_bot}, schedule().at(number - 1));
  }

  bool add(const CaseRecord& record) override {
    if (!admit(record)) return false;
    const int grade = !record.winner ? even_grade : record.winner == new_bot ? best_grade : worst_grade;
    add_sample(record.tier, grade, is_mirrored(record));
    return true;
  }

  std::vector<Table> tables() const override {
    std::vector<Table> tables{tier_table(results()), effort_table(results())};
    if (Table losses = losses_table(results()); losses.rows.size() > 1) tables.push_back(std::move(losses));
    return tables;
  }

 private:
  std::string rivals_text() const override { return "against " + name(old_bot); }
  const TierScores& scores_of(int bot) const override { return standings()[bot].scores; }
};

}  // namespace

void RegressSettings::map_fields(FieldMap& fields) {
  fields.whole("cases", cases, 1, max_cases);
  fields.number("elo_low", elo_low);
  fields.number("elo_high", elo_high);
  fields.whole("allowed_faults", allowed_faults, 0, max_cases);
  if (fields.has("rule", rule != RegressRule::wald)) {
    fields.choice("rule", rule, rule_names);
  } else {
    rule = RegressRule::wald;
  }
  if (fields.has("tier", tier.has_value()))
    fields.choice("tier", tier.emplace(tier.value_or(Tier::small)), tier_names);
}

std::unique_ptr<Format> make_regress(const Results& results) {
  const auto settings = format_settings<RegressSettings>(results.run);
  const bool has_pool = results.run.entrants.size() > 2;
  if (settings.elo_low >= settings.elo_high ||
      std::max(-settings.elo_low, settings.elo_high) > widest_elo_bound)
    fail("the Elo bounds must rise, and lie within {:g} of 0", widest_elo_bound);
  if (has_pool && settings.rule != RegressRule::curved) fail("this test is between two bots");
  if (has_pool) return make_pool_regress(results);
  if (settings.rule == RegressRule::identical) return make_identical_regress(results);
  return std::make_unique<HeadToHeadRegress>(results);
}

}  // namespace beamref
