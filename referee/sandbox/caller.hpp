// A confined thread that waits in a system call, as the broker sees it.
//
// Its other threads can change its memory and its folders at any time. So a path is read once and opened
// once, and what the descriptor points to is both what is judged and what is changed.
#pragma once

#include <linux/seccomp.h>
#include <sys/types.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "support/descriptor.hpp"

namespace beamref {

// What a program may change: everything beneath these folders.
struct Territory {
  std::string scratch;
  std::vector<std::string> writable;
};

// A path and the folder descriptor that it starts from, as a system call takes them.
struct PathArgument {
  int start = 0;
  std::uint64_t address = 0;          // 0 for the descriptor's own file
  std::size_t most_bytes = SIZE_MAX;  // a socket's path may end there without a zero
};

// A file that exists.
struct OpenedFile {
  Descriptor file;
  int error = 0;  // why it may not be changed: it cannot be opened, or lies outside the territory

  // Leads to this very file, whatever has become of its name.
  std::string handle() const;
};

// A name in a folder, with or without a file.
struct FolderEntry {
  Descriptor folder;  // closed if the entry is outside the territory
  std::string folder_path;
  std::string name;
  std::string territory;       // the one of its folders that holds the entry
  bool is_redirected = false;  // from /dev/shm, which all users share, to the scratch folder
};

class Caller {
 public:
  Caller(const Descriptor& listener, const seccomp_notif& call, const Territory& territory)
      : listener_(listener), call_(call), territory_(territory) {}

  pid_t thread() const { return static_cast<pid_t>(call_.pid); }
  std::uint64_t argument(int index) const { return call_.data.args[index]; }
  int number(int index) const { return static_cast<int>(argument(index)); }

  // Returns how many bytes could be read.
  std::size_t read(std::uint64_t address, std::span<std::byte> bytes) const;

  OpenedFile file(PathArgument path, bool follow_link = true) const;
  FolderEntry entry(PathArgument path) const;

  // A copy of one of its descriptors.
  Descriptor take(int descriptor) const;
  // Returns the file's descriptor in the caller, or -1 with errno set.
  int give(const Descriptor& file, bool close_on_exec) const;

 private:
  std::string read_path(PathArgument path) const;
  Descriptor open_as_caller(int start, const std::string& path, int flags) const;
  // Empty if there is none.
  std::string territory_holding(const std::string& path) const;

  const Descriptor& listener_;
  const seccomp_notif& call_;
  const Territory& territory_;
};

}  // namespace beamref
