#include "log/field_map.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "log/json_fields.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

json::object& object_in(json::value& value, std::string_view key, bool is_reading) {
  if (is_reading && !value.is_object()) fail_field(key);
  return is_reading ? value.get_object() : value.emplace_object();
}

json::array& list_in(json::value& value, std::string_view key) {
  if (value.is_null()) return value.emplace_array();
  if (!value.is_array()) fail_field(key);
  return value.get_array();
}

template <typename Number>
Number number_in(const json::value& value, std::string_view key) {
  boost::system::error_code wrong;
  const auto number = value.to_number<Number>(wrong);
  if (wrong) fail_field(key);
  return number;
}

}  // namespace

FieldMap::FieldMap(json::value& object, std::string_view key, bool is_reading)
    : object_(object_in(object, key, is_reading)), is_reading_(is_reading) {}

std::string FieldMap::write(const Description& describe) {
  json::value object;
  FieldMap fields(object, "", false);
  describe(fields);
  return json::serialize(object);
}

void FieldMap::read(std::string_view json_text, const Description& describe) {
  json::value object = json::parse(json_text);
  FieldMap fields(object, "", true);
  describe(fields);
}

json::value& FieldMap::field(std::string_view key, json::value written) {
  mapped_.emplace(key);
  return is_reading_ ? object_[key] : object_[key] = std::move(written);
}

bool FieldMap::has(std::string_view key, bool when) const {
  const json::value* value = object_.if_contains(key);
  return is_reading_ ? value != nullptr && !value->is_null() : when;
}

void FieldMap::flag(std::string_view key, bool& value) {
  const bool* mapped = field(key, value).if_bool();
  if (mapped == nullptr) fail_field(key);
  value = *mapped;
}

void FieldMap::number(std::string_view key, double& value) {
  value = number_in<double>(field(key, value), key);
}

void FieldMap::number(std::string_view key, std::uint64_t& value) {
  value = number_in<std::uint64_t>(field(key, value), key);
}

void FieldMap::text(std::string_view key, std::string& value) {
  value = text_in(&field(key, json::string(value)), key);
}

void FieldMap::bytes(std::string_view key, std::string& value) {
  const bool is_list = is_reading_ ? object_[key].is_array() : valid_utf8(value) != value;
  if (!is_list) return text(key, value);
  std::vector<std::int64_t> codes;
  for (const unsigned char byte : value) codes.push_back(byte);
  wholes(key, codes, 1, 255);
  value.assign(codes.begin(), codes.end());
}

void FieldMap::micros(std::string_view key, Duration& value, Duration least) {
  using std::chrono::microseconds;
  constexpr std::int64_t most = 4'000'000'000'000;
  const auto count = [](Duration time) { return std::chrono::ceil<microseconds>(time).count(); };
  value = microseconds(mapped_whole(key, count(value), count(least), most));
}

std::int64_t FieldMap::mapped_whole(std::string_view key, std::int64_t value, std::int64_t least,
                                    std::int64_t most) {
  return whole_in(&field(key, value), key, least, most);
}

int FieldMap::mapped_choice(std::string_view key, int value, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, text_in(&field(key, json::string(names[value])), key));
  if (found == names.end()) fail_field(key);
  return static_cast<int>(found - names.begin());
}

void FieldMap::texts(std::string_view key, std::vector<std::string>& values) {
  const json::array& list = list_in(field(key, json::array(values.begin(), values.end())), key);
  values.clear();
  for (const json::value& value : list) values.emplace_back(text_in(&value, key));
}

void FieldMap::wholes(std::string_view key, std::vector<std::int64_t>& values, std::int64_t least,
                      std::int64_t most) {
  const json::array& list = list_in(field(key, json::array(values.begin(), values.end())), key);
  values.clear();
  for (const json::value& value : list) values.push_back(whole_in(&value, key, least, most));
}

std::size_t FieldMap::mapped_length(std::string_view key, std::size_t length) {
  return list_in(field(key, json::array(length)), key).size();
}

void FieldMap::element(std::string_view key, std::size_t place, const Description& describe) {
  FieldMap fields(object_[key].get_array()[place], key, is_reading_);
  describe(fields);
}

void FieldMap::object(std::string_view key, const Description& describe) {
  FieldMap fields(field(key, nullptr), key, is_reading_);
  describe(fields);
}

void FieldMap::rest(std::string& json_text) {
  if (!is_reading_) {
    const json::value others = json::parse(json_text);
    for (const auto& [key, value] : others.as_object()) object_[key] = value;
    return;
  }
  json::object others;
  for (const auto& [key, value] : object_) {
    if (!mapped_.contains(std::string_view(key))) others[key] = value;
  }
  json_text = json::serialize(others);
}

}  // namespace beamref
