#include "cli/command.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace beamref {

const AnyOption* Command::find_option(std::string_view typed) const {
  const auto option = std::ranges::find_if(options, [&](const AnyOption& any) {
    return typed == any.name || (any.is_flag() && typed.starts_with("no-") && typed.substr(3) == any.name);
  });
  return option == options.end() ? nullptr : &*option;
}

std::string Command::suggest_option(std::string_view typed, std::string_view dashes) const {
  std::vector<std::string> names;
  names.reserve(options.size());
  for (const AnyOption& option : options) names.push_back(option.name);
  std::string text = did_you_mean(typed, names);
  return text.empty() ? text : text.insert(text.find('\'') + 1, dashes);
}

}  // namespace beamref
