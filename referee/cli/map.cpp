#include "cli/map_files.hpp"
#include "cli/play_options.hpp"
#include "game/generator.hpp"
#include "game/state_writer.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

const Option map_seed_option{"seed", value::count(0, UINT64_MAX),
                             "Each seed gives another map, the same on every machine.", Settings().seed};

ExitCode print_new_map(const Arguments& arguments) {
  print(state_text(generate_map(arguments[tier_option], arguments[map_seed_option]), Role::defender));
  return exit_done;
}

ExitCode check_maps(const Arguments& arguments) {
  ExitCode code = exit_done;
  for (const std::string& file : arguments.operands()) {
    try {
      const Board board = load_map(file);
      print(fmt::format("{}: ok, {}x{}, {}, {}, {}\n", printable(file), board.width(), board.height(),
                        rules_of(tier_of(board)).name,
                        counted(board.robots(Role::attacker).size(), "Beam robot"),
                        counted(board.robots(Role::defender).size(), "Target")));
    } catch (const Error& problem) {
      print_to_stderr(printable(problem.what()) + "\n");
      code = exit_failed;
    }
  }
  return code;
}

}  // namespace

Command map_new_command() {
  return {.name = "map new",
          .summary = "Print a new map.",
          .options = {tier_option, map_seed_option},
          .examples = {"map new --tier medium --seed 7 > mine.txt"},
          .run = print_new_map};
}

Command map_check_command() {
  return {.name = "map check",
          .operands = "FILE...",
          .least_operands = 1,
          .most_operands = any_number,
          .summary = "Validate maps.",
          .details = "Exits with 1 if any is refused.",
          .examples = {"map check mine.txt"},
          .run = check_maps};
}

}  // namespace beamref
