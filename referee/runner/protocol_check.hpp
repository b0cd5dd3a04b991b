// Takes one bot through the protocol, a step at a time.
#pragma once

#include <functional>

#include "runner/seat.hpp"

namespace beamref {

struct CheckStep {
  std::string_view name;
  std::optional<Fault> fault;  // its detail says what to mend
  bool is_warning = false;     // the bot can play all the same
};

inline constexpr std::string_view reuse_step = "is safe for --reuse";

// Steps that depend on a failed one are left out.
void check_bot(Seat& seat, int bot, const Settings& settings,
               const std::function<void(const CheckStep&)>& report);

}  // namespace beamref
