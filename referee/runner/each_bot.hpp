#pragma once

#include <functional>

#include "runner/bot_host.hpp"

namespace beamref {

// Calls `work` once for each bot, on all of the host's jobs at once.
void for_each_bot(BotHost& host, const std::function<void(Seat&, int bot)>& work);

}  // namespace beamref
