// Measures the tuner against its goals, and SPSA beside it. Start it with scripts/benchmark tuning.
#include <chrono>
#include <cmath>
#include <deque>
#include <map>

#include <fmt/format.h>

#include "methods.hpp"
#include "played_problem.hpp"
#include "problem.hpp"
#include "stats/score.hpp"

namespace beamref {
namespace {

using Method = std::optional<SpsaSetting>;

// Four fifths and nine tenths of what the start is short.
constexpr std::array targets{100.0, 112.5};
using Needs = std::array<double, targets.size()>;

std::vector<ProblemFamily> all_families() {
  std::vector<ProblemFamily> families;
  for (const int parameters : {2, 6, 20}) {
    for (std::size_t kind = 0; kind < problem_kind_names.size(); ++kind) {
      for (const double draws : {0.2, 0.8}) {
        for (const double looseness : {1, 6})
          families.push_back({parameters, static_cast<ProblemKind>(kind), draws, looseness});
      }
    }
  }
  return families;
}

// The cases after which the family's mean gain first reaches each target. A method that has not got there by
// the limit is charged the limit, which flatters it.
Needs cases_needed(const ProblemFamily& family, const Method& method, std::uint64_t seed) {
  const int limit = 1500 * family.parameters;
  std::deque<Problem> problems;
  std::vector<Search> searches;
  for (Random random(seed); std::ssize(searches) < 4 + 60 / family.parameters;) {
    problems.emplace_back(family, random.next());
    searches.push_back(start_search(problems.back(), method, random.next()));
  }
  Needs needs{};
  double cases_before = 1;
  double gain_before = 0;
  for (int cases = 16; needs.back() == 0; cases = std::min(limit, cases * 7 / 5)) {
    double gain = Problem::elo_short_at_start;
    for (std::size_t i = 0; i < searches.size(); ++i)
      gain -= problems[i].elo_short(searches[i](cases)) / static_cast<double>(searches.size());
    for (std::size_t i = 0; i < targets.size(); ++i) {
      if (needs[i] > 0 || (gain < targets[i] && cases < limit)) continue;
      needs[i] = gain < targets[i]
                     ? limit
                     : std::lerp(cases_before, cases, (targets[i] - gain_before) / (gain - gain_before));
    }
    cases_before = cases;
    gain_before = gain;
  }
  return needs;
}

// Geometric means, over all families and over each group of them.
std::map<std::string, Needs> needs_by_group(const Method& method, std::uint64_t seed) {
  std::map<std::string, std::vector<Needs>> groups;
  for (Random random(seed); const ProblemFamily& family : all_families()) {
    const Needs needs = cases_needed(family, method, random.next());
    for (const std::string& group :
         {std::string("all"), fmt::format("parameters {:2}", family.parameters),
          fmt::format("kind {}", problem_kind_names[static_cast<int>(family.kind)]),
          fmt::format("draws {:g}%", 100 * family.draws),
          fmt::format("ranges {}", family.looseness > 1 ? "loose" : "snug")}) {
      groups[group].push_back(needs);
    }
  }
  std::map<std::string, Needs> means;
  for (const auto& [group, members] : groups) {
    Needs& mean = means[group] = {1, 1};
    for (const Needs& needs : members) {
      for (std::size_t i = 0; i < mean.size(); ++i) mean[i] *= std::pow(needs[i], 1.0 / members.size());
    }
  }
  return means;
}

void compare_on_synthetic_problems() {
  const auto tuner = needs_by_group(std::nullopt, 1);
  const auto on_results = needs_by_group(best_synthetic_spsa, 1);
  const auto on_margins = needs_by_group(best_synthetic_margin_spsa, 1);
  for (std::size_t i = 0; i < targets.size(); ++i) {
    fmt::print("{:<24}{:>6}{:>24}{:>24}\n", fmt::format("cases to gain {} Elo", targets[i]), "tune",
               "SPSA on results, ratio", "SPSA on margins, ratio");
    for (const auto& [group, needs] : tuner) {
      fmt::print("{:<24}{:6.0f}", group, needs[i]);
      for (const double spsa : {on_results.at(group)[i], on_margins.at(group)[i]})
        fmt::print("{:17.0f}{:7.2f}", spsa, needs[i] / spsa);
      fmt::print("{}\n", group == "all" ? "   goal: a ratio of 0.5" : "");
    }
  }
}

double elo_of(double score) { return elo_per_logit * std::log(score / (1 - score)); }

// The mean Elo over the start of the points that `find` gives, with its 95% interval.
std::string played_gain(int runs, const std::function<Point(Random&)>& find) {
  constexpr int judging_cases = 150;
  const PlayedProblem problem;
  double mean = 0;
  double mean_square = 0;
  for (int run = 0; run < runs; ++run) {
    Random random(run);
    const Point found = find(random);
    double score = 0;
    for (int judged = 0; judged < judging_cases; ++judged)
      score += PlayedProblem::play(found, problem.start(), random).score / judging_cases;
    mean += score / runs;
    mean_square += score * score / runs;
  }
  const double error = z_for_95_percent * std::sqrt((mean_square - mean * mean) / (runs - 1));
  return fmt::format("{:.0f} Elo ({:.0f} to {:.0f})", elo_of(mean), elo_of(mean - error),
                     elo_of(mean + error));
}

std::string gain_in_250_cases(const Method& method, int runs) {
  const PlayedProblem problem;
  return played_gain(runs, [&](Random& random) { return start_search(problem, method, random.next())(250); });
}

void compare_on_played_games() {
  constexpr int runs = 60;
  fmt::print("The best weights known gain {}. Goal: nine tenths of that in 250 cases.\n",
             played_gain(runs, [](Random&) { return PlayedProblem().reference(); }));
  for (const auto& [name, method] :
       {std::pair<const char*, Method>{"tune", {}},
        {"SPSA on results, set for this bot", best_played_spsa},
        {"SPSA on margins, set for this bot", best_played_margin_spsa},
        {"SPSA on margins, set for the synthetic problems", best_synthetic_margin_spsa}})
    fmt::print("{:<50}{}\n", name, gain_in_250_cases(method, runs));
}

std::string text_of(const SpsaSetting& setting) {
  return fmt::format("{} {} {} {} on {}", setting.perturbation, setting.step, setting.stability,
                     setting.decay, setting.reads_margins ? "margins" : "results");
}

void search_synthetic_settings() {
  for (const bool reads_margins : {true, false}) {
    for (const auto& [stability, decay] : {std::pair{20.0, 0.602}, {120.0, 1.0}}) {
      for (const double perturbation : {0.15, 0.2, 0.27, 0.36}) {
        for (const double step : {0.012, 0.018, 0.028, 0.042, 0.063}) {
          const SpsaSetting setting{perturbation, step, stability, decay, reads_margins};
          const Needs needs = needs_by_group(setting, 1).at("all");
          fmt::print("{}: {:.0f} and {:.0f} cases\n", text_of(setting), needs[0], needs[1]);
        }
      }
    }
  }
}

void search_played_settings() {
  for (const bool reads_margins : {true, false}) {
    for (const double perturbation : {0.35, 0.55}) {
      for (const double step : {0.04, 0.08, 0.16}) {
        const SpsaSetting setting{perturbation, step, 20, 0.602, reads_margins};
        fmt::print("{}: {}\n", text_of(setting), gain_in_250_cases(setting, 16));
      }
    }
  }
}

// Regresses margins on results, in played cases of the tiers that `tune` plays.
void calibrate_margins() {
  constexpr int cases = 1800;
  const PlayedProblem problem;
  Random random(1);
  std::vector<CaseResult> played;
  double mean_result = 0;
  double mean_margin = 0;
  for (int i = 0; i < cases; ++i) {
    const Tier tier = tiers_by_share[i % tiers_by_share.size()];
    played.push_back(PlayedProblem::play(problem.reference(), problem.start(), random, tier));
    mean_result += played.back().result() / cases;
    mean_margin += played.back().margin / cases;
  }
  double result_squares = 0;
  double margin_squares = 0;
  double products = 0;
  for (const CaseResult& one : played) {
    result_squares += std::pow(one.result() - mean_result, 2);
    margin_squares += std::pow(one.margin - mean_margin, 2);
    products += (one.result() - mean_result) * (one.margin - mean_margin);
  }
  const double scale = mean_margin / mean_result;
  const double slope = products / result_squares;
  fmt::print("margin_per_result {:.2f}, margin_per_lucky_result {:.2f}, margin_noise {:.2f}\n", scale, slope,
             std::sqrt(margin_squares / result_squares - slope * slope));
  fmt::print("A margin tells as much as {:.1f} results.\n", scale * scale * result_squares / margin_squares);
}

// Prints the seconds that the tuner takes for each case.
void time_choices() {
  constexpr int cases = 50'000;
  const Problem problem({20, ProblemKind::correlated, 0.2}, 1);
  const auto start = std::chrono::steady_clock::now();
  start_search(problem, std::nullopt, 1)(cases);
  fmt::print("{}\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / cases);
}

}  // namespace
}  // namespace beamref

int main(int argc, char** argv) {
  using namespace beamref;
  const std::map<std::string, void (*)()> parts{{"synthetic", compare_on_synthetic_problems},
                                                {"played", compare_on_played_games},
                                                {"search-synthetic", search_synthetic_settings},
                                                {"search-played", search_played_settings},
                                                {"calibrate", calibrate_margins},
                                                {"cost", time_choices}};
  if (argc != 2 || !parts.contains(argv[1])) {
    for (const auto& part : parts) fmt::print(stderr, "usage: compare_tuners {}\n", part.first);
    return 2;
  }
  parts.at(argv[1])();
}
