// A test of whether NEW, the first bot, is worse than OLD, the second. Any further bots are a pool that both
// meet.
#pragma once

#include "formats/format.hpp"

namespace beamref {

// A run keeps the rule that it began under.
enum class RegressRule : std::uint8_t {
  wald,       // of release 1.0.0: tiers at 4:3:2, every game played out, and a constant bound
  curved,     // tiers by their cost, games in step, and a curved bound
  identical,  // no move may differ
};

inline constexpr double widest_elo_bound = 1000;

struct RegressSettings {
  static constexpr std::string_view command = "regress";
  static constexpr std::string_view kind = command;

  std::int64_t cases = 20'000;  // at most
  double elo_low = -20;
  double elo_high = 0;
  std::int64_t allowed_faults = 0;
  RegressRule rule = RegressRule::curved;
  std::optional<Tier> tier;  // of all new maps

  void map_fields(FieldMap& fields);
};

std::unique_ptr<Format> make_regress(const Results& results);

}  // namespace beamref
