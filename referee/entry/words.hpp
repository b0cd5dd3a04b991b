#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace beamref {

// Splits a command line as a POSIX shell does, by blanks, quotes and backslashes. Nothing is expanded.
std::vector<std::string> split_words(std::string_view line);
// The line that splits into these words, and that a shell would run.
std::string command_line(const std::vector<std::string>& words);

// NAME=VALUE, as a shell takes it before a command.
bool is_variable_setting(std::string_view word);
// `env NAME=VALUE COMMAND` means the same without its first word.
void drop_env(std::vector<std::string>& words);
// Where the value starts in --weights=FILE or weights=FILE. For any other word, 0.
std::size_t value_start(std::string_view word);
// Java's -cp, whose value is a list.
bool is_class_path_option(std::string_view word);

}  // namespace beamref
