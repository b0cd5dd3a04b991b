// What the broker does about each system call.
#pragma once

#include <cerrno>
#include <optional>
#include <span>

#include "sandbox/caller.hpp"

namespace beamref {

// The call's result, which is a negative errno on failure.
using Answer = std::optional<int>;
// The kernel runs the call as it would have. Only for one that Landlock guards, or that has no pointer.
inline constexpr Answer let_through;

inline int result_of(int returned) { return returned < 0 ? -errno : returned; }

using Handler = Answer (*)(const Caller&);

struct BrokeredCall {
  const char* name;
  Handler handler;
};

std::span<const BrokeredCall> brokered_calls();

}  // namespace beamref
