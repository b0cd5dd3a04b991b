#include "entry/gather/neighbours.hpp"

#include <algorithm>

#include "entry/file_kinds.hpp"
#include "entry/mentions.hpp"
#include "entry/runtimes.hpp"
#include "entry/spec.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

// The folder above a bot's own may be /tmp or /home, and then it is not where its files are.
constexpr std::size_t most_neighbours_above = 200;

bool is_file(const fs::path& path) {
  std::error_code no;
  return fs::is_regular_file(path, no);
}

bool is_folder(const fs::path& path) {
  std::error_code no;
  return fs::is_directory(path, no);
}

[[noreturn]] void refuse(const Draft& draft, const fs::path& source) {
  const std::string shown = source.lexically_proximate(fs::current_path());
  const std::string allow = "--allow " + shell_word(draft.name + "=" + shown);
  if (!fs::exists(draft.real(source)) && !draft.checkout.empty()) {
    fail(
        "{} wants {}, which is not in its revision, and it would not play as it should without. Commit the "
        "file, or "
        "lend it the working copy's with {}",
        draft.name, shown, allow);
  }
  if (!draft.is_lone)
    reject("{} wants {}, which is outside its folder. Move it in, or give it with {}", draft.name, shown,
           allow);
  fail(
      "{} wants {}, which the sandbox hides: a bot that is named as a lone file may lie among private files "
      "or "
      "rivals. Give it the file with {}, or put the bot in a folder of its own and name that",
      draft.name, shown, allow);
}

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

void leave_out_contents(Draft& draft, const fs::path& place, const fs::path& source) {
  for (const fs::path& entry : list_folder(draft.real(source))) {
    const fs::path inner_place = place / entry.filename();
    const fs::path inner_source = source / entry.filename();
    if (draft.files.contains(inner_place) || draft.dependencies.contains(inner_place) ||
        is_within(draft.home, inner_place))
      continue;
    if (draft.has_anything_under(inner_place)) {
      if (!fs::is_symlink(entry) && !is_dependency_folder(entry))
        leave_out_contents(draft, inner_place, inner_source);
      continue;
    }
    const bool is_hidden_rival = draft.around.sandbox && draft.is_rivals(inner_source);
    const bool is_a_folder = is_folder(entry);
    if ((is_a_folder || is_file(entry)) && !is_litter(entry, is_a_folder) && !is_hidden_rival &&
        !draft.is_off_limits(inner_source) && !has_extension(entry, {".o", ".d"})) {
      draft.left_out.emplace(inner_place, inner_source);
    }
  }
}

}  // namespace

void take_named_neighbours(Draft& draft, const fs::path& place, const fs::path& source) {
  NameSearch(draft, place, source).run();
}

void take_neighbour(Draft& draft, const fs::path& place, const fs::path& source) {
  const fs::path bytes = draft.real(source);
  if (!is_folder(bytes)) {
    draft.add_file(place, source);
    if (is_program(bytes) || has_extension(source, {".class"})) take_named_neighbours(draft, place, source);
  } else if (is_dependency_folder(bytes)) {
    draft.dependencies.emplace(place, fs::canonical(bytes));
  } else {
    if (!draft.add_folder(place, bytes, {fs::canonical(bytes)})) draft.folders.insert(place);
    leave_out_contents(draft, place, source);
  }
}

void list_left_out(Draft& draft) {
  if (draft.is_lone) {
    for (const fs::path& base : draft.bases) leave_out_contents(draft, draft.home, base);
    const fs::path above = draft.home.parent_path();
    if (list_folder(draft.real(above)).size() <= most_neighbours_above)
      leave_out_contents(draft, above, above);
  }
  for (const fs::path& ignored : draft.working_copy ? draft.working_copy->ignored : std::set<fs::path>()) {
    const bool is_near =
        ignored.parent_path() == draft.home || draft.has_anything_under(ignored.parent_path());
    if (is_near && !is_within(draft.home, ignored) && !is_litter(ignored, is_folder(ignored)) &&
        !draft.is_off_limits(ignored) && !has_extension(ignored, {".o", ".d"})) {
      draft.left_out.emplace(ignored, ignored);
      if (!draft.is_lone && draft.has_anything_under(ignored)) leave_out_contents(draft, ignored, ignored);
    }
  }
  std::erase_if(draft.left_out, [&](const auto& entry) {
    return draft.files.contains(entry.first) || draft.dependencies.contains(entry.first) ||
           draft.has_anything_under(entry.first);
  });
}

void refuse_if_build_wants_more(const Draft& draft, const std::string& complaint) {
  for (const auto& [place, source] : draft.left_out) {
    const std::string name = source.filename();
    const bool is_missed = complaint.find(name + ": No such file") != std::string::npos ||
                           complaint.find(name + "' file not found") != std::string::npos;
    if (is_missed && !draft.may_have(source)) refuse(draft, source);
  }
}

void take_wanted(Draft& draft, const fs::path& place) {
  const fs::path source = draft.left_out.at(place);
  const bool leads_to_allowed = std::ranges::any_of(
      draft.around.allowed, [&](const fs::path& path) { return path != source && is_within(path, source); });
  if (draft.may_have(source)) {
    take_neighbour(draft, place, source);
  } else if (leads_to_allowed) {
    draft.folders.insert(place);
    leave_out_contents(draft, place, source);
  } else {
    refuse(draft, source);
  }
  list_left_out(draft);
}

}  // namespace beamref
