#include "thinking_bot.hpp"

#include <getopt.h>

#include <cstdio>
#include <filesystem>

#include "support/error.hpp"
#include "support/quantities.hpp"

namespace beamref {
namespace {

constexpr const char* usage =
    "usage: %s [--nodes N] [--time T]\n"
    "  --nodes N  Look at N positions a move. The same N always gives the same moves.\n"
    "  --time T   Think for at most T a move, such as 50ms.\n";

solver::Budget budget_from(const Limits& limits) {
  solver::Budget budget = limits.time ? solver::Budget::of_time(*limits.time) : solver::Budget();
  if (limits.nodes) budget.nodes = *limits.nodes;
  return budget;
}

// Empty if help is asked for.
std::optional<Limits> read_limits(int argc, char** argv) {
  constexpr std::array<option, 4> options{{{"nodes", required_argument, nullptr, 'n'},
                                           {"time", required_argument, nullptr, 't'},
                                           {"help", no_argument, nullptr, 'h'},
                                           {}}};
  Limits limits;
  for (int code = 0; (code = getopt_long(argc, argv, ":", options.data(), nullptr)) != -1;) {
    switch (code) {
      case 'n': limits.nodes = parse_count(optarg, 1, 1'000'000'000'000); break;
      case 't': limits.time = parse_duration(optarg); break;
      case 'h': return std::nullopt;
      case ':': fail("{} needs a value", argv[optind - 1]);
      default: fail("'{}' is not an option", optopt != 0 ? fmt::format("-{:c}", optopt) : argv[optind - 1]);
    }
  }
  if (optind < argc) fail("'{}' is not an option", argv[optind]);
  return limits;
}

}  // namespace

int run_thinking_bot(int argc, char** argv, const LimitsByTier& defaults, const Think& think) {
  const std::string name = std::filesystem::path(argv[0]).filename();
  try {
    const auto limits = read_limits(argc, argv);
    if (!limits) {
      std::printf(usage, name.c_str());
      return 0;
    }
    return run_bot([&](const Board& board, Role role, Random& /*random*/) {
      const bool given = limits->nodes || limits->time;
      return think(board, role, budget_from(given ? *limits : defaults[static_cast<int>(tier_of(board))]));
    });
  } catch (const Error& problem) {
    std::fprintf(stderr, "%s: %s\n", name.c_str(), problem.what());
    std::fprintf(stderr, usage, name.c_str());
    return 2;
  }
}

}  // namespace beamref
