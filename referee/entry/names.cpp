#include "entry/names.hpp"

#include <algorithm>

#include "entry/own_files.hpp"
#include "entry/spec.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t max_name_bytes = 80;

// What a bot could be called.
struct Label {
  std::string name;
  std::string folder;  // empty for the current one
};

Label label_of(const Entrant& entrant) {
  const fs::path directory = entrant.directory;
  const auto label_for = [&](const fs::path& file) {
    const fs::path folder = (directory / file).lexically_normal().parent_path();
    return Label{file.stem(), folder == directory ? "" : folder.filename()};
  };
  std::optional<Spec> resolved = try_to_resolve(entrant.spec, directory);
  if (!resolved) return label_for(entrant.spec.substr(0, entrant.spec.find_last_not_of('/') + 1));
  Spec& spec = *resolved;
  if (spec.in_folder) return {spec.file.parent_path().filename()};
  if (spec.built_in != nullptr) {
    spec.arguments.insert(spec.arguments.begin(), std::string(spec.built_in->name));
    return {joined(spec.arguments, " ")};
  }
  if (!spec.revision.empty()) return {spec.file.stem().string() + "@" + spec.revision};
  if (!spec.on_path) return label_for(spec.file);
  for (const std::string& argument : spec.arguments) {
    if (argument.find(' ') == std::string::npos && is_code_or_model(directory / argument))
      return label_for(argument);
  }
  return {spec.file.stem()};
}

// As in red/bot.py and blue/bot.py, the folder may be what tells bots apart.
const std::string& best_name(const Label& label, const std::vector<Label>& all) {
  const auto is_namesake = [&](const Label& other) {
    const bool is_alike =
        other.name == label.name || (is_usual_name(other.name) && is_usual_name(label.name));
    return is_alike && other.folder != label.folder;
  };
  return !label.folder.empty() && std::ranges::any_of(all, is_namesake) ? label.folder : label.name;
}

std::string unique_name(const std::string& wanted, std::span<const Entrant> taken) {
  const std::string base = valid_utf8(wanted.empty() ? "bot" : wanted.substr(0, max_name_bytes));
  std::string name = base;
  for (int number = 2; std::ranges::count(taken, name, &Entrant::name) > 0; ++number) {
    name = fmt::format("{}-{}", base, number);
  }
  return name;
}

}  // namespace

std::vector<Entrant> enter(const std::vector<std::string>& texts, std::span<const Entrant> earlier) {
  const fs::path directory = fs::current_path();
  std::vector<Entrant> entrants(earlier.begin(), earlier.end());
  for (const std::string& text : texts) {
    const Spec spec = split_name(text, directory);
    entrants.push_back({spec.name, spec.command, directory});
  }
  std::vector<Label> labels(entrants.size());
  std::ranges::transform(entrants, labels.begin(), label_of);
  for (std::size_t bot = earlier.size(); bot < entrants.size(); ++bot) {
    std::string& name = entrants[bot].name;
    name = unique_name(name.empty() ? best_name(labels[bot], labels) : name, std::span(entrants).first(bot));
  }
  return entrants;
}

}  // namespace beamref
