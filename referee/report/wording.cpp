#include "report/wording.hpp"

#include <fmt/format.h>

namespace beamref {

std::string title_of(const RunState& state) {
  const Run& run = state.run();
  const std::string title = fmt::format("{}: {}", run.command, state.format().title());
  return run.shard.is_whole() ? title
                              : fmt::format("{}, shard {}/{}", title, run.shard.index, run.shard.count);
}

std::string limits_of(const Settings& settings) {
  return fmt::format("{} a move ({} more for the first), {} a game, {}, {}, seed {}{}{}{}",
                     duration_text(settings.move_time), duration_text(settings.startup_time),
                     duration_text(settings.game_time), size_text(settings.memory),
                     counted(settings.max_turns, "turn"), settings.seed, settings.lenient ? ", lenient" : "",
                     settings.reuse ? ", processes reused" : "", settings.sandbox ? ", sandboxed" : "");
}

std::vector<std::string> remarks_on(const RunState& state) {
  const Results& results = state.results();
  std::vector<std::string> remarks;
  if (state.broken_setup().empty()) remarks = state.format().remarks();
  if (results.samples.cases_were_identical()) {
    remarks.push_back(
        fmt::format("The games of all {} cases were identical, so they say no more than one does. Leave "
                    "--map out, or let a bot vary its play with BEAMREF_SEED.",
                    results.cases_seen));
  }
  for (int bot = 0; bot < results.standings.size(); ++bot) {
    const Standing& standing = results.standings[bot];
    if (!standing.never_moved() || !standing.first_fault) continue;
    remarks.push_back(fmt::format("{} never gave a valid move{}. {}", results.name(bot),
                                  standing.scores.points() == 0 ? " and forfeited its cases" : "",
                                  standing.first_fault->detail));
  }
  return remarks;
}

std::vector<Table> summary_tables(const RunState& state, bool with_details) {
  if (!state.broken_setup().empty()) return {};
  std::vector<Table> tables = state.format().tables();
  if (!with_details) std::erase_if(tables, std::mem_fn(&Table::is_detail));
  return tables;
}

std::string fault_heading(const Results& results, const CaseRecord& record, int game, const Fault& fault) {
  const auto repeats = std::ranges::count_if(record.games[game].faults, [&](const Fault& other) {
    return other.side == fault.side && other.kind == fault.kind && other.turn > fault.turn;
  });
  return fmt::format("case {}, game {}, turn {}: {} by {}{}", record.number, game + 1, fault.turn,
                     name_of(fault.kind), results.name(record.bots[fault.side]),
                     repeats > 0 ? fmt::format(", and {} more in that game", repeats) : "");
}

}  // namespace beamref
