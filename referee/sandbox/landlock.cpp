#include "sandbox/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/syscall.h>

#include "support/error.hpp"

namespace beamref {
namespace {

// The first version that confines signals. The system's headers may be older than the kernel.
constexpr long needed_version = 6;

struct RulesetAttributes {
  std::uint64_t handled_files = (1U << 16) - 1;
  std::uint64_t handled_network = 0b11;  // TCP bind and connect
  std::uint64_t scoped = 0b11;           // abstract sockets and signals
};

constexpr std::uint64_t truncate_file = 1U << 14;
constexpr std::uint64_t device_ioctl = 1U << 15;
constexpr std::uint64_t read_file = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t write_file = read_file | LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_file;
constexpr std::uint64_t list_names = LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t everything = RulesetAttributes{}.handled_files & ~device_ioctl &
                                     ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK);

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

}  // namespace

void require_sandbox() {
  const long version = ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  if (version >= needed_version) return;
  fail(
      "the sandbox needs Landlock version {} (Linux 6.12 or later), and this system {}. "
      "If you trust the bots, run them unconfined with --no-sandbox",
      needed_version, version < 0 ? "offers none" : fmt::format("has version {}", version));
}

Descriptor make_ruleset(const Access& access, const std::string& scratch) {
  const RulesetAttributes attributes;
  Descriptor ruleset(static_cast<int>(
      checked(::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0), "make a sandbox")));
  const auto grant_all = [&](const std::vector<std::string>& paths, std::uint64_t rights) {
    for (const std::string& path : paths) {
      if (!grant(ruleset.get(), path.c_str(), rights)) fail("cannot allow {}: {}", path, errno_text());
    }
  };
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

}  // namespace beamref
