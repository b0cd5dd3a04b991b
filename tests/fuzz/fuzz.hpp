// libFuzzer's entry point. Each fuzzer defines `try_input`, which may throw only an Error.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "support/error.hpp"

void try_input(std::string_view input);

inline void require(bool holds) {
  if (!holds) std::abort();
}

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) try {
  try_input({reinterpret_cast<const char*>(bytes), size});
  return 0;
} catch (const beamref::Error&) {
  return 0;
}
