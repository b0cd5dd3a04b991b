#include "log/log_writer.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <array>
#include <ctime>
#include <fstream>
#include <utility>

#include "support/error.hpp"
#include "support/folder_walk.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr const char* lock_name = ".run.lock";
constexpr const char* ignore_name = ".gitignore";
constexpr const char* rescue_name = "rescued.jsonl";

bool make_folder(const fs::path& folder) {
  std::error_code error;
  const bool is_new = fs::create_directories(folder, error);
  if (error) fail("cannot make the run's folder {}: {}", folder.string(), error.message());
  // Only in a folder that is the run's alone.
  if (is_new) replace_file(folder / ignore_name, "*\n");
  return is_new;
}

fs::path make_new_folder(const Run& run) {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  std::array<char, 32> stamp{};
  std::strftime(stamp.data(), stamp.size(), "%Y%m%d-%H%M%S", ::localtime_r(&now, &local));
  const std::string name = fmt::format("{}/{}-{}", default_runs_folder, stamp.data(), run.command);
  for (int attempt = 1;; ++attempt) {
    fs::path folder = attempt == 1 ? name : fmt::format("{}-{}", name, attempt);
    if (make_folder(folder)) return folder;
  }
}

}  // namespace

bool is_being_written(const fs::path& log) {
  struct stat lock {};
  if (::stat((log.parent_path() / lock_name).c_str(), &lock) != 0) return false;
  // By its inode alone, since layered file systems give stat another device number.
  const std::string inode = fmt::format(":{} ", lock.st_ino);
  std::ifstream locks("/proc/locks");
  for (std::string line; std::getline(locks, line);) {
    if (line.find(inode) != std::string::npos) return true;
  }
  return false;
}

void require_no_run_in(const fs::path& folder) {
  std::error_code no;
  if (folder.empty()) return;
  // An empty log is of a run that was killed before it began.
  if (const std::uintmax_t size = fs::file_size(folder / log_name, no); !no && size > 0) {
    fail("{} already holds a run. Choose another --out, or finish that one with: beamref resume {}",
         folder.string(), shell_word(folder.string()));
  }
  if (fs::exists(folder, no) && !fs::is_directory(folder, no))
    fail("--out {}: this is not a folder", folder.string());
  if (fs::exists(folder / page_name, no)) {
    fail("{} has a {} that a new run would overwrite. Choose another --out", folder.string(), page_name);
  }
}

LogWriter::LogWriter(const fs::path& folder, const Run& run)
    : folder_(folder.empty() ? make_new_folder(run) : folder), path_(folder_ / log_name) {
  made_folder_ = make_folder(folder_) || folder.empty();
  lock();
  require_no_run_in(folder_);
  file_ = open_file(path_, O_WRONLY | O_CREAT | O_APPEND);
  append(header_line(run));
}

LogWriter::LogWriter(const fs::path& run) : folder_(folder_of(run)), path_(log_path_of(run)) { lock(); }

// Not on the log, which rewrite_log swaps, nor on the folder, whose lock NFS keeps to one node.
void LogWriter::lock() {
  lock_ = open_file(folder_ / lock_name, O_RDWR | O_CREAT);
  if (::flock(lock_.get(), LOCK_EX | LOCK_NB) == 0) return;
  if (errno == EWOULDBLOCK) fail("another process is writing the run in {}", folder_.string());
  fail("cannot lock {}: {}", folder_.string(), errno_text());
}

void LogWriter::require_own_file() const {
  struct stat own {};
  struct stat named {};
  checked(::fstat(file_.get(), &own), "examine the log");
  const bool exists = ::stat(path_.c_str(), &named) == 0;
  if (exists && named.st_dev == own.st_dev && named.st_ino == own.st_ino) {
    if (std::cmp_equal(own.st_size, length_)) return;
    throw LogLost(path_.string() + " was changed by another program during the run, which has stopped");
  }
  std::string message = fmt::format("{} was {} during the run, which has stopped", path_.string(),
                                    exists ? "replaced" : "deleted or moved");
  // The open file still holds every case.
  const fs::path rescued = folder_ / rescue_name;
  if (std::error_code no; fs::copy_file(fmt::format("/proc/self/fd/{}", file_.get()), rescued,
                                        fs::copy_options::overwrite_existing, no)) {
    message +=
        fmt::format(".\nThe whole log is saved as {}. To go on: mv {} {} && beamref resume {}", rescue_name,
                    shell_word(rescued.string()), shell_word(path_.string()), shell_word(folder_.string()));
  }
  throw LogLost(message);
}

void LogWriter::continue_from(const LogReader& reader) {
  file_ = open_file(path_, O_WRONLY | O_APPEND);
  length_ = reader.whole_length();
  const bool has_newline = fs::file_size(path_) > length_;
  length_ += has_newline ? 1 : 0;
  checked(::ftruncate(file_.get(), static_cast<off_t>(length_)), "mend the end of the log");
  if (!has_newline) append("\n");
}

void LogWriter::append(std::string_view lines) {
  if (!write_all(file_.get(), lines)) {
    const std::string reason = errno_text();
    std::ignore = ::ftruncate(file_.get(), static_cast<off_t>(length_));
    fail("cannot write {}: {}", path_.string(), reason);
  }
  length_ += lines.size();
  require_own_file();
}

void LogWriter::copy_line(std::string_view line) {
  constexpr std::size_t batch_bytes = 256 << 10;
  copied_.append(line) += '\n';
  if (copied_.size() > batch_bytes) finish_copying();
}

void LogWriter::finish_copying() {
  append(copied_);
  copied_.clear();
}

void LogWriter::discard() {
  ::unlink(path_.c_str());
  ::unlink((folder_ / lock_name).c_str());
  // NFS keeps a deleted file in its folder for as long as it is open.
  file_ = Descriptor();
  lock_ = Descriptor();
  if (made_folder_) {
    ::unlink((folder_ / ignore_name).c_str());
    remove_folder(folder_ / frozen_folder);
  }
  ::rmdir(folder_.c_str());
  if (folder_.parent_path() == default_runs_folder) ::rmdir(default_runs_folder);
}

}  // namespace beamref
