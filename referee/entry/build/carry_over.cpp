#include "entry/build/carry_over.hpp"

#include <elf.h>
#include <fcntl.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "entry/build/products.hpp"
#include "entry/file_kinds.hpp"
#include "entry/mentions.hpp"
#include "entry/store/digest.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t builds_remembered = 4;

using Names = std::set<std::string>;

bool is_source(const fs::path& file) { return language_named("C++").is_made_of(file); }
bool is_unit(const fs::path& file) { return is_source(file) && language_of(file) != nullptr; }

std::string stem_of(const fs::path& file) {
  const std::string name = file.filename();
  return name.substr(0, name.find('.'));
}

// Nothing if files have come or gone.
std::optional<std::vector<fs::path>> changes(const Snapshot& before, const Snapshot& after) {
  if (!std::ranges::equal(before.files, after.files, {}, &FrozenFile::path, &FrozenFile::path))
    return std::nullopt;
  std::vector<fs::path> changed;
  for (std::size_t file = 0; file < after.files.size(); ++file) {
    if (before.files[file].content != after.files[file].content) changed.emplace_back(after.files[file].path);
  }
  return changed;
}

// The stems of the units that neither changed nor name a changed file, directly or not.
Names unaffected_units(const Project& project, const fs::path& folder, const std::vector<fs::path>& changed,
                       const std::vector<fs::path>& products) {
  Names affected;
  Names inputs;  // that a build script could turn into anything
  for (const fs::path& file : changed) {
    if (is_build_script(file) || has_extension(file, {".py", ".in"})) return {};
    affected.insert(file.filename());
    if (!is_unit(file)) inputs.insert(file.filename());
  }
  for (const fs::path& file : products) {
    if (is_source(file)) affected.insert(file.filename());
  }
  const auto is_in_command = [&](const std::string& name) {
    return project.build.find(name) != std::string::npos;
  };
  if (std::ranges::any_of(inputs, is_in_command)) return {};

  std::multimap<std::string, std::string> users;
  for (const FrozenFile& file : project.snapshot.files) {
    if (!file.has_bytes() || !(is_source(file.path) || is_build_script(file.path))) continue;
    for (const auto& [word, mention] : mentions_in(folder / file.path)) {
      const std::string name = word.substr(word.rfind('/') + 1);
      if (name.find('.') == std::string::npos && !affected.contains(name)) continue;
      if (is_source(file.path)) users.emplace(name, fs::path(file.path).filename());
      if (!is_source(file.path) && inputs.contains(name)) return {};
    }
  }
  for (std::vector<std::string> pending(affected.begin(), affected.end()); !pending.empty();) {
    const auto [first, last] = users.equal_range(pending.back());
    pending.pop_back();
    for (auto user = first; user != last; ++user) {
      if (affected.insert(user->second).second) pending.push_back(user->second);
    }
  }
  Names stems;
  for (const FrozenFile& file : project.snapshot.files) {
    if (is_unit(file.path)) stems.insert(stem_of(file.path));
  }
  for (const std::string& name : affected) {
    if (is_unit(name)) stems.erase(stem_of(name));
  }
  return stems;
}

void copy_with_time(const fs::path& from, const fs::path& to, fs::file_time_type time) {
  fs::create_directories(to.parent_path());
  copy_to_new_file(from, to, static_cast<mode_t>(fs::status(from).permissions()));
  fs::last_write_time(to, time);
}

// As -DDATA="$(CURDIR)" leaves it. Debugging information has the folder too, but is not loaded. The compiler
// may have cut the string into pieces of eight bytes.
bool knows_its_folder(const fs::path& program, std::string_view key) {
  Elf64_Ehdr header{};
  if (!file_start(program, SELFMAG).starts_with(ELFMAG) || fs::file_size(program) < sizeof header)
    return false;
  const std::string bytes = file_start(program, SIZE_MAX);
  std::memcpy(&header, bytes.data(), sizeof header);
  for (std::size_t index = 0; index < header.e_phnum; ++index) {
    Elf64_Phdr segment{};
    const std::size_t at = header.e_phoff + index * sizeof segment;
    if (at > bytes.size() - sizeof segment) return true;
    std::memcpy(&segment, bytes.data() + at, sizeof segment);
    if (segment.p_type != PT_LOAD || segment.p_offset > bytes.size()) continue;
    const std::string_view loaded = std::string_view(bytes).substr(segment.p_offset, segment.p_filesz);
    for (std::size_t start = 0; start < 8; ++start) {
      if (loaded.find(key.substr(start, 8)) != std::string_view::npos) return true;
    }
  }
  return false;
}

bool is_cargo(const Project& project) { return project.build.starts_with("cargo build"); }

}  // namespace

void carry_over(Cache& cache, const std::string& lineage, const Project& project, const fs::path& folder) {
  fs::path best;
  std::optional<std::vector<fs::path>> fewest;
  const std::string builds = cache.recall(lineage).value_or("");
  for (const std::string_view line : lines_of(builds)) {
    const std::string key(line.substr(digest_length));
    const std::string files(line.substr(0, digest_length));
    const fs::path earlier = cache.hold(key);
    if (!cache.is_made(key) || !cache.has_object(files)) continue;
    auto changed =
        is_cargo(project) ? std::vector<fs::path>() : changes(load_snapshot(cache, files), project.snapshot);
    if (changed && (!fewest || changed->size() < fewest->size())) best = earlier, fewest = std::move(changed);
  }
  if (!fewest) return;
  const std::vector<fs::path> products = products_in(best, project.snapshot);
  if (is_cargo(project)) {
    // Cargo knows what is out of date, and the sources are all newer than these.
    for (const fs::path& file : products) {
      if (is_within(file, fs::path(project.start) / "target"))
        copy_with_time(best / file, folder / file, fs::last_write_time(best / file));
    }
    return;
  }
  std::vector<fs::path> generated = products;
  const auto is_cmakes = [](const fs::path& file) {
    return file.native().find("CMakeFiles/") != std::string::npos;
  };
  std::erase_if(generated, is_cmakes);
  const Names good = unaffected_units(project, folder, *fewest, generated);
  const fs::file_time_type now = fs::file_time_type::clock::now();
  for (const fs::path& file : products) {
    // CMake's objects depend on files that it is about to write.
    if (has_extension(file, {".o"}) && good.contains(stem_of(file)))
      copy_with_time(best / file, folder / file, is_cmakes(file) ? now + std::chrono::minutes(10) : now);
  }
}

void note_build(const Cache& cache, const std::string& lineage, const Project& project,
                const std::string& key, const fs::path& folder) {
  const auto is_tied = [&](const fs::path& file) {
    return file.native().find("CMakeFiles/") == std::string::npos && knows_its_folder(folder / file, key);
  };
  if (!is_cargo(project) && std::ranges::any_of(products_in(folder, project.snapshot), is_tied)) return;
  const std::string earlier = cache.recall(lineage).value_or("");
  std::vector<std::string> builds{project.snapshot.digest + key};
  for (const std::string_view line : lines_of(earlier)) builds.emplace_back(line);
  builds.resize(std::min(builds.size(), builds_remembered));
  cache.remember(lineage, joined(builds, "\n"));
}

}  // namespace beamref
