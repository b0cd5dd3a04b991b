#include "formats/run_state.hpp"

#include "formats/shards.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

constexpr int games_to_give_a_move = 4;

RunState state_before_cases(LogReader& log) try {
  return RunState(log.run(), folder_of(log.path()));
} catch (const Error& problem) {
  log.reject_header(problem.what());
}

}  // namespace

RunState::RunState(Run run, fs::path folder)
    : results_(std::make_unique<Results>(Results{std::move(run), std::move(folder)})),
      format_(make_format(*results_)) {}

RunState::RunState(LogReader& log) : RunState(state_before_cases(log)) {
  if (log.last_number() > format_->most_cases())
    log.reject_case(log.last_number(), fmt::format("this run has no case {}", log.last_number()));
}

bool RunState::add(const CaseRecord& record) {
  if (has_stopped() || (format_->traits().is_sequential && record.number != next_number())) return false;
  last_number_ = record.number;
  ++results_->cases_seen;
  results_->standings.add_effort(record);
  const bool scores = format_->add(record);
  if (scores) results_->standings.add_score(record);
  if (scores) results_->roles.add(record);
  results_->samples.add(record, scores);

  // Only the run's own first cases may say so, or shards and partial logs would each judge by others.
  if (format_->traits().broken_bots_forfeit || results_->cases_seen != last_number_) return true;
  has_mute_bot_ = std::ranges::any_of(record.bots, [&](int bot) {
    const Standing& standing = results_->standings[bot];
    return standing.never_moved() && standing.games >= games_to_give_a_move;
  });
  return true;
}

void RunState::add_all(LogReader& log, const std::function<void(const CaseRecord&)>& visit) {
  log.for_each([&](const CaseRecord& record) {
    const bool was_added = add(record);
    if (was_added && visit) visit(record);
    return was_added;
  });
}

NextCase RunState::plan(std::int64_t number) const {
  return number > format_->most_cases() ? Done() : format_->plan(number);
}

std::int64_t RunState::next_number() const { return next_in_shard(run().shard, last_number_); }

std::int64_t RunState::cases_in_shard() const {
  return beamref::cases_in_shard(run().shard, format_->most_cases());
}

bool RunState::is_finished() const { return has_stopped() || results_->cases_seen == cases_in_shard(); }

std::string RunState::broken_setup() const {
  if (!is_finished() || !run().shard.is_whole()) return {};
  for (int bot = 0; bot < results_->standings.size() && !format_->traits().broken_bots_forfeit; ++bot) {
    const Standing& standing = results_->standings[bot];
    if (standing.never_moved())
      return fmt::format("{} gave no valid move in {} games", results_->name(bot), standing.games);
  }
  return format_->broken_setup();
}

Conclusion RunState::conclusion() const {
  if (const std::string problem = broken_setup(); !problem.empty())
    return {Outcome::broken, fmt::format("No result: {}.", problem)};
  if (!is_finished()) {
    const std::int64_t played = results_->cases_seen;
    return {Outcome::unfinished,
            format_->traits().may_stop_early
                ? fmt::format("Unfinished: no verdict after {}.", counted(played, "case"))
                : fmt::format("Unfinished: {} of {} cases played.", played, cases_in_shard())};
  }
  if (const Shard shard = run().shard; !shard.is_whole()) {
    return {Outcome::partial,
            fmt::format("Shard {0} of {1} is done. Merge all {1} for the result.", shard.index, shard.count)};
  }
  return format_->conclusion();
}

bool was_scored(LogReader& log, std::int64_t number) {
  if (!log.read(number).has_fault()) return true;
  RunState state(log);
  if (!state.format().traits().is_sequential) return true;
  log.for_each([&](const CaseRecord& record) { return state.add(record) && record.number < number; });
  const CaseOutline& last = state.results().samples.last();
  return last.number != number || last.scored;
}

}  // namespace beamref
