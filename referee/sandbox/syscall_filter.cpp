#include "sandbox/syscall_filter.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <csignal>
#include <cstddef>
#include <memory>
#include <sstream>
#include <vector>

#include "support/error.hpp"

namespace beamref {
namespace {

// A call that is not listed fails with ENOSYS, as on an older kernel, which runtimes cope with.
constexpr const char* allowed_calls =
    // Files, which Landlock guards
    "read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek creat close "
    "close_range dup dup2 dup3 pipe pipe2 stat lstat fstat newfstatat statx statfs fstatfs access faccessat "
    "faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir symlink symlinkat rmdir mknod "
    "mknodat ftruncate fsync fdatasync fadvise64 sendfile copy_file_range splice tee "
    // Waiting, and the ends of a socketpair
    "poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 "
    "eventfd eventfd2 timerfd_create timerfd_settime timerfd_gettime signalfd signalfd4 sendto sendmsg "
    "recvfrom recvmsg shutdown getsockname getpeername getsockopt "
    // Memory
    "brk mmap munmap mremap mprotect madvise mincore msync membarrier get_mempolicy pkey_alloc pkey_free "
    "pkey_mprotect "
    // Processes and threads
    "fork vfork execve execveat exit exit_group wait4 waitid pidfd_open futex set_tid_address "
    "set_robust_list rseq arch_prctl sched_yield restart_syscall landlock_create_ruleset landlock_add_rule "
    "landlock_restrict_self "
    // Signals and time
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack pause "
    "alarm getitimer setitimer nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times "
    // Without capabilities these change nothing, and make calls them for each command
    "setuid setgid setreuid setregid setresuid setresgid "
    // Questions
    "getpid getppid gettid getpgid getpgrp getsid getuid geteuid getgid getegid getresuid getresgid "
    "getgroups capget getrlimit setrlimit getrusage getpriority getcpu getrandom sysinfo uname "
    "sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max sched_get_priority_min";

constexpr const char* refused_calls =
    "chown fchown lchown fchownat utime utimes futimesat ptrace "
    "process_vm_readv process_vm_writev setsid sched_setaffinity sched_setscheduler setpriority";

// Tools that copy files take this for a file system's limit, and go on.
constexpr const char* unsupported_calls =
    "fallocate getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr setxattr lsetxattr fsetxattr "
    "removexattr lremovexattr fremovexattr";

constexpr scmp_arg_cmp masked(unsigned argument, std::uint64_t mask, std::uint64_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

constexpr scmp_arg_cmp equal(unsigned argument, std::uint32_t value) { return masked(argument, ~0U, value); }

void check(int result) {
  if (result >= 0) return;
  fail("cannot filter system calls: {}. To run unconfined, use --no-sandbox", errno_text(-result));
}

class Filter {
 public:
  template <typename... Conditions>
  void add(std::uint32_t action, const char* calls, Conditions... conditions) {
    const std::array<scmp_arg_cmp, sizeof...(conditions)> all{conditions...};
    std::istringstream names(calls);
    for (std::string name; names >> name;) {
      const int number = seccomp_syscall_resolve_name(name.c_str());
      if (number < 0) continue;  // not on this architecture
      check(seccomp_rule_add_array(context_.get(), action, number, all.size(), all.data()));
    }
  }

  template <typename... Conditions>
  void allow(const char* calls, Conditions... conditions) {
    add(SCMP_ACT_ALLOW, calls, conditions...);
  }

  // As libseccomp would, but that knows too few flags, and loses errno. Returns what seccomp(2) does.
  int load(unsigned flags) const {
    const Descriptor compiled(checked(::memfd_create("filter", MFD_CLOEXEC), "compile the sandbox's filter"));
    check(seccomp_export_bpf(context_.get(), compiled.get()));
    std::vector<sock_filter> code(BPF_MAXINSNS);
    const ssize_t bytes = ::pread(compiled.get(), code.data(), code.size() * sizeof(sock_filter), 0);
    const sock_fprog program{static_cast<unsigned short>(bytes / sizeof(sock_filter)), code.data()};
    ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    return static_cast<int>(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program));
  }

 private:
  std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release};
};

// A bot is stopped between its turns, so nothing that it does may send SIGCONT, now or later.
void add_signals_but_sigcont(Filter& filter, const Landlock& landlock, bool with_broker) {
  const std::uint32_t action = with_broker && !landlock.confines_signals() ? SCMP_ACT_NOTIFY : SCMP_ACT_ALLOW;
  // Any other signal differs from it in some bit.
  for (std::uint64_t bit = 1; bit < NSIG; bit *= 2) {
    filter.add(action, "kill tkill", masked(1, bit, bit & ~SIGCONT));
    filter.add(action, "tgkill", masked(2, bit, bit & ~SIGCONT));
    if (landlock.confines_signals()) filter.allow("pidfd_send_signal", masked(1, bit, bit & ~SIGCONT));
  }
  if (!with_broker) filter.allow("prctl", equal(0, PR_SET_SECCOMP));  // for keep_signals_to_self
  constexpr std::uint64_t escapes = CSIGNAL | CLONE_PARENT | CLONE_NEWUSER | CLONE_UNTRACED;
  for (const int exit_signal : {0, SIGCHLD}) filter.allow("clone", masked(0, escapes, exit_signal));
  filter.allow("prctl", equal(0, PR_SET_PDEATHSIG), equal(1, SIGKILL));
}

void allow_harmless_controls(Filter& filter) {
  for (const int request : {TCGETS, TIOCGWINSZ, TIOCGPGRP, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    filter.allow("ioctl", equal(1, request));
  }
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETPIPE_SZ}) {
    filter.allow("fcntl", equal(1, command));
  }
  // Unlike with flock, a lock that keeps readers out needs the right to write.
  for (const int command : {F_GETLK, F_SETLK, F_SETLKW, F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW}) {
    filter.allow("fcntl", equal(1, command));
  }
  filter.add(SCMP_ACT_ERRNO(0), "flock");
  for (const int option : {PR_SET_NAME, PR_GET_NAME, PR_CAPBSET_READ})
    filter.allow("prctl", equal(0, option));
  filter.allow("prlimit64", equal(0, 0));
  // A datagram socket could send to an address.
  for (const int type : {SOCK_STREAM, SOCK_SEQPACKET}) {
    filter.allow("socketpair", equal(0, AF_UNIX), masked(1, 0xf, type));
  }
  // The keeper must be able to remove what a bot made.
  filter.allow("mkdir", masked(1, 0700, 0700));
  filter.allow("mkdirat", masked(2, 0700, 0700));
  filter.allow("umask", masked(0, 0700, 0));
}

