#pragma once

#include "entry/bot.hpp"

namespace beamref {

// Moves what an unconfined bot has written among its files to a new folder in `parent`, and returns that.
// Nothing if it wrote nothing.
std::optional<fs::path> keep_written_files(const Bot& bot, const fs::path& parent);

}  // namespace beamref
