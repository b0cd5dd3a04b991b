#include "report/export/readable_json.hpp"

#include <cmath>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "support/text.hpp"

namespace beamref {

namespace json = boost::json;

std::string readable_json(const json::value& value) {
  if (value.is_double()) return fmt::format("{}", std::round(value.get_double() * 1e6) / 1e6 + 0.0);
  std::vector<std::string> parts;
  if (const json::array* array = value.if_array()) {
    for (const json::value& element : *array) parts.push_back(readable_json(element));
    return "[" + joined(parts, ", ") + "]";
  }
  if (const json::object* object = value.if_object()) {
    for (const auto& [key, member] : *object)
      parts.push_back(json::serialize(key) + ": " + readable_json(member));
    return "{" + joined(parts, ", ") + "}";
  }
  return json::serialize(value);
}

}  // namespace beamref
