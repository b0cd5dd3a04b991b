#include "entry/spec.hpp"

#include <algorithm>
#include <array>

#include "entry/languages.hpp"
#include "entry/words.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::array<BuiltIn, 3> built_ins{{{"random", 1}, {"greedy", 1}, {"search", 1}}};
constexpr std::string_view built_in_prefix = "builtin:";
// A script that runs the bot comes before the bot.
constexpr std::array<std::string_view, 3> usual_names{"run", "main", "bot"};

bool is_file(const fs::path& path) {
  std::error_code no;
  return fs::is_regular_file(path, no);
}

bool is_program(const fs::path& path) {
  return is_executable_file(path) || (is_file(path) && language_of(path));
}

// Its only program, or the only one with the first usual name that any has.
std::optional<fs::path> program_in(const fs::path& folder) {
  std::vector<fs::path> programs = list_folder(folder);
  std::erase_if(programs, [](const fs::path& file) {
    return file.filename().string().starts_with('.') || !is_program(file);
  });
  for (const std::string_view name : usual_names) {
    const auto is_other = [&](const fs::path& file) { return lower_case(file.stem().string()) != name; };
    if (!std::ranges::all_of(programs, is_other)) std::erase_if(programs, is_other);
  }
  return programs.size() == 1 ? std::optional(programs.front()) : std::nullopt;
}

// The shell leaves a ~ alone inside quotes, and some shells do after NAME=.
fs::path path_from(const fs::path& directory, std::string_view word) {
  const char* home = std::getenv("HOME");
  if (word.starts_with("~/") && home != nullptr) return fs::path(home) / word.substr(2);
  if (word.starts_with("./") && !word.starts_with(".//")) word.remove_prefix(2);
  return directory / word;
}

const BuiltIn* built_in_named(std::string_view word) {
  if (word.starts_with(built_in_prefix)) word.remove_prefix(built_in_prefix.size());
  for (const BuiltIn& built_in : built_ins) {
    if (built_in.name == word) return &built_in;
  }
  return nullptr;
}

fs::path executable_of(const BuiltIn& built_in) {
  const fs::path own_folder = fs::read_symlink("/proc/self/exe").parent_path();
  for (const char* folder : {"bots", "../libexec/beamref"}) {
    const fs::path executable = (own_folder / folder / built_in.name).lexically_normal();
    if (is_executable_file(executable)) return executable;
  }
  fail("the built-in bot {} is missing from {}/../libexec/beamref; build or install beamref again",
       built_in.name, own_folder.string());
}

// Where the @ of FILE@REVISION is. A revision such as HEAD@{1} has one of its own, and so may a folder.
std::size_t revision_mark(std::string_view word, const fs::path& directory) {
  for (std::size_t at = word.find('@', 1); at != std::string_view::npos; at = word.find('@', at + 1)) {
    const fs::path file = path_from(directory, word.substr(0, at));
    if (at + 1 < word.size() && (is_file(file) || language_of(file) != nullptr)) return at;
  }
  return std::string_view::npos;
}

bool names_a_program(std::string_view word, const fs::path& directory) {
  return built_in_named(word) != nullptr || is_file(path_from(directory, word)) || find_on_path(word);
}

[[noreturn]] void fail_unknown(const std::string& word, const fs::path& file) {
  std::error_code no;
  if (fs::is_directory(file, no)) {
    throw UnusableBot(fmt::format(
        "{} is a folder with no one obvious program; name the bot's executable or source file in it", word));
  }
  if (is_file(file)) {
    throw UnusableBot(fmt::format(
        "{} is neither executable nor C, C++, Rust, Go, Java, Python or JavaScript source. Try chmod +x, or "
        "give a command line such as \"ruby bot.rb\"",
        word));
  }
  if (word.find_first_of("/.") != std::string::npos)
    throw UnusableBot(fmt::format("there is no file {}", word));
  std::vector<std::string> names;
  names.reserve(built_ins.size());
  for (const BuiltIn& built_in : built_ins) names.emplace_back(built_in.name);
  throw UnusableBot(fmt::format("'{}' is not a built-in bot ({}), a file, or a program on PATH.{}", word,
                                joined(names, ", "), did_you_mean(word, names)));
}

