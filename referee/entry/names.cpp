#include "entry/names.hpp"

#include <algorithm>

#include "entry/file_kinds.hpp"
#include "entry/gather/archive.hpp"
#include "entry/spec.hpp"
#include "entry/words.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t max_name_bytes = 80;

// What a bot could be called.
struct Label {
  std::string name;
  std::string folder;  // empty for the current one
};

// The module of "python3 -m mybot", or the class of "java -cp classes org.demo.Main".
std::string module_among(const Spec& spec) {
  for (std::size_t index = 0; index < spec.arguments.size(); ++index) {
    const std::string& word = spec.arguments[index];
    if (word == "-m" && index + 1 < spec.arguments.size()) return spec.arguments[index + 1];
    if (is_class_path_option(word)) ++index;
    if (spec.path.filename() == "java" && !word.starts_with('-')) return word.substr(word.rfind('.') + 1);
  }
  return {};
}

Label label_of(const Entrant& entrant) {
  const fs::path directory = entrant.directory;
  const auto label_for = [&](const fs::path& path) {
    std::error_code no;
    const std::string stem = fs::is_directory(path, no) ? path.filename().string() : archive_stem(path);
    const fs::path folder = path.parent_path();
    return Label{stem.empty() ? path.stem().string() : stem, folder == directory ? "" : folder.filename()};
  };
  std::optional<Spec> resolved = try_to_resolve(entrant.spec, directory);
  if (!resolved) return label_for(path_from(directory, entrant.spec));
  Spec& spec = *resolved;
  if (spec.built_in != nullptr) {
    spec.arguments.insert(spec.arguments.begin(), std::string(spec.built_in->name));
    return {joined(spec.arguments, " ")};
  }
  Label label = label_for(spec.path);
  if (spec.on_path) label.folder.clear();
  if (spec.kind == Spec::Kind::tool) {
    const std::optional<std::size_t> script = script_among(spec, directory);
    const std::string module = module_among(spec);
    label = script ? label_for(path_from(directory, spec.arguments[*script]))
                   : Label{module.empty() ? label.name : module};
  }
  if (!spec.revision.empty()) label = {label.name + "@" + spec.revision};
  return label;
}

// As in red/bot.py and blue/bot.py, the folder may be what tells bots apart.
const std::string& best_name(const Label& label, const std::vector<Label>& all) {
  const auto is_namesake = [&](const Label& other) {
    const bool is_alike =
        other.name == label.name || (has_usual_name(other.name) && has_usual_name(label.name));
    return is_alike && other.folder != label.folder;
  };
  return !label.folder.empty() && std::ranges::any_of(all, is_namesake) ? label.folder : label.name;
}

std::string unique_name(const std::string& wanted, std::span<const Entrant> taken) {
  std::string base = valid_utf8(wanted.empty() ? "bot" : wanted);
  std::size_t length = std::min(base.size(), max_name_bytes);
  while ((base[length] & 0xC0) == 0x80) --length;  // within a character
  base.resize(length);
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
    const NamedSpec spec = split_name(text, directory);
    entrants.push_back({spec.name, spec.text, directory});
  }
  std::vector<Label> labels(entrants.size());
  std::ranges::transform(entrants, labels.begin(), label_of);
  for (std::size_t bot = earlier.size(); bot < entrants.size(); ++bot) {
    std::string& name = entrants[bot].name;
    name = unique_name(name.empty() ? best_name(labels[bot], labels) : name, std::span(entrants).first(bot));
  }
  return entrants;
}

Entrant enter_beside(const std::string& text, std::span<const Entrant> played) {
  for (Entrant entrant : played) {
    const bool is_meant =
        text == "frozen:" + entrant.name ||
        ((text == entrant.name || text == entrant.spec) && !try_to_resolve(text, fs::current_path()));
    if (!is_meant) continue;
    if (entrant.frozen.empty()) {
      const std::optional<Spec> spec = try_to_resolve(entrant.spec, entrant.directory);
      if (!spec || spec->built_in == nullptr) continue;
      entrant.fingerprint.clear();  // only today's version is at hand
    }
    entrant.forfeit.reset();
    return entrant;
  }
  return enter({text}).front();
}

}  // namespace beamref
