#include "entry/gather/gather.hpp"

#include <algorithm>

#include "entry/file_kinds.hpp"
#include "entry/gather/archive.hpp"
#include "entry/gather/bot_ini.hpp"
#include "entry/gather/command_files.hpp"
#include "entry/gather/neighbours.hpp"
#include "entry/gather/presets.hpp"
#include "entry/languages.hpp"
#include "entry/runtimes.hpp"
#include "entry/words.hpp"
#include "process/environment.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t most_project_files_scanned = 300;

// With the links in its folders followed, and not its own.
fs::path located(const fs::path& path) { return fs::weakly_canonical(path.parent_path()) / path.filename(); }

// The organiser types entries/*, and an entrant may have handed in a link.
fs::path past_own_link(const Draft& draft, const fs::path& typed) {
  fs::path path = located(typed);
  if (!fs::is_symlink(path)) return path;
  fs::path target = fs::weakly_canonical(path);
  if (draft.around.sandbox && !is_within(target, path.parent_path()) && !is_system_program(target) &&
      !draft.is_allowed(target))
    reject("{} is a link that leads out of its folder. Name the bot itself, or let it have that with --allow",
           path.filename().string());
  return target;
}

void find_repository(Draft& draft, const Spec& spec, const Entrant& entrant, const fs::path& own) {
  const fs::path path = spec.revision.empty() ? own : fs::weakly_canonical(spec.revised);
  draft.repository = Repository::around(path, draft.around.workspace, draft.around.sandbox);
  if (spec.revision.empty()) return;
  if (!find_on_path("git")) fail("{} needs git, which is not on PATH", entrant.spec);
  if (!draft.repository) reject("{} is not in a git repository", spec.revised.filename().string());
  draft.commit = draft.repository->commit_of(entrant.commit.empty() ? spec.revision : entrant.commit);
  draft.checkout = draft.repository->checkout(draft.around.cache, draft.commit);
  for (const fs::path& needed : {path, own}) {
    if (fs::exists(draft.real(needed))) continue;
    reject("{} is not in revision {}{}", needed.lexically_relative(draft.repository->top()).string(),
           spec.revision,
           is_native_program(needed)
               ? ". To build the project at that revision, name its folder, as in .@HEAD"
               : "");
  }
}

void ask_git_about(Draft& draft, const fs::path& folder) {
  if (!draft.repository || !is_within(folder, draft.repository->top())) return;
  draft.working_copy =
      draft.repository->state_of(fs::is_directory(folder) ? folder : draft.repository->top());
  if (!draft.working_copy || !draft.checkout.empty()) return;
  // A folder that git ignores as a whole is no part of the repository.
  const auto holds_home = [&](const fs::path& path) { return is_within(draft.home, path); };
  if (std::ranges::any_of(draft.working_copy->ignored, holds_home)) draft.working_copy.reset();
  if (draft.working_copy) draft.commit = draft.working_copy->commit;
}

// Packages that git ignores come from the working copy, at a revision too.
void take_dependency(Draft& draft, const fs::path& place, const fs::path& folder) {
  if (draft.has_anything_under(place) || draft.dependencies.contains(place) || !fs::is_directory(folder) ||
      !is_dependency_folder(folder))
    return;
  const fs::path real = fs::canonical(folder);
  if (draft.around.sandbox && !is_within(real, folder.parent_path()) && !draft.is_allowed(real))
    reject("{} is a link that leads out of the bot's folder. Let the bot have it with --allow",
           folder.filename().string());
  // A copy of a Python environment would compile its modules anew at every start.
  if (folder.filename() != "node_modules" || !draft.add_folder(place, real, {real.parent_path()}))
    draft.dependencies.emplace(place, real);
}

void take_dependencies(Draft& draft) {
  const std::string tool = draft.recipe.run.empty() ? "" : fs::path(draft.recipe.run.front()).filename();
  std::vector<const char*> names;
  if (draft.has_file_of(language_named("Python").extensions) || tool.starts_with("python"))
    names = {".venv", "venv"};
  if (draft.has_file_of(language_named("JavaScript").extensions)) names.push_back("node_modules");
  std::vector<fs::path> folders = draft.bases;
  if (draft.repository && draft.working_copy) {
    for (fs::path folder = draft.home; is_within(folder, draft.repository->top());
         folder = folder.parent_path())
      folders.push_back(folder);
  }
  for (const fs::path& folder : folders) {
    for (const char* name : names) take_dependency(draft, draft.home / name, folder / name);
  }
}

