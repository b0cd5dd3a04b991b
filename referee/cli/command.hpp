// A command is plain data, from which the parser, --help, the man page and the completion are all made.
#pragma once

#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

#include "cli/option.hpp"

namespace beamref {

class Arguments;

enum ExitCode : std::uint8_t {
  exit_done = 0,
  exit_failed = 1,
  exit_error = 2,
  exit_undecided = 3,
  exit_interrupted = 130
};

inline constexpr int any_number = std::numeric_limits<int>::max();

struct Command {
  std::string_view name;
  std::string_view operands;
  int least_operands = 0;
  int most_operands = 0;
  std::string_view summary;
  std::string_view details;
  std::vector<AnyOption> options;
  std::vector<std::string_view> examples;  // each without the leading "beamref"
  ExitCode (*run)(const Arguments&) = nullptr;

  // Null if there is none. A flag is also found with no- before its name, which turns it off.
  const AnyOption* find_option(std::string_view typed) const;
  // " Did you mean ...?", or nothing.
  std::string suggest_option(std::string_view typed, std::string_view dashes) const;
};

// In the order that help lists them.
const std::vector<Command>& all_commands();

Command match_command();
Command suite_command();
Command regress_command();
Command tune_command();
Command tournament_command();
Command resume_command();
Command merge_command();
Command report_command();
Command view_command();
Command publish_command();
Command replay_command();
Command runs_command();
Command exam_command();
Command mistakes_command();
Command check_command();
Command new_command();
Command play_command();
Command map_new_command();
Command map_check_command();
Command puzzle_command();
Command solve_command();
Command help_command();

}  // namespace beamref
