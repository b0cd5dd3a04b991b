#include "entry/spec.hpp"

#include <algorithm>
#include <array>

#include "entry/file_kinds.hpp"
#include "entry/gather/archive.hpp"
#include "entry/languages.hpp"
#include "entry/runtimes.hpp"
#include "entry/words.hpp"
#include "process/environment.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr int search_revision = 3;
constexpr std::array<BuiltIn, 17> built_ins{{
    {"random", 1},
    {"greedy", 1},
    {"search", search_revision},
    {"rung1", search_revision, "--nodes 1 --noise 6"},
    {"rung2", search_revision, "--nodes 1 --noise 5"},
    {"rung3", search_revision, "--nodes 1 --noise 4"},
    {"rung4", search_revision, "--nodes 1 --noise 3"},
    {"rung5", search_revision, "--nodes 1 --noise 2"},
    {"rung6", search_revision, "--nodes 3"},
    {"rung7", search_revision, "--nodes 5"},
    {"rung8", search_revision, "--nodes 7"},
    {"rung9", search_revision, "--nodes 14"},
    {"rung10", search_revision, "--nodes 34"},
    {"rung11", search_revision, "--nodes 65"},
    {"rung12", search_revision, "--nodes 130"},
    {"rung13", search_revision, "--nodes 330"},
    {"rung14", search_revision, "--nodes 1200"},
}};
constexpr std::string_view built_in_prefix = "builtin:";
constexpr std::size_t nowhere = std::string_view::npos;

bool is_there(const fs::path& path) { return ::access(path.c_str(), F_OK) == 0; }

bool is_project(const fs::path& path) {
  std::error_code no;
  return fs::is_directory(path, no) || (is_there(path) && !archive_stem(path).empty());
}

bool is_bot(const fs::path& path) { return is_project(path) || is_program(path) || is_executable_file(path); }

const BuiltIn* built_in_named(std::string_view word) {
  if (word.starts_with(built_in_prefix)) word.remove_prefix(built_in_prefix.size());
  const auto* found = std::ranges::find(built_ins, word, &BuiltIn::name);
  return found == built_ins.end() ? nullptr : found;
}

fs::path executable_of(const BuiltIn& built_in) {
  const fs::path own_folder = fs::read_symlink("/proc/self/exe").parent_path();
  const std::string_view program = built_in.rung_options.empty() ? built_in.name : "search";
  for (const char* folder : {"bots", "../libexec/beamref"}) {
    const fs::path executable = (own_folder / folder / program).lexically_normal();
    if (is_executable_file(executable)) return executable;
  }
  fail("the built-in bot {} is missing from {}/../libexec/beamref; build or install beamref again", program,
       own_folder.string());
}

// Where the @ of PATH@REVISION is. A revision such as HEAD@{1} has one of its own, and so may a folder.
std::size_t revision_mark(std::string_view word, const fs::path& directory) {
  for (std::size_t at = word.find('@', 1); at != nowhere; at = word.find('@', at + 1)) {
    const fs::path path = path_from(directory, word.substr(0, at));
    if (at + 1 < word.size() && (is_there(path) || is_code_or_model(path) || language_of(path) != nullptr))
      return at;
  }
  return nowhere;
}

bool names_a_bot(std::string_view word, const fs::path& directory) {
  if (word.empty()) return false;
  return built_in_named(word) != nullptr || is_bot(path_from(directory, word)) || find_on_path(word) ||
         revision_mark(word, directory) != nowhere;
}

