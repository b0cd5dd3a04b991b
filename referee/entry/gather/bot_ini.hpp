#pragma once

#include "entry/gather/draft.hpp"

namespace beamref {

inline constexpr const char* bot_ini_name = "bot.ini";

// As it is written: either command may be missing, and `run` may start with variables.
struct BotIni : Recipe {
  bool has_build = false;  // "build =" with nothing after it says that there is none
};

BotIni read_bot_ini(const fs::path& file);

}  // namespace beamref
