#include "entry/project.hpp"

#include <algorithm>

#include "entry/store/digest.hpp"
#include "entry/store/run_store.hpp"
#include "log/field_map.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

// Longer than the fingerprints of release 1.0.0, which tells them apart.
constexpr std::size_t fingerprint_length = 24;

void map_project(Project& project, FieldMap& fields) {
  const auto map_path = [](std::string& path, FieldMap& item) { item.bytes("path", path); };
  fields.text("files", project.snapshot.digest);
  fields.bytes("start", project.start);
  fields.bytes("build", project.build);
  fields.bytes("folder_name", project.folder_name);
  fields.objects("empty_folders", project.empty_folders, map_path);
  fields.objects("dependencies", project.dependencies, [](Project::Dependency& dependency, FieldMap& item) {
    item.bytes("place", dependency.place);
    item.bytes("path", dependency.path);
  });
  fields.objects("outside_files", project.outside_files, [](Project::OutsideFile& file, FieldMap& item) {
    item.bytes("path", file.path);
    item.text("digest", file.digest);
  });
  fields.objects("readable", project.readable, map_path);
  fields.objects("left_out", project.left_out, map_path);
}

}  // namespace

std::string Project::fingerprint(const std::string& command) const {
  std::vector<std::string> words{snapshot.digest, start, build, command};
  for (const OutsideFile& file : outside_files) words.push_back(file.digest);
  return digest_of_words(words).substr(0, fingerprint_length);
}

std::string Project::store(Cache& cache) {
  return store_text(cache, FieldMap::write([&](FieldMap& fields) { map_project(*this, fields); }));
}

std::optional<Project> Project::load(Cache& cache, const std::string& digest, const fs::path& run_folder) {
  if (digest.empty() || !fetch_text(cache, digest, run_folder)) return std::nullopt;
  Project project;
  FieldMap::read(file_start(cache.object(digest), SIZE_MAX),
                 [&](FieldMap& fields) { map_project(project, fields); });
  const bool is_sound = stays_inside(project.start) && stays_inside(project.folder_name) &&
                        std::ranges::all_of(project.empty_folders, stays_inside) &&
                        std::ranges::all_of(project.dependencies, stays_inside, &Dependency::place);
  if (!is_sound) fail("the frozen project {} is damaged", digest);
  if (!fetch_text(cache, project.snapshot.digest, run_folder)) return std::nullopt;
  project.snapshot = load_snapshot(cache, project.snapshot.digest);
  if (!fetch_files(cache, project.snapshot, run_folder)) return std::nullopt;
  return project;
}

}  // namespace beamref
