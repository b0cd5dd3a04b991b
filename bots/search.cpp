// The strong opponent. It proves the end of a game, and searches on estimates until then.
#include <getopt.h>

#include <cstdio>

#include "bot_loop.hpp"
#include "game/tier.hpp"
#include "solver/player.hpp"
#include "support/error.hpp"
#include "support/quantities.hpp"

namespace beamref {
namespace {

constexpr const char* usage =
    "usage: search [--nodes N] [--time T]\n"
    "  --nodes N  Look at N positions a move. The same N always gives the same moves.\n"
    "  --time T   Think for at most T a move, such as 50ms.\n";

// By tier. They keep a move's average time under 10, 30 and 80 ms.
constexpr std::array default_nodes{60'000, 60'000, 80'000};

struct Limits {
  std::optional<std::int64_t> nodes;
  std::optional<Duration> time;

  Budget budget_for(const Board& board) const {
    Budget budget = time ? Budget::of_time(*time) : Budget();
    if (nodes || !time) budget.nodes = nodes.value_or(default_nodes[static_cast<int>(tier_of(board))]);
    return budget;
  }
};

// Empty if getopt has refused an option.
std::optional<Limits> read_limits(int argc, char** argv) {
  constexpr std::array<option, 3> options{
      {{"nodes", required_argument, nullptr, 'n'}, {"time", required_argument, nullptr, 't'}, {}}};
  Limits limits;
  for (int code = 0; (code = getopt_long(argc, argv, "", options.data(), nullptr)) != -1;) {
    switch (code) {
      case 'n': limits.nodes = parse_count(optarg, 1, 1'000'000'000'000); break;
      case 't': limits.time = parse_duration(optarg); break;
      default: return std::nullopt;
    }
  }
  if (optind < argc) fail("'{}' is not an option", argv[optind]);
  return limits;
}

}  // namespace
}  // namespace beamref

int main(int argc, char** argv) {
  using namespace beamref;
  try {
    if (const auto limits = read_limits(argc, argv)) {
      Player player;
      return run_bot([&](const Board& board, Role role, Random& /*random*/) {
        return player.choose(board, role, limits->budget_for(board));
      });
    }
  } catch (const Error& problem) {
    std::fprintf(stderr, "search: %s\n", problem.what());
  }
  std::fputs(usage, stderr);
  return 2;
}
