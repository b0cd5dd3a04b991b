// Changes a round robin that has begun. A change that is already made does nothing, so that a command which
// was interrupted can be repeated.
#pragma once

#include "formats/round_robin.hpp"
#include "log/log_edit.hpp"

namespace beamref {

class RoundRobinEditor {
 public:
  // Fails if the run is not a round robin.
  explicit RoundRobinEditor(Run& run);

  // These two take an entrant with its fingerprint, and return whether it is new to the run.
  // `is_named` says that the user chose its name. If not, it may get that of the bot that it repeats.
  bool add(Entrant& entrant, bool is_named);
  bool replace(const Entrant& entrant);
  void drop(const std::string& name);
  void set_rounds(int rounds);

  // Puts the changes in the run's header, and says what becomes of the cases that were played.
  LogEdit finish();

 private:
  bool has_recorded(FieldChange::Kind kind, const std::string& name) const;
  void set_cases_aside(FieldChange::Kind kind, const std::string& name);
  void note_size();

  Run& run_;
  const Run before_;
  RoundRobinSettings settings_;
  std::string old_cases_;
  std::vector<std::string> gone_;     // bots whose cases no longer count
  std::vector<std::string> dropped_;  // those of them that will not play again
};

}  // namespace beamref
