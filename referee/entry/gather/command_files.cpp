#include "entry/gather/command_files.hpp"

#include <algorithm>

#include "entry/file_kinds.hpp"
#include "entry/gather/neighbours.hpp"
#include "entry/runtimes.hpp"
#include "entry/spec.hpp"
#include "entry/store/digest.hpp"
#include "entry/words.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

// As --log and --trace-file are.
bool names_an_output(std::string_view option) {
  std::string words = lower_case(option);
  std::ranges::replace_if(
      words, [](unsigned char c) { return std::isalpha(c) == 0; }, ' ');
  return std::ranges::any_of(split_at(words, ' '), [](std::string_view word) {
    return word == "log" || word == "logfile" || word == "out" || word == "output" || word == "trace" ||
           word == "dump";
  });
}

class CommandFiles {
 public:
  CommandFiles(Draft& draft, const fs::path& directory) : draft_(draft), directory_(directory) {}

  // Returns the word that the bot is to get.
  std::string take(std::string_view word, std::string_view option) {
    if (word.empty()) return {};
    if (word.starts_with('/')) return take_absolute(path_from("/", word), word, option);
    const fs::path place = path_from(draft_.home, word);
    std::error_code no;
    const bool is_in_project = !draft_.is_lone && fs::exists(draft_.real(place), no);
    const fs::path source = is_in_project ? place : path_from(directory_, word);
    const fs::path bytes = draft_.real(source);
    if (fs::is_regular_file(bytes, no) && !is_litter(source, false) && !names_an_output(option)) {
      draft_.offered.insert(source);
      draft_.files.erase(place);
      take_neighbour(draft_, place, source);
    } else if (fs::is_directory(bytes, no)) {
      take_folder(place, source, is_class_path_option(option) || option == "-m" || option.ends_with("PATH="));
    } else if (bytes != source && fs::is_regular_file(source, no) && !is_litter(source, false) &&
               !names_an_output(option)) {
      reject("{} is not in the revision that {} runs in. Commit it, or lend it with --allow {}", word,
             draft_.name, shell_word(word));
    } else if (fs::is_directory(source.parent_path(), no) && is_within(place, draft_.home)) {
      draft_.folders.insert(place.parent_path());  // it may be meant to write there
    }
    return std::string(word);
  }

  // The module of "python3 -m bots.best", or the class of "java org.demo.Main".
  void take_module(std::string word) {
    take(word.substr(0, word.find('.')), "-m");
    std::ranges::replace(word, '.', '/');
    for (const char* extension : {".py", ".class"}) take(word + extension, "");
  }

 private:
  // A word such as "fast" may match a folder by chance, so the bot gets it only if it looks for it.
  void take_folder(const fs::path& place, const fs::path& source, bool holds_code) {
    draft_.offered.insert(source);
    if (is_within(draft_.home, place) || draft_.has_anything_under(place)) return;
    if (holds_code) return take_neighbour(draft_, place, source);
    draft_.left_out.insert_or_assign(place, source);
  }

  std::string take_absolute(const fs::path& source, std::string_view word, std::string_view option) {
    std::error_code no;
    const fs::path bytes = draft_.real(source);
    const bool is_class_folder = is_class_path_option(option) && fs::is_directory(bytes, no);
    const bool is_input = fs::is_regular_file(bytes, no) && fs::file_size(bytes) > 0 &&
                          !is_litter(source, false) && !names_an_output(option) &&
                          !is_system_program(source) && !is_known_runtime(source);
    if (!is_input && !is_class_folder) {
      if (fs::exists(source, no)) draft_.readable.insert(source);
      return std::string(word);
    }
    const fs::path place = is_within(source, draft_.home) ? source
                                                          : draft_.home / "beamref-inputs" /
                                                                std::to_string(++inputs_) / source.filename();
    draft_.offered.insert(source);
    take_neighbour(draft_, place, source);
    return std::string(home_mark) + place.lexically_relative(draft_.home).native();
  }

  Draft& draft_;
  const fs::path& directory_;
  int inputs_ = static_cast<int>(draft_.offered.size());
};

}  // namespace

void take_files_on_command_line(Draft& draft, std::vector<std::string>& words, const fs::path& directory) {
  CommandFiles files(draft, directory);
  const bool is_java = !draft.recipe.run.empty() && fs::path(draft.recipe.run.front()).filename() == "java";
  std::string previous;
  for (std::string& word : words) {
    const std::size_t start = value_start(word);
    const std::string option = start > 0 ? word.substr(0, start) : previous.starts_with('-') ? previous : "";
    const std::string value = word.substr(start);
    previous = word;
    std::vector<std::string> parts{value};
    if (is_class_path_option(option) || option.ends_with("PATH=")) {
      const std::vector<std::string_view> list = split_at(value, ':');
      parts.assign(list.begin(), list.end());
    } else if (!value.starts_with('/') && (option == "-m" || (is_java && !word.starts_with('-')))) {
      files.take_module(value);
    }
    for (std::string& part : parts) {
      const bool is_wildcard = is_class_path_option(option) && part.ends_with("/*");
      part = files.take(is_wildcard ? part.substr(0, part.size() - 2) : part, option) +
             (is_wildcard ? "/*" : "");
    }
    word = word.substr(0, start) + joined(parts, ":");
  }
}

}  // namespace beamref
