// take_named_neighbours
#include <algorithm>

#include "entry/file_kinds.hpp"
#include "entry/gather/neighbours.hpp"
#include "entry/mentions.hpp"
#include "entry/runtimes.hpp"
#include "entry/spec.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

class NameSearch {
 public:
  NameSearch(Draft& draft, const fs::path& place, const fs::path& source)
      : draft_(draft),
        language_(has_extension(place, {".class"}) ? &language_named("Java") : language_of(place)),
        pending_{{place, source}} {}

  void run() {
    while (!pending_.empty() && draft_.scanned.size() < most_incidental_files) {
      const auto [place, source] = pending_.front();
      pending_.erase(pending_.begin());
      if (draft_.scanned.insert(place).second) scan(place, source);
    }
  }

 private:
  void scan(const fs::path& place, const fs::path& source) {
    const fs::path bytes = draft_.real(source);
    is_script_ = is_shell_script(bytes) || place.filename() == "bot.ini";
    is_native_ = is_native_program(bytes);
    is_class_ = has_extension(place, {".class"});
    for (const auto& [word, mention] : mentions_in(bytes, language_)) {
      if (word.starts_with('/') && note_outside_file(word)) continue;
      const auto leads_somewhere = [&, &mention = mention](std::string_view name) {
        if (follow(place.parent_path(), source.parent_path(), name, mention)) return true;
        return std::ranges::any_of(
            draft_.bases, [&](const fs::path& base) { return follow(draft_.home, base, name, mention); });
      };
      std::ignore = std::ranges::any_of(tails_of(word), leads_somewhere);
    }
  }

  bool note_outside_file(const fs::path& file) {
    if (!is_file(file)) return false;
    const fs::path real = fs::canonical(file);
    const bool is_the_systems = is_system_program(real) || is_known_runtime(file) ||
                                is_within(real, "/etc") || is_within(real, "/usr") ||
                                is_within(real, "/proc") || is_within(real, "/sys");
    const bool is_source_of_this = is_native_ && language_of(real) != nullptr;
    if (is_the_systems || is_source_of_this || is_litter(real, false) || fs::is_empty(real)) return true;
    if (!is_code_or_model(real) && !draft_.files.contains(real)) return true;
    if (draft_.real(real) != real && !draft_.is_allowed(real)) {
      fail(
          "{} names {} by its full path, so it would read the working copy's and not its revision's. Open it "
          "by a "
          "relative path, or accept that with --allow {}",
          draft_.name, real.string(), shell_word(real.string()));
    }
    if (!draft_.around.sandbox || draft_.is_allowed(real)) draft_.outside_files.insert(real);
    return true;
  }

  // Most words are not names of anything, and this finds that out without a system call.
  bool has_entry_starting(const fs::path& folder, std::string_view name) {
    if (name.starts_with("./")) name.remove_prefix(2);
    if (name.starts_with("../")) return true;
    const auto [listed, is_new] = stems_.try_emplace(folder.native());
    const auto stem_of = [](std::string_view word) { return word.substr(0, word.find_first_of("./", 1)); };
    if (is_new) {
      for (const fs::path& real : {draft_.real(folder), folder}) {
        for (const fs::path& entry : list_folder(real))
          listed->second.emplace(stem_of(entry.filename().native()));
      }
    }
    return listed->second.contains(stem_of(name));
  }

  bool follow(const fs::path& place_folder, const fs::path& folder, std::string_view name,
              const Mention& mention) {
    bool is_found = has_entry_starting(folder, name) &&
                    follow_file(path_from(place_folder, name), path_from(folder, name), mention);
    if (!mention.is_imported) return is_found;
    std::string module(name);
    if (module.find('/') == std::string::npos) {
      module.erase(0, module.find_first_not_of('.'));
      module.erase(std::min(module.find('.'), module.size()));
    }
    if (module.empty() || !has_entry_starting(folder, module)) return is_found;
    for (const std::string_view extension : is_class_ ? language_->companions : language_->extensions) {
      const std::string file = module + std::string(extension);
      is_found |= follow_file(path_from(place_folder, file), path_from(folder, file), {.is_imported = true});
    }
    return follow_package(path_from(place_folder, module), path_from(folder, module)) || is_found;
  }

  // The sandbox lets a lone file have the sources beside it that are in its own language.
  bool may_import(const fs::path& source) const {
    const fs::path bytes = draft_.real(source);
    return draft_.may_have(source) || (draft_.is_lone && is_within(source, draft_.home) &&
                                       !draft_.is_rivals(source) && fs::canonical(bytes) == bytes);
  }

  bool follow_file(const fs::path& place, const fs::path& source, const Mention& mention) {
    const fs::path bytes = draft_.real(source);
    if (!is_file(bytes) || is_litter(source, false)) return false;
    const bool is_source = language_ != nullptr && language_->is_made_of(source);
    const bool is_import =
        is_source && (mention.is_imported || (mention.is_quoted && !has_extension(source, {".json"})));
    const bool is_spelled = is_script_ || (mention.is_quoted && source.has_extension());
    // A program's debugging information names its sources.
    const bool is_source_of_this =
        is_native_ && (language_of(source) != nullptr || language_named("C++").is_made_of(source));
    if ((!is_import && !is_spelled) || is_source_of_this) return false;
    if (!draft_.files.contains(place)) {
      if (!(is_import ? may_import(source) : draft_.may_have(source))) {
        if (draft_.is_lone && !draft_.is_rivals(source) && is_spelled) refuse(draft_, source);
        draft_.left_out.emplace(place, source);
        return true;
      }
      draft_.add_file(place, source);
    }
    if (is_import && std::ranges::count(draft_.imports, place) == 0) draft_.imports.push_back(place);
    if (is_source) pending_.emplace_back(place, source);
    if (!is_source && is_program(bytes)) take_named_neighbours(draft_, place, source);
    return true;
  }

  bool follow_package(const fs::path& place, const fs::path& source) {
    const fs::path folder = draft_.real(source);
    if (!is_folder(folder) || is_within(draft_.home, source) || is_litter(folder, true) ||
        is_dependency_folder(folder) || !may_import(source) || !draft_.scanned.insert(place).second) {
      return false;
    }
    Draft package{draft_.around, draft_.name, draft_.home};
    package.add_folder(place, folder, {fs::canonical(folder)});
    for (const auto& [member, file] : package.files) {
      if (!language_->is_made_of(member) || has_extension(member, {".json"})) continue;
      draft_.files.insert({member, file});
      pending_.emplace_back(member, source / fs::path(member).lexically_relative(place));
    }
    return true;
  }

  Draft& draft_;
  const Language* language_;
  std::vector<std::pair<fs::path, fs::path>> pending_;
  std::map<std::string, std::set<std::string, std::less<>>> stems_;
  bool is_script_ = false;
  bool is_native_ = false;
  bool is_class_ = false;
};

}  // namespace

void take_named_neighbours(Draft& draft, const fs::path& place, const fs::path& source) {
  NameSearch(draft, place, source).run();
}

}  // namespace beamref
