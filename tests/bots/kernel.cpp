// Runs a command as on a system that lacks something.
//
//   kernel without-landlock COMMAND...
//   kernel without-scopes COMMAND...     it gives its real Landlock version but takes no scopes, like
//   RHEL 9.7 kernel without-listener COMMAND...   the one seccomp listener is taken, as with WSL2's mirrored
//   network
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <string>

namespace {

// Rulesets whose struct has at least `size` bytes get `action`.
long filter_rulesets(unsigned size, unsigned action, unsigned flags = 0) {
  std::array<sock_filter, 6> code{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                   BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 3),
                                   BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[1])),
                                   BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, size, 0, 1),
                                   BPF_STMT(BPF_RET | BPF_K, action),
                                   BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
  const sock_fprog filter{code.size(), code.data()};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter);
}

}  // namespace

int main(int /*count*/, char** words) {
  const std::string lack = words[1];
  if (lack == "without-landlock") filter_rulesets(0, SECCOMP_RET_ERRNO | ENOSYS);
  if (lack == "without-scopes") filter_rulesets(24, SECCOMP_RET_ERRNO | EINVAL);
  if (lack == "without-listener") {
    // It is taken for as long as it is open.
    fcntl(static_cast<int>(filter_rulesets(0, SECCOMP_RET_ALLOW, SECCOMP_FILTER_FLAG_NEW_LISTENER)), F_SETFD,
          0);
  }
  return execvp(words[2], words + 2);
}
