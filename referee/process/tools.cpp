#include "process/tools.hpp"

#include <deque>
#include <future>

#include "process/cores.hpp"
#include "process/machine.hpp"
#include "process/process.hpp"

namespace beamref {
namespace {

constexpr Duration time_limit = std::chrono::minutes(5);
constexpr std::uint64_t memory_limit = 4ULL << 30;
constexpr std::size_t most_output = 64 << 20;
constexpr std::size_t most_errors = 32 << 10;

ToolResult run_in(Keeper& keeper, const Machine& machine) try {
  Process process(keeper, 0, 0);
  const Exchange answer = process.run_through("", time_limit, most_output, most_errors);
  ToolResult result{.output = std::string(answer.text)};
  const bool finished = answer.status == Exchange::Status::given;
  const Ending ending = finished ? process.finish(time_limit) : process.kill();
  if (interrupt_flag()) throw Interrupted();
  result.succeeded = finished && ending.succeeded();
  if (const std::string shortage = result.succeeded ? "" : machine.shortage(ending); !shortage.empty())
    fail("cannot prepare a bot: {}", shortage);
  result.complaint = process.take_errors();
  if (!finished) {
    result.complaint += fmt::format("it ran for over {}, or printed too much\n", duration_text(time_limit));
  } else if (result.complaint.empty() || ending.over_limit()) {
    result.complaint += fmt::format("it {}\n", ending_text(ending));
  }
  return result;
} catch (const CannotLaunch& problem) {
  return {.complaint = problem.what()};
}

}  // namespace

std::vector<ToolResult> run_tools(std::span<const Program> tools, const std::string& workspace) {
  std::vector<ToolResult> results;
  if (tools.empty()) return results;
  const Machine machine(workspace, 1);
  // A compiler that is killed leaves its temporary files, and here they go with the workspace.
  const std::string temporary = workspace + "/tools";
  fs::create_directory(temporary);
  std::vector<Program> own(tools.begin(), tools.end());
  for (Program& tool : own) tool.environment.push_back("TMPDIR=" + temporary);
  tools = own;
  while (!tools.empty()) {
    const std::span batch = tools.first(std::min<std::size_t>(tools.size(), usable_cores()));
    tools = tools.subspan(batch.size());
    reserve_descriptors(static_cast<int>(batch.size()));
    std::deque<Keeper> keepers;
    for (const Program& tool : batch)
      keepers.emplace_back(KeeperOrders{{&tool, 1}, memory_limit, {}, workspace});
    std::vector<std::future<ToolResult>> running;
    running.reserve(batch.size());
    for (Keeper& keeper : keepers)
      running.push_back(std::async(std::launch::async, run_in, std::ref(keeper), std::cref(machine)));
    for (std::future<ToolResult>& result : running) results.push_back(result.get());
  }
  return results;
}

}  // namespace beamref
