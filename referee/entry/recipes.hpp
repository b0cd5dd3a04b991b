// How a source file becomes a running bot, in each language.
#pragma once

#include "entry/bot.hpp"
#include "entry/languages.hpp"

namespace beamref {

// Sets the bot's program, and its compiler if the language has one. Its source is its first named path.
void plan_build(Bot& bot, const Language& language, RuntimeFinder& finder, std::uint64_t memory_limit);

// What can be known or done only once the compiler has run.
void finish_build(Bot& bot);

fs::path build_folder(const Bot& bot);

}  // namespace beamref
