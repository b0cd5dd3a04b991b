#include "report/wording.hpp"

#include <fmt/format.h>

#include "results/role_report.hpp"

namespace beamref {
namespace {

using namespace std::chrono_literals;

std::string limits_text(const Limits& limits) {
  return fmt::format("{} a move ({} more for the first), {} a game, {}", duration_text(limits.move_time),
                     duration_text(limits.startup_time), duration_text(limits.game_time),
                     size_text(limits.memory));
}

// Its bots are one program with other values, so their results by role only bury the parameters.
bool is_tuning(const Results& results) { return results.run.entrants.front().ranged.has_value(); }

// A bot that answers at once is not thinking to a deadline.
std::optional<std::string> remark_on_waiting(const Results& results) {
  constexpr double share_that_matters = 0.1;
  double worst_share = share_that_matters;
  std::optional<int> worst;
  for (int bot = 0; bot < results.standings.size(); ++bot) {
    const Standing& standing = results.standings[bot];
    if (standing.waited < 200ms || standing.think + standing.waited < 2ms * standing.valid_moves) continue;
    const double share = in_seconds(standing.waited) / in_seconds(standing.think + standing.waited);
    if (share <= worst_share) continue;
    worst_share = share;
    worst = bot;
  }
  if (!worst) return std::nullopt;
  return fmt::format(
      "The machine was busy: {} spent {:.0f}% of its time to move waiting for a core. That was not charged, "
      "but a "
      "bot that "
      "thinks until a wall-clock deadline got less done. Use fewer --jobs or a quieter machine, or have the "
      "bot watch its CPU time.",
      results.name(*worst), 100 * worst_share);
}

}  // namespace

std::string title_of(const RunState& state) {
  const Run& run = state.run();
  const std::string title = fmt::format("{}: {}", run.command, state.format().title());
  return run.shard.is_whole() ? title
                              : fmt::format("{}, shard {}/{}", title, run.shard.index, run.shard.count);
}

std::string limits_of(const Settings& settings, bool with_seed) {
  std::string text = fmt::format(
      "{}, {}{}{}{}{}", settings.enforces_limits ? limits_text(settings) : "none on time or memory",
      counted(settings.max_turns, "turn"), with_seed ? fmt::format(", seed {}", settings.seed) : "",
      settings.lenient ? ", lenient" : "", settings.reuse ? ", processes reused" : "",
      settings.sandbox ? ", sandboxed" : "");
  for (const OwnLimits& own : settings.own_limits) {
    if (settings.enforces_limits) text += fmt::format("; for {}, {}", own.bot, limits_text(own.limits));
  }
  return text;
}

std::vector<std::string> remarks_on(const RunState& state) {
  const Results& results = state.results();
  std::vector<std::string> remarks;
  if (state.broken_setup().empty()) remarks = state.format().remarks();
  // In a larger field they would bury the rest, and the JSON has them all.
  constexpr int most_bots_with_weaknesses = 4;
  const bool shows_weaknesses = results.standings.size() <= most_bots_with_weaknesses && !is_tuning(results);
  for (int bot = 0; shows_weaknesses && bot < results.standings.size(); ++bot) {
    if (const auto weakness = clearest_weakness(results, bot)) remarks.push_back(*weakness);
  }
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
  if (std::optional<std::string> remark = remark_on_waiting(results)) remarks.push_back(std::move(*remark));
  return remarks;
}

std::vector<Table> summary_tables(const RunState& state, bool with_details) {
  if (!state.broken_setup().empty()) return {};
  std::vector<Table> tables = state.format().tables();
  if (with_details || !is_tuning(state.results()))
    std::ranges::move(role_tables(state.results()), std::back_inserter(tables));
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
