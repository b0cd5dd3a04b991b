#include "process/view.hpp"

#include <fcntl.h>

#include <algorithm>

#include "support/error.hpp"
#include "support/file_bytes.hpp"
#include "support/folder_walk.hpp"

namespace beamref {
namespace {

using Kind = ViewEntry::Kind;

void remove_whatever(const fs::path& path) {
  if (::unlink(path.c_str()) != 0 && errno != ENOENT) remove_folder(path);
}

}  // namespace

View::View(ViewPlan plan, fs::path folder) : plan_(std::move(plan)), folder_(std::move(folder)) {
  for (const ViewEntry& entry : plan_.entries) {
    made_.push_back({entry.path.empty() ? folder_ : folder_ / entry.path});
    paths_.insert(made_.back().path);
  }
}

View::State View::state_of(std::size_t index, struct stat& status) const {
  const ViewEntry& entry = plan_.entries[index];
  const Made& made = made_[index];
  if (!made.status || ::lstat(made.path.c_str(), &status) != 0 || status.st_mode != made.status->st_mode)
    return State::replaced;
  const bool has_its_time = status.st_ctim.tv_sec == made.status->st_ctim.tv_sec &&
                            status.st_ctim.tv_nsec == made.status->st_ctim.tv_nsec;
  if (has_its_time && made.has_settled && status.st_ino == made.status->st_ino) return State::as_made;
  if (entry.kind == Kind::folder) return State::holds_more_or_less;
  const bool is_same = entry.kind == Kind::link
                           ? fs::read_symlink(made.path) == entry.source
                           : status.st_size == made.status->st_size &&
                                 file_start(made.path, SIZE_MAX) == file_start(entry.source, SIZE_MAX);
  return is_same ? State::as_made : State::replaced;
}

std::vector<fs::path> View::strangers_in(const std::string& folder) const {
  std::vector<fs::path> entries = list_folder(folder);
  std::erase_if(entries, [&](const fs::path& path) { return paths_.contains(path); });
  return entries;
}

void View::make(std::size_t index) {
  const ViewEntry& entry = plan_.entries[index];
  const std::string& path = made_[index].path;
  if (made_[index].status) remove_whatever(path);
  if (entry.kind == Kind::folder) checked(::mkdir(path.c_str(), 0700), "make a bot's working folder");
  if (entry.kind == Kind::link)
    checked(::symlink(entry.source.c_str(), path.c_str()), "fill a bot's working folder");
  if (entry.kind == Kind::copy) copy_to_new_file(entry.source, path, entry.is_executable ? 0700 : 0600);
}

void View::restore() {
  // A link cannot change unless its folder does, and folders come before what they hold.
  bool folders_are_as_made = true;
  for (std::size_t index = 0; index < made_.size(); ++index) {
    const Kind kind = plan_.entries[index].kind;
    if (kind == Kind::link && folders_are_as_made) continue;
    Made& made = made_[index];
    struct stat status {};
    const State state = state_of(index, status);
    if (kind == Kind::folder && state != State::as_made) folders_are_as_made = false;
    if (state == State::holds_more_or_less) std::ranges::for_each(strangers_in(made.path), remove_whatever);
    if (state == State::replaced) {
      make(index);
      ::lstat(made.path.c_str(), &status);
    }
    made.status = status;
    made.has_settled = has_settled(status);
  }
}

void View::replace(std::size_t index, std::string_view bytes) const {
  // It may be a link to the frozen file, which must not be written through.
  const std::string& path = made_[index].path;
  remove_whatever(path);
  const int mode = plan_.entries[index].is_executable ? 0700 : 0600;
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
  if (!write_all(file.get(), bytes)) fail("cannot write a bot's data file: {}", errno_text());
}

std::vector<fs::path> View::additions() const {
  std::vector<fs::path> added;
  for (std::size_t index = 0; index < made_.size(); ++index) {
    struct stat status {};
    const State state = state_of(index, status);
    if (S_ISDIR(status.st_mode) && plan_.entries[index].kind == Kind::folder) {
      std::ranges::copy(strangers_in(made_[index].path), std::back_inserter(added));
    } else if (state == State::replaced && status.st_mode != 0) {
      added.emplace_back(made_[index].path);
    }
  }
  return added;
}

}  // namespace beamref
