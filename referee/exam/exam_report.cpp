#include "exam/exam_report.hpp"

#include <boost/json/value.hpp>

#include "exam/exam_summary.hpp"
#include "exam/move_wording.hpp"
#include "game/state_writer.hpp"
#include "report/export/readable_json.hpp"
#include "report/narration.hpp"
#include "report/text/text_report.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

constexpr std::size_t most_listed = 5;

std::span<const std::size_t> worst_of(const ExamSummary& summary) {
  return std::span(summary.missed).first(std::min(summary.missed.size(), most_listed));
}

std::string deed_text(const Exam& exam, int bot, std::size_t index) {
  const Mark& mark = exam.marks[bot][index];
  const Position& position = exam.positions[index];
  return fmt::format("as {}, {} {}", name_of(position.to_move), exam.names[bot],
                     mark.fault
                         ? fmt::format("had a fault ({})", name_of(mark.fault->kind))
                         : miss_text(mark.move, cost_text(mark.turns_given_away), perfect_move(position)));
}

Table totals_table(const Exam& exam, const std::vector<ExamSummary>& summaries) {
  Table table{"Turns given away in a position, and the share of perfect moves",
              "llr",
              {{"role", "part", "positions"}}};
  for (const std::string& name : exam.names) {
    table.alignment += "rr";
    table.rows.front().insert(table.rows.front().end(), {name, "perfect"});
  }
  const auto add_row = [&](std::string_view role, const std::string& part, const auto& totals_of) {
    if (totals_of(summaries.front()).positions == 0) return;
    std::vector<TableCell> row{role, part, totals_of(summaries.front()).positions};
    for (const ExamSummary& summary : summaries) {
      row.emplace_back(fmt::format("{:.2f}", totals_of(summary).mean()));
      row.emplace_back(fmt::format("{:.0f}%", 100 * totals_of(summary).perfect_share()));
    }
    table.rows.push_back(std::move(row));
  };
  const std::array phases{
      fmt::format("opening, {}+ turns to go", fewest_turns_in_opening),
      fmt::format("middle, {} to {}", fewest_turns_in_middle, fewest_turns_in_opening - 1),
      fmt::format("ending, up to {}", fewest_turns_in_middle - 1)};
  for (const int role : {0, 1}) {
    add_row(name_of(static_cast<Role>(role)), "all",
            [&](const ExamSummary& of) { return of.by_role[role].all; });
    for (const int phase : {0, 1, 2})
      add_row("", phases[phase], [&](const ExamSummary& of) { return of.by_role[role].by_phase[phase]; });
    for (const int tier : {0, 1, 2}) {
      add_row("", fmt::format("{} boards", tier_names[tier]),
              [&](const ExamSummary& of) { return of.by_role[role].by_tier[tier]; });
    }
  }
  add_row("both", "all", [](const ExamSummary& of) { return of.all; });
  return table;
}

std::string worst_text(const Exam& exam, const ExamSummary& summary, const Style& style) {
  if (summary.missed.empty()) return {};
  std::string text = "\n" + style.bold(printable("The worst of " + exam.names[0])) + "\n";
  for (const std::size_t index : worst_of(summary)) {
    const Position& position = exam.positions[index];
    text +=
        "  " + wrapped(printable(fmt::format("Position {}: {}.", index + 1, deed_text(exam, 0, index))), 4);
    if (!position.label.empty()) text += style.dim("    # " + printable(position.label)) + "\n";
    if (index != summary.missed.front()) continue;
    if (const std::optional<Fault>& fault = exam.marks[0][index].fault) text += fault_body(*fault, style);
    text += picture_of(position, perfect_move(position), style);
  }
  return text;
}

