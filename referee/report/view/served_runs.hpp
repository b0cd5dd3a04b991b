// What `view` serves. An address only picks from the runs that were found, and never becomes a path.
//
//   /                    the one run's page, or the list of runs
//   /runs                that list's JSON
//   /run/KEY/            a listed run's page
//   news?seen=...        beside a run's page: its new rows and results
//   cases/N              beside a run's page: a case, which POST analyses
#pragma once

#include <deque>

#include "report/view/followed_run.hpp"
#include "report/view/http_server.hpp"

namespace beamref {

class ServedRuns {
 public:
  // `place` is one run, or a folder with runs in it.
  ServedRuns(const fs::path& place, int analysis_threads);

  HttpResponse answer(const HttpRequest& request);

 private:
  std::shared_ptr<FollowedRun> run_with_key(std::string_view key);
  HttpResponse answer_for(FollowedRun& run, std::string_view path, const HttpRequest& request);
  HttpResponse analyse(FollowedRun& run, std::int64_t number);

  fs::path place_;
  int analysis_threads_;
  std::unique_ptr<FollowedRun> only_run_;
  std::mutex mutex_;
  std::deque<std::pair<std::string, std::shared_ptr<FollowedRun>>>
      followed_;  // by key, the last opened first
  std::mutex analysing_;
};

}  // namespace beamref
