#include "process/tree_sample.hpp"

#include <algorithm>

namespace beamref {
namespace {

void add_process(TreeSample& sample, const TreeMember& member) {
  ProcessSample process{.cpu = cpu_time(member.pid)};
  const std::optional<ProcessCounts> counts = process_counts(member.pid);
  if (!counts) return;
  process.page_faults = counts->page_faults;
  process.reaped = counts->reaped;
  for (const pid_t id : member.threads) {
    const std::optional<ThreadStatus> status = thread_status(member.pid, id);
    const std::optional<QueueTimes> times = queue_times(member.pid, id);
    if (!status || !times) continue;
    ThreadSample thread{.waited = times->waited, .sleeps = status->sleeps, .has_run = times->runs > 0};
    if (status->state == 'R') thread.state = ThreadSample::State::runnable;
    // A thread that waits in vfork for its own child shows the same letter as one that waits for a disk.
    if (status->state == 'D' && children_of(member.pid, id).empty())
      thread.state = ThreadSample::State::on_disk;
    process.threads.emplace(id, thread);
  }
  sample.processes.emplace(member.pid, std::move(process));
}

}  // namespace

TreeSample sample_tree(pid_t keeper, const TreeSample& recent) {
  TreeSample sample{.began = {Clock::now(), own_time_queued()}};
  const std::vector<TreeMember> members = descendants_of(keeper);
  // Parents go first, so that no child counts both as living and as reaped.
  if (const std::optional<ProcessCounts> counts = process_counts(keeper)) sample.orphans = counts->reaped;
  for (const TreeMember& member : members) add_process(sample, member);
  for (const auto& [pid, process] : recent.processes) {
    if (!sample.processes.contains(pid)) add_process(sample, {pid, threads_of(pid)});
  }
  sample.ended.referee_waited = own_time_queued();
  sample.ended.time = Clock::now();
  return sample;
}

void refresh(TreeSample& sample) {
  for (auto& [pid, process] : sample.processes) {
    process.cpu = std::max(process.cpu, cpu_time(pid));
    if (const std::optional<QueueTimes> times = queue_times(pid, pid))
      process.threads[pid].waited = times->waited;
  }
  sample.ended.referee_waited = own_time_queued();
  sample.ended.time = Clock::now();
}

}  // namespace beamref
