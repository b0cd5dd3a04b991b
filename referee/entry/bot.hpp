// A bot that is ready to be launched.
#pragma once

#include "entry/fingerprint.hpp"
#include "entry/runtimes.hpp"
#include "log/run.hpp"
#include "process/program.hpp"

namespace beamref {

struct Bot {
  Entrant entrant;
  Program program;
  std::optional<Program> compiler;
  std::string problem;  // why it cannot play, or empty
  FileWatch watch;      // over the files that each launch reads

  std::vector<fs::path> named_paths;  // its executable or source file, and what its arguments name
  std::vector<fs::path> imports;
  fs::path private_folder;  // holds its checkout and its build
  std::vector<Runtime> runtimes;
};

}  // namespace beamref
