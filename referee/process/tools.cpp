#include "process/tools.hpp"

#include <deque>
#include <future>

#include "process/cores.hpp"
#include "process/process.hpp"

namespace beamref {
namespace {

constexpr Duration time_limit = std::chrono::minutes(5);
constexpr std::uint64_t memory_limit = 4ULL << 30;
constexpr std::size_t most_output = 1 << 20;
constexpr std::size_t most_errors = 32 << 10;

ToolResult run_in(Keeper& keeper) try {
  Process process(keeper, 0, 0);
  const Exchange answer = process.run_through("", time_limit, most_output, most_errors);
  ToolResult result{.output = std::string(answer.text)};
  const bool finished = answer.status == Exchange::Status::given;
  const Ending ending = finished ? process.finish(time_limit) : process.kill();
  if (interrupt_flag()) throw Interrupted();
  result.succeeded = finished && ending.succeeded();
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
      running.push_back(std::async(std::launch::async, run_in, std::ref(keeper)));
    for (std::future<ToolResult>& result : running) results.push_back(result.get());
  }
  return results;
}

}  // namespace beamref
