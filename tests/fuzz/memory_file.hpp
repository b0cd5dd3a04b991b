// Gives a fuzzer's input a path, for a reader that opens files.
#pragma once

#include <sys/mman.h>

#include "fuzz.hpp"
#include "support/files.hpp"

class MemoryFile {
 public:
  explicit MemoryFile(std::string_view bytes) { require(beamref::write_all(file_.get(), bytes)); }

  std::string path() const { return fmt::format("/proc/self/fd/{}", file_.get()); }

 private:
  beamref::Descriptor file_{::memfd_create("input", MFD_CLOEXEC)};
};
