#include "report/web/rows_json.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace beamref {
namespace {

// BASIS and ENDING in page/data.js.
int basis_of(const CaseOutline& outline) { return outline.scored ? static_cast<int>(outline.reason) : 4; }
int ending_code(GameEnding ending) {
  if (ending == GameEnding::fault) return 1;
  return ending == GameEnding::decided ? 2 : 0;
}

// A server writes millions of these numbers, which is too many for a tree of JSON values.
template <typename Items, typename Figure>
void write_column(std::string_view name, const Items& items, Figure figure, std::string& out) {
  out += fmt::format("\"{}\":[", name);
  for (const auto& item : items) {
    const fmt::format_int digits(figure(item));
    out.append(digits.data(), digits.size()) += ',';
  }
  if (out.back() == ',') out.pop_back();
  out += "],";
}

// Each is followed by a comma.
std::string columns_of(std::span<const CaseOutline> outlines, std::int64_t after) {
  using Row = const CaseOutline&;
  std::string out;
  const auto column = [&](std::string_view name, auto figure) { write_column(name, outlines, figure, out); };
  column("number", [&](Row row) { return row.number - std::exchange(after, row.number); });
  column("tier", [](Row row) { return static_cast<int>(row.tier); });
  column("winner", [](Row row) { return row.winner.value_or(-1); });
  column("basis", basis_of);
  for (const int side : {0, 1}) {
    const auto of_side = [&](std::string_view name) { return fmt::format("{}{}", name, side); };
    const auto fault = [&](Row row) { return row.games[side].fault.value_or(GameOutline::FirstFault{}); };
    column(of_side("bot"), [&](Row row) { return row.bots[side]; });
    column(of_side("turns"), [&](Row row) { return row.games[side].turns; });
    column(of_side("ending"), [&](Row row) { return ending_code(row.games[side].ending); });
    column(of_side("fault"),
           [&](Row row) { return row.games[side].fault ? static_cast<int>(fault(row).kind) : -1; });
    column(of_side("culprit"), [&](Row row) { return int{fault(row).side}; });
    column(of_side("faultTurn"), [&](Row row) { return int{fault(row).turn}; });
  }
  return out;
}

std::string as_object(std::string fields) {
  fields.back() = '}';
  return '{' + fields;
}

std::string unlisted_json(const CaseCounts& counts) {
  std::vector<CaseOutline> kinds;
  kinds.reserve(counts.size());
  for (const auto& [kind, count] : counts) kinds.push_back(kind);
  std::string fields = columns_of(kinds, 0);
  write_column(
      "count", counts, [](const auto& counted) { return counted.second; }, fields);
  return as_object(fields);
}

}  // namespace

std::string rows_json(std::span<const CaseOutline> outlines, std::int64_t after) {
  return fmt::format(R"({{"listed":{}}})", as_object(columns_of(outlines, after)));
}

std::string rows_json(const CaseSamples& samples, std::span<const CaseOutline> others) {
  std::vector<CaseOutline> listed = samples.outlines();
  if (samples.has_every_outline()) return rows_json(listed);
  const std::int64_t whole_until = listed.back().number;
  std::optional<CaseCounts> unlisted = samples.later_counts();
  for (const CaseOutline& other : others) {
    if (other.number <= whole_until) continue;
    listed.push_back(other);
    if (unlisted) --unlisted->at(kind_of(other));
  }
  std::ranges::sort(listed, {}, &CaseOutline::number);
  return fmt::format(R"({{"listed":{},"wholeUntil":{}{}}})", as_object(columns_of(listed, 0)), whole_until,
                     unlisted ? ",\"unlisted\":" + unlisted_json(*unlisted) : "");
}

}  // namespace beamref
