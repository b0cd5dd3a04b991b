// Files as bytes to look at or copy, as opposed to text to read.
#pragma once

#include <sys/stat.h>

#include <cstdint>

#include "support/files.hpp"

namespace beamref {

// The first `most` bytes, or nothing if it is not a regular file that can be read.
std::string file_start(const fs::path& file, std::size_t most);

// Replaces whatever file or link is there, and never writes through it.
Descriptor create_file(const fs::path& path, mode_t mode);
// Copies up to `count` bytes from where `from` stands. `destination` is for messages.
void copy_bytes(const Descriptor& from, const Descriptor& to, std::uint64_t count,
                const fs::path& destination);
void copy_to_new_file(const fs::path& from, const fs::path& to, mode_t mode);

// Whether it changed so long ago that another change would give it another time.
bool has_settled(const struct stat& status);

// Whether a path that starts in a folder stays in it, going by the names alone.
bool stays_inside(std::string_view path);

// Such as ST_NOEXEC.
bool has_mount_flag(const fs::path& path, unsigned long flag);

}  // namespace beamref
