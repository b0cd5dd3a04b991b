#include "entry/store/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <array>

#include "entry/store/digest.hpp"
#include "support/error.hpp"
#include "support/folder_walk.hpp"
#include "support/interrupt.hpp"
#include "support/quantities.hpp"

namespace beamref {
namespace {

constexpr std::uint64_t default_bound = 5ULL << 30;
constexpr std::size_t largest_note = 1 << 28;
// Every object has this time of change, so that a write to one shows.
constexpr time_t object_time = 946'684'800;
constexpr off_t objects_byte = 0;

off_t holding_byte(const std::string& key) {
  return 2 + 2 * std::stoll(digest_of(key).substr(0, 14), nullptr, 16);
}
off_t making_byte(const std::string& key) { return holding_byte(key) + 1; }

bool lock(const Descriptor& file, int command, short type, off_t byte) {
  struct flock range {};
  range.l_type = type;
  range.l_start = byte;
  range.l_len = 1;
  while (::fcntl(file.get(), command, &range) != 0) {
    if (errno != EINTR) return false;
    if (interrupt_flag()) throw Interrupted();
  }
  return true;
}

fs::path users_cache() {
  for (const auto& [variable, below] :
       {std::pair{"BEAMREF_CACHE", ""}, std::pair{"XDG_CACHE_HOME", "beamref"},
        std::pair{"HOME", ".cache/beamref"}}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return fs::absolute(value) / below;
  }
  return {};
}

std::uint64_t size_bound() try {
  const char* text = std::getenv("BEAMREF_CACHE_SIZE");
  return text == nullptr ? default_bound : parse_size(text);
} catch (const Error& problem) {
  fail("BEAMREF_CACHE_SIZE: {}", problem.what());
}

// Closed, with errno set, if the folder cannot serve.
Descriptor open_cache(const fs::path& root) {
  std::error_code shows_below;
  fs::create_directories(root / "..", shows_below);
  for (const char* part : {"", "objects", "folders", "notes"}) ::mkdir((root / part).c_str(), 0700);
  // Tells backup tools, and the freezing of a project around it, to pass it by.
  const Descriptor tag(
      ::open((root / "CACHEDIR.TAG").c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (tag) write_all(tag.get(), "Signature: 8a477f597d28d172789f06886806bc55\n");
  Descriptor file(::open((root / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!file || !lock(file, F_OFD_SETLKW, F_RDLCK, objects_byte)) return {};
  return file;
}

// A file that a run's folder or the objects share is not this one's cost.
std::uint64_t own_bytes(const fs::path& path, time_t* last_use = nullptr) {
  struct stat status {};
  ::lstat(path.c_str(), &status);
  if (last_use != nullptr) *last_use = status.st_ctime;
  return S_ISREG(status.st_mode) && status.st_nlink > 1 ? 0 : status.st_blocks * 512;
}

struct Evictable {
  time_t last_use = 0;
  std::uint64_t bytes = 0;
  fs::path path;
  off_t byte = objects_byte;
};

std::vector<Evictable> evictables_in(const fs::path& root) {
  std::vector<Evictable> all;
  for (const char* shelf : {"folders", "objects", "notes"}) {
    for (const fs::path& path : list_folder(root / shelf)) {
      Evictable& item = all.emplace_back(Evictable{.path = path});
      item.bytes = own_bytes(path, &item.last_use);
      if (shelf != std::string_view("folders")) continue;
      item.byte = holding_byte(path.filename());
      std::error_code unfinished;
      const std::uintmax_t size = fs::file_size(path / "size", unfinished);
      if (unfinished) item.last_use = 0;
      if (!unfinished && size > 0)
        item.bytes += std::strtoull(file_start(path / "size", 32).c_str(), nullptr, 10);
    }
  }
  std::ranges::stable_sort(all, {}, &Evictable::last_use);
  return all;
}

}  // namespace

Cache::Cache(const fs::path& fallback) : root_(users_cache()) {
  size_bound();
  if (!root_.empty()) lock_ = open_cache(root_);
  if (!lock_ || has_mount_flag(root_, ST_NOEXEC)) lock_ = open_cache(root_ = fallback);
  if (!lock_) fail("cannot make a cache in {}: {}", root_.string(), errno_text());
  root_ = fs::canonical(root_);
}

fs::path Cache::hold(const std::string& key) {
  if (!lock(lock_, F_OFD_SETLKW, F_RDLCK, holding_byte(key))) fail("cannot lock the cache: {}", errno_text());
  ::utimensat(AT_FDCWD, slot(key).c_str(), nullptr, 0);
  return slot(key) / "files";
}

bool Cache::is_made(const std::string& key) const { return fs::exists(slot(key) / "size"); }

bool Cache::begin_making(const std::string& key) {
  if (is_made(key)) return false;
  if (!lock(lock_, F_OFD_SETLKW, F_WRLCK, making_byte(key))) fail("cannot lock the cache: {}", errno_text());
  if (is_made(key)) return !lock(lock_, F_OFD_SETLK, F_UNLCK, making_byte(key));
  remove_folder(slot(key));
  fs::create_directories(slot(key) / "files");
  return true;
}

void Cache::end_making(const std::string& key, bool is_whole) {
  if (is_whole) {
    std::uint64_t bytes = 0;
    for (const fs::path& path :
         fs::recursive_directory_iterator(slot(key), fs::directory_options::skip_permission_denied))
      bytes += own_bytes(path);
    replace_file(slot(key) / "size", std::to_string(bytes));
    has_grown_ = true;
  } else {
    remove_folder(slot(key));
  }
  lock(lock_, F_OFD_SETLK, F_UNLCK, making_byte(key));
}

bool Cache::has_object(std::string_view digest) const {
  struct stat status {};
  return ::stat(object(digest).c_str(), &status) == 0 && status.st_mtime == object_time;
}

fs::path Cache::partial_object() const {
  std::array<char, 256> host{};
  ::gethostname(host.data(), host.size() - 1);
  return object(fmt::format("partial-{}-{}", host.data(), ::getpid()));
}

void Cache::add_object(const std::string& digest) {
  const fs::path partial = partial_object();
  const std::array<timespec, 2> times{{{object_time, 0}, {object_time, 0}}};
  ::chmod(partial.c_str(), 0444);
  ::utimensat(AT_FDCWD, partial.c_str(), times.data(), 0);
  fs::rename(partial, object(digest));
  has_grown_ = true;
}

std::optional<std::string> Cache::recall(const std::string& key) const {
  const Descriptor file(::open((root_ / "notes" / digest_of(key)).c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return std::nullopt;
  return read_text(file.get(), "a note in the cache", largest_note);
}

void Cache::remember(const std::string& key, std::string_view text) const {
  replace_file(root_ / "notes" / digest_of(key), text);
}

void Cache::trim() {
  lock(lock_, F_OFD_SETLK, F_UNLCK, objects_byte);
  if (!std::exchange(has_grown_, false)) return;
  // Through another descriptor, this run's own holds count as well.
  const Descriptor outsider = open_file(root_ / "lock", O_RDWR);
  const std::uint64_t bound = size_bound();
  const std::vector<Evictable> all = evictables_in(root_);
  std::uint64_t total = 0;
  for (const Evictable& item : all) total += item.bytes;
  for (const Evictable& item : all) {
    const bool is_due = item.last_use == 0 || (total > bound && item.bytes > 0);
    if (!is_due || !lock(outsider, F_OFD_SETLK, F_WRLCK, item.byte)) continue;
    ::unlink((item.path / "size").c_str());
    if (::unlink(item.path.c_str()) != 0) remove_folder(item.path);
    total -= item.bytes;
    lock(outsider, F_OFD_SETLK, F_UNLCK, item.byte);
  }
}

}  // namespace beamref