std::string comparison_sentence(const Exam& exam) {
  const auto [mean, margin] = difference_between_bots(exam);
  const std::string& better = exam.names[mean <= 0 ? 0 : 1];
  const std::string& worse = exam.names[mean <= 0 ? 1 : 0];
  const double lead = std::abs(mean);
  if (lead == 0 && margin.value_or(0) == 0)
    return fmt::format("{} and {} give away the same.", better, worse);
  const std::string figure =
      fmt::format("{} gives away {:.3f} turns less in a position than {}", better, lead, worse);
  if (!margin) return figure + ", in too few positions for an interval.";
  return fmt::format("{}: {} (95% interval {:.3f} to {:.3f}).",
                     lead > *margin ? "Clear" : "Too close to call", figure, lead - *margin, lead + *margin);
}

json::object totals_json(const MarkTotals& totals) {
  if (totals.positions == 0) return {{"positions", 0}};
  return {{"positions", totals.positions},
          {"turns_given_away", totals.mean()},
          {"perfect_share", totals.perfect_share()}};
}

json::object bot_json(const Exam& exam, int bot) {
  const ExamSummary summary = summarise(exam, bot);
  json::object out{{"name", exam.names[bot]}, {"faults", summary.faults}};
  for (const auto& [key, value] : totals_json(summary.all)) out[key] = value;
  for (const int role : {0, 1}) {
    json::object by_role = totals_json(summary.by_role[role].all);
    for (const int phase : {0, 1, 2})
      by_role[phase_names[phase]] = totals_json(summary.by_role[role].by_phase[phase]);
    for (const int tier : {0, 1, 2})
      by_role[tier_names[tier]] = totals_json(summary.by_role[role].by_tier[tier]);
    out[name_of(static_cast<Role>(role))] = std::move(by_role);
  }
  json::array& worst = out["worst"].emplace_array();
  for (const std::size_t index : worst_of(summary)) {
    const Position& position = exam.positions[index];
    const Mark& mark = exam.marks[bot][index];
    worst.push_back(json::object{{"position", index + 1},
                                 {"state", state_text(position.board, position.to_move)},
                                 {"move", mark.fault ? nullptr : json::value(reply_text(mark.move))},
                                 {"better", reply_text(perfect_move(position))},
                                 {"turns_given_away", mark.turns_given_away}});
  }
  return out;
}

}  // namespace

std::string exam_text(const Exam& exam, const Style& style) {
  std::vector<ExamSummary> summaries;
  summaries.reserve(exam.names.size());
  for (int bot = 0; bot < std::ssize(exam.names); ++bot) summaries.push_back(summarise(exam, bot));
  std::string text = style.bold(printable(fmt::format("exam: {}, {}", joined(exam.names, " and "),
                                                      counted(std::ssize(exam.positions), "position"))));
  text += "\n" + table_text(totals_table(exam, summaries), style) +
          worst_text(exam, summaries.front(), style) + "\n";
  for (std::size_t bot = 0; bot < summaries.size(); ++bot) {
    const auto& [all, by_role, faults, missed] = summaries[bot];
    text += printable(fmt::format("{} gives away {:.3f} turns in a position, and {} of its {} are perfect{}.",
                                  exam.names[bot], all.mean(), all.perfect, counted(all.positions, "move"),
                                  faults > 0 ? ". It had " + counted(faults, "fault") : "")) +
            "\n";
  }
  return exam.names.size() < 2 ? text : text + style.bold(printable(comparison_sentence(exam))) + "\n";
}

std::string exam_json(const Exam& exam) {
  json::object out{{"command", "exam"}, {"positions", exam.positions.size()}};
  if (exam.names.size() == 2) {
    const auto [mean, margin] = difference_between_bots(exam);
    out["difference"] = mean;
    if (margin) out.insert({{"difference_low", mean - *margin}, {"difference_high", mean + *margin}});
  }
  json::array& bots = out["bots"].emplace_array();
  for (int bot = 0; bot < std::ssize(exam.names); ++bot) bots.push_back(bot_json(exam, bot));
  return readable_json(out) + "\n";
}

std::vector<Position> missed_positions(const Exam& exam) {
  std::vector<Position> positions;
  for (const std::size_t index : summarise(exam, 0).missed)
    positions.emplace_back(exam.positions[index]).label = deed_text(exam, 0, index);
  return positions;
}

}  // namespace beamref
