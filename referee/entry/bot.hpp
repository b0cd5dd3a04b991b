// A bot that is ready to be launched.
#pragma once

#include <memory>

#include "entry/project.hpp"
#include "entry/tripwires.hpp"
#include "log/entrant.hpp"
#include "process/view.hpp"
#include "support/error.hpp"

namespace beamref {

// The run cannot go on, nor be resumed.
struct SpoiledRun : Error {
  using Error::Error;
};

struct Bot {
  Entrant entrant;
  // Confined, each keeper makes a view of its own from program.view. Otherwise all games share `shared_view`.
  Program program;
  std::string problem;  // why it cannot play, or empty

  std::optional<Project> project;  // none for a built-in
  fs::path built;
  std::unique_ptr<Tripwires> tripwires;
  std::unique_ptr<View> shared_view;
  std::vector<std::pair<fs::path, std::string>> unfrozen;  // what it uses in place, each with its stamp
};

}  // namespace beamref
