// Puts a fault into words that say what to mend.
#pragma once

#include "game/reply.hpp"
#include "log/case_record.hpp"
#include "log/run.hpp"
#include "process/process.hpp"

namespace beamref {

// For a line that is no legal move of `role`.
Fault diagnose_reply(std::string_view line, const ParsedReply& reply, Role role, const Board& board,
                     const Board& start);
Fault diagnose_long_reply(std::string_view beginning);

struct Silence {
  const Exchange& answer;
  const Ending& ending;
  const Limits& limits;
  bool is_confined = false;
  int answers_before = 0;  // by this process
  bool game_time_ran_out = false;
};

// For a turn that ended with no line.
Fault diagnose_silence(const Silence& silence);
Fault diagnose_memory(const Ending& ending, const Limits& limits);

// For a program that had all its input at once. Nothing if it ended well and in time.
std::optional<Fault> diagnose_whole_run(const Exchange& answer, const Ending& ending, const Limits& limits,
                                        bool is_confined);

// For a bot that is missing or does not build. `problem` is a line, perhaps followed by a compiler's output.
Fault diagnose_unusable(std::string_view problem);

}  // namespace beamref
