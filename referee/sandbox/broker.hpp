// A thread of the keeper that answers the system calls which the filter cannot judge by their numbers alone.
#pragma once

#include <functional>
#include <memory>

#include "sandbox/caller.hpp"

namespace beamref {

class Broker {
 public:
  // Starts the thread before `load_filter` runs, so that it is not filtered itself. It then serves the
  // listener which that returns, if any, until the process ends: the keeper's own calls pass through it too.
  void start(const std::function<Descriptor()>& load_filter);

  void set_territory(Territory territory);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace beamref