// "DEPTH=3 ./bot" sets a variable, and "NEW=python3 bot.py" names a bot.
bool starts_with_variable(std::string_view text, const fs::path& directory) try {
  const std::vector<std::string> words = split_words(text);
  const auto program = std::ranges::find_if_not(words, is_variable_setting);
  if (program == words.begin() || program == words.end() || !names_a_bot(*program, directory)) return false;
  const std::string value = words.front().substr(words.front().find('=') + 1);
  // As in "deep=DEPTH=4 ./bot".
  if (is_variable_setting(value) && std::isupper(static_cast<unsigned char>(value.front())) != 0)
    return false;
  if (is_there(path_from(directory, text.substr(text.find('=') + 1)))) return false;
  const bool takes_a_program = names_a_bot(value, directory) && built_in_named(value) == nullptr &&
                               (!is_project(path_from(directory, value)) || find_on_path(value));
  return !takes_a_program || value == "true" || value == "false" || value == "yes" || value == "test";
} catch (const Error&) {
  return false;
}

[[noreturn]] void reject_unknown(const std::string& word, const fs::path& file) {
  if (is_there(file)) {
    reject(
        "{} is neither executable nor C, C++, Rust, Go, Java, Python or JavaScript source. Try chmod +x, or "
        "give a command line such as \"ruby bot.rb\"",
        word);
  }
  if (word.find_first_of("/.") != nowhere) reject("there is no file {}", word);
  std::vector<std::string> names;
  names.reserve(built_ins.size());
  for (const BuiltIn& built_in : built_ins) names.emplace_back(built_in.name);
  reject("'{}' is not a built-in bot ({}), a file, or a program on PATH.{}", word, joined(names, ", "),
         did_you_mean(word, names));
}

void take_revision(Spec& spec, std::string& word, std::size_t start, std::size_t mark,
                   const fs::path& directory) {
  const std::string revision = word.substr(start + mark + 1);
  word.resize(start + mark);
  if (spec.revision.empty()) spec.revised = path_from(directory, word.substr(start));
  if (!spec.revision.empty() && spec.revision != revision)
    fail("a command runs in one revision, and this one names both {} and {}", spec.revision, revision);
  spec.revision = revision;
}

void resolve_first_word(Spec& spec, const fs::path& directory) {
  std::string& word = spec.first_word;
  const std::optional<fs::path> on_path = find_on_path(word);
  const std::size_t mark = revision_mark(word, directory);
  spec.built_in = built_in_named(word);
  spec.path = path_from(directory, word);
  // In "java -cp classes Main", a folder named java is not what is meant.
  const bool names_runtime =
      is_project(spec.path) && on_path && is_known_runtime(*on_path) && !spec.arguments.empty();
  const bool is_here = is_bot(spec.path) && !names_runtime;
  if (is_here) {
    const char* thing = is_project(spec.path) ? "folder" : "file";
    if (spec.built_in != nullptr) {
      fail("'{0}' could be the built-in bot or the {2} of that name here; write {1}{0} or ./{0}", word,
           built_in_prefix, thing);
    }
    if (on_path && !fs::equivalent(*on_path, spec.path))
      fail("'{0}' could be the {2} of that name here or {1}; write ./{0} or {1}", word, on_path->string(),
           thing);
    if (mark != nowhere && is_bot(path_from(directory, word.substr(0, mark)))) {
      fail("'{}' could be the file of that name or a git revision of {}; rename the file", word,
           word.substr(0, mark));
    }
  } else if (spec.built_in != nullptr) {
    spec.path = executable_of(*spec.built_in);
  } else if (on_path) {
    spec.path = *on_path;
    spec.on_path = true;
  } else if (word.find('@', 1) < word.size() - 1 && !is_there(spec.path)) {
    take_revision(spec, word, 0, mark != nowhere ? mark : word.find('@', 1), directory);
    spec.path = spec.revised;
  } else {
    reject_unknown(word, spec.path);
  }
}

Spec::Kind kind_of(const Spec& spec, const fs::path& directory) {
  if (spec.built_in != nullptr) return Spec::Kind::built_in;
  if (is_project(spec.path)) return Spec::Kind::project;
  const std::optional<std::size_t> script = script_among(spec, directory);
  const bool runs_a_source = script && language_of(spec.arguments[*script]) != nullptr;
  const bool is_tool =
      is_system_program(fs::weakly_canonical(spec.path)) || is_known_runtime(spec.path) ||
      (spec.on_path && (runs_a_source || (script && !runtime_around(spec.path).folders.empty())));
  return is_tool && spec.path != spec.revised ? Spec::Kind::tool : Spec::Kind::file;
}

}  // namespace

