// What the user gave one command, on the command line and in the config file.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "cli/command.hpp"
#include "support/error.hpp"
#include "support/quantities.hpp"

namespace beamref {

struct Setting {
  std::vector<std::string> values;  // for a flag, "true" or "false"
  std::string origin;               // "--seed", or "beamref.ini:3: seed"

  bool is_from_command_line() const { return origin.starts_with("--"); }
};

using SettingsByName = std::map<std::string, Setting, std::less<>>;

class Arguments {
 public:
  // Reads the config file too, if the command has --config.
  Arguments(const Command& command, const std::vector<std::string>& words);

  const std::vector<std::string>& operands() const { return operands_; }

  bool has(std::string_view name) const { return settings_.contains(name); }
  // Fails if both were given in one place. Otherwise the command line's wins. Returns whether `name` stands.
  bool has_instead_of(std::string_view name, std::string_view rival) const;

  // Each fails with the option's name and a value that would work.
  bool flag(std::string_view name, bool otherwise = false) const;
  std::string text(std::string_view name, std::string_view otherwise = "") const;
  std::vector<std::string> texts(std::string_view name) const;
  std::uint64_t count(std::string_view name, std::uint64_t least, std::uint64_t most,
                      std::uint64_t otherwise) const;
  Duration duration(std::string_view name, Duration otherwise) const;
  std::uint64_t size(std::string_view name, std::uint64_t otherwise) const;
  // The place of the value among `choices`.
  int choice(std::string_view name, std::span<const std::string_view> choices, int otherwise = 0) const;

  // Runs `parse` on the option's last value, and puts the option's name before any Error.
  template <typename Value, typename Parse>
  Value parsed(std::string_view name, Value otherwise, Parse parse) const {
    const auto setting = settings_.find(name);
    if (setting == settings_.end()) return otherwise;
    try {
      return parse(setting->second.values.back());
    } catch (const Error& problem) {
      fail("{}: {}", setting->second.origin, problem.what());
    }
  }

 private:
  std::vector<std::string> operands_;
  SettingsByName settings_;
};

// The place of `word`, in any letter case, among `choices`.
int choose(std::string_view word, std::span<const std::string_view> choices);

}  // namespace beamref
