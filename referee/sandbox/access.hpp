#pragma once

#include <string>
#include <vector>

namespace beamref {

// What a confined program may touch, beside its scratch folder. Paths are absolute and free of links.
struct Access {
  std::vector<std::string> readable;
  std::vector<std::string> listable;
  std::vector<std::string> writable;
};

}  // namespace beamref
