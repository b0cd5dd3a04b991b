// Starts programs, inside a keeper.
#pragma once

#include <sys/types.h>

#include <array>
#include <optional>

#include "process/view.hpp"
#include "sandbox/sandbox.hpp"
#include "support/descriptor.hpp"
#include "support/error.hpp"

namespace beamref {

// The program is at fault, not the machine: it is missing, not executable, or names a missing interpreter.
struct CannotLaunch : Error {
  using Error::Error;
};

// The referee's ends of a program's standard input, output and error. None of them blocks.
using Pipes = std::array<Descriptor, 3>;

struct Launched {
  pid_t pid = 0;  // also its process group
  Pipes pipes;
};

class Launcher {
 public:
  // A confining launcher filters its own process as well, for good.
  Launcher(bool confining, std::uint64_t memory_limit);

  Launched launch(const Program& program, std::uint32_t seed, const std::string& scratch, const View* view);

 private:
  std::optional<Sandbox> sandbox_;
  // Those of the last program, and the environment that they made.
  std::optional<std::vector<std::string>> settings_;
  std::vector<std::string> environment_;
};

}  // namespace beamref
