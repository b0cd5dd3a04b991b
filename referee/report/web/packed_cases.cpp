#include "report/web/packed_cases.hpp"

#include <algorithm>
#include <set>

#include "report/web/case_json.hpp"
#include "report/web/packing.hpp"

namespace beamref {
namespace {

// Packing a thousand short games takes a tenth as long as playing them, which is worth it only for a whole
// run.
constexpr std::int64_t most_cases_whole = 1000;
constexpr std::size_t most_cases_chosen = 400;

// The most telling first. The last case is the one that decided a run which stops early.
std::vector<CaseOutline> wanted_cases(const RunState& state) {
  const CaseSamples& samples = state.results().samples;
  std::vector<CaseOutline> wanted;
  std::set<std::int64_t> numbers;
  const std::size_t most_cases =
      state.results().cases_seen <= most_cases_whole ? most_cases_whole : most_cases_chosen;
  const auto want = [&](const CaseOutline& outline) {
    if (wanted.size() < most_cases && numbers.insert(outline.number).second) wanted.push_back(outline);
  };
  if (state.results().cases_seen > 0 && state.format().traits().may_stop_early) want(samples.last());
  for (const CaseOutline& outline : samples.notable().in_turn()) want(outline);
  for (const CaseOutline& outline : samples.outlines()) want(outline);
  return wanted;
}

// Without what the bots wrote, and rather too much than too little.
std::int64_t likely_size(const CaseOutline& outline) {
  return 500 + 7 * (outline.games[0].turns + outline.games[1].turns) / 2;
}

// What bots write mostly packs well, so it is cut only after a try.
std::string case_within(const Run& run, const CaseRecord& record, bool scored, std::size_t text_room) {
  constexpr std::size_t likely_packing = 8;
  const CasePlayback games = play_back(run, record);
  if (const std::size_t text = bytes_of_text(record); text <= likely_packing * text_room) {
    std::string whole = case_json(run, record, games, scored);
    if (text <= text_room / 2 || packed(whole).size() <= text_room) return whole;
  }
  return case_json(run, record, games, scored, TextLimit(record, text_room / 2));
}

}  // namespace

// Games come before text. What they leave is shared out, with most for the most telling cases.
PackedCases pack_cases(const RunState& state, LogReader& log, std::size_t room) {
  constexpr std::int64_t most_sharers = 20;
  const std::vector<CaseOutline> wanted = wanted_cases(state);
  auto text_room = static_cast<std::int64_t>(room);
  for (const CaseOutline& outline : wanted) text_room -= likely_size(outline);
  text_room = std::max(text_room, static_cast<std::int64_t>(room / 8));

  PackedCases cases;
  Packer packer(room);
  for (const CaseOutline& outline : wanted) {
    if (!log.contains(outline.number)) continue;
    const std::int64_t sharers = std::min(std::ssize(wanted) - std::ssize(cases.held), most_sharers);
    const std::size_t before = packer.size();
    const std::size_t share = std::max<std::int64_t>(text_room, 0) / sharers;
    if (!packer.add(case_within(state.run(), log.read(outline.number), outline.scored, share))) break;
    text_room += likely_size(outline) - static_cast<std::int64_t>(packer.size() - before);
    cases.held.push_back(outline);
  }
  cases.text = packer.text();
  return cases;
}

}  // namespace beamref
