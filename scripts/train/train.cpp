// Improves the search bot's networks, starting from the weights that it was built with.
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "learner.hpp"

namespace beamref::solver {
namespace {

constexpr const char* usage =
    "usage: train play GAMES NODES FIRST_SEED > FILE\n"
    "       train fit STEPS RATE FILE... > weights.inc\n";

// Of 16 patterns of walls, 10 are small, 5 medium and 1 large.
Tier tier_of_walls(int number) {
  return number % 16 == 0 ? Tier::large : number % 16 % 3 == 0 ? Tier::medium : Tier::small;
}

void play(int games, int nodes, int first_seed) {
  std::optional<TreeSearch> search;
  for (int seed = first_seed; seed < first_seed + games; ++seed) {
    const Tier tier = tier_of_walls(seed / games_on_same_walls);
    if (!search || seed % games_on_same_walls == 0) search.emplace(start_of(tier, seed));
    write_game(play_game(tier, seed, nodes, *search), stdout);
  }
}

void print(const Network& network) {
  std::puts("// Written by scripts/train: the numbers of a Network, in order.");
  int count = 0;
  for (const int weight : std::bit_cast<std::array<std::int16_t, weight_count>>(network)) {
    ++count;
    std::printf(count % profile_size == 0 || count == weight_count ? "%d,\n" : "%d,", weight);
  }
}

int fit(int steps, float rate, std::span<const std::string> paths) {
  constexpr int held_back = 47;  // one pattern of walls in this many only tests the fit
  Lessons lessons;
  Lessons unseen;
  for (const std::string& path : paths) {
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (file == nullptr) {
      std::perror(path.c_str());
      return 2;
    }
    for (Game game{}; read_game(game, file);)
      (game.seed / games_on_same_walls % held_back == 0 ? unseen : lessons).add(game);
    std::fclose(file);
  }
  std::fprintf(stderr, "%zu turns to learn from\n", lessons.lengths.size());
  if (lessons.moves.size() < 100) {
    std::fputs("These are too few to learn from.\n", stderr);
    return 2;
  }
  Random random(1);
  const auto learner = std::make_unique<Learner>(trained_network(), random);
  constexpr int reports = 5;
  for (int report = 0, step = 0; report < reports; ++report) {
    Learner::Errors errors;
    for (; step < steps * (report + 1) / reports; ++step) {
      const Learner::Errors latest = learner->learn(lessons, rate * (steps - step) / steps, random);
      errors.turns += (latest.turns - errors.turns) / 100;
      errors.surprise += (latest.surprise - errors.surprise) / 100;
    }
    const Learner::Errors tested = learner->test(unseen);
    std::fprintf(stderr, "step %d: off by %.3f turns (unseen %.3f), surprise %.3f (unseen %.3f)\n", step,
                 errors.turns, tested.turns, errors.surprise, tested.surprise);
  }
  print(learner->network());
  return 0;
}

int run(const std::vector<std::string>& words) {
  const auto number = [&](std::size_t place) {
    return place < words.size() ? std::strtod(words[place].c_str(), nullptr) : 0;
  };
  if (number(1) >= 1 && number(2) > 0) {
    if (words[0] == "fit" && words.size() > 3) return fit(number(1), number(2), std::span(words).subspan(3));
    if (words[0] == "play" && words.size() == 4 && number(3) >= 1) {
      play(number(1), number(2), number(3));
      return 0;
    }
  }
  std::fputs(usage, stderr);
  return 2;
}

}  // namespace
}  // namespace beamref::solver

int main(int argc, char** argv) { return beamref::solver::run({argv + 1, argv + argc}); }
