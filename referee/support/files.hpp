#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "support/descriptor.hpp"

namespace beamref {

namespace fs = std::filesystem;

Descriptor open_file(const fs::path& path, int flags);

// Makes room for this many more open files, if the hard limit allows. Returns whether it did.
bool raise_descriptor_limit(std::size_t more);

// Refuses more than `limit` bytes without reading on, and drops a byte-order mark. `name` is for messages.
std::string read_text(int descriptor, std::string_view name, std::size_t limit);
std::string read_text_file(const fs::path& path, std::size_t limit);

// False, with errno set, if not all was written.
bool write_all(int descriptor, std::string_view bytes);

// A reader sees the old file or the whole new one.
void replace_file(const fs::path& path, std::string_view bytes);

// In order of name. Empty if the folder cannot be listed.
std::vector<fs::path> list_folder(const fs::path& folder);

// Whether `path` is `folder` or lies under it, going by the names alone.
bool is_within(const fs::path& path, const fs::path& folder);

// A private folder that is removed with its contents.
class TemporaryFolder {
 public:
  // In `parent`, or else in TMPDIR.
  explicit TemporaryFolder(fs::path parent = {});
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace beamref
