// The two methods behind one face, on any problem that has `dimensions` and `play`.
#pragma once

#include <functional>

#include "spsa.hpp"
#include "stats/tuner.hpp"

namespace beamref {

// Plays on until it has had this many cases in all, and gives its best values.
using Search = std::function<Point(int cases)>;

// With no setting, the tuner. `problem` must outlive the search.
Search start_search(const auto& problem, const std::optional<SpsaSetting>& setting, std::uint64_t seed) {
  if (setting) {
    return [&problem, spsa = Spsa(problem.dimensions(), *setting), random = Random(seed),
            played = 0](int cases) mutable {
      for (; played < cases; ++played)
        spsa.advance(random,
                     [&](const Point& one, const Point& other) { return problem.play(one, other, random); });
      return spsa.best();
    };
  }
  return [&problem, tuner = Tuner(problem.dimensions(), 0), random = Random(seed)](int cases) mutable {
    while (std::cmp_less(tuner.trials(), cases)) {
      const auto [one, other] = tuner.propose(tuner.trials(), random.next());
      const auto [score, margin] = problem.play(one, other, random);
      tuner.add({one, other, {}, score, margin});
    }
    return tuner.conclude().best;
  };
}

}  // namespace beamref