// The shell leaves a ~ alone inside quotes, and some shells do after NAME=.
fs::path path_from(const fs::path& directory, std::string_view word) {
  const char* home = std::getenv("HOME");
  const fs::path path =
      (word.starts_with("~/") && home != nullptr ? home / fs::path(word.substr(2)) : directory / word)
          .lexically_normal();
  return path.has_filename() ? path : path.parent_path();
}

NamedSpec split_name(std::string_view text, const fs::path& directory) {
  const std::size_t equals = text.find('=', 1);
  if (equals == nowhere) return {.text = std::string(text)};
  const std::string_view rest = text.substr(equals + 1);
  if (is_there(path_from(directory, text))) {
    if (!names_a_bot(rest, directory)) return {.text = std::string(text)};
    fail("'{}' could be the file of that name, or a name for {}; write NAME=./FILE or pick another name",
         text, rest);
  }
  // The = may belong to a command line, as in "./bot --depth=3".
  const std::string_view first_word = text.substr(0, text.find_first_of(" \t"));
  const bool is_command =
      text.starts_with('\'') || text.starts_with('"') || starts_with_variable(text, directory) ||
      (first_word.size() < equals &&
       (names_a_bot(first_word, directory) || text.substr(0, equals).find(" -") != nowhere)) ||
      is_bot(path_from(directory, first_word));
  if (is_command) return {.text = std::string(text)};
  return {std::string(text.substr(0, equals)), std::string(rest)};
}

std::optional<Spec> try_to_resolve(const std::string& text, const fs::path& directory) try {
  return resolve(text, directory);
} catch (const UnusableBot&) {
  return std::nullopt;
}

Spec resolve(const std::string& text, const fs::path& directory) {
  const std::size_t mark = revision_mark(text, directory);
  const bool is_one_path = !text.empty() && (is_there(path_from(directory, text)) ||
                                             (mark != nowhere && text.find(' ', mark) == nowhere &&
                                              is_there(path_from(directory, text.substr(0, mark)))));
  std::vector<std::string> words = is_one_path ? std::vector{text} : split_words(text);
  drop_env(words);
  const auto program =
      words.empty() ? words.end() : std::find_if_not(words.begin(), words.end() - 1, is_variable_setting);
  if (program == words.end() || program->empty())
    fail("a bot is missing: give a built-in name, a folder, a file or a command line");
  Spec spec{
      .first_word = *program, .variables = {words.begin(), program}, .arguments = {program + 1, words.end()}};
  resolve_first_word(spec, directory);
  for (std::string& argument : spec.arguments) {
    if (argument.starts_with("~/")) argument = path_from(directory, argument);
    const std::size_t start = value_start(argument);
    const std::size_t at = revision_mark(std::string_view(argument).substr(start), directory);
    if (at != nowhere && !is_there(directory / argument.substr(start)))
      take_revision(spec, argument, start, at, directory);
  }
  spec.kind = kind_of(spec, directory);
  return spec;
}

std::optional<std::size_t> script_among(const Spec& spec, const fs::path& directory) {
  for (std::size_t index = 0; index < spec.arguments.size(); ++index) {
    const std::string& word = spec.arguments[index];
    // What follows is a module, a class or the code itself, and then the bot's own arguments.
    if (word == "-m" || word == "-c" || is_class_path_option(word)) break;
    const fs::path path = path_from(directory, word);
    std::error_code no;
    const bool is_file = fs::is_regular_file(path, no) ||
                         (!spec.revision.empty() && path == spec.revised && !is_project(path));
    if (is_file && !is_litter(path, false) && !is_system_program(path)) return index;
  }
  return std::nullopt;
}

}  // namespace beamref
