#include <fmt/format.h>

#include "report/export/exports.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

std::string text_cell(std::string_view raw) {
  std::string text = printable(raw);
  // A spreadsheet would run it as a formula.
  if (trimmed(text).find_first_of("=+-@") == 0) text.insert(0, "'");
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string fault_cells(const Fault* fault) {
  return fault == nullptr
             ? ",,"
             : fmt::format("{},{},{}", name_of(fault->kind), fault->turn, text_cell(fault->detail));
}

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char c : text) bits |= c;
  return bits < 0x80;
}

// Excel takes a file for UTF-8 only if it has a byte-order mark, which other readers would rather not have.
bool needs_byte_order_mark(LogReader& log) {
  if (!std::ranges::all_of(log.run().entrants, is_ascii, &Entrant::name)) return true;
  for (std::int64_t number = 1; number <= log.last_number(); ++number) {
    if (!log.contains(number) || is_ascii(log.line(number))) continue;
    const CaseRecord& record = log.read(number);
    if (!is_ascii(fault_cells(record.first_fault_of(0)) + fault_cells(record.first_fault_of(1)))) return true;
  }
  return false;
}

}  // namespace

void print_csv(LogReader& log, RunState& state) {
  std::vector<std::string> names;
  for (const Entrant& entrant : state.run().entrants) names.push_back(text_cell(entrant.name));
  if (needs_byte_order_mark(log)) print("\ufeff");
  print(
      "case,tier,points,bot_1,bot_2,turns_1,turns_2,winner,fault_1,fault_turn_1,fault_detail_1,"
      "fault_2,fault_turn_2,fault_detail_2,ending_1,ending_2,reason\n");
  state.add_all(log, [&](const CaseRecord& record) {
    const CaseOutline& counted_as = state.results().samples.last();
    print(fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{}\n", record.number, rules_of(record.tier).name,
                      record.points(), names[record.bots[0]], names[record.bots[1]], record.games[0].turns,
                      record.games[1].turns,
                      counted_as.winner ? std::string_view(names[record.bots[*counted_as.winner]]) : "",
                      fault_cells(record.first_fault_of(0)), fault_cells(record.first_fault_of(1)),
                      name_of(record.games[0].ending), name_of(record.games[1].ending),
                      counted_as.scored ? name_of(record.reason) : "left-out"));
  });
}

}  // namespace beamref
