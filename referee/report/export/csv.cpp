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

}  // namespace

void print_csv(LogReader& log, Results& results) {
  std::vector<std::string> names;
  for (const Entrant& entrant : results.run().entrants) names.push_back(text_cell(entrant.name));
  print(
      "case,tier,points,bot_1,bot_2,turns_1,turns_2,winner,fault_1,fault_turn_1,fault_detail_1,fault_2,fault_"
      "turn_2,"
      "fault_detail_2\n");
  results.add_all(log, [&](const CaseRecord& record) {
    print(fmt::format("{},{},{},{},{},{},{},{},{},{}\n", record.number, rules_of(record.tier).name,
                      record.points(), names[record.bots[0]], names[record.bots[1]], record.games[0].turns,
                      record.games[1].turns,
                      record.winner ? std::string_view(names[record.bots[*record.winner]]) : "",
                      fault_cells(record.first_fault_of(0)), fault_cells(record.first_fault_of(1))));
  });
}

}  // namespace beamref
