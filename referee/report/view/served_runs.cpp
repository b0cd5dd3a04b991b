#include "report/view/served_runs.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <charconv>
#include <future>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "log/log_writer.hpp"
#include "log/run_folders.hpp"
#include "report/web/page.hpp"
#include "report/wording.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t most_followed = 8;

HttpResponse as_page(std::string html) { return {.type = "text/html", .body = std::move(html)}; }
HttpResponse as_json(std::string json) { return {.type = "application/json", .body = std::move(json)}; }
HttpResponse not_found() { return {.status = 404, .body = "There is no such run, or no such part of one."}; }

std::string key_of(const FoundRun& run) { return fmt::format("{:x}", fs::hash_value(run.folder)); }

std::string title_or_problem(const fs::path& folder) try {
  return title_of(RunState(LogReader::header_of(folder)));
} catch (const Error& problem) {
  return problem.what();
}

std::string list_json(const fs::path& place) {
  boost::json::array list;
  for (const FoundRun& found : runs_in(place)) {
    const fs::path& folder = found.folder;
    const auto changed =
        std::chrono::file_clock::to_sys(found.changed).time_since_epoch() / std::chrono::seconds(1);
    list.push_back(boost::json::object{{"link", fmt::format("/run/{}/", key_of(found))},
                                       {"folder", printable(folder.string())},
                                       {"title", printable(title_or_problem(folder))},
                                       {"changed", changed},
                                       {"isLive", is_being_written(folder / log_name)}});
  }
  return boost::json::serialize(list);
}

// What follows `start`, if the text has it.
std::optional<std::string_view> after(std::string_view start, std::string_view text) {
  return text.starts_with(start) ? std::optional(text.substr(start.size())) : std::nullopt;
}

}  // namespace

ServedRuns::ServedRuns(const fs::path& place, int analysis_threads)
    : place_(place), analysis_threads_(analysis_threads) {
  std::error_code no;
  if (!fs::is_directory(place, no) || fs::exists(place / log_name, no))
    only_run_ = std::make_unique<FollowedRun>(place);
}

HttpResponse ServedRuns::answer(const HttpRequest& request) {
  if (only_run_) return answer_for(*only_run_, request.path, request);
  if (request.path == "/") return as_page(served_list_page());
  if (request.path == "/runs") return as_json(list_json(place_));
  const std::string_view rest = after("/run/", request.path).value_or("");
  const std::string_view key = rest.substr(0, rest.find('/'));
  const std::shared_ptr<FollowedRun> run = run_with_key(key);
  return run ? answer_for(*run, rest.substr(key.size()), request) : not_found();
}

std::shared_ptr<FollowedRun> ServedRuns::run_with_key(std::string_view key) {
  const std::scoped_lock lock(mutex_);
  for (const auto& [its_key, run] : followed_) {
    if (its_key == key) return run;
  }
  for (const FoundRun& found : runs_in(place_)) {
    if (key_of(found) != key) continue;
    if (followed_.size() == most_followed) followed_.pop_back();
    return followed_.emplace_front(key, std::make_shared<FollowedRun>(found.folder)).second;
  }
  return nullptr;
}

HttpResponse ServedRuns::answer_for(FollowedRun& run, std::string_view path, const HttpRequest& request) {
  if (path == "/") return as_page(run.page());
  if (path == "/news") return as_json(run.news(after("seen=", request.query).value_or("")));
  const std::string_view digits = after("/cases/", path).value_or("");
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
  if (error != std::errc() || end != digits.end()) return not_found();
  return request.is_post ? analyse(run, number) : as_json(run.played_case(number));
}

// On threads that give way to every bot. Linux keeps a priority for each thread, which new ones inherit.
HttpResponse ServedRuns::analyse(FollowedRun& run, std::int64_t number) {
  const std::unique_lock lock(analysing_, std::try_to_lock);
  if (!lock) return {.status = 503, .body = "Another case is being analysed. Try again in a few seconds."};
  const auto meekly = [&] {
    ::setpriority(PRIO_PROCESS, 0, PRIO_MAX);
    return run.analysed_case(number, analysis_threads_);
  };
  return as_json(std::async(std::launch::async, meekly).get());
}

}  // namespace beamref
