// Builds projects in the cache, where a build is found again by its files, its command and its toolchain.
#pragma once

#include "entry/gather/draft.hpp"
#include "entry/runtimes.hpp"

namespace beamref {

struct Build {
  const Project& project;
  const Surroundings& around;
  fs::path origin;     // the folder that the project came from
  fs::path directory;  // where the user's choice of a toolchain is looked up

  fs::path folder;        // of the built files, which nothing may change
  std::string complaint;  // if it has failed instead
};

// Side by side. Throws only for a fault of the machine. The referee must have one thread.
void build_all(std::span<Build> builds, RuntimeFinder& finder);

}  // namespace beamref
