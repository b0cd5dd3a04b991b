#include "formats/tournament/round_robin_editor.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace beamref {
namespace {

using enum FieldChange::Kind;

RoundRobinSettings settings_of(const Run& run) {
  if (run.kind != RoundRobinSettings::kind)
    fail("changing the bots or the rounds needs a tournament that is a round robin, and this run is a {}",
         run.kind);
  return format_settings<RoundRobinSettings>(run);
}

bool contains(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

}  // namespace

RoundRobinEditor::RoundRobinEditor(Run& run) : run_(run), before_(run), settings_(settings_of(run)) {
  int logs = 1;
  const auto file_name = [&] { return fmt::format("superseded-{}.jsonl", logs); };
  while (std::ranges::count(settings_.changes, file_name(), &FieldChange::old_cases) > 0) ++logs;
  old_cases_ = file_name();
}

bool RoundRobinEditor::has_recorded(FieldChange::Kind kind, const std::string& name) const {
  return std::ranges::any_of(settings_.changes, [&](const FieldChange& change) {
    return change.kind == kind && change.bot == name;
  });
}

void RoundRobinEditor::note_size() {
  settings_.earlier_sizes.push_back({static_cast<int>(run_.entrants.size()), settings_.rounds});
}

void RoundRobinEditor::set_cases_aside(FieldChange::Kind kind, const std::string& name) {
  if (contains(gone_, name)) fail("{} is replaced or dropped twice", name);
  gone_.push_back(name);
  settings_.changes.push_back({kind, name, old_cases_});
}

bool RoundRobinEditor::add(Entrant& entrant, bool is_named) {
  if (contains(gone_, entrant.name))
    fail("{} cannot both leave and be added; use --replace alone", entrant.name);
  for (const Entrant& earlier : before_.entrants) {
    const bool is_namesake = is_named ? earlier.name == entrant.name
                                      : earlier.spec == entrant.spec && has_recorded(added, earlier.name);
    if (!is_namesake || earlier.fingerprint != entrant.fingerprint || contains(gone_, earlier.name)) continue;
    entrant.name = earlier.name;
    return false;
  }
  if (std::ranges::count(run_.entrants, entrant.name, &Entrant::name) > 0)
    fail("the run has another bot named {0}. Choose a new name, or use: --replace {0}=SPEC", entrant.name);
  if (std::ssize(run_.entrants) <= std::ssize(before_.entrants) - std::ssize(dropped_)) note_size();
  run_.entrants.push_back(entrant);
  settings_.changes.push_back({added, entrant.name});
  return true;
}

bool RoundRobinEditor::replace(const Entrant& entrant) {
  Entrant& earlier = run_.entrants[bot_named(run_, entrant.name)];
  if (earlier.fingerprint == entrant.fingerprint && !earlier.forfeit) return false;
  set_cases_aside(replaced, entrant.name);
  earlier = entrant;
  return true;
}

void RoundRobinEditor::drop(const std::string& name) {
  if (std::ranges::count(run_.entrants, name, &Entrant::name) == 0 && has_recorded(dropped, name)) return;
  const int bot = bot_named(run_, name);
  if (settings_.gauntlet && bot == 0)
    fail("{} plays every case of this gauntlet, and cannot be dropped", name);
  if (!run_.shard.is_whole()) fail("--drop would move cases to other shards. Merge the shards first");
  set_cases_aside(dropped, name);
  dropped_.push_back(name);
  run_.entrants.erase(run_.entrants.begin() + bot);
  for (RoundRobinSize& size : settings_.earlier_sizes) size.bots -= bot < size.bots ? 1 : 0;
  std::erase_if(run_.settings.allowances, [&](const Allowance& allowance) { return allowance.bot == name; });
  if (settings_.anchor == name) settings_.anchor.clear();
}

void RoundRobinEditor::set_rounds(int rounds) {
  if (rounds < settings_.rounds)
    fail("--rounds is the new total, and the run has {} already", counted(settings_.rounds, "round"));
  if (rounds > settings_.rounds) note_size();
  settings_.rounds = rounds;
}

LogEdit RoundRobinEditor::finish() {
  set_format(run_, settings_);
  if (gone_.empty()) return {};
  // The sets that stay keep their order, and close up over those of the dropped bots.
  const RoundRobinSchedule schedule = settings_of(before_).schedule(before_.entrants.size());
  std::vector<std::optional<std::int64_t>> new_indexes;
  for (std::int64_t set = 0, kept = 0; set < schedule.sets(); ++set) {
    const auto involves = [&, bots = schedule.set_at(set).bots](const std::vector<std::string>& names) {
      return std::ranges::any_of(bots, [&](int bot) { return contains(names, before_.entrants[bot].name); });
    };
    new_indexes.push_back(involves(gone_) ? std::nullopt : std::optional(kept));
    kept += involves(dropped_) ? 0 : 1;
  }
  const auto new_number = [new_indexes, set_size = Dealer(before_).set_size()](std::int64_t number) {
    const std::optional<std::int64_t> set = new_indexes[(number - 1) / set_size];
    return set ? std::optional(*set * set_size + (number - 1) % set_size + 1) : std::nullopt;
  };
  return {new_number, old_cases_};
}

}  // namespace beamref
