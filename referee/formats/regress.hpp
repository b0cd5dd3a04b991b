// A sequential test of whether NEW, the first bot, is worse than OLD, the second.
#pragma once

#include "formats/format.hpp"

namespace beamref {

struct RegressSettings {
  static constexpr std::string_view command = "regress";
  static constexpr std::string_view kind = command;

  std::int64_t cases = 20'000;  // at most
  double elo_low = -20;
  double elo_high = 0;
  std::int64_t allowed_faults = 0;

  void map_fields(FieldMap& fields) {
    fields.whole("cases", cases, 1, max_cases);
    fields.number("elo_low", elo_low);
    fields.number("elo_high", elo_high);
    fields.whole("allowed_faults", allowed_faults, 0, max_cases);
  }
};

std::unique_ptr<Format> make_regress(const Results& results);

}  // namespace beamref
