#include "sandbox/sandbox.hpp"

#include <linux/capability.h>
#include <sys/random.h>
#include <sys/syscall.h>

#include <array>

#include "sandbox/syscall_filter.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

std::uint64_t random_key() {
  std::uint64_t key = 0;
  checked(::getrandom(&key, sizeof key, 0), "make the sandbox's key");
  return key;
}

void drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> none{};
  checked(::syscall(SYS_capset, &header, none.data()), "drop capabilities");
}

}  // namespace

Sandbox::Sandbox() : landlock_(require_sandbox()), group_key_(random_key()) {
  drop_capabilities();
  broker_.start([&] {
    Descriptor listener = filter_system_calls(landlock_, group_key_);
    has_broker_ = static_cast<bool>(listener);
    return listener;
  });
}

void Sandbox::prepare(const Access& access, const std::string& scratch) {
  ruleset_ = make_ruleset(landlock_, access, scratch);
  broker_.set_territory({scratch, access.writable});
}

bool Sandbox::enter() const {
  return ::syscall(SYS_setpgid, 0, 0, group_key_) == 0 && enter_ruleset(ruleset_.get()) &&
         (has_broker_ || landlock_.confines_signals() || keep_signals_to_self());
}

}  // namespace beamref
