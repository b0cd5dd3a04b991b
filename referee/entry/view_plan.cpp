#include "entry/view_plan.hpp"

#include <sys/statvfs.h>

#include <deque>
#include <map>

#include "entry/file_kinds.hpp"
#include "entry/spec.hpp"

namespace beamref {
namespace {

using Kind = ViewEntry::Kind;

// Past these, a view would be slow to make. Files and whole folders are then links.
constexpr std::size_t most_entries = 400;
constexpr std::uint64_t largest_copy = 4 << 20;
constexpr std::uint64_t most_copied = 16 << 20;
constexpr std::uint64_t largest_copied_program = 64 << 20;

}  // namespace

// The top of the project lies one folder down, so that there is room for what is beside it.
std::string path_in_view(const Project& project, const std::string& place) {
  return path_from("/" + project.folder_name, place).native().substr(1);
}

ViewPlan plan_view(const Project& project, const fs::path& folder, const std::string& program,
                   const Tripwires& tripwires, const fs::path& workspace, const std::string& varied_file) {
  const std::string top = path_in_view(project, "");
  const std::string start = path_in_view(project, project.start);
  const std::string own_program = path_in_view(project, fs::path(project.start) / program);
  const std::string varied = path_in_view(project, varied_file);
  const bool can_run_copies = !has_mount_flag(workspace, ST_NOEXEC);
  std::map<std::string, ViewEntry> entries{{"", {""}}};
  std::uint64_t copied = 0;
  // A link of under 60 bytes needs no block of the disk, and freeing hundreds of blocks is slow on some.
  const fs::path short_way = workspace / folder.parent_path().filename().native().substr(0, 12);
  if (!fs::is_symlink(short_way)) fs::create_symlink(folder, short_way);

  for (std::deque<std::pair<std::string, fs::path>> pending{{top, short_way}}; !pending.empty();
       pending.pop_front()) {
    const auto& [path, source] = pending.front();
    const bool is_needed = is_within(start, path) || is_within(own_program, path) || is_within(varied, path);
    const bool may_fit = is_needed || (entries.size() < most_entries && !is_dependency_folder(source) &&
                                       !is_litter(source, true));
    const std::vector<fs::path> contents = may_fit ? list_folder(source) : std::vector<fs::path>();
    if (!may_fit || (!is_needed && entries.size() + contents.size() > most_entries)) {
      entries[path] = {path, Kind::link, source};
      continue;
    }
    entries[path] = {path};
    for (const fs::path& file : contents) {
      const std::string inner = path + "/" + file.filename().native();
      struct stat status {};
      ::lstat(file.c_str(), &status);
      const auto size = static_cast<std::uint64_t>(status.st_size);
      const bool is_executable = (status.st_mode & S_IXUSR) != 0;
      const bool fits = inner == own_program ? size <= largest_copied_program
                                             : size <= largest_copy && copied + size <= most_copied &&
                                                   entries.size() < most_entries;
      if (S_ISDIR(status.st_mode)) {
        pending.emplace_back(inner, file);
      } else if (S_ISLNK(status.st_mode)) {
        entries[inner] = {inner, Kind::link, fs::read_symlink(file)};
      } else if (S_ISREG(status.st_mode) && (status.st_mode & S_IRUSR) != 0 && !has_extension(file, {".o"})) {
        const bool is_copied = fits && (can_run_copies || !is_executable);
        entries[inner] = {inner, is_copied ? Kind::copy : Kind::link, file, is_executable};
        if (is_copied && inner != own_program) copied += size;
      }
    }
  }

  const auto add_if_free = [&](const ViewEntry& entry) {
    const auto parent = entries.find(fs::path(entry.path).parent_path());
    if (parent != entries.end() && parent->second.kind == Kind::folder) entries.emplace(entry.path, entry);
  };
  for (const std::string& empty : project.empty_folders) add_if_free({path_in_view(project, empty)});
  for (std::size_t index = 0; index < project.left_out.size(); ++index)
    add_if_free({path_in_view(project, project.left_out[index]), Kind::link, tripwires.wire(index)});
  ViewPlan plan{.start = start};
  for (auto& [path, entry] : entries) plan.entries.push_back(std::move(entry));
  return plan;
}

}  // namespace beamref
