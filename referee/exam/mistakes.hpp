// Finds the moves of one bot in a run that provably gave turns away.
#pragma once

#include "exam/positions.hpp"
#include "log/log_reader.hpp"
#include "solver/move_costs.hpp"

namespace beamref {

struct Mistake {
  std::int64_t case_number = 0;
  int game = 0;
  int turn = 0;
  Position position;  // with its turns left
  Move played;
  Move perfect;
  solver::Cost cost;
};

struct MistakeOptions {
  int bot = 0;
  Duration time{};
  int threads = 1;
  std::size_t most_kept = 0;
};

struct FoundMistakes {
  std::string name;
  fs::path run;
  std::int64_t games = 0;
  std::int64_t games_read = 0;  // fewer if the time ran out
  std::int64_t moves = 0;       // in those
  std::int64_t moves_proven = 0;
  std::int64_t mistakes = 0;
  std::int64_t turns_given_away = 0;
  std::vector<Mistake> worst;  // the costliest first, one for each position
};

// Every move gets a quick try, and the time that is left goes to ever harder proofs, from each game's end
// backwards.
FoundMistakes find_mistakes(LogReader& log, const MistakeOptions& options);

}  // namespace beamref
