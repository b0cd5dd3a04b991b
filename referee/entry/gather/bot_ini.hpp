#pragma once

#include "entry/gather/draft.hpp"

namespace beamref {

inline constexpr const char* bot_ini_name = "bot.ini";

// As it is written: either command may be missing, and `run` may start with variables.
Recipe read_bot_ini(const fs::path& file);

}  // namespace beamref
