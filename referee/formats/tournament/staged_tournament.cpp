#include "formats/tournament/staged_tournament.hpp"

#include "support/error.hpp"

namespace beamref {

void StagedTournament::begin_stage(std::vector<BySide<int>> pairs, int sets) {
  stage_ = {cases_paired_ + 1, stage_.first_slot + stage_.slots, sets * dealer().set_size(),
            std::move(pairs)};
  cases_paired_ += stage_.slots * std::ssize(stage_.pairs);
}

std::int64_t StagedTournament::slot_of(std::int64_t number) const {
  return stage_.first_slot + (number - stage_.first_number) % stage_.slots;
}

BySide<int> StagedTournament::bots_in(std::int64_t number) const {
  return stage_.pairs.at((number - stage_.first_number) / stage_.slots);
}

NextCase StagedTournament::plan(std::int64_t number) const {
  if (number <= cases_paired_) return dealer().deal_from_set(number, bots_in(number), slot_of(number));
  return has_stopped() ? NextCase(Done()) : Wait();
}

bool StagedTournament::add(const CaseRecord& record) {
  if (const BySide<int> bots = bots_in(record.number); record.bots != bots) {
    fail(
        "case {} of the log is not between {} and {}, whom the results before it pair. If a case was deleted "
        "and "
        "played again with another result, delete all those after its round too",
        record.number, name(bots[0]), name(bots[1]));
  }
  Tournament::add(record);
  if (++cases_added_ == cases_paired_) end_stage();
  return true;
}

}  // namespace beamref
