// A project's files at one moment, kept in the cache by content.
#pragma once

#include <span>

#include "entry/store/cache.hpp"

namespace beamref {

enum class FileType : char { plain = 'f', executable = 'x', link = 'l' };

// What is to be frozen at a path.
struct SourceFile {
  FileType type = FileType::plain;  // freezing finds out which are executable
  std::string source;               // where it is now, or a link's target
};

struct FrozenFile {
  std::string path;
  FileType type = FileType::plain;
  std::uint64_t size = 0;
  std::string content;  // its digest, or a link's target

  bool has_bytes() const { return type != FileType::link; }
};

// An object of the cache: one file, or in a project of thousands, a run of small ones end to end.
struct Bundle {
  std::string digest;
  std::vector<const FrozenFile*> members;
};

struct Snapshot {
  std::string digest;             // of the list of files, which is an object too
  std::vector<FrozenFile> files;  // in order of path

  std::vector<Bundle> bundles() const;
};

// `files` are in order of path. Those that have not changed since the last call with this `origin` are not
// read.
Snapshot freeze(Cache& cache, std::span<const std::pair<std::string, SourceFile>> files,
                const std::string& origin);

// Returns its digest.
std::string store_text(Cache& cache, std::string_view text);

// The list must be in the cache.
Snapshot load_snapshot(const Cache& cache, const std::string& digest);

}  // namespace beamref
