#include "results/results.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "stats/ratings.hpp"

namespace beamref {
namespace {

constexpr int games_to_give_a_move = 4;

}  // namespace

Score TierScores::total() const {
  Score sum;
  for (const Score& score : by_tier) sum += score;
  return sum;
}

std::int64_t TierScores::points() const {
  return points(Tier::small) + points(Tier::medium) + points(Tier::large);
}

TierScores TierScores::mirrored() const {
  return {{by_tier[0].mirrored(), by_tier[1].mirrored(), by_tier[2].mirrored()}};
}

Results::Results(const Run& run)
    : run_(run), schedule_(run), standings_(run.entrants.size()), notable_(run.kind != RunKind::tournament) {
  if (run.kind == RunKind::regress) regression_.emplace(run);
}

bool Results::stopped_early() const {
  if (run_.kind == RunKind::tournament) return false;
  const bool one_is_mute = standings_[0].never_moved() || standings_[1].never_moved();
  return (one_is_mute && 2 * cases_seen_ >= games_to_give_a_move) || (regression_ && regression_->is_over());
}

bool Results::add(const CaseRecord& record) {
  // A sequential test must not skip a case that is still missing, since quick games would then bias it.
  if (stopped_early() || (regression_ && record.number != schedule_.next_after(last_number_))) return false;
  last_number_ = record.number;
  if (identical_ && cases_seen_ > 0) {
    const CaseRecord& other = notable_.cases().front();
    identical_ = record.map == other.map && record.games[0].moves == other.games[0].moves &&
                 record.games[1].moves == other.games[1].moves;
  }
  mirrored_ = mirrored_ && record.games[0].moves == record.games[1].moves;
  ++cases_seen_;
  notable_.offer(record);
  if (outlines_.size() < most_case_outlines) outlines_.push_back(outline_of(record));
  add_effort(record);
  if (!regression_ || regression_->add(record)) add_score(record);
  return true;
}

void Results::add_all(LogReader& log, const std::function<void(const CaseRecord&)>& visit) {
  log.for_each([&](const CaseRecord& record) {
    const bool counted = add(record);
    if (counted && visit) visit(record);
    return counted;
  });
}

void Results::add_effort(const CaseRecord& record) {
  for (const GameRecord& game : record.games) {
    for (const int side : {0, 1}) {
      Standing& standing = standings_[record.bots[side]];
      const Effort& effort = game.effort[side];
      ++standing.games;
      standing.valid_moves += effort.valid_moves;
      standing.think += effort.think;
      standing.peak_memory = std::max(standing.peak_memory, effort.peak_memory);
      if (effort.slowest <= standing.slowest) continue;
      standing.slowest = effort.slowest;
      standing.slowest_case = record.number;
      standing.slowest_turn = effort.slowest_turn;
    }
    for (const Fault& fault : game.faults) {
      Standing& standing = standings_[record.bots[fault.side]];
      if (standing.faults++ > 0) continue;
      standing.first_fault = fault;
      standing.first_fault_case = record.number;
    }
  }
}

void Results::add_score(const CaseRecord& record) {
  const int tier = static_cast<int>(record.tier);
  turns_ += record.games[0].turns + record.games[1].turns;
  for (const int side : {0, 1}) standings_[record.bots[side]].scores.by_tier[tier] += score_of(record, side);
  meetings_[record.bots].by_tier[tier] += score_of(record, 0);

  const std::int64_t set = (record.number - 1) / schedule_.cases_in_set();
  if (set != set_.index) set_ = {set};
  if (record.winner) set_.lead += *record.winner == 0 ? record.points() : -record.points();
  if (++set_.cases == schedule_.cases_in_set() && set_.lead != 0) {
    ++standings_[record.bots[set_.lead > 0 ? 0 : 1]].sets_won;
  }
}

std::string Results::broken_setup() const {
  if (!is_finished() || cases_seen_ == 0) return {};
  if (run_.kind == RunKind::tournament) {
    const auto has_moved = [](const Standing& standing) { return standing.valid_moves > 0; };
    return !run_.shard.is_whole() || std::ranges::any_of(standings_, has_moved) ? ""
                                                                                : "no bot gave a valid move";
  }
  for (const int bot : {0, 1}) {
    if (!standings_[bot].never_moved()) continue;
    return fmt::format("{} gave no valid move in {} games", name(bot), standings_[bot].games);
  }
  const bool sees_enough = run_.shard.is_whole() || stopped_early();
  if (regression_ && sees_enough && regression_->old_mostly_faults() && !regression_->failed_on_faults()) {
    return fmt::format("{} faulted in {} of {} cases, and is no baseline", name(1), regression_->left_out(),
                       cases_seen_);
  }
  return {};
}

Verdict Results::verdict() const {
  return regression_ && broken_setup().empty() ? regression_->verdict() : Verdict::undecided;
}

// The first bot of a gauntlet plays all the others' cases, so each of them counts as if it had as many.
std::int64_t Results::merit(int bot) const {
  return standings_[bot].scores.points() * (run_.gauntlet && bot > 0 ? std::ssize(standings_) - 1 : 1);
}

std::vector<int> Results::ranking() const {
  std::vector<int> bots(standings_.size());
  std::iota(bots.begin(), bots.end(), 0);
  std::ranges::stable_sort(bots, std::greater(), [&](int bot) { return merit(bot); });
  return bots;
}

std::int64_t Results::place_of(int bot) const {
  std::int64_t place = 1;
  for (int other = 0; other < std::ssize(standings_); ++other) place += merit(other) > merit(bot) ? 1 : 0;
  return place;
}

std::optional<int> Results::winner() const {
  const std::vector<int> bots = ranking();
  return place_of(bots[1]) == 1 || !broken_setup().empty() ? std::nullopt : std::optional(bots[0]);
}

std::optional<TierScores> Results::between(int bot, int opponent) const {
  if (const auto met = meetings_.find({bot, opponent}); met != meetings_.end()) return met->second;
  if (const auto met = meetings_.find({opponent, bot}); met != meetings_.end()) return met->second.mirrored();
  return std::nullopt;
}

std::vector<Elo> Results::ratings() const {
  if (regression_) {
    const Elo lead = elo_difference(standings_[0].scores.total());
    return {{lead.value / 2, lead.low / 2, lead.high / 2}, {-lead.value / 2, -lead.high / 2, -lead.low / 2}};
  }
  if (run_.kind != RunKind::tournament) return {};
  std::vector<Meeting> meetings;
  for (const auto& [bots, scores] : meetings_) {
    for (const Tier tier : all_tiers) {
      const double weight = static_cast<double>(rules_of(tier).points) / rules_of(Tier::small).points;
      meetings.push_back({bots[0], bots[1], weight, scores[tier]});
    }
  }
  return rate(static_cast<int>(standings_.size()), meetings);
}

}  // namespace beamref
