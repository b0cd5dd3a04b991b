#include <fmt/format.h>

#include "report/export/exports.hpp"
#include "report/wording.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

// Of cases with a fault, and as many without.
constexpr int most_test_cases = 1000;

std::string xml_escaped(std::string_view raw) {
  std::string text;
  for (const char c : printable(raw)) {
    switch (c) {
      case '&': text += "&amp;"; break;
      case '<': text += "&lt;"; break;
      case '>': text += "&gt;"; break;
      case '"': text += "&quot;"; break;
      default: text += c;
    }
  }
  return text;
}

class TestSuite {
 public:
  // `outcome` is "failure", "error", "skipped", or "system-out" for a test that passed.
  void add(std::string_view name, double seconds, std::string_view outcome, std::string_view message,
           std::string_view body = "") {
    ++tests_;
    ++counts_[outcome];
    std::string lines;
    for (const std::string_view line : lines_of(body)) lines += xml_escaped(line) + "\n";
    const std::string inner =
        outcome == "system-out"
            ? fmt::format("<system-out>{}\n{}</system-out>", xml_escaped(message), lines)
            : fmt::format("<{0} message=\"{1}\">{2}</{0}>", outcome, xml_escaped(message), lines);
    xml_ += fmt::format("    <testcase classname=\"beamref\" name=\"{}\" time=\"{:.6f}\">{}</testcase>\n",
                        xml_escaped(name), seconds, inner);
  }

  std::string document(std::string_view title) {
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
        "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\">\n{}  "
        "</testsuite>\n</testsuites>\n",
        xml_escaped(title), tests_, counts_["failure"], counts_["error"], counts_["skipped"], xml_);
  }

 private:
  int tests_ = 0;
  std::map<std::string_view, int> counts_;
  std::string xml_;
};

void add_case(TestSuite& suite, const RunState& state, const CaseRecord& record) {
  const Results& results = state.results();
  Duration think{};
  std::string heading;
  std::string body;
  for (const int game : {0, 1}) {
    think += record.games[game].effort[0].think + record.games[game].effort[1].think;
    for (const Fault* fault : record.games[game].distinct_faults()) {
      const std::string where = fault_heading(results, record, game, *fault);
      if (heading.empty()) heading = where;
      body += fmt::format("{}\n{}\n{}\n", where, fault->detail, fault->error_tail);
    }
  }
  const std::string name =
      fmt::format("case {} ({}): {} against {}", record.number, rules_of(record.tier).name,
                  results.name(record.bots[0]), results.name(record.bots[1]));
  if (!record.has_fault()) {
    return suite.add(name, in_seconds(think), "system-out",
                     fmt::format("{} turns to {}", game_result(record, 0), game_result(record, 1)));
  }
  suite.add(name, in_seconds(think), state.format().forgives_faults() ? "skipped" : "failure", heading, body);
}

std::string_view element_for(Outcome outcome) {
  switch (outcome) {
    case Outcome::broken: return "error";
    case Outcome::unfinished:
    case Outcome::partial: return "skipped";
    case Outcome::done:
    case Outcome::pass: return "system-out";
    default: return "failure";
  }
}

}  // namespace

void print_junit(LogReader& log, RunState& state) {
  TestSuite suite;
  std::array<int, 2> seen{};
  state.add_all(log, [&](const CaseRecord& record) {
    if (++seen[record.has_fault() ? 1 : 0] <= most_test_cases) add_case(suite, state, record);
  });
  const auto [outcome, sentence] = state.conclusion();
  suite.add(state.format().traits().gives_verdict ? "verdict" : "result", 0, element_for(outcome), sentence,
            joined(remarks_on(state), "\n"));
  print(suite.document(title_of(state)));
}

}  // namespace beamref
