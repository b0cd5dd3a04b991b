// Files that lie around a bot, and that nobody has declared to be part of it. It gets those that it names, or
// is seen to look for. A tripwire takes the place of each of the others, so a wrong guess here is never
// silent.
#pragma once

#include "entry/gather/draft.hpp"

namespace beamref {

// Takes what the file at `place` names, and what those name in turn.
void take_named_neighbours(Draft& draft, const fs::path& place, const fs::path& source);

// A file, or a folder if it is small. Of a big one, the contents become neighbours.
void take_neighbour(Draft& draft, const fs::path& place, const fs::path& source);

// Brings draft.left_out up to date.
void list_left_out(Draft& draft);

// Takes the left-out file that the bot has looked for, or refuses the bot or the run with the remedy.
void take_wanted(Draft& draft, const fs::path& place);

// The same for those that a failed build complains of. Returns whether there were any.
bool take_what_build_missed(Draft& draft, const std::string& complaint);

[[noreturn]] void refuse(const Draft& draft, const fs::path& source);

}  // namespace beamref
