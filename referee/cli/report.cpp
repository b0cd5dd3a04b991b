#include "cli/arguments.hpp"
#include "report/export/exports.hpp"
#include "report/text/text_report.hpp"
#include "report/web/page.hpp"

namespace beamref {
namespace {

enum class Format : std::uint8_t { text, json, csv, markdown, junit, html };

constexpr std::array<std::string_view, 6> format_names{"text", "json", "csv", "markdown", "junit", "html"};

void print_text(LogReader& log, Results& results, const fs::path& folder) {
  TextReport report(results, folder, Style(STDOUT_FILENO));
  print(report.opening());
  results.add_all(log, [&](const CaseRecord& record) { print(report.on_case(record)); });
  print(report.closing());
}

ExitCode report(const Arguments& arguments) {
  const auto format =
      arguments.flag("json") ? Format::json : static_cast<Format>(arguments.choice("format", format_names));
  const fs::path folder = folder_of(arguments.operands().front());
  LogReader log(arguments.operands().front());
  Results results(log.run());
  switch (format) {
    case Format::text: print_text(log, results, folder); break;
    case Format::csv: print_csv(log, results); break;
    case Format::markdown: print_markdown(log, results, folder); break;
    case Format::junit: print_junit(log, results); break;
    case Format::json:
      results.add_all(log);
      print(summary_json(results, folder));
      break;
    case Format::html:
      results.add_all(log);
      print(run_page(results, folder));
      break;
  }
  return exit_done;
}

}  // namespace

Command report_command() {
  return {
      .name = "report",
      .operands = "RUN",
      .least_operands = 1,
      .most_operands = 1,
      .summary = "Print a run's results.",
      .details = "It reads run.jsonl alone, also while the run goes on.",
      .options = {{"format", "text|json|csv|markdown|junit|html", "The form of the report (default: text)."},
                  {"json", "", "The same as --format json."}},
      .examples = {"report cup --format csv > cup.csv", "report cup --format html > so-far.html"},
      .run = report};
}

}  // namespace beamref