// What the build will make again. Left in, it could be taken for up to date, and would change the
// fingerprint. A program may also be a tool that the project needs, so it becomes a neighbour.
void drop_build_products(Draft& draft) {
  std::erase_if(draft.files, [&](const auto& entry) {
    const auto& [place, file] = entry;
    const fs::path path = place;
    if (file.type == FileType::link) return false;
    if (has_extension(path, {".o", ".gch", ".class"})) return true;
    if (has_extension(path, {".d"})) return file_start(file.source, 256).find(".o:") != std::string::npos;
    const bool may_be_program =
        !path.has_extension() || has_extension(path, {".out", ".exe", ".elf", ".bin"});
    if (!may_be_program || draft.offered.contains(path) || !is_native_program(file.source)) return false;
    draft.left_out.emplace(place, place);
    return true;
  });
}

// An entry of a contest has no tripwires, so it gets all that it could want.
void take_ignored_files(Draft& draft) {
  for (const fs::path& ignored : draft.working_copy->ignored) {
    if (draft.left_out.contains(ignored) && !is_native_program(ignored) && draft.may_have(ignored))
      take_wanted(draft, ignored);
  }
}

void gather_folder(Draft& draft, const Spec& spec, const Entrant& entrant) {
  draft.is_lone = false;
  const fs::path path = draft.home = past_own_link(draft, spec.path);
  find_repository(draft, spec, entrant, path);
  const bool is_archive = !fs::is_directory(draft.real(path));
  if (is_archive) {
    draft.home = unpack(draft.around.cache, draft.real(path));
    draft.checkout.clear();
    draft.repository.reset();
  }
  ask_git_about(draft, draft.home);
  const bool is_working_copy = draft.checkout.empty() && !is_archive;
  std::vector<fs::path> installed;
  const auto takes = [&](const fs::path& place) {
    const bool is_installed = !place.has_extension() && is_dependency_folder(place);
    if (is_installed) installed.push_back(place);
    return !is_installed && !(draft.working_copy && draft.working_copy->ignored.contains(place));
  };
  const fs::path folder = fs::canonical(draft.real(draft.home));
  if (!draft.checkout.empty() && !is_within(folder, draft.checkout))
    reject("{} is a link that leads out of its revision", draft.name);
  draft.add_folder(draft.home, folder, {folder, true, is_working_copy ? std::function(takes) : nullptr});
  draft.recipe = recipe_for_folder(draft);
  draft.bases = {draft.home};
  for (const fs::path& place : installed) take_dependency(draft, place, place);
  take_dependencies(draft);

  std::vector<fs::path> texts;
  for (const auto& [place, file] : draft.files) {
    if (texts.size() == most_project_files_scanned) break;
    const bool is_text = language_of(place) != nullptr || has_extension(place, {".sh", ".h", ".hpp"}) ||
                         place == draft.home / bot_ini_name;
    if (is_text && place.find("/node_modules/") == std::string::npos && file.type != FileType::link)
      texts.emplace_back(place);
  }
  for (const fs::path& text : texts) take_named_neighbours(draft, text, text);
}

// So that a file whose name the bot computes late in a game is there from the start.
void take_tracked_files(Draft& draft, const fs::path& main) {
  if (!draft.working_copy || draft.around.sandbox) return;
  if (!draft.checkout.empty()) {
    if (!draft.add_folder(draft.repository->top(), draft.checkout, {draft.checkout}))
      draft.add_folder(draft.home, draft.real(draft.home), {draft.checkout});
    return;
  }
  std::vector<fs::path> tracked = draft.repository->tracked_files();
  if (std::ranges::count(tracked, main) == 0) return;
  if (tracked.size() > most_incidental_files)
    std::erase_if(tracked, [&](const fs::path& file) { return !is_within(file, draft.home); });
  std::erase_if(tracked,
                [](const fs::path& file) { return !fs::is_regular_file(file) || is_litter(file, false); });
  std::uint64_t bytes = 0;
  for (const fs::path& file : tracked) bytes += fs::file_size(file);
  if (tracked.size() > most_incidental_files || bytes > most_incidental_bytes) return;
  for (const fs::path& file : tracked) draft.add_file(file, file);
}

