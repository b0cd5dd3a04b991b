#include "cli/arguments.hpp"
#include "report/export/exports.hpp"
#include "report/text/text_report.hpp"
#include "report/web/page.hpp"

namespace beamref {
namespace {

enum class ReportFormat : std::uint8_t { text, json, csv, markdown, junit, html, moves };

constexpr std::array<std::string_view, 7> format_names{"text",  "json", "csv",  "markdown",
                                                       "junit", "html", "moves"};

const Option format_option{"format", value::choice<ReportFormat>(format_names), "The form of the report.",
                           ReportFormat::text};
const Option json_format_option{"json", value::flag(), "The same as --format json."};

void print_text(LogReader& log, RunState& state) {
  TextReport report(state, Style(STDOUT_FILENO));
  print(report.opening());
  state.add_all(log, [&](const CaseRecord& record) { print(report.on_case(record)); });
  print(report.closing());
}

ExitCode report(const Arguments& arguments) {
  const ReportFormat format = arguments[json_format_option] ? ReportFormat::json : arguments[format_option];
  LogReader log(arguments.operands().front());
  RunState state(log);
  switch (format) {
    case ReportFormat::text: print_text(log, state); break;
    case ReportFormat::csv: print_csv(log, state); break;
    case ReportFormat::markdown: print_markdown(log, state); break;
    case ReportFormat::junit: print_junit(log, state); break;
    case ReportFormat::moves: print_move_rows(log, state); break;
    case ReportFormat::json:
      state.add_all(log);
      print(summary_json(state));
      break;
    case ReportFormat::html:
      state.add_all(log);
      print(run_page(state, log));
      break;
  }
  return exit_done;
}

}  // namespace

Command report_command() {
  return {.name = "report",
          .operands = "RUN",
          .least_operands = 1,
          .most_operands = 1,
          .summary = "Print a run's results.",
          .details = "It reads run.jsonl alone, also while the run goes on.",
          .options = {format_option, json_format_option},
          .examples = {"report cup --format csv > cup.csv", "report cup --format html > so-far.html"},
          .run = report};
}

}  // namespace beamref
