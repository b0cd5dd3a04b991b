#include "fuzz.hpp"
#include "memory_file.hpp"
#include "report/export/exports.hpp"
#include "report/playback.hpp"
#include "report/text/text_report.hpp"

using namespace beamref;

// As far as `report` and `replay` take a log.
void try_input(std::string_view input) {
  const MemoryFile file(input);
  LogReader log(file.path());
  require(log.whole_length() <= input.size());
  RunState state(log);
  TextReport report(state, Style(STDOUT_FILENO));
  report.opening();
  state.add_all(log, [&](const CaseRecord& record) { report.on_case(record); });
  report.closing();
  summary_json(state);
  log.for_each([&](const CaseRecord& record) {
    play_back(state.run(), record);
    return true;
  });
}