// Go compiles a folder's files together, and Node reads package.json to know how to load a file.
void take_companions(Draft& draft, const fs::path& main) {
  const Language* language = language_of(main);
  for (const fs::path& entry :
       language == nullptr ? std::vector<fs::path>() : list_folder(draft.real(draft.home))) {
    const fs::path file = draft.home / entry.filename();
    const bool is_go = language->name == "Go" && language->is_made_of(file) &&
                       !file.native().ends_with("_test.go") && !language->has_main(entry);
    const bool is_package = language->name == "JavaScript" && file.filename() == "package.json";
    if ((!is_go && !is_package) || draft.is_rivals(file) || !fs::is_regular_file(fs::symlink_status(entry)))
      continue;
    take_neighbour(draft, file, file);
    if (is_go && std::ranges::count(draft.imports, file) == 0) draft.imports.push_back(file);
  }
}

void gather_command(Draft& draft, const Spec& spec, const Entrant& entrant, const fs::path& directory) {
  const bool is_tool = spec.kind == Spec::Kind::tool;
  const std::optional<std::size_t> script = is_tool ? script_among(spec, directory) : std::nullopt;
  const std::size_t script_index = script.value_or(0);
  fs::path main = script    ? path_from(directory, spec.arguments[script_index])
                  : is_tool ? fs::path()
                            : spec.path;
  if (!main.empty()) main = spec.on_path && !script ? fs::canonical(main) : past_own_link(draft, main);
  draft.home = main.empty() ? directory : main.parent_path();
  find_repository(draft, spec, entrant, main.empty() ? directory : main);
  if (draft.repository && (!spec.on_path || script)) ask_git_about(draft, draft.repository->top());
  draft.bases = {draft.home};
  for (const fs::path& base : {directory, draft.working_copy ? draft.repository->top() : directory}) {
    if (std::ranges::count(draft.bases, base) == 0) draft.bases.push_back(base);
  }
  if (is_tool) draft.recipe.run = {spec.on_path ? spec.first_word : spec.path.native()};
  if (!main.empty()) {
    if (!draft.checkout.empty() && draft.real(main) != main &&
        !is_within(fs::canonical(draft.real(main)), draft.checkout))
      reject("{} is a link that leads out of its revision", main.filename().string());
    draft.add_file(main, main);
    take_tracked_files(draft, main);
    take_named_neighbours(draft, main, main);
    take_companions(draft, main);
  }
  if (script) {
    draft.recipe.run.insert(draft.recipe.run.end(), spec.arguments.begin(),
                            spec.arguments.begin() + script_index);
    take_files_on_command_line(draft, draft.recipe.run, directory);
    draft.recipe.run.push_back("./" + main.filename().native());
    draft.arguments.erase(draft.arguments.begin(), draft.arguments.begin() + script_index + 1);
  } else if (!is_tool) {
    std::vector<fs::path> helpers;
    for (const fs::path& place : draft.imports) {
      // A C or C++ source that another names is included by it, and a rival may be broken.
      if (!language_named("C++").is_made_of(place) && !draft.is_rivals(place))
        helpers.push_back(place.lexically_relative(draft.home));
    }
    draft.recipe = recipe_for_file(draft, main.filename(), helpers);
  }
  take_dependencies(draft);
}

}  // namespace

Draft gather(const Spec& spec, const Entrant& entrant, const Surroundings& around) {
  const fs::path directory = fs::weakly_canonical(entrant.directory);
  Draft draft{
      .around = around, .name = entrant.name, .variables = spec.variables, .arguments = spec.arguments};
  if (spec.kind == Spec::Kind::project) {
    gather_folder(draft, spec, entrant);
  } else {
    gather_command(draft, spec, entrant, directory);
  }
  // An entry's bot.ini must not be able to ask for files, so only the words that the user typed count.
  for (const auto& [words, typed] :
       {std::pair{&draft.variables, spec.variables.size()},
        std::pair{&draft.arguments, std::min(spec.arguments.size(), draft.arguments.size())}}) {
    std::vector<std::string> own(words->end() - typed, words->end());
    take_files_on_command_line(draft, own, directory);
    std::ranges::copy(own, words->end() - typed);
  }
  if (!draft.is_lone && !draft.recipe.build.empty()) drop_build_products(draft);
  list_left_out(draft);
  if (!draft.is_lone && around.sandbox && draft.working_copy && draft.checkout.empty())
    take_ignored_files(draft);
  return draft;
}

}  // namespace beamref
