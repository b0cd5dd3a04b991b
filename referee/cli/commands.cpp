#include "cli/command.hpp"

namespace beamref {

const std::vector<Command>& all_commands() {
  static const std::vector<Command> commands{
      match_command(),   suite_command(),  regress_command(), tune_command(),      tournament_command(),
      resume_command(),  merge_command(),  runs_command(),    report_command(),    view_command(),
      publish_command(), replay_command(), exam_command(),    mistakes_command(),  check_command(),
      new_command(),     play_command(),   map_new_command(), map_check_command(), solve_command(),
      puzzle_command(),  help_command(),
  };
  return commands;
}

}  // namespace beamref
