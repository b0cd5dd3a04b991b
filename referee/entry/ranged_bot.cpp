#include "entry/ranged_bot.hpp"

#include <algorithm>

#include "entry/spec.hpp"
#include "entry/store/digest.hpp"
#include "entry/words.hpp"
#include "process/environment.hpp"

namespace beamref {
namespace {

fs::path place_of(const Draft& draft, const fs::path& source) {
  for (const auto& [place, file] : draft.files) {
    if (file.source == source) return place;
  }
  for (const auto& [place, left_out] : draft.left_out) {
    if (left_out == source) return place;
  }
  return source;
}

// A range may hold blanks, so each is first written without any.
std::vector<std::string> words_with_ranges(const std::string& spec) {
  const RangedText text(spec, RangedText::Syntax::command);
  return split_words(text.filled(std::vector<std::string>(text.ranges().size(), "{0..1}")));
}

}  // namespace

std::string spec_at_start(const Entrant& entrant) {
  if (!entrant.ranged) return entrant.spec;
  const RangedText text(entrant.spec, RangedText::Syntax::command);
  return text.filled(text.starts());
}

fs::path take_ranged_file(Draft& draft, const Entrant& entrant) {
  const Ranged& ranged = *entrant.ranged;
  const fs::path place = place_of(draft, path_from(fs::weakly_canonical(entrant.directory), ranged.file));
  if (!draft.is_lone && !draft.files.contains(place) && !is_within(place, draft.home))
    reject("{} is not among the bot's files. Put it in the bot's folder, or name it in the bot's command",
           ranged.file);
  if (draft.outside_files.contains(place))
    reject(
        "the bot names {} by its full path, so it would not see other values there. Have it use a relative "
        "path",
        ranged.file);
  const RangedText text(ranged.file_text, RangedText::Syntax::file);
  const fs::path source = draft.around.workspace / ("start-" + digest_of(ranged.file_text));
  if (!fs::exists(source)) replace_file(source, text.filled(text.starts()));
  if (is_executable_file(place)) fs::permissions(source, fs::perms::owner_exec, fs::perm_options::add);
  draft.files[place] = {.source = source};
  draft.left_out.erase(place);
  return place;
}

std::vector<Blank> blanks_in(const Program& program, const Entrant& entrant,
                             const std::string& file_in_view) {
  if (!entrant.ranged) return {};
  std::vector<std::string> words = words_with_ranges(entrant.spec);
  std::vector<std::string> at_start = split_words(spec_at_start(entrant));
  drop_env(words);
  drop_env(at_start);
  const auto variables = std::ranges::find_if_not(at_start, is_variable_setting) - at_start.begin();
  std::vector<Blank> blanks;
  for (int i = 0; i < std::ssize(words); ++i) {
    RangedText text(words[i], RangedText::Syntax::command);
    if (text.ranges().empty()) continue;
    // What was typed comes last in both lists.
    const bool is_variable = i < variables;
    const std::vector<std::string>& list = is_variable ? program.environment : program.arguments;
    const auto index = is_variable ? list.rend() - std::find(list.rbegin(), list.rend(), at_start[i]) - 1
                                   : std::ssize(list) - std::ssize(words) + i;
    if (i == variables || index < 0 || list[index] != at_start[i])
      reject("a range cannot be part of the name of a program or of a frozen file, as in {}", at_start[i]);
    blanks.push_back({is_variable ? Blank::Kind::variable : Blank::Kind::argument,
                      static_cast<std::size_t>(index), std::move(text)});
  }
  if (!has_ranged_file(entrant)) return blanks;
  const auto& entries = program.view.entries;
  const auto entry = std::ranges::find(entries, file_in_view, &ViewEntry::path);
  if (entry == entries.end())
    reject("{} is not among the files that the bot runs with", entrant.ranged->file);
  blanks.push_back({Blank::Kind::file,
                    static_cast<std::size_t>(entry - entries.begin()),
                    {entrant.ranged->file_text, RangedText::Syntax::file}});
  return blanks;
}

}  // namespace beamref
