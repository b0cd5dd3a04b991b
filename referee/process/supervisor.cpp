#include "process/supervisor.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>

#include "process/machine.hpp"
#include "process/process_tree.hpp"
#include "support/folder_walk.hpp"

namespace beamref {
namespace {

using namespace std::chrono_literals;

// For a helper such as `tee` to write out what the bot gave it last.
constexpr Duration stragglers_grace = 20ms;
// A process that the keeper may not kill, or that is stuck in the kernel, cannot hold it up for longer.
constexpr Duration longest_kill = 30s;
constexpr int checks_between_scratch_counts = 10;

// A child's peak is at least its parent's size at the launch, so a peak below this says nothing.
std::uint64_t keepers_own_peak() {
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss * 1024;
}

}  // namespace

Supervisor::Supervisor(const KeeperOrders& orders, const Program& program, std::string scratch,
                       const KeptView* view)
    : orders_(orders),
      memory_limit_(std::min(orders.memory_limit, program.memory_limit)),
      scratch_(std::move(scratch)),
      view_(view),
      next_check_(Clock::now() + orders.placement.check_interval()) {
  if (!scratch_.empty()) checked(::mkdir(scratch_.c_str(), 0700), "make a bot's scratch folder");
}

Supervisor::~Supervisor() {
  try {
    end();
    if (!scratch_.empty()) remove_folder(scratch_);
  } catch (const std::exception&) {
    // The next launch has a folder of another name, and the workspace goes when the run ends.
    return;
  }
}

int Supervisor::milliseconds_to_next_check() const {
  return std::max<int>(0, std::chrono::ceil<std::chrono::milliseconds>(next_check_ - Clock::now()).count());
}

bool Supervisor::reap() {
  while (!all_gone_) {
    int status = 0;
    rusage usage{};
    const pid_t pid = ::wait4(-1, &status, WNOHANG | __WALL, &usage);
    if (pid == 0) return true;
    all_gone_ = pid < 0;
    const std::uint64_t peak = usage.ru_maxrss * 1024;
    if (peak > ending_.peak_memory && peak > keepers_own_peak()) note_memory(peak);
    if (pid != root_) continue;
    root_exited_ = true;
    ending_.wait_status = status;
    if (status != 0) note_full_scratch();
    next_check_ = Clock::now() + stragglers_grace;
  }
  return false;
}

void Supervisor::note_memory(std::uint64_t bytes) {
  ending_.peak_memory = std::max(ending_.peak_memory, bytes);
  if (bytes > memory_limit_ && !ending_.over_limit()) ending_.cause = Ending::Cause::over_memory;
}

// The room comes back when the folder is removed, before the referee can look.
void Supervisor::note_full_scratch() { ending_.scratch_was_full |= !scratch_.empty() && is_full(scratch_); }

void Supervisor::check_limits() {
  const bool confined = !scratch_.empty();
  const auto members =
      confined ? descendants_of(::getpid(), max_confined_tasks + 1) : descendants_of(::getpid());
  std::size_t tasks = 0;
  for (const TreeMember& member : members) tasks += member.threads.size();
  if (confined && tasks > max_confined_tasks) {
    ending_.cause = Ending::Cause::too_many_tasks;
    return;
  }
  if (confined && checks_++ % checks_between_scratch_counts == 0) {
    std::vector<std::string> folders{scratch_};
    if (view_ != nullptr) folders.push_back(view_->view.folder());
    const std::uint64_t given = view_ != nullptr ? view_->bytes : 0;
    scratch_bytes_ = std::max(scratch_meter_.measure(folders, members, memory_limit_ + given), given) - given;
    note_full_scratch();
  }
  const auto total = [&](auto bytes_of) {
    std::uint64_t bytes = scratch_bytes_;
    for (const TreeMember& member : members) bytes += bytes_of(member);
    return bytes;
  };
  std::uint64_t bytes = total(resident_bytes);
  // Forked children share pages with their parent, and those must not count twice against the limit. Shares
  // shift when one exits in the middle of a count, so an excess must stand up to more counts.
  for (int counts = 0; counts < 3 && bytes > memory_limit_ && members.size() > 1; ++counts)
    bytes = total(proportional_bytes);
  note_memory(bytes);
}

bool Supervisor::is_over() {
  if (!reap() || ending_.over_limit()) return true;
  if (Clock::now() < next_check_) return false;
  if (root_exited_) return true;
  check_limits();
  next_check_ = Clock::now() + orders_.placement.check_interval();
  return ending_.over_limit();
}

Ending Supervisor::end() {
  if (!reap()) return ending_;
  if (!root_exited_ && !scratch_.empty() && !ending_.over_limit()) {
    // Scratch files leave no peak behind, as memory does.
    checks_ = 0;
    check_limits();
  }
  if (!root_exited_ && !ending_.over_limit()) ending_.cause = Ending::Cause::killed;
  if (root_ > 0) ::kill(-root_, SIGKILL);
  sigset_t child_exits;
  ::sigemptyset(&child_exits);
  ::sigaddset(&child_exits, SIGCHLD);
  for (const Instant give_up = Clock::now() + longest_kill; reap() && Clock::now() < give_up;) {
    for (const TreeMember& member : descendants_of(::getpid())) ::kill(member.pid, SIGKILL);
    const timespec a_moment{0, 10'000'000};
    ::sigtimedwait(&child_exits, nullptr, &a_moment);
  }
  all_gone_ = true;
  return ending_;
}

}  // namespace beamref
