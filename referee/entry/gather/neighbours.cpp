#include "entry/gather/neighbours.hpp"

#include <algorithm>

#include "entry/file_kinds.hpp"
#include "entry/spec.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

// The folder above a bot's own may be /tmp or /home, and then it is not where its files are.
constexpr std::size_t most_neighbours_above = 200;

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

void refuse(const Draft& draft, const fs::path& source) {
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

bool take_what_build_missed(Draft& draft, const std::string& complaint) {
  std::vector<fs::path> missed;
  for (const auto& [place, source] : draft.left_out) {
    const auto is_said = [&, name = source.filename().native()](const char* ending) {
      return complaint.find(name + ending) != std::string::npos;
    };
    const std::array endings{": No such file", ": not found", "' file not found", "', needed by"};
    if (std::ranges::any_of(endings, is_said)) missed.emplace_back(place);
  }
  for (const fs::path& place : missed) {
    if (draft.left_out.contains(place)) take_wanted(draft, place);
  }
  return !missed.empty();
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
