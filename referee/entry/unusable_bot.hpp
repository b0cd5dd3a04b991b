#pragma once

#include "support/error.hpp"

namespace beamref {

// The entry is at fault: it is missing, unclear or does not build. A tournament goes on without it.
struct UnusableBot : Error {
  using Error::Error;
};

template <typename... Args>
[[noreturn]] void reject(fmt::format_string<Args...> format, Args&&... args) {
  throw UnusableBot(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace beamref