void add_file_changes(Filter& filter, const Landlock& landlock, bool with_broker) {
  const std::uint32_t unguarded = with_broker ? SCMP_ACT_NOTIFY : SCMP_ACT_ERRNO(EPERM);
  const std::uint32_t guarded = with_broker ? SCMP_ACT_NOTIFY : SCMP_ACT_ALLOW;
  filter.add(unguarded, "chmod fchmod fchmodat");
  filter.add(unguarded, "utimensat", scmp_arg_cmp{1, SCMP_CMP_NE, 0});
  // Tools set times on what they have just made, and give up if that fails.
  filter.add(with_broker ? SCMP_ACT_NOTIFY : SCMP_ACT_ERRNO(0), "utimensat", scmp_arg_cmp{1, SCMP_CMP_EQ, 0});
  filter.add(landlock.guards_truncation() ? SCMP_ACT_ALLOW : unguarded, "truncate");
  filter.add(landlock.moves_files_between_folders() ? SCMP_ACT_ALLOW : guarded, "rename renameat renameat2");

  // The rest is for /dev/shm, and sends the broker only calls of the shape that the C library makes there.
  filter.add(guarded, "link linkat unlink");
  constexpr std::uint32_t sign = 1U << 31;  // of AT_FDCWD
  filter.add(guarded, "unlinkat", masked(0, sign, sign));
  filter.allow("unlinkat", masked(0, sign, 0));
  const auto add_open = [&](std::uint32_t action, int mask, int flags) {
    filter.add(action, "open", masked(1, mask, flags));
    filter.add(action, "openat", masked(2, mask, flags));
  };
  for (const int flags : {O_EXCL, O_NOFOLLOW, O_EXCL | O_NOFOLLOW, 0}) {
    add_open(flags == 0 ? SCMP_ACT_ALLOW : guarded, O_ACCMODE | O_EXCL | O_NOFOLLOW, O_RDWR | flags);
  }
  add_open(SCMP_ACT_ALLOW, O_ACCMODE, O_WRONLY);
  add_open(SCMP_ACT_ALLOW, O_ACCMODE | O_TRUNC, O_RDONLY);
  // These two truncate without asking for the right to write, and the second opens without any right.
  add_open(SCMP_ACT_ERRNO(EACCES), O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC);
  add_open(SCMP_ACT_ERRNO(EACCES), O_ACCMODE, O_ACCMODE);
}

