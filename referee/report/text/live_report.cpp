#include "report/text/live_report.hpp"

#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {

void LiveReport::on_forfeit(const Entrant& entrant, std::string_view cause) {
  print_to_stderr(printable_lines(fmt::format("{} forfeits its cases: {}", entrant.name, cause)));
}

void LiveReport::on_start(const RunState& state) {
  state_ = &state;
  text_.emplace(state, Style(as_json_ ? STDERR_FILENO : STDOUT_FILENO));
  progress_.emplace(state);
  if (!as_json_) rows_ = text_->opening();
}

void LiveReport::on_case(const CaseRecord& record) {
  constexpr std::size_t batch_bytes = 32 << 10;
  if (!as_json_) {
    rows_ += text_->on_case(record);
    if (rows_.size() > batch_bytes) print_rows();
  } else if (const std::string faults = text_->first_faults(record); !faults.empty()) {
    progress_->clear();
    print_to_stderr(faults);
  }
}

bool LiveReport::print_rows() {
  if (!rows_.empty()) progress_->clear();
  return print_without_waiting(std::exchange(rows_, {}));
}

bool LiveReport::is_kept() const { return !state_->results().folder.empty(); }

void LiveReport::on_tick(std::int64_t played) {
  if (is_kept()) page_.update(*state_);
  if (print_rows()) progress_->update(played);
  if (output_is_closed()) throw Interrupted();
}

void LiveReport::on_end() {
  if (is_kept()) save_run_page(*state_);
  progress_->clear();
  // If the reader has gone, the summary finds that out.
  if (!output_is_closed()) print_rows();
}

}  // namespace beamref
