#pragma once

#include "runner/bot_host.hpp"

namespace beamref {

// Gives a forfeit to each bot that answers none of four first turns. Otherwise a tournament would wait
// out the time limit in every game of an entry that hangs.
void forfeit_silent_bots(BotHost& host);

}  // namespace beamref
