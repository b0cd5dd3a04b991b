#include "entry/build/builder.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>

#include "entry/build/carry_over.hpp"
#include "entry/build/machine_faults.hpp"
#include "entry/build/write_out.hpp"
#include "entry/confinement.hpp"
#include "entry/file_kinds.hpp"
#include "entry/languages.hpp"
#include "entry/store/digest.hpp"
#include "process/cores.hpp"
#include "process/environment.hpp"
#include "process/machine.hpp"
#include "support/folder_walk.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

// Rises when the same files and command would be written out or built differently.
constexpr const char* builder_revision = "1";

// A build gets these from the user, confined or not.
constexpr std::array build_variables{"CC",
                                     "CXX",
                                     "CFLAGS",
                                     "CXXFLAGS",
                                     "CPPFLAGS",
                                     "LDFLAGS",
                                     "LDLIBS",
                                     "CPATH",
                                     "CPLUS_INCLUDE_PATH",
                                     "LIBRARY_PATH",
                                     "PKG_CONFIG_PATH",
                                     "RUSTFLAGS",
                                     "GOFLAGS"};

std::vector<Runtime> toolchain_of(const Build& build, RuntimeFinder& finder) {
  std::set<std::string> names;
  for (const std::string_view word : split_at(build.project.build, ' ')) {
    if (word == "make" || word == "cmake" || word == "ninja" || word == "cargo") names.emplace(word);
  }
  for (const Language& language : all_languages()) {
    const auto is_in_it = [&](const FrozenFile& file) {
      return has_extension(file.path, language.extensions);
    };
    if (std::ranges::any_of(build.project.snapshot.files, is_in_it))
      names.insert(language.tools.begin(), language.tools.end());
  }
  names.insert({variable_value("CC"), variable_value("CXX")});
  std::vector<Runtime> toolchain;
  for (const std::string& name : names) {
    if (const std::optional<fs::path> tool = find_on_path(name))
      toolchain.push_back(finder.find(*tool, build.directory));
  }
  return toolchain;
}

std::string processor_features() {
  std::ifstream lines("/proc/cpuinfo");
  std::string line;
  while (std::getline(lines, line) && !line.starts_with("flags") && !line.starts_with("Features")) continue;
  return line;
}

// All but the files that decides what a build makes.
std::string conditions_of(const Build& build, std::span<const Runtime> toolchain) {
  std::vector<std::string> words{builder_revision, build.project.start, build.project.build};
  for (const Project::Dependency& dependency : build.project.dependencies)
    words.insert(words.end(), {dependency.place, dependency.path});
  if (build.project.build.empty()) return digest_of_words(words);
  // The tool on PATH may be ccache, or another front for the system's.
  for (const Runtime& tool : toolchain)
    words.insert(words.end(), {tool.executable, stamp_of(tool.executable),
                               stamp_of("/usr/bin" / tool.executable.filename())});
  for (const char* name : build_variables) words.push_back(variable_value(name));
  for (const Project::OutsideFile& file : build.project.outside_files) words.push_back(file.digest);
  if (build.around.sandbox) {
    words.emplace_back("confined");
    words.insert(words.end(), build.around.allowed.begin(), build.around.allowed.end());
  }
  // -march=native, in a cache that the machines of a cluster share.
  static const std::string processor = processor_features();
  words.push_back(processor);
  return digest_of_words(words);
}

