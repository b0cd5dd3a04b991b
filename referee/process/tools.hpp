// Runs compilers, git and their like to the end, with limits, and leaves nothing of them behind.
#pragma once

#include <span>

#include "process/program.hpp"

namespace beamref {

struct ToolResult {
  bool succeeded = false;
  std::string output;
  std::string complaint;  // on failure: its standard error, or how it ended
};

// As many at once as there are cores. The referee must have one thread.
std::vector<ToolResult> run_tools(std::span<const Program> tools, const std::string& workspace);

inline ToolResult run_tool(const Program& tool, const std::string& workspace) {
  return run_tools({&tool, 1}, workspace).front();
}

}  // namespace beamref
