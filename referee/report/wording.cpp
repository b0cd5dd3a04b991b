#include "report/wording.hpp"

#include <cmath>

#include <fmt/format.h>

#include "support/text.hpp"

namespace beamref {
namespace {

std::string verdict_sentence(const Results& results) {
  const Run& run = results.run();
  const std::string& fresh = results.name(0);
  const std::string& old = results.name(1);
  const std::string after = counted(results.cases(), "case");
  if (results.regression()->failed_on_faults()) {
    const Standing& standing = results.standings()[0];
    if (run.allowed_faults > 0)
      return fmt::format("FAIL: {} faulted in more than the {} allowed.", fresh,
                         counted(run.allowed_faults, "case"));
    return fmt::format("FAIL: {} faulted in case {} ({}).", fresh, standing.first_fault_case,
                       name_of(standing.first_fault->kind));
  }
  const bool asks_not_worse = run.elo_high == 0;
  const bool asks_better = run.elo_low == 0;
  const std::string nearer = fmt::format("{} Elo against {} is nearer to", fresh + "'s", old);
  switch (results.verdict()) {
    case Verdict::pass:
      if (asks_not_worse) return fmt::format("PASS: {} is not worse than {}, after {}.", fresh, old, after);
      if (asks_better) return fmt::format("PASS: {} is better than {}, after {}.", fresh, old, after);
      return fmt::format("PASS: {} {:+g} than to {:+g}, after {}.", nearer, run.elo_high, run.elo_low, after);
    case Verdict::fail:
      if (asks_not_worse) return fmt::format("FAIL: {} is worse than {}, after {}.", fresh, old, after);
      if (asks_better)
        return fmt::format("FAIL: {} is not clearly better than {}, after {}.", fresh, old, after);
      return fmt::format("FAIL: {} {:+g} than to {:+g}, after {}.", nearer, run.elo_low, run.elo_high, after);
    case Verdict::undecided: break;
  }
  return fmt::format("UNDECIDED: after {}, {} is still too close to call against {}.", after, fresh, old);
}

std::string gauntlet_sentence(const Results& results) {
  const int opponents = static_cast<int>(results.standings().size()) - 1;
  int beaten = 0;
  std::int64_t conceded = 0;
  for (int opponent = 1; opponent <= opponents; ++opponent) {
    const std::int64_t points = results.standings()[opponent].scores.points();
    beaten += results.between(0, opponent).value_or(TierScores()).points() > points ? 1 : 0;
    conceded += points;
  }
  return fmt::format("{} beats {} of its {}, with {} points to {} in all.", results.name(0), beaten,
                     counted(opponents, "opponent"), results.standings()[0].scores.points(), conceded);
}

std::string winner_sentence(const Results& results) {
  if (results.run().gauntlet) return gauntlet_sentence(results);
  const std::vector<int> ranking = results.ranking();
  const std::int64_t first = results.standings()[ranking[0]].scores.points();
  const std::int64_t second = results.standings()[ranking[1]].scores.points();
  if (first == second) {
    return fmt::format("A tie: {} and {} have {} points each.", results.name(ranking[0]),
                       results.name(ranking[1]), first);
  }
  if (results.run().kind == RunKind::tournament) {
    return fmt::format("{} wins the tournament with {} points, ahead of {} with {}.",
                       results.name(ranking[0]), first, results.name(ranking[1]), second);
  }
  return fmt::format("{} beats {} by {} points to {}.", results.name(ranking[0]), results.name(ranking[1]),
                     first, second);
}

// A tier with no case yet is taken to go as the others did.
long expected_points(const TierScores& scores) {
  double points = 0;
  for (const Tier tier : all_tiers) {
    const Score score = scores[tier].cases() > 0 ? scores[tier] : scores.total();
    points += 1.0 * rules_of(tier).points * rules_of(tier).cases_in_set * score.wins / score.cases();
  }
  return std::lround(points);
}

void add_regression_remarks(const Results& results, std::vector<std::string>& remarks) {
  const TierScores& scores = results.standings()[0].scores;
  if (results.cases() > 0) {
    const Elo lead = elo_difference(scores.total());
    remarks.push_back(fmt::format("{} is {:+.1f} Elo against {} (95% interval {:+.1f} to {:+.1f}).",
                                  results.name(0), lead.value, results.name(1), lead.low, lead.high));
    remarks.push_back(fmt::format("In a set, {} can expect {} of the {} points, and {} {}.", results.name(0),
                                  expected_points(scores), points_in_set, results.name(1),
                                  expected_points(scores.mirrored())));
  }
  if (results.play_was_mirrored())
    remarks.emplace_back("The play was identical: both bots made the same moves in every case.");
  if (const std::int64_t left_out = results.regression()->left_out(); left_out > 0) {
    remarks.push_back(
        fmt::format("Left out: {} in which {} faulted.", counted(left_out, "case"), results.name(1)));
  }
}

}  // namespace

std::string title_of(const Results& results) {
  const Run& run = results.run();
  const std::string cases = counted(results.schedule().last_number(), "case");
  std::string title = fmt::format("{}: ", name_of(run.kind));
  if (run.kind == RunKind::tournament) {
    title += fmt::format("{} bots, {}, {}, {}", run.entrants.size(),
                         run.gauntlet ? "gauntlet" : "round robin", counted(run.rounds, "round"), cases);
  } else if (run.kind == RunKind::regress) {
    title += fmt::format("{} against {}, testing {:g} against {:g} Elo in at most {}", results.name(0),
                         results.name(1), run.elo_low, run.elo_high, cases);
  } else {
    title += fmt::format("{} against {}, {}", results.name(0), results.name(1), cases);
  }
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

std::string conclusion_of(const Results& results) {
  if (const std::string problem = results.broken_setup(); !problem.empty())
    return fmt::format("No result: {}.", problem);
  if (!results.is_finished()) {
    if (results.regression())
      return fmt::format("Unfinished: no verdict after {}.", counted(results.cases(), "case"));
    return fmt::format("Unfinished: {} of {} cases played.", results.cases(),
                       results.schedule().cases_in_shard());
  }
  if (const Shard shard = results.run().shard; !shard.is_whole()) {
    return fmt::format("Shard {} of {} is done. Merge all {} for the result.", shard.index, shard.count,
                       shard.count);
  }
  return results.regression() ? verdict_sentence(results) : winner_sentence(results);
}

std::vector<std::string> remarks_on(const Results& results) {
  std::vector<std::string> remarks;
  if (results.regression()) add_regression_remarks(results, remarks);
  if (results.cases_were_identical()) {
    remarks.push_back(
        fmt::format("The games of all {} cases were identical, so they say no more than one does. Leave "
                    "--map out, or let a bot vary its play with BEAMREF_SEED.",
                    results.cases()));
  }
  for (int bot = 0; bot < std::ssize(results.standings()); ++bot) {
    const Standing& standing = results.standings()[bot];
    if (results.run().kind != RunKind::tournament || !standing.never_moved() || !standing.first_fault)
      continue;
    remarks.push_back(fmt::format("{} never gave a valid move{}. {}", results.name(bot),
                                  standing.scores.points() == 0 ? " and forfeited its cases" : "",
                                  standing.first_fault->detail));
  }
  return remarks;
}

std::string fault_heading(const Results& results, const CaseRecord& record, int game, const Fault& fault) {
  return fmt::format("case {}, game {}, turn {}: {} by {}", record.number, game + 1, fault.turn,
                     name_of(fault.kind), results.name(record.bots[fault.side]));
}

std::string game_result(const CaseRecord& record, int game, bool lenient) {
  const GameRecord& played = record.games[game];
  if (played.faults.empty()) return std::to_string(played.turns);
  return lenient ? std::to_string(played.turns) + "!"
                 : fmt::format("fault at {}", played.faults.front().turn);
}

std::vector<const CaseRecord*> worst_losses(const Results& results) {
  constexpr std::size_t most_listed = 5;
  std::vector<const CaseRecord*> losses;
  for (const CaseRecord& record : results.notable().cases()) {
    const bool is_loss = record.winner == 1 || record.first_fault_of(0) != nullptr;
    if (results.regression() && is_loss && losses.size() < most_listed) losses.push_back(&record);
  }
  return losses;
}

std::string replay_command(const fs::path& folder, std::int64_t number) {
  return fmt::format("beamref replay {} {}", shell_word(folder.string()), number);
}

}  // namespace beamref