void resolve_program(Spec& spec, const std::string& word, const fs::path& directory) {
  const fs::path file = path_from(directory, word);
  const std::optional<fs::path> on_path = find_on_path(word);
  const std::size_t mark = revision_mark(word, directory);
  spec.built_in = built_in_named(word);
  if (is_program(file)) {
    if (spec.built_in != nullptr) {
      fail("'{0}' could be the built-in bot or the file of that name here; write {1}{0} or ./{0}", word,
           built_in_prefix);
    }
    if (on_path && !fs::equivalent(*on_path, file)) {
      fail("'{0}' could be the file of that name here or {1}; write ./{0} or {1}", word, on_path->string());
    }
    if (mark != std::string::npos && is_program(path_from(directory, word.substr(0, mark)))) {
      fail("'{}' could be the file of that name or a git revision of {}; rename the file", word,
           word.substr(0, mark));
    }
    spec.file = file;
  } else if (spec.built_in != nullptr) {
    spec.file = executable_of(*spec.built_in);
  } else if (on_path) {
    spec.file = *on_path;
    spec.on_path = true;
  } else if (mark != std::string::npos) {
    spec.file = path_from(directory, word.substr(0, mark));
    spec.revision = word.substr(mark + 1);
  } else {
    fail_unknown(word, file);
  }
}

}  // namespace

bool is_executable_file(const fs::path& path) { return is_file(path) && ::access(path.c_str(), X_OK) == 0; }

std::optional<fs::path> find_on_path(std::string_view name) {
  const char* variable = std::getenv("PATH");
  std::string_view folders = variable != nullptr ? variable : "/usr/local/bin:/usr/bin:/bin";
  while (!folders.empty() && name.find('/') == std::string_view::npos) {
    const std::string_view folder = folders.substr(0, folders.find(':'));
    folders.remove_prefix(std::min(folder.size() + 1, folders.size()));
    const fs::path candidate = fs::path(folder) / name;
    if (is_executable_file(candidate)) return fs::absolute(candidate);
  }
  return std::nullopt;
}

Spec split_name(std::string_view text, const fs::path& directory) {
  const std::size_t equals = text.find('=', 1);
  if (equals == std::string_view::npos) return {.command = std::string(text)};
  const std::string_view rest = text.substr(equals + 1);
  if (is_file(path_from(directory, text))) {
    if (!names_a_program(rest, directory)) return {.command = std::string(text)};
    fail("'{}' could be the file of that name, or a name for {}; write NAME=./FILE or pick another name",
         text, rest);
  }
  // The = may belong to a command line, as in "./bot --depth=3".
  const std::string_view first_word = text.substr(0, text.find_first_of(" \t"));
  const bool is_command =
      text.starts_with('\'') || text.starts_with('"') || names_a_program(first_word, directory) ||
      (first_word.size() < equals && (text.substr(0, equals).find(" -") != std::string_view::npos ||
                                      revision_mark(first_word, directory) != std::string_view::npos));
  if (is_command) return {.command = std::string(text)};
  return {.name = std::string(text.substr(0, equals)), .command = std::string(rest)};
}

bool is_usual_name(std::string_view stem) { return std::ranges::count(usual_names, lower_case(stem)) > 0; }

std::optional<Spec> try_to_resolve(const std::string& command, const fs::path& directory) try {
  Spec spec{.command = command};
  resolve(spec, directory);
  return spec;
} catch (const UnusableBot&) {
  return std::nullopt;
}

void resolve(Spec& spec, const fs::path& directory) {
  if (const auto program =
          spec.command.empty() ? std::nullopt : program_in(path_from(directory, spec.command))) {
    const std::string other = built_in_named(spec.command) != nullptr
                                  ? fmt::format("{}{}", built_in_prefix, spec.command)
                                  : find_on_path(spec.command).value_or("").string();
    if (!other.empty())
      fail("'{0}' could be the folder of that name here or another program; write ./{0} or {1}", spec.command,
           other);
    spec.file = program->lexically_normal();
    spec.in_folder = true;
    return;
  }
  const std::size_t mark = revision_mark(spec.command, directory);
  const bool is_one_path = is_file(path_from(directory, spec.command)) ||
                           (mark != std::string::npos && spec.command.find(' ', mark) == std::string::npos &&
                            is_file(path_from(directory, spec.command.substr(0, mark))));
  const std::vector<std::string> words = is_one_path ? std::vector{spec.command} : split_words(spec.command);
  if (words.empty() || words.front().empty())
    fail("a bot is missing: give a built-in name, a file or a command line");
  spec.arguments.assign(words.begin() + 1, words.end());
  for (std::string& argument : spec.arguments) {
    if (argument.starts_with("~/")) argument = path_from(directory, argument);
  }
  resolve_program(spec, words.front(), directory);
}

}  // namespace beamref
