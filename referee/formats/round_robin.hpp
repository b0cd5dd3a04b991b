// Every bot against every other, or in a gauntlet the first against the rest: a set for each pairing and
// round.
#pragma once

#include "formats/tournament/round_robin_schedule.hpp"
#include "formats/tournament/tournament.hpp"

namespace beamref {

// Something that `resume` did to the field.
struct FieldChange {
  enum class Kind : std::uint8_t { added, replaced, dropped };

  Kind kind = Kind::added;
  std::string bot;
  std::string old_cases;  // the log, in the run's folder, of the cases that stopped counting

  void map_fields(FieldMap& fields);
};

struct RoundRobinSettings : TournamentSettings {
  static constexpr std::string_view kind = command;

  bool gauntlet = false;
  bool begins_by_pairing = false;
  std::vector<RoundRobinSize> earlier_sizes;
  std::vector<FieldChange> changes;

  void map_fields(FieldMap& fields);  // NOLINT(bugprone-derived-method-shadowing-*): it maps the base's too
  RoundRobinSchedule schedule(std::size_t bots) const;
};

std::unique_ptr<Format> make_round_robin(const Results& results);

}  // namespace beamref
