#include "entry/written_files.hpp"

#include <algorithm>

#include "entry/view_plan.hpp"

namespace beamref {
namespace {

using Moves = std::vector<std::pair<fs::path, fs::path>>;  // from a file, to its path in the view

// In a big project some folders of the view are links, and a file that is made there lands in the build.
void add_files_made_through_links(const View& view, const fs::path& built, Moves& moves) {
  const fs::file_time_type began = fs::last_write_time(built.parent_path() / "size");
  for (const ViewEntry& entry : view.plan().entries) {
    const fs::path folder = entry.source;
    if (entry.kind != ViewEntry::Kind::link || !is_within(fs::weakly_canonical(folder), built) ||
        !fs::is_directory(fs::symlink_status(folder)))
      continue;
    const auto add_new_in = [&](const fs::path& changed) {
      if (fs::last_write_time(changed) <= began) return;
      for (const fs::path& file : list_folder(changed)) {
        if (fs::is_regular_file(fs::symlink_status(file)) && fs::last_write_time(file) > began)
          moves.emplace_back(file, view.folder() / entry.path / file.lexically_relative(folder));
      }
    };
    add_new_in(folder);
    for (const fs::directory_entry& inner : fs::recursive_directory_iterator(folder)) {
      if (!inner.is_symlink() && inner.is_directory()) add_new_in(inner);
    }
  }
}

}  // namespace

std::optional<fs::path> keep_written_files(const Bot& bot, const fs::path& parent) {
  if (!bot.shared_view) return std::nullopt;
  const View& view = *bot.shared_view;
  Moves moves;
  for (const fs::path& file : view.additions()) {
    if (file.filename() != "__pycache__") moves.emplace_back(file, file);
  }
  for (const fs::path& file : list_folder(bot.tripwires->written_folder())) {
    const std::string& place = bot.project->left_out.at(std::stoul(file.filename()));
    moves.emplace_back(file, view.folder() / path_in_view(*bot.project, place));
  }
  add_files_made_through_links(view, bot.built, moves);
  if (moves.empty()) return std::nullopt;

  std::string name = bot.entrant.name;
  std::ranges::replace(name, '/', '_');
  fs::create_directories(parent);
  fs::path folder = parent / name;
  for (int number = 2; !fs::create_directory(folder); ++number)
    folder = parent / fmt::format("{}-{}", name, number);
  for (const auto& [file, in_view] : moves) {
    const fs::path kept =
        folder / in_view.lexically_relative(is_within(in_view, view.start()) ? view.start() : view.folder());
    fs::create_directories(kept.parent_path());
    if (::rename(file.c_str(), kept.c_str()) != 0)
      fs::copy(file, kept, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
  }
  return folder;
}

}  // namespace beamref
