// A keeper's means of confining the programs that it starts.
//
//   Landlock     says which files a program may open, make and remove
//   the filter   refuses the system calls that Landlock does not guard, such as those for sockets
//   the broker   decides the calls that are harmless only within the program's own folders and processes
#pragma once

#include <cstdint>

#include "sandbox/broker.hpp"
#include "sandbox/landlock.hpp"

namespace beamref {

class Sandbox {
 public:
  // Drops every capability and filters this thread and all that it starts, for good. Loading a filter takes
  // longer than starting a bot, so a keeper does it once and its bots inherit it.
  Sandbox();

  // Sets the limits of the next program, and takes those of the last one away from the broker.
  void prepare(const Access& access, const std::string& scratch);

  // For the child of a vfork, so it neither allocates nor throws. Makes it a process group that nothing can
  // leave, and confines it. False, with errno set, on failure.
  bool enter() const;

 private:
  Landlock landlock_;
  std::uint64_t group_key_;
  Broker broker_;
  bool has_broker_ = false;
  Descriptor ruleset_;
};

}  // namespace beamref
