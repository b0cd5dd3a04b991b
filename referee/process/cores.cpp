#include "process/cores.hpp"

#include <sched.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>
#include <map>

#include "process/cgroup.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

std::vector<int> allowed_cores() {
  cpu_set_t set;
  checked(sched_getaffinity(0, sizeof set, &set), "find the usable cores");
  std::vector<int> cores;
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &set)) cores.push_back(core);
  }
  return cores;
}

// A claim is a name in the abstract socket namespace: it needs no file, and goes when its process does.
// Nothing ever listens on it.
bool try_claim(const Descriptor& socket, int core, int rank) {
  sockaddr_un address{.sun_family = AF_UNIX};
  fmt::format_to(&address.sun_path[1], "beamref/core/{}/{}", core, rank);
  return ::bind(socket.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0 ||
         errno != EADDRINUSE;
}

}  // namespace

int usable_cores() {
  const auto allowed = static_cast<double>(allowed_cores().size());
  return std::max(1, static_cast<int>(std::min(allowed, cpu_quota().value_or(allowed))));
}

void pin_to_core(int core) {
  if (core < 0) return;
  cpu_set_t set;
  CPU_ZERO(&set);
  CPU_SET(core, &set);
  checked(sched_setaffinity(0, sizeof set, &set), "pin a job to its core");
}

CoreClaims::CoreClaims(int jobs) {
  std::vector<int> cores = allowed_cores();
  // The kernel started this process on a quiet core, so that one is the first choice.
  std::rotate(cores.begin(), std::find(cores.begin(), cores.end(), sched_getcpu()), cores.end());
  std::map<int, int> games_on_core;
  for (std::size_t attempt = 0; std::ssize(claims_) < jobs; ++attempt) {
    const int core = cores[attempt % cores.size()];
    const int rank = static_cast<int>(attempt / cores.size());
    Descriptor socket(checked(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), "claim a core"));
    if (!try_claim(socket, core, rank)) continue;
    claims_.push_back(std::move(socket));
    placements_.push_back({core});
    games_on_core[core] = rank + 1;
  }
  for (Placement& placement : placements_) placement.games_on_core = games_on_core[placement.core];
}

}  // namespace beamref
