#include "report/web/saved_page.hpp"

#include "report/web/page.hpp"
#include "support/error.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

// Returns why it could not, or nothing.
std::string try_to_save(const RunState& state) try {
  LogReader log(state.results().folder);
  replace_file(state.results().folder / page_name, run_page(state, log));
  return {};
} catch (const Error& problem) {
  return problem.what();
}

}  // namespace

void save_run_page(const RunState& state) {
  if (const std::string problem = try_to_save(state); !problem.empty())
    print_to_stderr(printable_lines("beamref: no page was made: " + problem));
}

void InterimPage::update(const RunState& state) {
  const std::int64_t cases = state.results().cases_seen;
  const Instant start = Clock::now();
  // A run whose bots cannot be launched leaves nothing behind, so without a case the first page waits a
  // little.
  const bool is_due = start >= due_ || (!cases_shown_ && cases > 0);
  if (!is_due || cases == cases_shown_ || state.is_finished()) return;
  try_to_save(state);
  cases_shown_ = cases;
  due_ = start + std::max<Duration>(std::chrono::seconds(1), 100 * (Clock::now() - start));
}

}  // namespace beamref
