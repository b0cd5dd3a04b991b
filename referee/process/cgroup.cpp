#include "process/cgroup.hpp"

#include <algorithm>
#include <sstream>

#include "process/process_tree.hpp"
#include "support/files.hpp"

namespace beamref {
namespace {

// This process's cgroup and those above it. In a container some of the folders do not exist, and the top one
// is the container's own.
std::vector<fs::path> cgroup_folders(const std::string& controller) {
  std::vector<fs::path> folders;
  std::istringstream lines(read_kernel_file("/proc/self/cgroup"));
  for (std::string id, controllers, name;
       std::getline(lines, id, ':') && std::getline(lines, controllers, ':') && std::getline(lines, name);) {
    if (!controllers.empty() && ("," + controllers + ",").find("," + controller + ",") == std::string::npos)
      continue;
    folders.push_back(fs::path("/sys/fs/cgroup") / controllers);
    for (const fs::path& part : fs::path(name).relative_path()) folders.push_back(folders.back() / part);
  }
  return folders;
}

}  // namespace

std::optional<double> cpu_quota() {
  std::optional<double> least;
  for (const fs::path& folder : cgroup_folders("cpu")) {
    // A quota and its period, from whichever version's files are there. No quota is "max" or -1.
    std::istringstream words(read_kernel_file(folder / "cpu.max") +
                             read_kernel_file(folder / "cpu.cfs_quota_us") +
                             read_kernel_file(folder / "cpu.cfs_period_us"));
    double quota = 0;
    double period = 0;
    if (words >> quota >> period && quota > 0)
      least = std::min(quota / period, least.value_or(quota / period));
  }
  return least;
}

bool cgroup_is_short_of_tasks(std::int64_t tasks) {
  bool has_refused = false;
  bool is_short = false;
  for (const fs::path& folder : cgroup_folders("pids")) {
    const auto number_in = [&](const char* file) {
      return labelled_number(read_kernel_file(folder / file), "");
    };
    has_refused |= number_in("pids.events").value_or(0) > 0;
    if (const auto most = number_in("pids.max"))
      is_short |= *most - number_in("pids.current").value_or(0) < tasks;
  }
  return has_refused && is_short;
}

}  // namespace beamref
