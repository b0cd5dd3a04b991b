// The limits that a container, a service manager or a cluster has put on this process, in cgroup v1 or v2.
#pragma once

#include <cstdint>
#include <optional>

namespace beamref {

// In cores. Empty if there is none.
std::optional<double> cpu_quota();

// Whether a cgroup has refused a process or thread at some time, and has no room for `tasks` more now.
bool cgroup_is_short_of_tasks(std::int64_t tasks);

}  // namespace beamref
