#include "report/text/progress.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "support/output.hpp"

namespace beamref {
namespace {

constexpr int bar_width = 24;
constexpr std::chrono::seconds plain_line_interval(15);

std::string time_left(double cases_left, std::int64_t played, Duration elapsed) {
  if (played == 0) return {};
  const double seconds = std::clamp(in_seconds(elapsed) / played * cases_left, 1.0, 1e8);
  return ", about " + duration_text(std::chrono::seconds(static_cast<std::int64_t>(seconds))) + " left";
}

}  // namespace

Progress::Progress(const RunState& state) : state_(state), is_live_(is_live_terminal(STDERR_FILENO)) {}

std::string Progress::status(std::int64_t played) const {
  const std::int64_t done = std::max(state_.results().cases_seen, played);
  const std::int64_t total = std::max<std::int64_t>(state_.cases_in_shard(), 1);
  const Duration elapsed = Clock::now() - start_;
  if (const std::optional<Forecast> forecast = state_.format().forecast())
    return forecast->status +
           time_left(std::min<double>(forecast->cases_left, total - done), played, elapsed);
  return fmt::format("[{:.<{}}] {}/{} cases{}", std::string(done * bar_width / total, '#'), bar_width, done,
                     total, time_left(total - done, played, elapsed));
}

void Progress::update(std::int64_t played) {
  if (is_live_) {
    // Wrapping is off while it is drawn, so that on a narrow terminal it stays one line.
    print_to_stderr("\r\033[?7l" + status(played) + "\033[K\033[?7h");
    is_showing_ = true;
  } else if (Clock::now() - last_plain_line_ >= plain_line_interval) {
    last_plain_line_ = Clock::now();
    print_to_stderr(status(played) + "\n");
  }
}

void Progress::clear() {
  if (std::exchange(is_showing_, false)) print_to_stderr("\r\033[K");
}

}  // namespace beamref
