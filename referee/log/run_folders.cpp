#include "log/run_folders.hpp"

#include <algorithm>

#include "log/log_reader.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

void collect_runs(const fs::path& place, int depth, std::vector<FoundRun>& runs) {
  std::error_code no;
  for (const fs::directory_entry& entry : fs::directory_iterator(place, no)) {
    if (!entry.is_directory(no) || entry.path().filename().string().starts_with('.')) continue;
    const fs::path log = entry.path() / log_name;
    if (fs::is_regular_file(log, no) && fs::file_size(log, no) > 0) {
      runs.push_back({entry.path().lexically_normal(), fs::last_write_time(log, no)});
    } else if (depth > 1) {
      collect_runs(entry.path(), depth - 1, runs);
    }
  }
}

}  // namespace

std::vector<FoundRun> runs_in(const fs::path& place) {
  std::vector<FoundRun> runs;
  collect_runs(place, 2, runs);
  std::ranges::sort(runs, std::greater(),
                    [](const FoundRun& run) { return std::tie(run.changed, run.folder); });
  return runs;
}

fs::path run_named(const fs::path& typed) {
  if (typed != "last" || fs::is_regular_file(typed / log_name)) return typed;
  const std::vector<FoundRun> runs = runs_in(".");
  if (runs.empty()) fail("`last` names the newest run in this folder, and there is none");
  return runs.front().folder;
}

}  // namespace beamref
