#include "formats/tune/parameters.hpp"

#include <algorithm>
#include <set>

#include "support/error.hpp"

namespace beamref {
namespace {

RangedText ranges_in_file(const std::string& file, std::string_view text) try {
  return {text, RangedText::Syntax::file};
} catch (const Error& problem) {
  fail("{}, {}", file, problem.what());
}

}  // namespace

Parameters::Parameters(std::string_view spec, const Ranged& ranged)
    : spec_(spec, RangedText::Syntax::command),
      file_(ranges_in_file(ranged.file, ranged.file_text)),
      ranges_(spec_.ranges()) {
  if (!ranged.file.empty() && file_.ranges().empty())
    fail("{} has no range. Write {{LOW..HIGH}} or {{START:LOW..HIGH}} in place of each number to tune",
         ranged.file);
  ranges_.insert(ranges_.end(), file_.ranges().begin(), file_.ranges().end());
  if (ranges_.empty()) {
    fail(
        "there is no range to tune. Write one in the bot's command, as in \"./bot depth={{1..8}}\", "
        "or in a data file that you name with --file");
  }
  if (size() > max_parameters) fail("there are {} ranges to tune; the limit is {}", size(), max_parameters);
  std::set<std::string> names;
  for (int i = 0; i < size(); ++i) {
    std::string& name = ranges_[i].name;
    const std::string stem = name.empty() ? fmt::format("p{}", i + 1) : name;
    name = stem;
    for (int copy = 2; !names.insert(name).second; ++copy) name = fmt::format("{}_{}", stem, copy);
  }
}

std::vector<Dimension> Parameters::dimensions() const {
  std::vector<Dimension> dimensions;
  dimensions.reserve(ranges_.size());
  for (const Range& range : ranges_)
    dimensions.push_back({range.share_of(range.start), range.decimals == 0 ? range.high - range.low : 0});
  return dimensions;
}

Values Parameters::start() const {
  Values values = spec_.starts();
  std::ranges::copy(file_.starts(), std::back_inserter(values));
  return values;
}

Values Parameters::values_at(const Point& point) const {
  Values values;
  for (int i = 0; i < size(); ++i) values.push_back(ranges_[i].text_at(point[i]));
  return values;
}

std::optional<Point> Parameters::point_of(const Values& values) const {
  if (values.size() != ranges_.size()) return std::nullopt;
  Point point;
  for (int i = 0; i < size(); ++i) {
    const std::optional<double> value = parse_number(values[i]);
    if (!value || *value < ranges_[i].low || *value > ranges_[i].high) return std::nullopt;
    point.push_back(ranges_[i].share_of(*value));
  }
  return point;
}

std::string Parameters::file_with(const Values& values) const {
  return file_.filled(std::span(values).subspan(spec_.ranges().size()));
}

std::string Parameters::listed(const Values& values) const {
  std::string text;
  for (int i = 0; i < size(); ++i)
    text += fmt::format("{}{}={}", i == 0 ? "" : " ", ranges_[i].name, values[i]);
  return text;
}

}  // namespace beamref
