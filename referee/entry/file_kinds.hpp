// What a file is, going by its name or its first bytes.
#pragma once

#include "support/file_bytes.hpp"

namespace beamref {

inline constexpr std::size_t most_scanned_bytes = 4 << 20;

// These follow links, and are false for a path that cannot be looked at.
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);

// In lower case.
std::string extension_of(std::string_view file);
// In any letter case.
bool has_extension(const fs::path& file, const std::vector<std::string_view>& extensions);

// The words after #!, or none.
std::vector<std::string> shebang_of(const fs::path& file);
bool is_shell_script(const fs::path& file);
// Machine code that is not a library or an object file.
bool is_native_program(const fs::path& file);
// Something that can be named as a bot: one of the above, a source file or a jar.
bool is_program(const fs::path& file);
// A program in any language, or a file of the kinds that hold a bot's weights or settings.
bool is_code_or_model(const fs::path& file);

// A Makefile or the like, or a script that one might run.
bool is_build_script(const fs::path& file);

// Such as bot or Main: what a program is called when its folder says whose it is. The lowest is the
// likeliest.
int usual_name_rank(const fs::path& file);
bool has_usual_name(const fs::path& file);

// What comes and goes in a project without changing the bot: logs, editors' files, runs, caches and build
// trees.
bool is_litter(const fs::path& path, bool names_a_folder);

// Installed packages: node_modules, or a Python environment.
bool is_dependency_folder(const fs::path& folder);

}  // namespace beamref
