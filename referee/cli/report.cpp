#include "cli/arguments.hpp"
#include "report/export/exports.hpp"
#include "report/text/text_report.hpp"
#include "report/web/page.hpp"

namespace beamref {
namespace {

enum class Format : std::uint8_t { text, json, csv, markdown, junit, html };

constexpr std::array<std::string_view, 6> format_names{"text", "json", "csv", "markdown", "junit", "html"};

const Option format_option{"format", value::choice<Format>(format_names), "The form of the report.",
                           Format::text};
const Option json_format_option{"json", value::flag(), "The same as --format json."};

void print_text(LogReader& log, Results& results, const fs::path& folder) {
  TextReport report(results, folder, Style(STDOUT_FILENO));
  print(report.opening());
  results.add_all(log, [&](const CaseRecord& record) { print(report.on_case(record)); });
  print(report.closing());
}

ExitCode report(const Arguments& arguments) {
  const Format format = arguments[json_format_option] ? Format::json : arguments[format_option];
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
