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

Progress::Progress(const Results& results) : results_(results), is_live_(is_live_terminal(STDERR_FILENO)) {}

std::string Progress::status(std::int64_t played) const {
  const std::int64_t done = std::max(results_.cases_seen(), played);
  const std::int64_t total = std::max<std::int64_t>(results_.schedule().cases_in_shard(), 1);
  const Duration elapsed = Clock::now() - start_;
  if (!results_.regression() || !results_.run().shard.is_whole()) {
    return fmt::format("[{:.<{}}] {}/{} cases{}", std::string(done * bar_width / total, '#'), bar_width, done,
                       total, time_left(total - done, played, elapsed));
  }
  const double way = std::clamp(results_.regression()->llr() / llr_bound, -1.0, 1.0);
  std::string bar(bar_width / 2 + 5, '.');
  bar[bar.size() / 2] = '|';
  bar[std::lround((way + 1) / 2 * (bar.size() - 1))] = '#';
  const double at_this_rate = done * (1 - std::abs(way)) / std::max(std::abs(way), 1e-6);
  return fmt::format("fail [{}] pass  LLR {:+.2f}, {}{}", bar, results_.regression()->llr(),
                     counted(done, "case"),
                     time_left(std::min<double>(at_this_rate, total - done), played, elapsed));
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
