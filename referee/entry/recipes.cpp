#include "entry/recipes.hpp"

#include <algorithm>

#include "entry/own_files.hpp"
#include "entry/spec.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

using Words = std::vector<std::string>;
using enum Language::Id;

constexpr std::string_view main_class_placeholder = "<main class>";
constexpr std::size_t most_scanned_bytes = 1 << 20;

fs::path tool_for(const Language& language) {
  for (const std::string_view name : language.tools) {
    if (const std::optional<fs::path> tool = find_on_path(name)) return *tool;
  }
  throw UnusableBot(
      fmt::format("a {} bot needs {}, which is not on PATH", language.name, language.tools.front()));
}

// javac insists that a public class is in a file of its own name, which a submission often is not.
fs::path java_file_named_for_its_class(const fs::path& source, const fs::path& folder) {
  std::string text = file_start(source, fs::file_size(source));
  const bool has_byte_order_mark = text.starts_with("\xEF\xBB\xBF");
  if (has_byte_order_mark) text.erase(0, 3);
  std::string name = source.stem();
  for (const std::string_view line : lines_of(text)) {
    if (!line.starts_with("public class ") && !line.starts_with("public final class ")) continue;
    const std::string_view rest = line.substr(line.find("class ") + 6);
    name = rest.substr(0, rest.find_first_of(" {<\t/"));
  }
  if (name == source.stem() && !has_byte_order_mark) return source;
  fs::path copy = folder / (name + ".java");
  replace_file(copy, text);
  return copy;
}

// Paths are relative to where the compiler starts, so that its messages name them as the user did.
Words compiler_arguments(const Bot& bot, const Language& language, const fs::path& directory) {
  const auto shown = [&](const fs::path& file) {
    const std::string path = is_within(file, directory) ? file.lexically_relative(directory) : file;
    return path.starts_with('-') || path.starts_with('@') ? "./" + path : path;
  };
  const fs::path& source = bot.named_paths.front();
  const std::string executable = build_folder(bot) / "bot";
  Words words;
  switch (language.id) {
    case c: return {"-O2", "-pthread", "-o", executable, "-x", "c", shown(source), "-lm"};
    case cpp: return {"-O2", "-std=gnu++20", "-pthread", "-o", executable, "-x", "c++", shown(source)};
    case rust: return {"-O", "--edition=2021", "--crate-name=bot", "-o", executable, shown(source)};
    case go:
      words = {"build", "-o", executable, shown(source)};
      for (const fs::path& file : bot.imports) {
        if (file.parent_path() == source.parent_path() && file.extension() == ".go")
          words.push_back(shown(file));
      }
      return words;
    default:
      words = {"-J-XX:-UsePerfData",
               "-J-XX:TieredStopAtLevel=1",
               "-proc:none",
               "-XDstringConcat=inline",  // the default way adds a third to a short game

               "-encoding",
               "UTF-8",
               "-cp",
               build_folder(bot),
               "-d",
               build_folder(bot),
               shown(java_file_named_for_its_class(source, build_folder(bot)))};
      for (const fs::path& file : bot.imports) {
        // Any word can name a class, so what was found may be another bot.
        if (file_start(file, most_scanned_bytes).find("void main(") == std::string::npos)
          words.push_back(shown(file));
      }
      return words;
  }
}

std::string java_main_class(const fs::path& classes, const fs::path& source) {
  std::vector<fs::path> found;
  for (const fs::path& file : fs::recursive_directory_iterator(classes)) {
    const std::string bytes = file.extension() == ".class" ? file_start(file, most_scanned_bytes) : "";
    // Both are in the constant pool of a class that has `main(String[])`.
    if (bytes.find(std::string_view("\0\4main", 6)) != std::string::npos &&
        bytes.find("([Ljava/lang/String;)V") != std::string::npos) {
      found.push_back(file);
    }
  }
  if (found.empty())
    throw UnusableBot(fmt::format("{} has no class with a main method", source.filename().string()));
  const fs::path best = std::ranges::min(
      found, {}, [&](const fs::path& file) { return std::pair(file.stem() != source.stem(), file); });
  std::string name = best.lexically_relative(classes).replace_extension();
  std::ranges::replace(name, '/', '.');
  return name;
}

}  // namespace

fs::path build_folder(const Bot& bot) { return bot.private_folder / "build"; }

void plan_build(Bot& bot, const Language& language, RuntimeFinder& finder, std::uint64_t memory_limit) {
  const fs::path& source = bot.named_paths.front();
  const Runtime& tool = bot.runtimes.emplace_back(finder.find(tool_for(language), bot.entrant.directory));
  Words first_arguments;
  if (language.is_interpreted()) {
    bot.program.executable = tool.executable;
    first_arguments = language.id == python ? Words{"-B", source} : Words{source};
  } else {
    fs::create_directories(build_folder(bot));
    const bool is_checked_out = is_within(source, bot.private_folder);
    const fs::path directory =
        language.id == go || is_checked_out ? source.parent_path().string() : bot.entrant.directory;
    bot.compiler = Program{tool.executable, compiler_arguments(bot, language, directory), directory};
    bot.program.executable = build_folder(bot) / "bot";
  }
  if (language.id == go) bot.compiler->environment = {"CGO_ENABLED=0", "GOTOOLCHAIN=local"};
  if (language.id == java) {
    bot.program.executable = fs::canonical(tool.executable).replace_filename("java");
    // Left alone, the heap is sized for the whole machine and fills with garbage past the bot's limit.
    first_arguments = {"-XX:+UseSerialGC",
                       "-XX:-UsePerfData",
                       fmt::format("-Xmx{}k", memory_limit / 1024 * 3 / 4),
                       "-cp",
                       build_folder(bot),
                       std::string(main_class_placeholder)};
  }
  bot.program.arguments.insert(bot.program.arguments.begin(), first_arguments.begin(), first_arguments.end());
}

void finish_build(Bot& bot) {
  const fs::path& source = bot.named_paths.front();
  if (language_of(source)->id == java) {
    *std::ranges::find(bot.program.arguments, main_class_placeholder) =
        java_main_class(build_folder(bot), source);
    return;
  }
  // A confined linker may not chmod.
  std::error_code missing;
  fs::permissions(bot.program.executable, fs::perms::owner_all, missing);
  if (missing) throw UnusableBot(fmt::format("{} does not build to a program", source.filename().string()));
}

}  // namespace beamref
