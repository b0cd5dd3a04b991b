#include "process/process_tree.hpp"

#include <dirent.h>
#include <fcntl.h>

#include <array>
#include <charconv>
#include <memory>

#include "support/descriptor.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

// A process may vanish at any moment, which reads as nothing. Running out of descriptors must not.
void fail_unless_vanished() {
  if (errno == EMFILE || errno == ENFILE || errno == ENOMEM) fail("cannot read /proc: {}", errno_text());
}

std::string read_thread_file(pid_t pid, pid_t thread, const char* name) {
  return read_kernel_file(fmt::format("/proc/{}/task/{}/{}", pid, thread, name));
}

// Takes the next word, and gives 0 if it is no number.
std::int64_t take_number(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  std::int64_t number = 0;
  std::from_chars(text.begin(), text.end(), number);
  text.remove_prefix(std::min(text.find(' '), text.size()));
  return number;
}

std::int64_t number_after(int words, std::string_view text) {
  for (; words > 0; --words) take_number(text);
  return take_number(text);
}

}  // namespace

std::string read_kernel_file(const std::string& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) fail_unless_vanished();
  std::string text;
  std::array<char, 4096> chunk;
  for (ssize_t count = 0; file && (count = ::read(file.get(), chunk.data(), chunk.size())) > 0;) {
    text.append(chunk.data(), count);
    // A long file comes in whole lines, up to a page at a time.
    if (text.back() == '\n' && text.size() < chunk.size() / 2) break;
  }
  return text;
}

std::optional<std::int64_t> labelled_number(std::string_view text, std::string_view label) {
  const std::size_t digits = text.find_first_of("0123456789", text.find(label));
  if (digits == std::string_view::npos) return std::nullopt;
  return number_after(0, text.substr(digits));
}

std::vector<pid_t> threads_of(pid_t pid) {
  const auto close_folder = [](DIR* folder) { ::closedir(folder); };
  const std::unique_ptr<DIR, decltype(close_folder)> folder(
      ::opendir(fmt::format("/proc/{}/task", pid).c_str()));
  if (!folder) fail_unless_vanished();
  std::vector<pid_t> threads;
  while (const dirent* entry = folder ? ::readdir(folder.get()) : nullptr) {
    if (const pid_t thread = number_after(0, entry->d_name)) threads.push_back(thread);
  }
  return threads;
}

std::vector<pid_t> children_of(pid_t pid, pid_t thread) {
  const std::string text = read_thread_file(pid, thread, "children");
  std::vector<pid_t> children;
  std::string_view rest = text;
  for (pid_t child = take_number(rest); child != 0; child = take_number(rest)) children.push_back(child);
  return children;
}

std::vector<TreeMember> descendants_of(pid_t ancestor, int most_tasks) {
  std::vector<TreeMember> members;
  const auto add_children = [&](pid_t pid, pid_t thread) {
    for (const pid_t child : children_of(pid, thread)) {
      if (most_tasks <= 0) return;
      members.push_back({child, threads_of(child)});
      most_tasks -= static_cast<int>(members.back().threads.size());
    }
  };
  add_children(ancestor, ancestor);
  for (std::size_t next = 0; next < members.size() && most_tasks > 0; ++next) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the list grows on the way
    const TreeMember parent = members[next];
    for (const pid_t thread : parent.threads) add_children(parent.pid, thread);
  }
  return members;
}

std::uint64_t resident_bytes(const TreeMember& member) {
  // A main thread that has left before the others shows no memory.
  for (const pid_t thread : member.threads) {
    const std::int64_t pages = number_after(1, read_thread_file(member.pid, thread, "statm"));
    if (pages > 0) return pages * ::getpagesize();
  }
  return 0;
}

namespace {

std::uint64_t labelled_bytes(const TreeMember& member, const char* file, std::string_view label) {
  const auto kibibytes = labelled_number(read_thread_file(member.pid, member.pid, file), label);
  return kibibytes ? *kibibytes * 1024 : resident_bytes(member);
}

}  // namespace

std::uint64_t peak_resident_bytes(const TreeMember& member) {
  return labelled_bytes(member, "status", "\nVmHWM:");
}

std::uint64_t proportional_bytes(const TreeMember& member) {
  return labelled_bytes(member, "smaps_rollup", "\nPss:");
}

Duration cpu_time(pid_t pid) {
  clockid_t clock = 0;
  timespec time{};
  if (::clock_getcpuclockid(pid, &clock) != 0 || ::clock_gettime(clock, &time) != 0) return {};
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec);
}

std::optional<ProcessCounts> process_counts(pid_t pid) {
  const std::string text = read_thread_file(pid, pid, "stat");
  const std::size_t name_end = text.rfind(") ");
  if (name_end == std::string::npos) return std::nullopt;
  const std::string_view fields = std::string_view(text).substr(name_end + 2);
  const std::int64_t steps = number_after(13, fields) + number_after(14, fields);
  return ProcessCounts{number_after(7, fields), {steps * reaped_cpu_step, number_after(8, fields)}};
}

std::optional<QueueTimes> queue_times(pid_t pid, pid_t thread) {
  const std::string text = read_thread_file(pid, thread, "schedstat");
  if (text.empty()) return std::nullopt;
  return QueueTimes{Duration(number_after(1, text)), number_after(2, text)};
}

std::optional<ThreadStatus> thread_status(pid_t pid, pid_t thread) {
  constexpr std::string_view label = "\nState:\t";
  const std::string text = read_thread_file(pid, thread, "status");
  const std::size_t state = text.find(label);
  if (state == std::string::npos) return std::nullopt;
  return ThreadStatus{text[state + label.size()],
                      labelled_number(text, "\nvoluntary_ctxt_switches:").value_or(0)};
}

Duration own_time_queued() {
  // Kept open, since every launch reads it.
  thread_local const Descriptor file(
      checked(::open("/proc/thread-self/schedstat", O_RDONLY | O_CLOEXEC), "read /proc"));
  std::array<char, 80> text;
  const std::size_t size = checked(::pread(file.get(), text.data(), text.size(), 0), "read /proc");
  return Duration(number_after(1, {text.data(), size}));
}

void require_process_accounting() {
  // The line has a number for each PID namespace from that of /proc down to this one.
  const std::string status = read_kernel_file("/proc/self/status");
  const bool is_own = status.find(fmt::format("\nNSpid:\t{}\n", ::getpid())) != std::string::npos;
  if (status.empty() || (!is_own && status.find("\nNSpid:") != std::string::npos)) {
    fail(
        "bots cannot be timed or cleaned up here: /proc is missing, or belongs to another PID namespace. "
        "Mount this namespace's own, as unshare --mount-proc does");
  }
  if (::access("/proc/thread-self/children", R_OK) != 0 ||
      ::access("/proc/thread-self/schedstat", R_OK) != 0) {
    fail(
        "bots cannot be timed or cleaned up here: the kernel must have CONFIG_PROC_CHILDREN and "
        "CONFIG_SCHED_INFO");
  }
}

}  // namespace beamref
