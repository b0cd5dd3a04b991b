#include "support/files.hpp"

#include <fcntl.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>

#include "support/error.hpp"
#include "support/folder_walk.hpp"
#include "support/quantities.hpp"

namespace beamref {

Descriptor open_file(const fs::path& path, int flags) {
  Descriptor file(::open(path.c_str(), flags | O_CLOEXEC, 0666));
  if (!file) fail("cannot open {}: {}", path.string(), errno_text());
  return file;
}

bool raise_descriptor_limit(std::size_t more) {
  const rlim_t needed = more + list_folder("/proc/self/fd").size();
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::max(limit.rlim_cur, needed);
  return ::setrlimit(RLIMIT_NOFILE, &limit) == 0;
}

std::string read_text(int descriptor, std::string_view name, std::size_t limit) {
  std::string text;
  std::array<char, 65536> chunk;
  while (const ssize_t count = ::read(descriptor, chunk.data(), chunk.size())) {
    if (count < 0) fail("cannot read {}: {}", name, errno_text());
    text.append(chunk.data(), count);
    if (text.size() > limit) fail("{}: larger than the limit of {}", name, size_text(limit));
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return text;
}

std::string read_text_file(const fs::path& path, std::size_t limit) {
  return read_text(open_file(path, O_RDONLY).get(), path.string(), limit);
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    bytes.remove_prefix(std::max<ssize_t>(count, 0));
  }
  return true;
}

void replace_file(const fs::path& path, std::string_view bytes) {
  const std::string partial = fmt::format("{}.{}.partial", path.string(), ::getpid());
  const Descriptor file(::open(partial.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file || !write_all(file.get(), bytes) || ::rename(partial.c_str(), path.c_str()) != 0) {
    const std::string reason = errno_text();
    if (file) ::unlink(partial.c_str());
    fail("cannot write {}: {}", path.string(), reason);
  }
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  std::error_code unlisted;
  std::vector<fs::path> entries(fs::directory_iterator(folder, unlisted), fs::directory_iterator());
  std::sort(entries.begin(), entries.end());
  return entries;
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const std::string& name = path.native();
  const std::string& prefix = folder.native();
  return name.starts_with(prefix) &&
         (name.size() == prefix.size() || prefix.ends_with('/') || name[prefix.size()] == '/');
}

TemporaryFolder::TemporaryFolder(fs::path parent) {
  const char* chosen = std::getenv("TMPDIR");
  if (parent.empty()) parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string name = parent / "beamref-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) {
    fail("cannot make a temporary folder in {}: {}", parent.string(), errno_text());
  }
  path_ = fs::canonical(name);
}

TemporaryFolder::~TemporaryFolder() { remove_folder(path_); }

}  // namespace beamref
