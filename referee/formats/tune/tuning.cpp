#include "formats/tune/tuning.hpp"

#include "game/random.hpp"
#include "game/reply.hpp"
#include "game/state_reader.hpp"
#include "stats/kill_margin.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

constexpr std::uint64_t proposal_seeds = 2;  // the dealer has the labels below it
constexpr std::size_t most_faulty_values = 8;
// Values that changed one case in eight would show in this many, 99 times in 100.
constexpr std::int64_t comparisons_to_give_up = 35;
constexpr std::int64_t least_comparisons_to_judge = 8;

std::optional<double> margin_in(const CaseRecord& record) try {
  if (record.has_fault()) return std::nullopt;
  const auto own = parse_moves(record.games[0].moves);
  const auto rival = parse_moves(record.games[1].moves);
  if (!own || !rival) fail("the moves of case {} are not a list such as \"3u 0r\"", record.number);
  return kill_margin(parse_map(record.map), *own, *rival);
} catch (const MapError& problem) {
  fail("the map of case {} is not valid: {}", record.number, problem.what());
}

}  // namespace

Tuning::Tuning(const Results& results)
    : Format(results, {.is_sequential = true, .plays_in_step = true, .can_be_sharded = false}) {
  if (standings().size() <= rival_bot || !bot().ranged)
    fail("a tuning run has at least {} bots, the first with ranges", rival_bot + 1);
}

CasePlan Tuning::deal(std::int64_t number, const TunePlace& place, BySide<int> bots,
                      BySide<Values> values) const {
  const std::int64_t map = place.index / settings_.cases_on_map();
  if (settings_.has_pool) {
    const auto turn = place.index % 2;
    // Shifting the pool with each cycle of tiers lets every bot meet every tier.
    const auto opponent = (map % tiers_by_share.size() + map / tiers_by_share.size()) % pool_size_;
    bots = {place.is_confirming ? bots[turn] : trial_bot, rival_bot + static_cast<int>(opponent)};
    values = {values[turn], {}};
  }
  // Tuning has the even slots, and confirming the odd ones.
  CasePlan plan = dealer_.deal(number, bots, 2 * map + (place.is_confirming ? 1 : 0),
                               settings_.tier.value_or(tiers_by_share[map % tiers_by_share.size()]));
  plan.values = std::move(values);
  // The confirmation plays every game out, so that values which fault late are caught.
  plan.ends_when_decided = !place.is_confirming;
  return plan;
}

NextCase Tuning::plan(std::int64_t number) const {
  const TunePlace place = settings_.place_of(number);
  const auto trials = static_cast<std::int64_t>(tuner_.trials());
  if (place.is_confirming) {
    if (trials < place.trials_before) return Wait();
    return deal(number, place, {tuned_bot, start_bot}, {best_values(), parameters_.start()});
  }
  // The first map is played with the start, so that a bot is never called broken for values that were drawn.
  const std::int64_t first_on_map = place.index - place.index % settings_.cases_on_map();
  if (first_on_map == 0)
    return deal(number, place, {trial_bot, rival_bot}, {parameters_.start(), parameters_.start()});
  if (tuner_.trials() < Tuner::needed_for(first_on_map)) return Wait();
  const auto [first, second] = tuner_.propose(
      first_on_map, derive_seed(derive_seed(run().settings.seed, proposal_seeds), first_on_map));
  return deal(number, place, {trial_bot, rival_bot},
              {parameters_.values_at(first), parameters_.values_at(second)});
}

Point Tuning::point_in(const CaseRecord& record, int side) const {
  std::optional<Point> point = parameters_.point_of(record.values[side]);
  if (!point) fail("the \"values\" of case {} do not fit the run's ranges", record.number);
  return std::move(*point);
}

// Values come from the log and not from the plans, which another machine's arithmetic may round otherwise.
bool Tuning::add(const CaseRecord& record) {
  const TunePlace place = settings_.place_of(record.number);
  for (int side = 0; side < (settings_.has_pool ? 1 : 2); ++side) {
    point_in(record, side);
    const Fault* fault = record.first_fault_of(side);
    if (fault != nullptr && faulty_values_.size() < most_faulty_values)
      faulty_values_.push_back({record.number, fault->kind, record.values[side]});
  }
  if (place.is_confirming) {
    if (!confirmation_) confirmation_.emplace(record.values[0], settings_.has_pool);
    confirmation_->add(record);
  } else {
    confirmation_.reset();
    concluded_.reset();
    add_trial(record);
    if (!has_play_differed_) compare_play(record, place);
  }
  return true;
}

void Tuning::add_trial(const CaseRecord& record) {
  Trial trial{
      .first = point_in(record, 0), .score = half_points_in(record) / 2.0, .margin = margin_in(record)};
  if (settings_.has_pool) {
    if (record.bots[1] < rival_bot) fail("case {} is not against the pool", record.number);
    trial.opponent = record.bots[1] - rival_bot;
  } else {
    trial.second = point_in(record, 1);
  }
  tuner_.add(std::move(trial), {record.first_fault_of(0) != nullptr, record.first_fault_of(1) != nullptr});
}

// Both sets of values have the same map and luck, so if the bot ignores them it makes the same moves.
void Tuning::compare_play(const CaseRecord& record, const TunePlace& place) {
  const auto compare = [&](const Values& one, const Values& other, bool is_alike) {
    if (one == other) return;
    alike_comparisons_ += is_alike ? 1 : 0;
    has_play_differed_ = !is_alike;
  };
  const auto& games = record.games;
  if (!settings_.has_pool)
    return compare(record.values[0], record.values[1],
                   games[0].moves == games[1].moves && !record.has_fault());
  const CaseRecord before = std::exchange(last_trial_, record);
  if (place.index % 2 == 0) return;
  compare(before.values[0], record.values[0],
          before.games[0].moves == games[0].moves && before.games[1].moves == games[1].moves &&
              !record.has_fault());
}

bool Tuning::has_stopped() const {
  const bool is_tuned = static_cast<std::int64_t>(tuner_.trials()) == settings_.tuning_cases();
  return !has_play_differed_ &&
         alike_comparisons_ >= (is_tuned ? least_comparisons_to_judge : comparisons_to_give_up);
}

const TuningModel& Tuning::model() const {
  const std::int64_t next = results().cases_seen + 1;
  if (!confirmation_ && !settings_.place_of(next).is_confirming) return tuner_.history().back();
  if (!concluded_) concluded_ = tuner_.conclude();
  return *concluded_;
}

Values Tuning::best_values() const {
  if (confirmation_) return confirmation_->tuned();
  return model().trials == 0 ? parameters_.start() : parameters_.values_at(model().best);
}

}  // namespace beamref
