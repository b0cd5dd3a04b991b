// What the user gave one command: its command line, over its section of the config file, over that file's
// general lines, over the defaults.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "support/error.hpp"

namespace beamref {

extern const Option<std::string> config_option;

class Arguments {
 public:
  // Reads the config file too, if the command has config_option. Fails on any value that is not valid.
  Arguments(const Command& command, const std::vector<std::string>& words);

  const std::vector<std::string>& operands() const { return operands_; }

  // The value given, or else the option's default. The command must list the option.
  template <typename Value>
  Value operator[](const Option<Value>& option) const {
    return std::any_cast<Value>(value_of(option));
  }

  // For a default that is known only now, or an option that the command may not have.
  template <typename Value>
  Value value_or(const Option<Value>& option, const std::type_identity_t<Value>& otherwise) const {
    return has(option) ? (*this)[option] : otherwise;
  }

  // Every occurrence of a repeated option, from all sources, the weakest first.
  template <typename Item>
  std::vector<Item> from_all_sources(const Option<std::vector<Item>>& option) const {
    return has(option) ? std::any_cast<std::vector<Item>>(gather(option)) : std::vector<Item>();
  }

  // Whether the user gave it.
  bool has(const AnyOption& option) const;
  // Fails if both were given in one place. Otherwise the stronger place wins. Returns whether `option`
  // stands.
  bool has_instead_of(const AnyOption& option, const AnyOption& rival) const;

 private:
  class Values;  // keeps Boost's headers out of the commands

  const std::any& value_of(const AnyOption& option) const;
  std::any gather(const AnyOption& option) const;

  std::vector<std::string> operands_;
  std::shared_ptr<Values> values_;
};

}  // namespace beamref
