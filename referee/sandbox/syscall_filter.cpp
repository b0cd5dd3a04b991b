#include "sandbox/syscall_filter.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <memory>
#include <sstream>

#include "support/error.hpp"

namespace beamref {
namespace {

// A call that is not listed fails with ENOSYS, as on an older kernel, which runtimes cope with.
constexpr const char* allowed_calls =
    // Files, which Landlock guards
    "read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek open openat creat close "
    "close_range dup dup2 dup3 pipe pipe2 stat lstat fstat newfstatat statx statfs fstatfs access faccessat "
    "faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir rename renameat renameat2 link "
    "linkat symlink symlinkat unlink unlinkat rmdir mknod mknodat truncate ftruncate fsync fdatasync "
    "fadvise64 "
    "sendfile copy_file_range splice tee "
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
    // Questions
    "getpid getppid gettid getpgid getpgrp getsid getuid geteuid getgid getegid getresuid getresgid "
    "getgroups "
    "capget getrlimit setrlimit getrusage getpriority getcpu getrandom sysinfo uname sched_getaffinity "
    "sched_getparam sched_getscheduler sched_get_priority_max sched_get_priority_min";

constexpr const char* refused_calls =
    "socket connect bind listen accept accept4 chmod fchmod fchmodat chown fchown lchown fchownat utime "
    "utimes "
    "futimesat ptrace process_vm_readv process_vm_writev setsid sched_setaffinity sched_setscheduler "
    "setpriority";

constexpr scmp_arg_cmp masked(unsigned argument, std::uint64_t mask, std::uint64_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

constexpr scmp_arg_cmp equal(unsigned argument, std::uint32_t value) { return masked(argument, ~0U, value); }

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

  void load() { check(seccomp_load(context_.get())); }

 private:
  static void check(int result) {
    if (result < 0)
      fail("cannot filter system calls: {}. To run unconfined, use --no-sandbox", errno_text(-result));
  }

  std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release};
};

// A bot is stopped between its turns, so nothing that it does may send SIGCONT, now or later.
void allow_signals_but_sigcont(Filter& filter) {
  for (int signal = 0; signal < NSIG; ++signal) {
    if (signal == SIGCONT) continue;
    filter.allow("kill tkill pidfd_send_signal", equal(1, signal));
    filter.allow("tgkill", equal(2, signal));
  }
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
  for (const int option : {PR_SET_NAME, PR_GET_NAME, PR_CAPBSET_READ})
    filter.allow("prctl", equal(0, option));
  filter.allow("prlimit64", equal(0, 0));
  // A datagram socket could send to an address.
  for (const int type : {SOCK_STREAM, SOCK_SEQPACKET}) {
    filter.allow("socketpair", equal(0, AF_UNIX), masked(1, 0xf, type));
  }
  // The keeper must be able to remove what a bot made, and has no chmod either.
  filter.allow("mkdir", masked(1, 0700, 0700));
  filter.allow("mkdirat", masked(2, 0700, 0700));
  filter.allow("umask", masked(0, 0700, 0));
}

}  // namespace

std::uint64_t filter_system_calls() {
  std::uint64_t key = 0;
  checked(::getrandom(&key, sizeof key, 0), "make the sandbox's key");

  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> no_capabilities{};
  checked(::syscall(SYS_capset, &header, no_capabilities.data()), "drop capabilities");

  Filter filter;
  filter.allow(allowed_calls);
  filter.add(SCMP_ACT_ERRNO(EPERM), refused_calls);
  // Tools set times on and lock what they have just made. Both could harm others' files, so both do nothing.
  filter.add(SCMP_ACT_ERRNO(0), "utimensat", scmp_arg_cmp{1, SCMP_CMP_EQ, 0});
  filter.add(SCMP_ACT_ERRNO(0), "flock");
  filter.add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate");
  filter.allow("setpgid", scmp_arg_cmp{2, SCMP_CMP_EQ, key});
  allow_signals_but_sigcont(filter);
  allow_harmless_controls(filter);
  filter.load();
  return key;
}

}  // namespace beamref
