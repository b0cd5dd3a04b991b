#include <fmt/format.h>

#include "report/export/exports.hpp"
#include "report/wording.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t most_listed = 100;

std::string escaped(std::string_view raw) {
  const std::string plain = printable(trimmed(raw));
  std::string text;
  for (std::size_t i = 0; i < plain.size(); ++i) {
    const char c = plain[i];
    const std::string_view before = std::string_view(plain).substr(0, i);
    const bool starts_link =
        (c == ':' && plain.compare(i, 3, "://") == 0) || (c == '.' && before.ends_with("www"));
    if (c == '<' || c == '>' || c == '&') {
      text += c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;";
      continue;
    }
    if (starts_link || std::string_view("\\`*_[]|~#!$@").find(c) != std::string_view::npos) text += '\\';
    text += c;
  }
  return text;
}

// A name at the start of a line could also make a list of it.
std::string paragraph(std::string_view raw) {
  std::string text = escaped(raw);
  const std::size_t mark = text.find_first_not_of("0123456789");
  if (mark != std::string::npos &&
      std::string_view(mark == 0 ? "+-=" : ".)").find(text[mark]) != std::string_view::npos)
    text.insert(mark, "\\");
  return text + "\n\n";
}

std::string table_text(const Table& table) {
  std::string text = "## " + escaped(table.title) + "\n\n";
  if (table.alignment.size() == 1) {
    // A drawing, which needs a fixed width.
    for (const std::vector<TableCell>& row : table.rows) text += "    " + printable(row.front().text) + "\n";
    return text + "\n";
  }
  for (const std::vector<TableCell>& row : table.rows) {
    for (const TableCell& cell : row) text += "| " + escaped(cell.text) + " ";
    text += "|\n";
    if (&row != table.rows.data()) continue;
    for (const char alignment : table.alignment) text += alignment == 'r' ? "|--:" : "|---";
    text += "|\n";
  }
  return text + "\n";
}

}  // namespace

void print_markdown(LogReader& log, RunState& state) {
  const Results& results = state.results();
  Table cases{"Cases, with turns as attacker",
              "rlrrlr",
              {{"case", "tier", results.name(0), results.name(1), "winner", "points"}}};
  Table faults{"Faults", "ll", {std::vector<TableCell>{"where", "what"}}};
  state.add_all(log, [&](const CaseRecord& record) {
    if (cases.rows.size() <= most_listed) {
      cases.rows.push_back({record.number, rules_of(record.tier).name, game_result(record, 0),
                            game_result(record, 1),
                            record.winner ? results.name(record.bots[*record.winner]) : "-",
                            record.winner ? record.points() : 0});
    }
    for (const int game : {0, 1}) {
      for (const Fault* fault : record.games[game].distinct_faults()) {
        if (faults.rows.size() <= most_listed)
          faults.rows.push_back({fault_heading(results, record, game, *fault), fault->detail});
      }
    }
  });

  print(fmt::format("# {}\n\n**{}**\n\n", escaped(title_of(state)), escaped(state.conclusion().sentence)));
  for (const std::string& remark : remarks_on(state)) print(paragraph(remark));
  for (const Table& table : summary_tables(state)) print(table_text(table));
  for (Table* table : {&cases, &faults}) {
    if (table->rows.size() > most_listed) table->title += fmt::format(" (the first {})", most_listed);
  }
  if (state.format().traits().lists_cases) print(table_text(cases));
  if (faults.rows.size() > 1) print(table_text(faults));
  print("Limits: " + limits_of(results.run.settings) + ".\n");
}

}  // namespace beamref
