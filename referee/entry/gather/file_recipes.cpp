// recipe_for_file
#include <algorithm>

#include <fmt/format.h>

#include "entry/file_kinds.hpp"
#include "entry/gather/presets.hpp"
#include "entry/languages.hpp"
#include "entry/words.hpp"
#include "process/environment.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

// Beside the source, so that a program finds its files beside itself.
constexpr const char* built_program = "beamref-bot";
constexpr const char* built_classes = "beamref-classes";

// A name must not be taken for an option or a list of them.
std::string word_for(const fs::path& file) {
  return file.native().starts_with('-') || file.native().starts_with('@') ? "./" + file.native()
                                                                          : file.native();
}

std::string command_of(const Language& language, const std::vector<std::string>& files,
                       const std::string& program) {
  return language.tool() + " " +
         fmt::format(fmt::runtime(language.build), fmt::arg("program", shell_word(program)),
                     fmt::arg("files", command_line(files)));
}

// javac insists that a public class is in a file of its own name, which a submission often is not.
std::string public_class_of(const fs::path& source) {
  const std::string text = file_start(source, most_scanned_bytes);
  for (const std::string_view line : lines_of(without_byte_order_mark(text))) {
    if (!line.starts_with("public class ") && !line.starts_with("public final class ")) continue;
    const std::string_view rest = line.substr(line.find("class ") + 6);
    return std::string(rest.substr(0, rest.find_first_of(" {<\t/\r")));
  }
  return source.stem();
}

Recipe java_recipe(const Draft& draft, const fs::path& file, std::vector<std::string> files) {
  Recipe recipe{.likely_name = public_class_of(draft.files.at(draft.home / file).source)};
  if (recipe.likely_name != file.stem()) {
    files.front() =
        fmt::format("{}/{}.java", built_classes, fs::path(recipe.likely_name).filename().string());
    recipe.build =
        fmt::format("mkdir {} && cp {} && ", built_classes, command_line({word_for(file), files.front()}));
  }
  std::string class_path = ".";
  for (const auto& [place, source] : draft.files) {
    if (!draft.is_lone && has_extension(place, {".jar"}))
      class_path += ":" + fs::path(place).lexically_relative(draft.home).native();
  }
  files.insert(files.begin(), {"-cp", class_path, "-sourcepath", "."});
  recipe.build += command_of(language_named("Java"), files, built_classes);
  return recipe;
}

Recipe native_recipe(const Draft& draft, const Language& language, const fs::path& file,
                     std::vector<std::string> files) {
  const std::string program = (file.parent_path() / built_program).native();
  Recipe recipe{.run = {"./" + program}};
  std::vector<std::string> includes;
  for (const char* folder : {"include", "src"}) {
    if (!draft.is_lone && language.is_made_of("a.h") && draft.has_anything_under(draft.home / folder))
      includes.push_back(std::string("-I") + folder);
  }
  std::vector<std::string> objects;
  std::erase_if(files, [&](const std::string& source) {
    if (language_of(source) == &language) return false;
    objects.push_back(source + ".o");
    recipe.build += fmt::format("{} -O2 {} -c {} && ", language_of(source)->tool(), command_line(includes),
                                command_line({source, "-o", objects.back()}));
    return true;
  });
  if (!objects.empty()) objects.insert(objects.begin(), {"-x", "none"});
  files.insert(files.end(), objects.begin(), objects.end());
  files.insert(files.end(), includes.begin(), includes.end());
  recipe.build += command_of(language, files, program);
  return recipe;
}

}  // namespace

Recipe recipe_for_file(const Draft& draft, const fs::path& file, const std::vector<fs::path>& helpers) {
  const fs::path bytes = draft.files.at(draft.home / file).source;
  const Language* language = language_of(file);
  const bool has_shebang = !shebang_of(bytes).empty();
  if (has_extension(file, {".jar"})) return {.run = {"java", "-jar", word_for(file)}};
  if (language == nullptr && !has_shebang && is_shell_script(bytes))
    return {.run = {has_extension(file, {".bash"}) ? "bash" : "sh", word_for(file)}};
  if (language == nullptr || (!language->is_compiled() && has_shebang && is_executable_file(bytes)))
    return {.run = {"./" + file.native()}};
  if (!language->is_compiled()) return {.run = {language->tool(), word_for(file)}};

  std::vector<std::string> files{word_for(file)};
  for (const fs::path& helper : helpers) {
    const Language* own = language_of(helper);
    const bool belongs =
        own == language || (own != nullptr && own->is_made_of("a.h") && language->is_made_of("a.h"));
    // Rust finds its own modules, and Go its other packages.
    const bool is_listed =
        language->name != "Rust" && (language->name != "Go" || helper.parent_path() == file.parent_path());
    if (belongs && is_listed && helper != file &&
        !own->has_main(draft.files.at((draft.home / helper).lexically_normal()).source))
      files.push_back(word_for(helper));
  }
  if (language->name == "Java") return java_recipe(draft, file, files);
  const bool has_cpp = std::ranges::any_of(
      files, [](const std::string& source) { return language_of(source)->name == "C++"; });
  return native_recipe(draft, has_cpp ? language_named("C++") : *language, file, files);
}

}  // namespace beamref
