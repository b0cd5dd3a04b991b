#include "report/text/text_report.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "log/log_writer.hpp"
#include "report/wording.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr int most_faults_shown = 3;
// A sanitizer names the error and its frames first, and an exception comes last.
constexpr std::size_t first_error_lines = 12;
constexpr std::size_t last_error_lines = 6;

void append_cell(std::string& line, std::string_view cell, int width, char alignment) {
  const int padding = std::max(0, width - display_width(cell));
  line.append(alignment == 'r' ? 2 + padding : 2, ' ')
      .append(cell)
      .append(alignment == 'r' ? 0 : padding, ' ');
}

}  // namespace

std::string table_text(Table table, const Style& style) {
  std::vector<int> widths(table.alignment.size());
  for (std::vector<TableCell>& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      row[column].text = printable(row[column].text);
      widths[column] = std::max(widths[column], display_width(row[column].text));
    }
  }
  std::string text = "\n" + style.bold(printable(table.title)) + "\n";
  for (const std::vector<TableCell>& row : table.rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column)
      append_cell(line, row[column].text, widths[column], table.alignment[column]);
    line.resize(line.find_last_not_of(' ') + 1);
    text += (&row == table.rows.data() ? style.dim(line) : line) + "\n";
  }
  return text;
}

std::string fault_body(const Fault& fault, const Style& style) {
  std::string text = "      " + wrapped(printable(fault.detail), 6);
  const std::vector<std::string_view> lines = lines_of(fault.error_tail);
  for (std::size_t line = 0; line < lines.size(); ++line) {
    if (line == first_error_lines && line + 1 + last_error_lines < lines.size()) {
      const std::size_t skipped = lines.size() - last_error_lines - line;
      text += "      " + style.dim(fmt::format("({} more lines, which replay shows)", skipped)) + "\n";
      line += skipped;
    }
    text += "      " + style.dim("stderr| ") + printable(lines[line]) + "\n";
  }
  return text;
}

TextReport::TextReport(const RunState& state, Style style)
    : state_(state), style_(style), faults_shown_(results_.standings.size()) {
  for (const Entrant& entrant : results_.run.entrants) names_.push_back(printable(entrant.name));
  const int first = display_width(names_[0]);
  const int second = display_width(names_[1]);
  const int number = display_width(std::to_string(state.format().most_cases()));
  widths_ = {std::max(number, 4),          6, std::max(first, 12), std::max(second, 12),
             std::max({first, second, 6}), 6};
}

std::string TextReport::row(const std::array<std::string_view, 6>& cells) const {
  std::string line;
  line.reserve(96);
  for (std::size_t column = 0; column < cells.size(); ++column)
    append_cell(line, cells[column], widths_[column], "rlrrlr"[column]);
  return line;
}

std::string TextReport::opening() const {
  std::string text = style_.bold(printable(title_of(state_))) + "\n";
  for (const Entrant& entrant : results_.run.entrants) {
    // The bots of a tuning are one, with other values.
    const bool is_repeat = entrant.ranged && &entrant != results_.run.entrants.data();
    if (entrant.name == entrant.spec || is_repeat) continue;
    const std::string commit = entrant.commit.empty() ? ""
                                                      : fmt::format(" (commit {:.10}{})", entrant.commit,
                                                                    entrant.dirty ? ", with changes" : "");
    text += printable(fmt::format("  {} is {}{}", entrant.ranged ? "The bot" : entrant.name, entrant.spec,
                                  commit)) +
            "\n";
  }
  if (!results_.run.note.empty()) text += "Note: " + printable(results_.run.note) + "\n";
  text += "Limits: " + limits_of(results_.run.settings) + "\n";
  if (!lists_cases()) return text;
  return text + "\n" + style_.bold("Turns as attacker (fewer wins)") + "\n" +
         style_.dim(row({"case", "tier", names_[0], names_[1], "winner", "points"})) + "\n";
}

std::string TextReport::fault_text(const CaseRecord& record, int game, const Fault& fault) const {
  return "    " + style_.red(printable(fault_heading(results_, record, game, fault))) + "\n" +
         fault_body(fault, style_);
}

std::string TextReport::on_case(const CaseRecord& record) {
  if (!lists_cases()) return first_faults(record);
  std::string text = row({std::to_string(record.number), rules_of(record.tier).name, game_result(record, 0),
                          game_result(record, 1),
                          record.winner ? std::string_view(names_[record.bots[*record.winner]]) : "-",
                          std::to_string(record.winner ? record.points() : 0)});
  text += '\n';
  for (const int game : {0, 1}) {
    for (const Fault* fault : record.games[game].distinct_faults()) text += fault_text(record, game, *fault);
  }
  return text;
}

std::string TextReport::first_faults(const CaseRecord& record) {
  std::string text;
  for (const int game : {0, 1}) {
    for (const Fault* fault : record.games[game].distinct_faults()) {
      const int bot = record.bots[fault->side];
      const int earlier = faults_shown_[bot]++;
      // An entry that cannot play has the same fault in every game.
      if (earlier > 0 && results_.run.entrants[bot].forfeit) continue;
      if (earlier < most_faults_shown) text += fault_text(record, game, *fault);
      if (earlier != most_faults_shown || results_.folder.empty()) continue;
      text += style_.dim(fmt::format("    For more faults by {}: beamref report {} --format csv", names_[bot],
                                     printable(shell_word(results_.folder.string())))) +
              "\n";
    }
  }
  return text;
}

std::string TextReport::closing() const {
  std::string text;
  for (const Table& table : summary_tables(state_)) text += table_text(table, style_);
  if (!results_.folder.empty()) {
    text += "\nRun folder: " + printable(results_.folder.string()) + "\n";
    if (const fs::path page = results_.folder / page_name; fs::is_regular_file(page))
      text += "To watch the games, open " + printable(page.string()) + "\n";
    if (const fs::path written = results_.folder / written_folder; fs::is_directory(written))
      text += "The files that the bots wrote are in " + printable(written.string()) + "\n";
  }
  text += "\n";
  for (const std::string& remark : remarks_on(state_)) text += wrapped(printable(remark), 0);
  const auto [outcome, sentence] = state_.conclusion();
  const std::string conclusion = style_.bold(printable(sentence));
  if (outcome == Outcome::pass) return text + style_.green(conclusion) + "\n";
  return text + (outcome == Outcome::fail ? style_.red(conclusion) : conclusion) + "\n";
}

}  // namespace beamref
