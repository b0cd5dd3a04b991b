#include "results/case_samples.hpp"

namespace beamref {
namespace {

constexpr std::size_t most_outlines = 10'000;
constexpr std::size_t most_kinds = 10'000;

}  // namespace

void CaseSamples::add(const CaseRecord& record, bool scored) {
  if (identical_) {
    const std::array play{record.map, record.games[0].moves, record.games[1].moves};
    identical_ = outlines_.empty() || play == first_play_;
    first_play_ = play;
  }
  mirrored_ = mirrored_ && record.games[0].moves == record.games[1].moves;
  last_ = outline_of(record, scored);
  notable_.offer(record, last_);
  if (outlines_.size() < most_outlines) {
    outlines_.push_back(last_);
  } else if (later_counts_) {
    ++(*later_counts_)[kind_of(last_)];
    if (later_counts_->size() > most_kinds) later_counts_.reset();
  }
}

}  // namespace beamref