// Python's multiprocessing has its processes meet at a named socket. One that has no name is of no use.
void add_local_sockets(Filter& filter, bool with_broker) {
  if (!with_broker) {
    filter.add(SCMP_ACT_ERRNO(EPERM), "socket bind connect");
    return;
  }
  filter.allow("socket", equal(0, AF_UNIX), masked(1, 0xf, SOCK_STREAM));
  for (const int family : {AF_INET, AF_INET6}) filter.add(SCMP_ACT_ERRNO(EPERM), "socket", equal(0, family));
  filter.add(SCMP_ACT_NOTIFY, "bind connect");
  filter.allow("listen accept accept4");
  filter.allow("setsockopt", equal(1, SOL_SOCKET), equal(2, SO_REUSEADDR));
}

Filter make_filter(const Landlock& landlock, std::uint64_t group_key, bool with_broker) {
  Filter filter;
  filter.allow(allowed_calls);
  filter.add(SCMP_ACT_ERRNO(EPERM), refused_calls);
  filter.add(SCMP_ACT_ERRNO(EOPNOTSUPP), unsupported_calls);
  filter.allow("setpgid", scmp_arg_cmp{2, SCMP_CMP_EQ, group_key});
  add_signals_but_sigcont(filter, landlock, with_broker);
  add_file_changes(filter, landlock, with_broker);
  add_local_sockets(filter, with_broker);
  allow_harmless_controls(filter);
  return filter;
}

}  // namespace

Descriptor filter_system_calls(const Landlock& landlock, std::uint64_t group_key) {
  // From Linux 5.19: a signal does not restart a call that the broker has begun to carry out.
  constexpr unsigned wait_killably = 1U << 5;
  const Filter brokered = make_filter(landlock, group_key, true);
  int listener = brokered.load(SECCOMP_FILTER_FLAG_NEW_LISTENER | wait_killably);
  if (listener < 0 && errno == EINVAL) listener = brokered.load(SECCOMP_FILTER_FLAG_NEW_LISTENER);
  if (listener >= 0) return Descriptor(listener);
  if (errno != EBUSY || make_filter(landlock, group_key, false).load(0) != 0) check(-errno);
  return {};
}

bool keep_signals_to_self() {
  const auto self = static_cast<std::uint32_t>(::getpid());
  constexpr auto jump_if_equal = BPF_JMP | BPF_JEQ | BPF_K;
  static_assert(std::endian::native == std::endian::little);
  // Written out, as libseccomp allocates. The keeper's filter has checked the architecture.
  std::array<sock_filter, 10> code{{
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(jump_if_equal, SYS_kill, 2, 0),
      BPF_JUMP(jump_if_equal, SYS_tkill, 1, 0),
      BPF_JUMP(jump_if_equal, SYS_tgkill, 0, 5),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
      BPF_JUMP(jump_if_equal, self, 3, 0),
      BPF_JUMP(jump_if_equal, -self, 2, 0),
      BPF_JUMP(jump_if_equal, 0, 1, 0),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  }};
  const sock_fprog program{code.size(), code.data()};
  return ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace beamref
