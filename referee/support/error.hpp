// What ends a command. A bot's fault is never one of these: it is a result.
#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

#include <fmt/format.h>

namespace beamref {

// Bad usage, bad input, or the referee's own failure: exit code 2.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The user or the engine called the work off.
struct Interrupted : std::exception {};

template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throw Error(fmt::format(format, std::forward<Args>(args)...));
}

inline std::string errno_text(int number = errno) { return std::generic_category().message(number); }

// Passes on a system call's result, or fails with "cannot <action>: <reason>".
template <typename Result>
Result checked(Result result, const char* action) {
  if (result < 0) fail("cannot {}: {}", action, errno_text());
  return result;
}

}  // namespace beamref
