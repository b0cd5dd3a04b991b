#include "formats/regress_base.hpp"

#include <algorithm>

#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "game/state_reader.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

RegressSchedule schedule_for(const Run& run, const RegressSettings& settings) {
  if (!run.maps.empty()) {
    std::vector<Tier> tiers(run.maps.size());
    std::ranges::transform(run.maps, tiers.begin(),
                           [](const std::string& map) { return tier_of(parse_map(map)); });
    return RegressSchedule::of_maps(tiers, run.settings.seed);
  }
  if (settings.tier) return RegressSchedule::of_tier(*settings.tier);
  return settings.rule == RegressRule::curved ? RegressSchedule::by_cost() : RegressSchedule::by_points();
}

}  // namespace

bool is_mirrored(const CaseRecord& record) { return record.games[0].moves == record.games[1].moves; }

RegressBase::RegressBase(const Results& results, bool plays_in_step)
    : Format(results, {.is_sequential = true,
                       .may_stop_early = true,
                       .plays_in_step = plays_in_step,
                       .gives_verdict = true}),
      schedule_(schedule_for(run(), settings_)) {}

CasePlan RegressBase::deal(std::int64_t number, BySide<int> bots, const RegressSchedule::Entry& entry) const {
  CasePlan plan = dealer_.deal(number, bots, entry.slot, entry.tier);
  plan.ends_when_decided = traits().plays_in_step && !entry.is_played_out;
  return plan;
}

bool RegressBase::admit(const CaseRecord& record) {
  std::vector<int> others;
  for (const int side : {0, 1}) {
    if (record.first_fault_of(side) == nullptr) continue;
    if (record.bots[side] == new_bot) {
      ++new_faults_;
      last_fault_case_ = record.number;
    } else {
      others.push_back(record.bots[side]);
    }
  }
  if (others.empty() || failed_on_faults()) return true;
  for (const int bot : others) ++others_faults_[bot];
  leave_out();
  return false;
}

// One shard of several sees too little to judge the others, but NEW's faults are faults in the whole run too.
bool RegressBase::has_stopped() const {
  return failed_on_faults() || (run().shard.is_whole() && left_out_ > cases_counted() + 20);
}

std::string RegressBase::broken_setup() const {
  if (left_out_ <= cases_counted() || failed_on_faults()) return {};
  const auto [bot, cases] =
      *std::ranges::max_element(others_faults_, {}, [](const auto& each) { return each.second; });
  return fmt::format("{} faulted in {} of {} cases, and is no baseline", name(bot), cases,
                     standings()[bot].games / 2);
}

bool RegressBase::is_spoilt_by_faults() const {
  return failed_on_faults() || left_out_ > cases_counted() ||
         std::ranges::any_of(standings(), &Standing::never_moved);
}

bool RegressBase::is_one_program() const {
  const std::string& fingerprint = run().entrants[new_bot].fingerprint;
  const Settings& all = run().settings;
  return !fingerprint.empty() && fingerprint == run().entrants[old_bot].fingerprint &&
         all.limits_of(name(new_bot)) == all.limits_of(name(old_bot)) &&
         std::ranges::all_of(all.allowances, &std::string::empty, &Allowance::bot);
}

Conclusion RegressBase::conclusion() const {
  if (!failed_on_faults()) return verdict();
  if (settings_.allowed_faults > 0) {
    return {Outcome::fail, fmt::format("FAIL: {} faulted in more than the {} allowed.", name(new_bot),
                                       counted(settings_.allowed_faults, "case"))};
  }
  return {Outcome::fail, fmt::format("FAIL: {} faulted in case {} ({}).", name(new_bot), last_fault_case_,
                                     name_of(standings()[new_bot].first_fault->kind))};
}

std::string RegressBase::boards_text() const {
  if (!run().maps.empty()) return " on " + counted(run().maps.size(), "given map");
  return settings_.tier ? fmt::format(" on {} boards", rules_of(*settings_.tier).name) : "";
}

std::vector<std::string> RegressBase::remarks() const {
  if (left_out_ == 0) return {};
  std::vector<std::string> names;
  names.reserve(others_faults_.size());
  for (const auto& [bot, cases] : others_faults_) names.push_back(name(bot));
  return {fmt::format("Left out: {} {} {} faulted.", counted(left_out_, "case"),
                      standings().size() == 2 ? "in which" : "on boards where", joined(names, " or "))};
}

void RegressBase::add_to_summary(boost::json::object& summary) const {
  summary.insert({{"cases_left_out", left_out_}, {"seed", run().settings.seed}});
}

}  // namespace beamref
