#include "process/blanks.hpp"

#include "support/error.hpp"

namespace beamref {

Program fill_blanks(const Program& program, std::span<const std::string> values, const View* view) {
  Program filled{program.executable, program.arguments, program.directory, program.environment,
                 program.confinement};
  for (const Blank& blank : program.blanks) {
    if (values.size() < blank.text.ranges().size()) fail("a bot was given too few values");
    const std::string text = blank.text.filled(values);
    values = values.subspan(blank.text.ranges().size());
    switch (blank.kind) {
      case Blank::Kind::variable: filled.environment[blank.index] = text; break;
      case Blank::Kind::argument: filled.arguments[blank.index] = text; break;
      case Blank::Kind::file: view->replace(blank.index, text); break;
    }
  }
  return filled;
}

}  // namespace beamref
