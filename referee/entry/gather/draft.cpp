#include "entry/gather/draft.hpp"

#include <algorithm>

#include "entry/file_kinds.hpp"
#include "entry/store/digest.hpp"
#include "entry/unusable_bot.hpp"

namespace beamref {
namespace {

constexpr std::size_t most_empty_folders = 100;

template <typename Paths>
bool is_within_any(const fs::path& path, const Paths& folders) {
  return std::ranges::any_of(folders, [&](const fs::path& folder) { return is_within(path, folder); });
}

fs::path resolved(const fs::path& path) {
  std::error_code loop;
  const fs::path real = fs::weakly_canonical(path, loop);
  return loop ? path : real;
}

}  // namespace

fs::path Draft::real(const fs::path& source) const {
  if (checkout.empty() || !is_within(source, repository->top())) return source;
  const fs::path revised = checkout.native() + source.native().substr(repository->top().native().size());
  std::error_code no;
  return !is_allowed(source) || fs::exists(revised, no) ? revised : source;
}

bool Draft::is_allowed(const fs::path& source) const {
  if (around.allowed.empty()) return false;
  const fs::path path = resolved(source);
  const bool is_named = std::ranges::count(around.allowed, path) > 0 && !fs::is_directory(path);
  return is_named || (is_within_any(path, around.allowed) && !(around.sandbox && is_rivals(path)));
}

bool Draft::is_rivals(const fs::path& source) const {
  // A rival's folder that holds this bot's own makes no claim on it.
  for (fs::path path = source; path.has_relative_path() && !is_within(home, path);
       path = path.parent_path()) {
    if (around.rivals.contains(path)) return true;
  }
  return false;
}

bool Draft::is_off_limits(const fs::path& source) const {
  return std::ranges::count(around.off_limits, source) > 0;
}

bool Draft::may_have(const fs::path& source) const {
  if (is_allowed(source)) return true;
  const fs::path bytes = real(source);
  if (std::error_code no; !fs::exists(bytes, no)) return false;
  if (!is_lone && is_within(resolved(bytes), resolved(real(home))))
    return !(around.sandbox && is_rivals(source));
  const bool is_offered = is_within_any(source, offered) && resolved(bytes) == bytes && !is_rivals(source);
  return is_offered || (is_lone && !around.sandbox);
}

bool Draft::has_anything_under(const std::string& place) const {
  const auto next = files.lower_bound(place + "/");
  return folders.contains(place) || (next != files.end() && next->first.starts_with(place + "/"));
}

bool Draft::has_file_of(const std::vector<std::string_view>& extensions) const {
  return std::ranges::any_of(files, [&](const auto& file) { return has_extension(file.first, extensions); });
}

void Draft::add_file(const fs::path& place, const fs::path& source) {
  for (fs::path folder = place.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (files.contains(folder)) return;  // it is behind a link that is frozen as one
  }
  if (!has_anything_under(place)) files.try_emplace(place, SourceFile{.source = real(source)});
}

fs::path Draft::top() const {
  fs::path folder = home;
  const auto widen = [&](const fs::path& place) {
    while (!is_within(place, folder)) folder = folder.parent_path();
  };
  if (!files.empty()) {
    widen(files.begin()->first);
    widen(files.rbegin()->first);
  }
  return folder;
}

bool Draft::is_dirty() const {
  if (!checkout.empty() || !working_copy) return false;
  const auto is_frozen = [&](const fs::path& path) {
    const auto next = files.lower_bound(path.native() + "/");
    return files.contains(path) || (next != files.end() && is_within(next->first, path));
  };
  const auto is_frozen_or_gone = [&](const fs::path& path) {
    return is_frozen(path) || (!is_lone && !fs::exists(path));
  };
  return std::ranges::any_of(working_copy->changed, is_frozen_or_gone) ||
         std::ranges::any_of(working_copy->untracked, is_frozen);
}

Project Draft::freeze() const {
  const fs::path root = top();
  const auto relative = [&](const std::string& place) -> std::string {
    if (!is_within(place, root)) return fs::path(place).lexically_relative(root);
    return place.substr(std::min(place.size(), root.native().size() + (root.has_relative_path() ? 1 : 0)));
  };
  std::vector<std::pair<std::string, SourceFile>> listed;
  listed.reserve(files.size());
  for (const auto& [place, file] : files) listed.emplace_back(relative(place), file);
  Project project{
      beamref::freeze(around.cache, listed, fmt::format("{} {} {}", root.string(), name, checkout.empty())),
      relative(home), recipe.build, root.has_filename() ? root.filename() : "root"};
  for (const std::string& folder : folders) {
    const auto next = files.lower_bound(folder + "/");
    const bool is_empty = next == files.end() || !next->first.starts_with(folder + "/");
    if (is_empty && is_within(folder, root) && project.empty_folders.size() < most_empty_folders)
      project.empty_folders.push_back(relative(folder));
  }
  for (const auto& [place, path] : dependencies) project.dependencies.push_back({relative(place), path});
  for (const fs::path& file : outside_files) project.outside_files.push_back({file, digest_of_file(file)});
  project.readable.assign(readable.begin(), readable.end());
  for (const auto& [place, source] : left_out) {
    if (is_within(place, root.parent_path())) project.left_out.push_back(relative(place));
  }
  return project;
}

}  // namespace beamref
