#include "log/log_edit.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "support/error.hpp"

namespace beamref {
namespace {

// Takes the place of any file of its name only when it is whole and on the disk.
class NewLog {
 public:
  NewLog(fs::path path, const Run& run) : path_(std::move(path)), pending_(header_line(run)) {}
  NewLog(const NewLog&) = delete;
  NewLog& operator=(const NewLog&) = delete;
  ~NewLog() { ::unlink(partial_.c_str()); }

  void add(std::string_view line) {
    constexpr std::size_t batch_bytes = 256 << 10;
    pending_ += line;
    if (!line.ends_with('\n')) pending_ += '\n';
    if (pending_.size() > batch_bytes) flush();
  }

  void commit() {
    flush();
    checked(::fsync(file_.get()), "write the log");
    checked(::rename(partial_.c_str(), path_.c_str()), "replace the log");
  }

 private:
  void flush() {
    if (!write_all(file_.get(), pending_)) fail("cannot write {}: {}", partial_.string(), errno_text());
    pending_.clear();
  }

  fs::path path_;
  fs::path partial_ = path_.string() + ".partial";
  Descriptor file_ = open_file(partial_, O_WRONLY | O_CREAT | O_TRUNC);
  std::string pending_;
};

}  // namespace

void rewrite_log(LogReader& log, const Run& run, const LogEdit& edit) {
  NewLog kept(log.path(), run);
  std::optional<NewLog> set_aside;
  if (edit.new_number) set_aside.emplace(log.path().parent_path() / edit.set_aside_in, log.run());
  CaseCodec codec(log.run());
  log.for_each([&](const CaseRecord& record) {
    const std::optional<std::int64_t> number =
        edit.new_number ? edit.new_number(record.number) : record.number;
    if (!number) {
      set_aside->add(log.line(record.number));
    } else if (number == record.number) {
      kept.add(log.line(record.number));
    } else {
      CaseRecord renumbered = record;
      renumbered.number = *number;
      kept.add(codec.line_of(renumbered));
    }
    return true;
  });
  if (set_aside) set_aside->commit();
  kept.commit();
}

}  // namespace beamref
