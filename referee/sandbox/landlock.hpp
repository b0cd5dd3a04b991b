// The sandbox's limits on files and tracing, and on signals where the kernel can.
#pragma once

#include <cstddef>
#include <cstdint>

#include "sandbox/access.hpp"
#include "support/descriptor.hpp"

namespace beamref {

// One version of Landlock. What it lacks is left to the system call filter and the broker.
struct Landlock {
  // The kernel's struct, as the system's headers may be older than the kernel.
  struct Handled {
    std::uint64_t files = 0;
    std::uint64_t network = 0;
    std::uint64_t scopes = 0;
  };

  int abi = 0;
  Handled handled;
  std::size_t handled_size = 0;  // how much of the struct this version knows

  bool moves_files_between_folders() const { return abi >= 2; }
  bool guards_truncation() const { return abi >= 3; }
  bool confines_signals() const { return abi >= 6; }
};

// The newest that works here, up to $BEAMREF_LANDLOCK_ABI. Fails, naming --no-sandbox, if none does.
Landlock require_sandbox();

Descriptor make_ruleset(const Landlock& landlock, const Access& access, const std::string& scratch);

// For the child of a vfork, so it neither allocates nor throws. False, with errno set, on failure.
bool enter_ruleset(int ruleset);

// From now on this thread can name a socket only beneath `folder`. False, with errno set, on failure.
bool keep_new_sockets_in(const std::string& folder);

}  // namespace beamref
