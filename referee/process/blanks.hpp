// The places in a program that each launch may fill with other values, as when a bot is tuned.
#pragma once

#include "process/program.hpp"
#include "process/view.hpp"

namespace beamref {

// Returns the program, without its view's plan, with `values` in its blanks. A file's is written into `view`.
Program fill_blanks(const Program& program, std::span<const std::string> values, const View* view);

}  // namespace beamref
