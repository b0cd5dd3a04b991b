// Files of the source tree that are compiled in, so that an installed copy needs none of them.
#pragma once

#include <span>
#include <string_view>

namespace beamref {

struct Asset {
  std::string_view path;  // from the top of the source tree
  std::string_view text;
};

// In order of path. The build writes this function: see scripts/embed.cmake.
std::span<const Asset> all_assets();

std::string_view asset(std::string_view path);

}  // namespace beamref
