// What runs share: files by content, finished folders such as builds, and notes. Any of it may be lost at
// any time but while a run holds it, and two runs may use it at once.
//
//   objects/DIGEST      read-only, and hard-linked into runs' folders
//   folders/KEY/files   a build, a checkout or an unpacked archive; folders/KEY/size says that it is whole
//   notes/KEY
//   lock                one byte of it for holding each folder, and one for making it
#pragma once

#include <optional>

#include "support/file_bytes.hpp"

namespace beamref {

class Cache {
 public:
  // Uses `fallback` if the user's cache cannot be written to or run from.
  explicit Cache(const fs::path& fallback);

  const fs::path& root() const { return root_; }

  // Keeps the folder from being evicted for as long as this lives. It need not exist.
  fs::path hold(const std::string& key);
  bool is_made(const std::string& key) const;
  // Waits for any other run that is making it. If it is still to be made, empties it and returns true, and
  // end_making must follow. A run that makes several at once must begin them in order of key.
  bool begin_making(const std::string& key);
  void end_making(const std::string& key, bool is_whole);

  // The held folder, which `fill` makes if need be.
  template <typename Fill>
  fs::path folder(const std::string& key, Fill fill) {
    fs::path path = hold(key);
    if (!begin_making(key)) return path;
    try {
      fill(path);
    } catch (...) {
      end_making(key, false);
      throw;
    }
    end_making(key, true);
    return path;
  }

  fs::path object(std::string_view digest) const { return root_ / "objects" / digest; }
  // False as well for one that has been written to through a hard link.
  bool has_object(std::string_view digest) const;
  // A name to write an object under, before add_object.
  fs::path partial_object() const;
  void add_object(const std::string& digest);

  std::optional<std::string> recall(const std::string& key) const;
  void remember(const std::string& key, std::string_view text) const;

  // Lets go of the objects, and evicts what was used longest ago if the cache has grown past its bound.
  void trim();

 private:
  fs::path slot(const std::string& key) const { return root_ / "folders" / key; }

  fs::path root_;
  Descriptor lock_;
  bool has_grown_ = false;
};

}  // namespace beamref
