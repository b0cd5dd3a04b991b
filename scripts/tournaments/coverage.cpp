// How often the ratings' 95% intervals hold the truth, on the games of a long round robin.
// The truth is the rating from all of its maps. A trial is a short tournament on maps drawn from those.
//
// usage: coverage RUN FIELD...   A FIELD is names joined by commas, with a * after the anchor if there is
// one.
#include <cstdio>
#include <sstream>

#include <fmt/format.h>

#include "formats/run_state.hpp"
#include "formats/tournament/tournament.hpp"
#include "game/random.hpp"

namespace beamref {
namespace {

constexpr int trials = 1000;

struct Field {
  Field(const Run& run, const std::string& text) : counts(run.entrants.size()) {
    std::istringstream names(text);
    for (std::string name; std::getline(names, name, ',');) {
      const int bot = bot_named(run, name.substr(0, name.find('*')));
      counts[bot] = true;
      if (name.ends_with('*')) anchor = bot;
    }
  }

  std::vector<bool> counts;
  std::optional<int> anchor;
};

class Coverage {
 public:
  Coverage(std::span<const RatedMap> all, const Field& field)
      : field_(field), truth_(rate(all, field.counts, {field.anchor})) {}

  void add(std::span<const RatedMap> maps) {
    const std::vector<std::optional<Elo>> ratings = rate(maps, field_.counts, {field_.anchor});
    for (int bot = 0; bot < std::ssize(ratings); ++bot) {
      if (!ratings[bot] || bot == field_.anchor) continue;
      ++intervals_;
      covered_ += ratings[bot]->low <= truth_[bot]->value && truth_[bot]->value <= ratings[bot]->high ? 1 : 0;
      margins_ += ratings[bot]->high - ratings[bot]->value;
    }
  }

  std::string text() const {
    return fmt::format("{:5.1f}% ±{:<4.0f}", 100 * covered_ / intervals_, margins_ / intervals_);
  }

 private:
  const Field& field_;
  std::vector<std::optional<Elo>> truth_;
  double intervals_ = 0;
  double covered_ = 0;
  double margins_ = 0;
};

// A slot gets the same slot's map of a round at random, so every set keeps its tiers.
std::vector<RatedMap> draw_rounds(std::span<const RatedMap> all, int rounds, Random& random) {
  std::vector<RatedMap> maps;
  maps.reserve(static_cast<std::size_t>(rounds) * cases_in_set);
  for (int slot = 0; slot < rounds * cases_in_set; ++slot)
    maps.push_back(
        all[random.below(static_cast<int>(all.size()) / cases_in_set) * cases_in_set + slot % cases_in_set]);
  return maps;
}

void measure(std::span<const RatedMap> all, const Field& field) {
  Coverage as_played(all, field);
  for (std::size_t first = 0; first < all.size(); first += cases_in_set)
    as_played.add(all.subspan(first, cases_in_set));
  fmt::print("{}", as_played.text());
  for (const int rounds : {1, 3, 10}) {
    Coverage drawn(all, field);
    Random random(rounds);
    for (int trial = 0; trial < trials; ++trial) drawn.add(draw_rounds(all, rounds, random));
    fmt::print("  {}", drawn.text());
  }
}

}  // namespace
}  // namespace beamref

int main(int argc, char** argv) try {
  using namespace beamref;
  LogReader log(argc > 1 ? argv[1] : "");
  RunState state(log);
  state.add_all(log);
  const std::span<const RatedMap> maps = as_tournament(state.format()).tally().maps();
  fmt::print("Coverage and mean margin, from {} maps\n{:14}{:14}{:14}{:14}field\n", maps.size(), "each round",
             "1 round", "3 rounds", "10 rounds");
  for (const char* field : std::span(argv, argc).subspan(2)) {
    measure(maps, Field(state.run(), field));
    fmt::print("  {}\n", field);
  }
} catch (const std::exception& problem) {
  std::fprintf(stderr, "coverage: %s\n", problem.what());
  return 2;
}
