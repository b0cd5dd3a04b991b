// Ties a struct's members to the fields of a JSON object. One description both writes and reads them:
//
//   void map_fields(FieldMap& fields) { fields.whole("cases", cases, 1, max_cases); }
//
// Reading fails, naming the field, if it is missing or has a wrong value.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include <boost/json/fwd.hpp>

#include "support/quantities.hpp"

namespace beamref {

class FieldMap {
 public:
  using Description = std::function<void(FieldMap&)>;

  static std::string write(const Description& describe);
  static void read(std::string_view json_text, const Description& describe);

  // Whether to map a field that older logs lack, or that is written only `when` it has something to say.
  bool has(std::string_view key, bool when = true) const;

  void flag(std::string_view key, bool& value);
  void number(std::string_view key, double& value);
  void number(std::string_view key, std::uint64_t& value);
  void text(std::string_view key, std::string& value);
  // A path or a command line need not be UTF-8, as JSON must be. Then it is a list of its bytes.
  void bytes(std::string_view key, std::string& value);
  void micros(std::string_view key, Duration& value, Duration least = {});

  template <typename Whole>
  void whole(std::string_view key, Whole& value, std::int64_t least, std::int64_t most) {
    value = static_cast<Whole>(mapped_whole(key, static_cast<std::int64_t>(value), least, most));
  }

  template <typename Enum>
  void choice(std::string_view key, Enum& value, std::span<const std::string_view> names) {
    value = static_cast<Enum>(mapped_choice(key, static_cast<int>(value), names));
  }

  // Lists. One that is missing is empty.
  void texts(std::string_view key, std::vector<std::string>& values);
  void wholes(std::string_view key, std::vector<std::int64_t>& values, std::int64_t least, std::int64_t most);

  // `describe` takes an item and a FieldMap, as a member function map_fields does.
  template <typename Item, typename Describe>
  void objects(std::string_view key, std::vector<Item>& items, Describe describe) {
    items.resize(mapped_length(key, items.size()));
    for (std::size_t place = 0; place < items.size(); ++place)
      element(key, place, [&](FieldMap& fields) { std::invoke(describe, items[place], fields); });
  }

  template <typename Item, typename Describe>
  void optional_object(std::string_view key, std::optional<Item>& item, Describe describe) {
    if (!has(key, item.has_value())) return;
    if (!item) item.emplace();
    object(key, [&](FieldMap& fields) { std::invoke(describe, *item, fields); });
  }

  void object(std::string_view key, const Description& describe);
  // Every field that has not been mapped yet, as the text of an object.
  void rest(std::string& json_text);

 private:
  FieldMap(boost::json::value& object, std::string_view key, bool is_reading);

  // Each returns what it has written or read.
  std::int64_t mapped_whole(std::string_view key, std::int64_t value, std::int64_t least, std::int64_t most);
  int mapped_choice(std::string_view key, int value, std::span<const std::string_view> names);
  std::size_t mapped_length(std::string_view key, std::size_t length);

  void element(std::string_view key, std::size_t place, const Description& describe);
  // When writing, the field is set to `written` first. When reading, one that is missing is null.
  boost::json::value& field(std::string_view key, boost::json::value written);

  boost::json::object& object_;
  bool is_reading_;
  std::set<std::string, std::less<>> mapped_;
};

}  // namespace beamref
