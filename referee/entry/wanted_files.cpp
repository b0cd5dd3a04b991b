#include "entry/wanted_files.hpp"

#include <algorithm>

#include "entry/file_kinds.hpp"
#include "entry/gather/neighbours.hpp"
#include "entry/spec.hpp"
#include "entry/store/digest.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

std::string wanted_note(const Entrant& entrant) {
  return fmt::format("wanted by {} in {}", entrant.spec, entrant.directory);
}

// A bot that makes such a file when it is missing starts from nothing, and is silently weaker.
bool is_input(const fs::path& file) { return is_code_or_model(file) || file_start(file, 6) == "SQLite"; }

}  // namespace

void remember_wanted(const Cache& cache, const Entrant& entrant, const fs::path& place) {
  const std::string earlier = cache.recall(wanted_note(entrant)).value_or("");
  if (std::ranges::count(lines_of(earlier), place.native()) == 0)
    cache.remember(wanted_note(entrant), earlier + place.native() + "\n");
}

void take_remembered_files(Draft& draft, const Entrant& entrant) {
  const std::string wanted = draft.around.cache.recall(wanted_note(entrant)).value_or("");
  for (const std::string_view line : lines_of(wanted)) {
    const fs::path place = path_from(draft.home, line);
    if (draft.left_out.contains(place) && draft.may_have(draft.left_out.at(place))) take_wanted(draft, place);
  }
}

bool take_files_missed_in_trial(Draft& draft, Project& project, const Entrant& entrant,
                                const fs::path& folder, const Trial& trial) {
  const Cache& cache = draft.around.cache;
  const std::string note = fmt::format("trial of {} {} {}", entrant.fingerprint, draft.around.sandbox,
                                       digest_of_words(project.left_out));
  std::optional<std::string> outputs = cache.recall(note);
  if (!outputs) {
    const auto place_of = [&, top = draft.top()](std::size_t index) {
      return path_from(top, project.left_out[index]);
    };
    Tripwires tripwires(folder, project.left_out.size());
    std::set<std::size_t> missed = trial(tripwires);
    outputs.emplace();
    for (std::size_t index = 0; index < project.left_out.size(); ++index) {
      if (!fs::is_regular_file(fs::symlink_status(tripwires.written(index)))) continue;
      outputs->append(project.left_out[index] + "\n");
      if (is_input(draft.left_out.at(place_of(index)))) missed.insert(index);
    }
    for (const std::size_t index : missed) {
      if (draft.left_out.contains(place_of(index))) take_wanted(draft, place_of(index));
      remember_wanted(cache, entrant, place_of(index).lexically_relative(draft.home));
    }
    if (!missed.empty()) return true;
    cache.remember(note, *outputs);
  }
  for (const std::string_view output : lines_of(*outputs)) std::erase(project.left_out, output);
  return false;
}

}  // namespace beamref
