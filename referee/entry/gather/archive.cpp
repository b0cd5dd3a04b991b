#include "entry/gather/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>

#include <array>
#include <clocale>
#include <map>
#include <memory>

#include "entry/store/digest.hpp"
#include "entry/unusable_bot.hpp"
#include "support/interrupt.hpp"
#include "support/quantities.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::int64_t most_unpacked_bytes = 1 << 30;
constexpr int most_unpacked_files = 50'000;
constexpr std::size_t longest_path = 1024;

class Reader {
 public:
  explicit Reader(const fs::path& file) : name_(file.filename()) {
    archive_read_support_format_zip(archive_.get());
    archive_read_support_format_tar(archive_.get());
    archive_read_support_filter_gzip(archive_.get());
    check(archive_read_open_filename(archive_.get(), file.c_str(), 65536));
  }
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() {
    ::uselocale(previous_locale_);
    if (utf8_ != nullptr) ::freelocale(utf8_);
  }

  // Null at the end.
  archive_entry* next() {
    if (interrupt_flag()) throw Interrupted();
    archive_entry* entry = nullptr;
    if (check(archive_read_next_header(archive_.get(), &entry)) == ARCHIVE_EOF) return nullptr;
    if (++files_ > most_unpacked_files)
      reject("{} holds more than the limit of {} files", name_, most_unpacked_files);
    count(declared_, archive_entry_size(entry));
    return entry;
  }

  fs::path inside(const char* name) const {
    if (name == nullptr) reject("{} holds a file whose name cannot be read", name_);
    if (std::string_view(name).size() > longest_path)
      reject("{} holds a path of over {} bytes", name_, longest_path);
    if (!stays_inside(name)) reject("{} holds {}, which leads out of it", name_, name);
    return fs::path(name).lexically_normal();
  }

  void write_to(const Descriptor& file, const fs::path& path) {
    std::array<char, 65536> chunk;
    while (const la_ssize_t size = archive_read_data(archive_.get(), chunk.data(), chunk.size())) {
      if (size < 0) check(ARCHIVE_FATAL);
      count(unpacked_, size);
      if (!write_all(file.get(), {chunk.data(), static_cast<std::size_t>(size)}))
        fail("cannot write {}: {}", path.string(), errno_text());
    }
  }

  // An archive may understate its sizes, and may hold one file under many names.
  void count_copy(std::int64_t bytes) { count(unpacked_, bytes); }

 private:
  void count(std::int64_t& total, std::int64_t bytes) const {
    if (bytes > most_unpacked_bytes - total)
      reject("{} unpacks to more than the limit of {}", name_, size_text(most_unpacked_bytes));
    total += std::max<std::int64_t>(bytes, 0);
  }

  int check(int status) const {
    if (status >= ARCHIVE_WARN) return status;
    const char* reason = archive_error_string(archive_.get());
    reject("{} cannot be unpacked: {}", name_, reason == nullptr ? "it is damaged" : reason);
  }

  std::string name_;
  // The library converts names to the locale's encoding.
  locale_t utf8_ = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t previous_locale_ = ::uselocale(utf8_);
  std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
  int files_ = 0;
  std::int64_t declared_ = 0;
  std::int64_t unpacked_ = 0;
};

// Links are made last, so that nothing is written through one.
void extract(const fs::path& file, const fs::path& folder) {
  Reader reader(file);
  std::map<fs::path, std::string> links;
  const auto check = [&](const std::error_code& error, const fs::path& path) {
    if (error == std::errc::file_exists || error == std::errc::not_a_directory ||
        error == std::errc::filename_too_long)
      reject("{} cannot be unpacked at {}: {}", file.filename().string(),
             path.lexically_relative(folder).string(), error.message());
    if (error) fail("cannot write {}: {}", path.string(), error.message());
  };
  std::error_code error;
  while (archive_entry* entry = reader.next()) {
    const fs::path path = folder / reader.inside(archive_entry_pathname(entry));
    const bool is_folder = archive_entry_filetype(entry) == AE_IFDIR;
    fs::create_directories(is_folder ? path : path.parent_path(), error);
    check(error, path);
    if (is_folder) continue;
    const fs::file_status earlier = fs::symlink_status(path, error);
    if (!fs::status_known(earlier)) check(error, path);
    if (fs::is_directory(earlier)) check(make_error_code(std::errc::file_exists), path);
    const mode_t mode = (archive_entry_perm(entry) & S_IXUSR) != 0 ? 0755 : 0644;
    if (const char* twin = archive_entry_hardlink(entry)) {
      const fs::path first = folder / reader.inside(twin);
      if (first == path || !fs::is_regular_file(first, error)) continue;
      reader.count_copy(static_cast<std::int64_t>(fs::file_size(first)));
      copy_to_new_file(first, path, mode);
    } else if (const char* target = archive_entry_symlink(entry); target != nullptr && *target != '\0') {
      links[path] = target;
    } else if (archive_entry_filetype(entry) == AE_IFREG) {
      reader.write_to(create_file(path, mode), path);
    }
  }
  for (const auto& [path, target] : links) {
    fs::create_symlink(target, path, error);
    check(error, path);
  }
}

}  // namespace

std::string archive_stem(const fs::path& file) {
  const std::string name = file.filename();
  for (const std::string_view ending : {".zip", ".tar.gz", ".tgz", ".tar"}) {
    if (lower_case(name).ends_with(ending)) return name.substr(0, name.size() - ending.size());
  }
  return {};
}

fs::path unpack(Cache& cache, const fs::path& archive) {
  return cache.folder(digest_of_words({"archive", archive, stamp_of(archive)}), [&](const fs::path& folder) {
    // The headers alone show most that is wrong, before anything is written.
    for (Reader reader(archive); archive_entry* entry = reader.next();)
      reader.inside(archive_entry_pathname(entry));
    extract(archive, folder);
  });
}

}  // namespace beamref
