#include "cli/map_files.hpp"

#include <algorithm>
#include <cstring>

#include <boost/algorithm/string/replace.hpp>

#include "game/state_writer.hpp"
#include "log/run.hpp"
#include "support/assets.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t max_map_bytes = 64 << 10;

template <typename Parse>
auto load(const fs::path& file, Parse parse) {
  std::string text = read_text_file(file, max_map_bytes);
  for (const std::string_view blank : wide_blanks) boost::replace_all(text, blank, " ");
  try {
    return parse(text);
  } catch (const MapError& problem) {
    fail("{}{}: {}", file.string(), problem.line > 0 ? fmt::format(":{}", problem.line) : "", problem.what());
  }
}

// What editors, file managers and people leave beside their maps.
bool is_clutter(const fs::path& file) {
  const std::string name = lower_case(file.filename().string());
  return name.starts_with('.') || name.starts_with("readme") || name.ends_with('~') ||
         name.ends_with(".md") || name == "thumbs.db" || name == "desktop.ini" || fs::is_directory(file);
}

}  // namespace

Board load_map(const fs::path& file) { return load(file, parse_map); }
State load_state(const fs::path& file) { return load(file, parse_state); }

std::vector<std::string> maps_in(const fs::path& folder) {
  std::vector<fs::path> files = list_folder(folder);
  std::erase_if(files, is_clutter);
  if (files.empty()) fail("{} is not a folder with map files in it", folder.string());
  if (files.size() > max_given_maps)
    fail("{} has {} files; the limit is {} maps", folder.string(), files.size(), max_given_maps);
  std::ranges::sort(
      files, [](const fs::path& a, const fs::path& b) { return ::strverscmp(a.c_str(), b.c_str()) < 0; });
  std::vector<std::string> maps;
  maps.reserve(files.size());
  for (const fs::path& file : files) maps.push_back(state_text(load_map(file), Role::defender));
  return maps;
}

std::vector<std::string> shipped_maps() {
  std::vector<std::string> maps;
  for (const Asset& file : all_assets()) {
    if (file.path.starts_with("maps/")) maps.emplace_back(file.text);
  }
  return maps;
}

}  // namespace beamref
