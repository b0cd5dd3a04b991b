#include <fmt/format.h>

#include "cli/help.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : trimmed(text)) {
    escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '\'' ? "\\(aq" : std::string(1, c);
  }
  return escaped;
}

}  // namespace

std::string manual_page() {
  std::string page = fmt::format(
      ".TH BEAMREF 1 \"\" \"beamref {}\" \"User Commands\"\n.SH NAME\nbeamref \\- referee and tournament "
      "runner for a bot game\n"
      ".SH SYNOPSIS\n.B beamref\n.I COMMAND\n[arguments] [options]\n.SH DESCRIPTION\n{}\n.PP\n{}\n.SH "
      "COMMANDS\n",
      BEAMREF_VERSION, roff(product_summary), roff(about_bots));
  for (const Command& command : all_commands()) {
    page += fmt::format(".SS {}\n{}\n", roff(fmt::format("{} {}", command.name, command.operands)),
                        roff(fmt::format("{} {}", command.summary, command.details)));
    for (const AnyOption& option : command.options) {
      page += fmt::format(".TP\n\\fB\\-\\-{}\\fR \\fI{}\\fR\n{}\n", roff(option.name),
                          roff(option.placeholder), roff(option.help));
    }
    page += ".PP\n.EX\n";
    for (const std::string_view example : command.examples)
      page += fmt::format("beamref {}\n", roff(example));
    page += ".EE\n";
  }
  return page + fmt::format(
                    ".SH EXIT STATUS\n{}\n.SH FILES\n.TP\n.I beamref.ini\nOptions as NAME = VALUE, read from "
                    "the current folder.\n"
                    ".TP\n.I beamref\\-runs/\nA folder for each run, with run.jsonl and report.html.\n",
                    roff(about_exit_codes));
}

}  // namespace beamref