// An unconfined bot can reach its built files through a link, and change them.
std::string seal_of(const fs::path& folder) {
  std::uint64_t sum = 0;
  visit_contents(folder, [&](const struct stat& status) {
    if (!S_ISDIR(status.st_mode))
      sum += (status.st_mtim.tv_sec * 1'000'000'007ULL + status.st_mtim.tv_nsec) * 31 + status.st_size + 1;
    return true;
  });
  return std::to_string(sum);
}

fs::path seal_file(const fs::path& folder) { return folder.parent_path() / "seal"; }

// The first key of a series whose folder is not spoiled.
std::string key_of(const Build& build, const std::string& conditions) {
  Cache& cache = build.around.cache;
  for (std::string key = digest_of_words({build.project.snapshot.digest, conditions});;
       key = digest_of(key)) {
    const fs::path folder = cache.hold(key);
    if (!cache.is_made(key) || file_start(seal_file(folder), 32) == seal_of(folder)) return key;
  }
}

Program shell_for(const Build& build, std::span<const Runtime> toolchain) {
  Program shell{
      "/bin/sh",
      {"-ec", "exec >&2\n" + build.project.build},
      build.folder / build.project.start,
      {"GOTOOLCHAIN=local", "CGO_ENABLED=0", "GIT_CEILING_DIRECTORIES=" + build.folder.parent_path().native(),
       fmt::format("CMAKE_BUILD_PARALLEL_LEVEL={}", usable_cores()), "CARGO_TARGET_DIR=target",
       // These are set if the user's own make runs the referee.
       "MAKEFLAGS=-s", "MFLAGS", "MAKELEVEL"}};
  for (const char* name : build_variables) {
    if (std::getenv(name) != nullptr) shell.environment.push_back(name + ("=" + variable_value(name)));
  }
  if (!build.around.sandbox) return shell;
  confine(shell, build.around, toolchain, build.project, {});
  shell.confinement->writable.push_back(build.folder);
  return shell;
}

std::string as_user_knows_it(std::string complaint, const Build& build) {
  const std::string prefix = (build.folder / build.project.start / "").native();
  for (std::size_t at = 0; (at = complaint.find(prefix, at)) != std::string::npos;)
    complaint.erase(at, prefix.size());
  if (build.around.sandbox && complaint.find("ermission denied") != std::string::npos)
    complaint += "The sandbox may be why. Allow a folder with --allow PATH.\n";
  return complaint;
}

struct Job {
  std::vector<Build*> builds;  // all alike
  std::vector<Runtime> toolchain;
  std::string lineage;
};

void run_jobs(const std::map<std::string, Job>& jobs, Cache& cache, const fs::path& workspace,
              std::set<std::string>& begun) {
  const auto finish = [&](const std::string& key, const fs::path& folder) {
    replace_file(seal_file(folder), seal_of(folder));
    cache.end_making(key, true);
    begun.erase(key);
  };
  std::vector<Program> shells;
  for (const auto& [key, job] : jobs) {
    if (!cache.begin_making(key)) continue;
    begun.insert(key);
    const Build& build = *job.builds.front();
    write_out(cache, build.project, build.folder);
    if (build.project.build.empty()) {
      finish(key, build.folder);
      continue;
    }
    require_executable_mount(build.folder);
    carry_over(cache, job.lineage, build.project, build.folder);
    shells.push_back(shell_for(build, job.toolchain));
  }
  const std::vector<ToolResult> results = run_tools(shells, workspace);
  auto result = results.begin();
  for (const std::string& key : std::set(begun)) {
    const Job& job = jobs.at(key);
    const Build& build = *job.builds.front();
    if (const ToolResult& built = *result++; built.succeeded) {
      finish(key, build.folder);
      note_build(cache, job.lineage, build.project, key, build.folder);
    } else {
      for (const fs::path& folder : {workspace, cache.root()}) rule_out_full_folder(built.complaint, folder);
      for (Build* alike : job.builds) alike->complaint = as_user_knows_it(built.complaint, build);
    }
  }
}

}  // namespace

void build_all(std::span<Build> builds, RuntimeFinder& finder) {
  if (builds.empty()) return;
  Cache& cache = builds.front().around.cache;
  std::map<std::string, Job> jobs;
  for (Build& build : builds) {
    const std::vector<Runtime> toolchain =
        build.project.build.empty() ? std::vector<Runtime>() : toolchain_of(build, finder);
    const std::string conditions = conditions_of(build, toolchain);
    const std::string key = key_of(build, conditions);
    build.folder = cache.hold(key);
    jobs.try_emplace(key, Job{{}, toolchain, "builds of " + build.origin.native() + conditions})
        .first->second.builds.push_back(&build);
  }
  std::set<std::string> begun;
  const auto discard_unfinished = [&] {
    for (const std::string& key : begun) cache.end_making(key, false);
  };
  try {
    run_jobs(jobs, cache, builds.front().around.workspace, begun);
  } catch (...) {
    discard_unfinished();
    throw;
  }
  discard_unfinished();
}

}  // namespace beamref
