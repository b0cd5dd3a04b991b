#include "entry/build/products.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "entry/file_kinds.hpp"
#include "entry/gather/presets.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

struct Contender {
  fs::path file;
  std::vector<std::string> command;
};

bool is_by_product(const fs::path& file) {
  const bool is_cargos = *file.begin() == "target" && std::distance(file.begin(), file.end()) > 3;
  return is_cargos || file.native().find("CMakeFiles/") != std::string::npos;
}

// A class file has its own name, such as org/demo/Main, and what is left of its path is the class path.
std::optional<Contender> main_class(const fs::path& start, const fs::path& file, const std::string& jars) {
  const std::string bytes = file_start(start / file, most_scanned_bytes);
  const auto has_constant = [&](std::string_view text) {
    return bytes.find(fmt::format("{}{}{}", '\0', static_cast<char>(text.size()), text)) != std::string::npos;
  };
  if (!has_constant("main") || !has_constant("([Ljava/lang/String;)V")) return std::nullopt;
  const std::string path = fs::path(file).replace_extension();
  std::size_t name_start = 0;
  while (!has_constant(path.substr(name_start)) && path.find('/', name_start) != std::string::npos)
    name_start = path.find('/', name_start) + 1;
  std::string name = path.substr(name_start);
  std::ranges::replace(name, '/', '.');
  return Contender{
      file, {"java", "-cp", (name_start > 0 ? path.substr(0, name_start - 1) + ":." : ".") + jars, name}};
}

}  // namespace

std::vector<fs::path> products_in(const fs::path& folder, const Snapshot& snapshot) {
  std::vector<fs::path> products;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
    if (entry.is_symlink() || !entry.is_regular_file()) continue;
    std::string path = entry.path().native().substr(folder.native().size() + 1);
    if (!std::ranges::binary_search(snapshot.files, path, {}, &FrozenFile::path))
      products.emplace_back(std::move(path));
  }
  std::ranges::sort(products);
  return products;
}

std::vector<std::string> command_for_product(const fs::path& folder, const Project& project,
                                             const Recipe& recipe, const std::string& name) {
  const fs::path start = folder / project.start;
  const auto from_start = [&](const fs::path& file) { return (folder / file).lexically_relative(start); };
  std::vector<fs::path> files = products_in(folder, project.snapshot);
  std::string jars;
  for (const FrozenFile& file : project.snapshot.files) {
    if (file.has_bytes() && has_extension(file.path, {".jar"})) jars += ":" + from_start(file.path).native();
    if (file.has_bytes() && project.build.empty()) files.emplace_back(file.path);
  }
  std::vector<Contender> candidates;
  std::vector<Contender> classes;
  for (fs::path& file : files) {
    file = from_start(file);
    if (is_by_product(file)) continue;
    if (has_extension(file, {".class"})) {
      if (std::optional<Contender> found = main_class(start, file, jars)) classes.push_back(*found);
    } else if (has_extension(file, {".jar"})) {
      candidates.push_back({file, {"java", "-jar", file}});
    } else if (is_native_program(start / file)) {
      candidates.push_back({file, {"./" + file.native()}});
    }
  }
  if (candidates.empty()) candidates = classes;
  const auto rank = [&](const Contender& candidate) {
    const std::string stem = candidate.file.stem();
    return std::tuple(stem != recipe.likely_name, usual_name_rank(candidate.file),
                      lower_case(stem).find("test") != std::string::npos);
  };
  if (!candidates.empty()) {
    const auto best = rank(std::ranges::min(candidates, {}, rank));
    std::erase_if(candidates, [&](const Contender& candidate) { return rank(candidate) != best; });
  }
  if (candidates.size() == 1) return candidates.front().command;
  std::vector<std::string> names(candidates.size());
  std::ranges::transform(candidates, names.begin(),
                         [](const Contender& candidate) { return candidate.file.native(); });
  reject_as_unclear(name, names, project.build,
                    candidates.empty() ? "./bot" : joined(candidates.front().command, " "));
}

}  // namespace beamref
