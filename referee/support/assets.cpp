#include "support/assets.hpp"

#include "support/error.hpp"

namespace beamref {

std::string_view asset(std::string_view path) {
  for (const Asset& candidate : all_assets()) {
    if (candidate.path == path) return candidate.text;
  }
  fail("this build lacks {}", path);
}

}  // namespace beamref
