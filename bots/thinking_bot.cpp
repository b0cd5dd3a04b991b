#include "thinking_bot.hpp"

#include <filesystem>
#include <iostream>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/variables_map.hpp>

#include "support/error.hpp"
#include "support/quantities.hpp"

namespace beamref {
namespace {

namespace po = boost::program_options;

solver::Budget budget_from(const Limits& limits) {
  solver::Budget budget = limits.time ? solver::Budget::of_time(*limits.time) : solver::Budget();
  if (limits.nodes) budget.nodes = *limits.nodes;
  return budget;
}

po::options_description describe_options(const std::string& name, Limits& limits,
                                         std::span<const Dial> dials) {
  // Of an option that is repeated, the last value counts.
  using Words = std::vector<std::string>;
  const auto set_nodes = [&](const Words& words) {
    limits.nodes = parse_count(words.back(), 1, 1'000'000'000'000);
  };
  const auto set_time = [&](const Words& words) { limits.time = parse_duration(words.back()); };
  po::options_description options("usage: " + name + " [OPTION...]\nOptions");
  auto add = options.add_options();
  add("nodes", po::value<Words>()->value_name("N")->notifier(set_nodes),
      "Look at N positions a move. The same N always gives the same moves.");
  add("time", po::value<Words>()->value_name("T")->notifier(set_time),
      "Think for at most T a move, such as 50ms.");
  for (const Dial& dial : dials) {
    const auto set = [&](const Words& words) { *dial.value = parse_count(words.back(), 0, dial.highest); };
    add(dial.name, po::value<Words>()->value_name("N")->notifier(set), dial.help);
  }
  add("help", "Print this.");
  return options;
}

}  // namespace

int run_thinking_bot(int argc, char** argv, const LimitsByTier& defaults, const Think& think,
                     std::span<const Dial> dials) {
  const std::string name = std::filesystem::path(argv[0]).filename();
  Limits limits;
  const po::options_description options = describe_options(name, limits, dials);
  try {
    const po::parsed_options parsed =
        po::command_line_parser(argc, argv).options(options).allow_unregistered().run();
    for (const std::string& word : po::collect_unrecognized(parsed.options, po::include_positional))
      fail("'{}' is not an option", word);
    po::variables_map given;
    po::store(parsed, given);
    po::notify(given);
    if (given.contains("help")) {
      std::cout << options;
      return 0;
    }
  } catch (const std::exception& problem) {
    std::cerr << name << ": " << problem.what() << '\n' << options;
    return 2;
  }
  return run_bot([&](const Board& board, Role role, Random& /*random*/) {
    const bool is_limited = limits.nodes || limits.time;
    return think(board, role, budget_from(is_limited ? limits : defaults[static_cast<int>(tier_of(board))]));
  });
}

}  // namespace beamref
