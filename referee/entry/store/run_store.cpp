#include "entry/store/run_store.hpp"

#include <fcntl.h>

#include <algorithm>
#include <ranges>

#include "entry/store/digest.hpp"
#include "log/log_writer.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

constexpr int most_runs_searched = 200;

// For a cache on another file system.
bool link_from_earlier_run(const fs::path& object, const fs::path& kept) {
  const std::vector<fs::path> runs = list_folder(kept.parent_path() / "../..");
  const std::uintmax_t size = fs::file_size(object);
  for (auto run = runs.rbegin(); run != runs.rend() && run - runs.rbegin() < most_runs_searched; ++run) {
    const fs::path earlier = *run / frozen_folder / kept.filename();
    struct stat status {};
    const bool is_ours = ::lstat(earlier.c_str(), &status) == 0 && status.st_uid == ::geteuid();
    if (is_ours && std::cmp_equal(status.st_size, size) && ::link(earlier.c_str(), kept.c_str()) == 0)
      return true;
  }
  return false;
}

bool is_intact(const fs::path& object, const Bundle& bundle) {
  if (bundle.members.size() <= 1) return digest_of_file(object) == bundle.digest;
  const std::string bytes = file_start(object, SIZE_MAX);
  std::string_view rest = bytes;
  return std::ranges::all_of(bundle.members, [&](const FrozenFile* member) {
    const std::string_view own = rest.substr(0, member->size);
    rest.remove_prefix(own.size());
    return digest_of(own) == member->content;
  });
}

bool fetch(Cache& cache, const Bundle& bundle, const fs::path& run_folder) {
  if (!stays_inside(bundle.digest)) return false;
  if (cache.has_object(bundle.digest)) return true;
  const fs::path kept = run_folder / frozen_folder / bundle.digest;
  if (!fs::is_regular_file(kept)) return false;
  copy_to_new_file(kept, cache.partial_object(), 0600);
  if (!is_intact(cache.partial_object(), bundle))
    fail("{} is damaged; copy the run's folder again", kept.string());
  cache.add_object(bundle.digest);
  return true;
}

}  // namespace

void keep_object(const fs::path& object, const fs::path& run_folder) {
  const fs::path kept = run_folder / frozen_folder / object.filename();
  fs::create_directory(kept.parent_path());
  if (::link(object.c_str(), kept.c_str()) == 0 || errno == EEXIST || link_from_earlier_run(object, kept))
    return;
  const fs::path partial = kept.string() + ".partial";
  copy_to_new_file(object, partial, 0444);
  fs::rename(partial, kept);
}

void keep_objects_of(const fs::path& shard_folder, const fs::path& run_folder) {
  for (const fs::path& object : list_folder(shard_folder / frozen_folder)) keep_object(object, run_folder);
}

bool fetch_text(Cache& cache, const std::string& digest, const fs::path& run_folder) {
  return fetch(cache, {digest}, run_folder);
}

bool fetch_files(Cache& cache, const Snapshot& snapshot, const fs::path& run_folder) {
  return std::ranges::all_of(snapshot.bundles(),
                             [&](const Bundle& bundle) { return fetch(cache, bundle, run_folder); });
}

}  // namespace beamref
