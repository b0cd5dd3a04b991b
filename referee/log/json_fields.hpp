// Typed access to the fields of a log line, with errors that name the field.
#pragma once

#include <algorithm>
#include <cstdint>

#include <boost/json/value.hpp>

#include "support/error.hpp"

namespace beamref {

namespace json = boost::json;

[[noreturn]] inline void fail_field(std::string_view key) {
  fail("\"{}\" is missing or has a wrong value", key);
}

inline std::int64_t whole_in(const json::value* value, std::string_view key, std::int64_t least,
                             std::int64_t most) {
  const std::int64_t* number = value == nullptr ? nullptr : value->if_int64();
  if (number == nullptr || *number < least || *number > most) fail_field(key);
  return *number;
}

inline std::string_view text_in(const json::value* value, std::string_view key) {
  if (value == nullptr || !value->is_string()) fail_field(key);
  return value->get_string();
}

class Fields {
 public:
  Fields(const json::value* value, std::string_view key)
      : object_(value == nullptr ? nullptr : value->if_object()) {
    if (object_ == nullptr) fail_field(key);
  }

  // Null also for a JSON null.
  const json::value* find(std::string_view key) const {
    const json::value* value = object_->if_contains(key);
    return value == nullptr || value->is_null() ? nullptr : value;
  }

  std::string_view text(std::string_view key) const { return text_in(find(key), key); }
  std::string_view text_or_empty(std::string_view key) const {
    const json::value* value = find(key);
    return value == nullptr ? "" : text_in(value, key);
  }

  std::int64_t whole(std::string_view key, std::int64_t least, std::int64_t most) const {
    return whole_in(find(key), key, least, most);
  }

  // Empty if missing.
  const json::array& list(std::string_view key) const {
    static const json::array empty;
    const json::value* value = find(key);
    if (value != nullptr && !value->is_array()) fail_field(key);
    return value == nullptr ? empty : value->get_array();
  }

  const json::array& pair(std::string_view key) const {
    const json::array& both = list(key);
    if (both.size() != 2) fail_field(key);
    return both;
  }

  // The place in `names` of the field's text.
  template <typename Names>
  int choice(std::string_view key, const Names& names) const {
    const auto found = std::find(names.begin(), names.end(), text(key));
    if (found == names.end()) fail_field(key);
    return static_cast<int>(found - names.begin());
  }

 private:
  const json::object* object_;
};

}  // namespace beamref
