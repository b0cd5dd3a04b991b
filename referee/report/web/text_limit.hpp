// How much a page keeps of what the bots wrote.
#pragma once

#include <limits>

#include "log/case_record.hpp"

namespace beamref {

// A limit in bytes on each reply, each turn's standard error and each fault's text.
class TextLimit {
 public:
  TextLimit() = default;
  // Cuts the longest texts to one length, so that all of them fit in `room` and every turn keeps something.
  TextLimit(const CaseRecord& record, std::size_t room);

  // A few bytes of each turn would tell nothing.
  bool drops_notes() const { return bytes_ < 12; }
  // A fault is rare, and what the reader came for.
  TextLimit for_faults() const;

  // Both cut between characters.
  std::string_view head(std::string_view text) const;
  std::string_view tail(std::string_view text) const;
  std::string both_ends(std::string_view text) const;

 private:
  std::size_t bytes_ = std::numeric_limits<std::size_t>::max();
};

std::size_t bytes_of_text(const CaseRecord& record);

}  // namespace beamref
