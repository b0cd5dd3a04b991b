#include "report/view/followed_run.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "log/log_writer.hpp"
#include "report/web/case_json.hpp"
#include "report/web/page.hpp"
#include "report/web/rows_json.hpp"
#include "report/web/run_json.hpp"

namespace beamref {
namespace {

constexpr std::chrono::milliseconds reading_time(20);
constexpr std::size_t most_rows_at_once = 25'000;
constexpr std::size_t most_analyses_kept = 100;

// What a reader has had already.
struct Seen {
  std::int64_t edition = 0;
  std::size_t rows = 0;
  bool has_results = false;  // of exactly those rows
};

Seen parse_seen(std::string_view text) {
  Seen seen;
  char dot = 0;
  std::istringstream{std::string(text)} >> seen.edition >> dot >> seen.rows >> dot >> seen.has_results;
  return seen;
}

}  // namespace

FollowedRun::FollowedRun(const fs::path& log) : log_(std::make_unique<LogReader>(log)), state_(*log_) {
  start_again();
}

// From the clock, so that a page can outlast its server.
void FollowedRun::start_again() {
  state_ = RunState(*log_);
  rows_.clear();
  edition_ = std::chrono::system_clock::now().time_since_epoch().count();
}

void FollowedRun::look_at_log() {
  if (log_->was_replaced()) {
    auto log = std::make_unique<LogReader>(log_->path());
    state_ = RunState(*log);
    log_ = std::move(log);
    analysed_.clear();
    start_again();
  } else if (const std::optional<std::int64_t> lowest = log_->read_on();
             lowest && !rows_.empty() && *lowest < rows_.back().number) {
    start_again();
  }
}

// Cases are added in order, but a run logs them as they end. A slow one is not waited for as long as starting
// again for it is cheap, nor when it is further behind than the engine lets a case fall.
bool FollowedRun::add_cases(bool is_live) {
  constexpr std::int64_t many = 2000;
  for (const Instant until = Clock::now() + reading_time; Clock::now() < until;) {
    const std::optional<std::int64_t> next = log_->number_after(state_.results().samples.last().number);
    if (!next) return true;
    const std::int64_t added = std::ssize(rows_);
    const bool waits =
        is_live && *next != state_.next_number() && added > many && log_->case_count() - added < many;
    if (waits || !state_.add(log_->read(*next))) return true;
    rows_.push_back(state_.results().samples.last());
  }
  return false;
}

std::string FollowedRun::page() {
  const std::scoped_lock lock(mutex_);
  look_at_log();
  return served_run_page(state_);
}

std::string FollowedRun::news(std::string_view seen_text) {
  const std::scoped_lock lock(mutex_);
  const bool is_live = is_being_written(log_->path());
  look_at_log();
  const bool has_caught_up = add_cases(is_live);
  Seen seen = parse_seen(seen_text);
  const bool starts_again = seen.edition != edition_ || seen.rows > rows_.size();
  const std::size_t first = starts_again ? 0 : seen.rows;
  const std::size_t count = std::min(rows_.size() - first, most_rows_at_once);

  std::string fields;
  if (count == most_rows_at_once || (has_caught_up && (count > 0 || starts_again))) {
    if (starts_again) fields += fmt::format(R"("run":{},)", run_json(state_));
    fields += fmt::format(
        R"("firstRow":{},"rows":{},)", first,
        rows_json(std::span(rows_).subspan(first, count), first > 0 ? rows_[first - 1].number : 0));
    seen = {edition_, first + count, false};
  }
  const bool is_whole = has_caught_up && seen.rows == rows_.size();
  if (is_whole && !std::exchange(seen.has_results, true))
    fields += fmt::format(R"("results":{},)", results_json(state_));
  if (!is_whole && log_->case_count() - std::int64_t(seen.rows) > std::int64_t{most_rows_at_once} / 10) {
    fields += fmt::format(R"("status":"Reading the log: {} of {} cases.",)",
                          has_caught_up ? seen.rows : rows_.size(), log_->case_count());
  }
  return fmt::format(R"({{{}"isLive":{},"hasMore":{},"seen":"{}.{}.{:d}"}})", fields, is_live, !is_whole,
                     seen.edition, seen.rows, seen.has_results);
}

std::optional<FollowedRun::Played> FollowedRun::read_case(std::int64_t number) {
  const std::scoped_lock lock(mutex_);
  look_at_log();
  if (!log_->contains(number)) return std::nullopt;
  const auto row = std::ranges::lower_bound(rows_, number, {}, &CaseOutline::number);
  const bool scored = row != rows_.end() && row->number == number ? row->scored : was_scored(*log_, number);
  return Played{log_->run(), log_->read(number), scored};
}

std::string FollowedRun::played_case(std::int64_t number) {
  const std::optional<Played> played = read_case(number);
  if (!played) return "null";
  if (const std::scoped_lock lock(mutex_); analysed_.contains(number)) return analysed_[number];
  return case_json(played->run, played->record, play_back(played->run, played->record), played->scored);
}

std::string FollowedRun::analysed_case(std::int64_t number, int threads) {
  const std::optional<Played> played = read_case(number);
  if (!played) return "null";
  CasePlayback games = play_back(played->run, played->record);
  analyse_games(games, usual_analysis_time, threads);
  const std::scoped_lock lock(mutex_);
  if (analysed_.size() == most_analyses_kept) analysed_.clear();
  return analysed_[number] = case_json(played->run, played->record, games, played->scored);
}

}  // namespace beamref
