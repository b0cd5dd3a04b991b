// An option is declared once, with its type, help and default, and is read by that declaration:
//   const Option cases_option{"cases", value::count(1, 100), "How many to play.", 1};
//   const int cases = arguments[cases_option];
#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "support/quantities.hpp"

namespace beamref {

template <typename Value>
struct ValueType {
  // Empty for a flag. Words parted by | are the choices, and words parted by spaces are as many values.
  std::string placeholder;
  std::function<Value(const std::string&)> parse;  // throws an Error that says what would work
  std::function<std::string(const Value&)> show;   // needed only to show a default
};

// What the parser and the help need of an option, whatever its type.
struct AnyOption {
  std::string name;
  std::string placeholder;
  std::string help;
  std::any default_value;
  // Adds one occurrence to `value`, which is empty before the first.
  std::function<void(std::any& value, const std::string& text)> take;

  bool is_flag() const { return placeholder.empty(); }
};

// The sentence with "(default: ...)" before its full stop.
std::string with_default(std::string_view help, std::string_view shown);

template <typename Value>
class Option {
 public:
  // Unless it is given, this reads as Value().
  Option(const char* name, const ValueType<Value>& type, std::string_view help)
      : any_{name, type.placeholder, std::string(help), Value(),
             [parse = type.parse](std::any& value, const std::string& text) { keep(value, parse(text)); }} {}

  Option(const char* name, const ValueType<Value>& type, std::string_view help,
         const std::type_identity_t<Value>& default_value)
      : Option(name, type, with_default(help, type.show(default_value))) {
    any_.default_value = default_value;
  }

  operator const AnyOption&() const { return any_; }  // NOLINT(*-explicit-*): listed among other types

  // For a command in which it means something else.
  AnyOption with_help(std::string_view help) const {
    AnyOption option = any_;
    option.help = help;
    return option;
  }

 private:
  // The last occurrence wins, except that a list gathers them all.
  static void keep(std::any& kept, const auto& value) { kept = value; }
  template <typename Item>
  static void keep(std::any& kept, const std::vector<Item>& items) {
    if (!kept.has_value()) kept = std::vector<Item>();
    for (const Item& item : items) std::any_cast<std::vector<Item>&>(kept).push_back(item);
  }

  AnyOption any_;
};

// The place of `word`, in any letter case, among `choices`.
int choose(std::string_view word, std::span<const std::string_view> choices);
std::string choices_text(std::span<const std::string_view> choices);

namespace value {

ValueType<bool> flag();
ValueType<std::string> text(const char* placeholder);
ValueType<Duration> duration();
ValueType<std::uint64_t> size();

// Of the type of `most`.
template <typename Number>
ValueType<Number> count(std::type_identity_t<Number> least, Number most, const char* placeholder = "N") {
  return {placeholder,
          [=](std::string_view word) { return static_cast<Number>(parse_count(word, least, most)); },
          [](Number number) { return std::to_string(number); }};
}

// `names` are in the order of the enumeration, and must outlive the option.
template <typename Enum>
ValueType<Enum> choice(std::span<const std::string_view> names) {
  return {choices_text(names), [=](std::string_view word) { return static_cast<Enum>(choose(word, names)); },
          [=](Enum chosen) { return std::string(names[static_cast<int>(chosen)]); }};
}

// Every occurrence, in order, from the one source that wins.
template <typename Item>
ValueType<std::vector<Item>> repeated(const ValueType<Item>& item) {
  return {item.placeholder,
          [parse = item.parse](const std::string& word) { return std::vector<Item>{parse(word)}; }};
}

}  // namespace value
}  // namespace beamref
