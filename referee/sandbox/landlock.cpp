#include "sandbox/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <array>
#include <cstdlib>

#include "support/error.hpp"

namespace beamref {
namespace {

constexpr std::uint64_t first_bits(int count) { return (1U << count) - 1; }

constexpr std::uint64_t tcp_bind_and_connect = 0b11;
constexpr std::uint64_t abstract_sockets_and_signals = 0b11;

constexpr std::array<Landlock, 6> newest_first{{
    {6, {first_bits(16), tcp_bind_and_connect, abstract_sockets_and_signals}, 24},
    {5, {first_bits(16), tcp_bind_and_connect}, 16},
    {4, {first_bits(15), tcp_bind_and_connect}, 16},
    {3, {first_bits(15)}, 8},
    {2, {first_bits(14)}, 8},
    {1, {first_bits(13)}, 8},
}};

constexpr std::uint64_t truncate_file = 1U << 14;
constexpr std::uint64_t device_ioctl = 1U << 15;
constexpr std::uint64_t read_file = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t write_file = read_file | LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_file;
constexpr std::uint64_t list_names = LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t never_granted =
    device_ioctl | LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK;

int create_ruleset(const Landlock& landlock) {
  return static_cast<int>(
      ::syscall(SYS_landlock_create_ruleset, &landlock.handled, landlock.handled_size, 0));
}

// A path that has gone grants nothing, which is safe.
bool grant(int ruleset, const char* path, std::uint64_t rights) {
  const Descriptor target(::open(path, O_PATH | O_CLOEXEC));
  if (!target) return errno == ENOENT || errno == EACCES;
  landlock_path_beneath_attr rule{.allowed_access = rights, .parent_fd = target.get()};
  if (::syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0) return true;
  // It is a file, which takes none of the rights of a folder.
  rule.allowed_access &= write_file;
  return ::syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

int newest_wanted() {
  const char* setting = std::getenv("BEAMREF_LANDLOCK_ABI");
  const std::string_view text = setting == nullptr ? "" : setting;
  if (text.empty()) return newest_first.front().abi;
  if (text.size() > 1 || text < "1" || text > "9") fail("BEAMREF_LANDLOCK_ABI must be a number from 1 to 9");
  return text.front() - '0';
}

}  // namespace

// The kernel's own version number is no guide: RHEL 9.7 says 6, and cannot confine signals.
Landlock require_sandbox() {
  const int wanted = newest_wanted();
  for (const Landlock& landlock : newest_first) {
    if (landlock.abi > wanted) continue;
    if (Descriptor(create_ruleset(landlock))) return landlock;
    if (errno == EMFILE || errno == ENFILE || errno == ENOMEM)
      fail("cannot make a sandbox: {}", errno_text());
  }
  fail("the sandbox needs Landlock, {}. If you trust the bots, run them unconfined with --no-sandbox",
       errno == EOPNOTSUPP ? "which is switched off here: add it to the kernel's lsm= boot option"
                           : "which this kernel lacks (it came with Linux 5.13) or a container hides");
}

Descriptor make_ruleset(const Landlock& landlock, const Access& access, const std::string& scratch) {
  Descriptor ruleset(checked(create_ruleset(landlock), "make a sandbox"));
  const auto grant_all = [&](const std::vector<std::string>& paths, std::uint64_t rights) {
    for (const std::string& path : paths) {
      if (!grant(ruleset.get(), path.c_str(), rights)) fail("cannot allow {}: {}", path, errno_text());
    }
  };
  const std::uint64_t everything = landlock.handled.files & ~never_granted;
  grant_all(access.readable, read_file | list_names);
  grant_all(access.listable, list_names);
  grant_all(access.writable, everything);
  grant_all({scratch}, everything);
  return ruleset;
}

bool enter_ruleset(int ruleset) {
  return grant(ruleset, "/proc/self", read_file | list_names) &&
         ::syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}

bool keep_new_sockets_in(const std::string& folder) {
  const Descriptor ruleset(create_ruleset({1, {LANDLOCK_ACCESS_FS_MAKE_SOCK}, 8}));
  return ruleset && grant(ruleset.get(), folder.c_str(), LANDLOCK_ACCESS_FS_MAKE_SOCK) &&
         ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         ::syscall(SYS_landlock_restrict_self, ruleset.get(), 0) == 0;
}

}  // namespace beamref
