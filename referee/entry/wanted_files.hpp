// Completes a draft with the neighbours that its bot is seen to look for, now or in an earlier run.
#pragma once

#include <functional>

#include "entry/gather/draft.hpp"
#include "entry/tripwires.hpp"
#include "log/entrant.hpp"

namespace beamref {

// Has the next run of the entrant's spec take this place, which is relative to where the bot starts.
void remember_wanted(const Cache& cache, const Entrant& entrant, const fs::path& place);
void take_remembered_files(Draft& draft, const Entrant& entrant);

// Plays the bot among these tripwires, and returns those that it has missed.
using Trial = std::function<std::set<std::size_t>(Tripwires&)>;

// Tries the draft as it is frozen in `project`, unless that has been done before. Returns whether the draft
// has grown, and must be frozen again. If not, what the bot only writes is dropped from project.left_out.
bool take_files_missed_in_trial(Draft& draft, Project& project, const Entrant& entrant,
                                const fs::path& folder, const Trial& trial);

}  // namespace beamref
