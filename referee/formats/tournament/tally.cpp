#include "formats/tournament/tally.hpp"

#include "results/standings.hpp"

namespace beamref {
namespace {

// An attacker that faults would never have cleared the board.
int turns_as_attacker(const CaseRecord& record, int side, int max_turns) {
  const GameRecord& game = record.games[side];
  const bool gave_up =
      game.ending == GameEnding::fault && !game.faults.empty() && game.faults.back().side == side;
  return gave_up ? max_turns : game.turns;
}

}  // namespace

Tally::Tally(const Run& run, std::int64_t set_size)
    : set_size_(set_size),
      repeats_maps_(!run.maps.empty()),
      max_turns_(run.settings.max_turns),
      totals_(run.entrants.size()) {}

void Tally::add(const CaseRecord& record, std::int64_t slot) {
  const auto won_by = [&](int side) { return record.winner == side ? record.points() : 0; };
  if (record.bots != open_set_.bots || slot / set_size_ != open_set_.round)
    open_set_ = {record.bots, slot / set_size_};
  open_set_.lead += won_by(0) - won_by(1);
  const bool ends_set = ++open_set_.cases == set_size_;

  for (const int side : {0, 1}) {
    const int bot = record.bots[side];
    const std::int64_t lead = side == 0 ? open_set_.lead : -open_set_.lead;
    for (Balance* balance : {&totals_[bot], &meetings_[{bot, record.bots[1 - side]}]}) {
      balance->points += won_by(side);
      balance->conceded += won_by(1 - side);
      balance->turn_lead +=
          turns_as_attacker(record, 1 - side, max_turns_) - turns_as_attacker(record, side, max_turns_);
      if (ends_set) balance->sets += {lead < 0 ? 1 : 0, lead == 0 ? 1 : 0, lead > 0 ? 1 : 0};
    }
  }

  const std::size_t map = repeats_maps_ ? slot % set_size_ : slot;
  if (map >= maps_.size()) maps_.resize(map + 1);
  const Score score = score_of(record, 0);
  maps_[map].weight = static_cast<double>(record.points()) / rules_of(Tier::small).points;
  maps_[map].cases.push_back({static_cast<std::uint16_t>(record.bots[0]),
                              static_cast<std::uint16_t>(record.bots[1]),
                              static_cast<std::uint8_t>(2 * score.wins + score.draws)});
}

Balance Tally::between(int bot, int opponent) const {
  const auto met = meetings_.find({bot, opponent});
  return met == meetings_.end() ? Balance() : met->second;
}

}  // namespace beamref
