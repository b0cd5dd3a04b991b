#include "formats/tournament/tournament.hpp"

#include <algorithm>
#include <numeric>

#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

FormatTraits with_tournament_traits(FormatTraits traits) {
  traits.broken_bots_forfeit = true;
  return traits;
}

}  // namespace

int bot_named(const Run& run, const std::string& name) {
  std::vector<std::string> names;
  names.reserve(run.entrants.size());
  for (const Entrant& entrant : run.entrants) names.push_back(entrant.name);
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) fail("the run has no bot named '{}'.{}", name, did_you_mean(name, names));
  return static_cast<int>(found - names.begin());
}

void anchor_ratings(Run& run, const std::string& bot) {
  if (run.command != TournamentSettings::command)
    fail("--anchor needs a tournament, and this run is a {}", run.kind);
  bot_named(run, bot);
  TournamentSettings settings;
  std::string other_fields;
  const auto describe = [&](FieldMap& fields) {
    settings.map_fields(fields);
    fields.rest(other_fields);
  };
  FieldMap::read(run.format_fields, describe);
  settings.anchor = bot;
  run.format_fields = FieldMap::write(describe);
}

const Tournament& as_tournament(const Format& format) {
  const auto* tournament = dynamic_cast<const Tournament*>(&format);
  if (tournament == nullptr) fail("this run is not a tournament");
  return *tournament;
}

Tournament::Tournament(const Results& results, FormatTraits traits)
    : Format(results, with_tournament_traits(traits)) {
  if (const std::string anchor = format_settings<TournamentSettings>(run()).anchor; !anchor.empty())
    anchor_ = bot_named(run(), anchor);
}

bool Tournament::add(const CaseRecord& record) {
  tally_.add(record, slot_of(record.number));
  ratings_.reset();
  return true;
}

std::vector<int> Tournament::all_bots() const {
  std::vector<int> bots(standings().size());
  std::iota(bots.begin(), bots.end(), 0);
  return bots;
}

bool Tournament::has_forfeited(int bot) const {
  return run().entrants[bot].forfeit || standings()[bot].never_moved();
}

const std::vector<std::optional<Elo>>& Tournament::ratings() const {
  if (!ratings_) {
    std::vector<bool> counts;
    for (const int bot : all_bots()) counts.push_back(!has_forfeited(bot));
    ratings_ = rate(tally_.maps(), counts, {anchor_, traits().is_sequential});
  }
  return *ratings_;
}

Criterion Tournament::head_to_head() const {
  return {"head to head", [this](int bot, std::span<const int> level) {
            std::int64_t lead = 0;
            for (const int rival : level) lead += tally_.between(bot, rival).lead();
            return lead;
          }};
}

Criterion Tournament::turn_lead() const {
  return {"turns", [this](int bot, std::span<const int>) { return tally_.of(bot).turn_lead; }};
}

std::vector<Placing> Tournament::placings() const { return rank(all_bots(), criteria()); }

std::optional<int> Tournament::leader() const {
  const std::vector<Placing> order = placings();
  return order[1].place == 1 ? std::nullopt : std::optional(order[0].bot);
}

std::string Tournament::broken_setup() const {
  return std::ranges::all_of(standings(), &Standing::never_moved) ? "no bot gave a valid move" : "";
}

std::string Tournament::winner_sentence(const std::function<std::string(int)>& merit) const {
  const std::vector<Placing> order = placings();
  const int first = order[0].bot;
  const int second = order[1].bot;
  if (order[1].place == 1) {
    std::vector<std::string> names;
    for (const Placing& placing : order) {
      if (placing.place == 1) names.push_back(name(placing.bot));
    }
    const std::string last = names.back();
    names.pop_back();
    return fmt::format("A tie: {} and {} have {} each, and no tie-break parts them.", joined(names, ", "),
                       last, merit(first));
  }
  const std::string_view tie_break = order[0].tie_break;
  return fmt::format(
      "{} wins the tournament with {}, ahead of {} {}.", name(first), merit(first), name(second),
      tie_break.empty() ? "with " + merit(second) : fmt::format("on a tie-break: {}", tie_break));
}

std::vector<std::string> Tournament::remarks() const {
  if (!anchor_ || ratings()[*anchor_]) return {};
  return {fmt::format("The anchor, {}, has no rating, so the ratings have mean 0.", name(*anchor_))};
}

}  // namespace beamref
