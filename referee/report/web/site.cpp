#include "report/web/site.hpp"

#include <deque>
#include <future>
#include <set>
#include <thread>

#include "report/web/case_json.hpp"
#include "report/web/page.hpp"
#include "report/web/redaction.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

constexpr const char* index_name = "index.html";
// Says that the index and the cases are ours to replace.
constexpr const char* marker_name = ".beamref-site";

fs::path cases_folder(const fs::path& site) { return (site / site_case_path(1)).parent_path(); }

void claim_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::exists(folder / log_name, error))
    fail("--out {}: a run's folder holds the bots' source and output. Choose another for the site",
         folder.string());
  for (const fs::path& taken : {folder / index_name, cases_folder(folder)}) {
    if (fs::exists(taken, error) && !fs::exists(folder / marker_name, error))
      fail("{} is not from beamref publish, which would overwrite it. Choose another --out", taken.string());
  }
  if (fs::create_directories(folder, error); !error) replace_file(folder / marker_name, "");
  if (!error) fs::create_directory(cases_folder(folder), error);
  if (error) fail("cannot make the site's folder {}: {}", folder.string(), error.message());
}

// Replays and packs a few files' cases at a time, one file on each core.
class CaseFiles {
 public:
  CaseFiles(const Run& run, fs::path site) : run_(run), site_(std::move(site)) {}

  void add(CaseRecord record, bool scored) {
    if (!batch_.empty() && path_of(batch_) != site_ / site_case_path(record.number)) write_batch();
    batch_.push_back({std::move(record), scored});
  }

  // An earlier site's files may hold more cases, or the bots' output.
  void finish() {
    if (!batch_.empty()) write_batch();
    for (std::future<void>& job : jobs_) job.get();
    for (const fs::path& file : list_folder(cases_folder(site_))) {
      if (!written_.contains(file)) fs::remove(file);
    }
  }

 private:
  using Batch = std::vector<std::pair<CaseRecord, bool>>;

  fs::path path_of(const Batch& batch) const { return site_ / site_case_path(batch.front().first.number); }

  void write_batch() {
    if (jobs_.size() > std::thread::hardware_concurrency()) {
      jobs_.front().get();
      jobs_.pop_front();
    }
    written_.insert(path_of(batch_));
    jobs_.push_back(std::async(std::launch::async, [this, batch = std::exchange(batch_, {})] {
      std::vector<std::string> lines;
      lines.reserve(batch.size());
      for (const auto& [record, scored] : batch)
        lines.push_back(case_json(run_, record, play_back(run_, record), scored));
      replace_file(path_of(batch), site_case_file(lines));
    }));
  }

  const Run& run_;
  fs::path site_;
  Batch batch_;
  std::set<fs::path> written_;
  std::deque<std::future<void>> jobs_;
};

}  // namespace

std::int64_t write_site(LogReader& log, const fs::path& folder, bool with_output) {
  const Redaction redaction(RunState(log).run(), folder_of(log.path()), with_output);
  RunState state(redaction.public_run());
  claim_folder(folder);
  CaseFiles files(state.run(), folder);
  std::vector<CaseOutline> outlines;
  log.for_each([&](const CaseRecord& logged) {
    CaseRecord record = redaction.public_case(logged);
    if (!state.add(record)) return false;
    files.add(std::move(record), outlines.emplace_back(state.results().samples.last()).scored);
    return true;
  });
  files.finish();
  replace_file(folder / index_name, site_page(state, outlines));
  return std::ssize(outlines);
}

}  // namespace beamref
