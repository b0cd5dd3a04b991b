#include "results/case_samples.hpp"

namespace beamref {

void CaseSamples::add(const CaseRecord& record) {
  if (identical_ && !outlines_.empty()) {
    const CaseRecord& other = notable().front();
    identical_ = record.map == other.map && record.games[0].moves == other.games[0].moves &&
                 record.games[1].moves == other.games[1].moves;
  }
  mirrored_ = mirrored_ && record.games[0].moves == record.games[1].moves;
  notable_.offer(record);
  if (outlines_.size() < most_case_outlines) outlines_.push_back(outline_of(record));
}

}  // namespace beamref
