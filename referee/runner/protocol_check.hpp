// Takes one bot through the protocol, a step at a time.
#pragma once

#include <functional>

#include "runner/seat.hpp"

namespace beamref {

struct CheckStep {
  std::string_view name;
  std::optional<Fault> fault;  // its detail says what to mend
};

// The bot is the seat's first. Steps that depend on a failed one are left out. Returns whether all passed.
bool check_bot(Seat& seat, const Settings& settings, const std::function<void(const CheckStep&)>& report);

}  // namespace beamref
