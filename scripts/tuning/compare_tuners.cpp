// Measures the tuner against its goals, and SPSA beside it. Start it with scripts/benchmark tuning.
#include <chrono>
#include <cmath>
#include <deque>
#include <map>

#include <fmt/format.h>

#include "methods.hpp"
#include "played_problem.hpp"
#include "problem.hpp"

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
  fmt::print("{:<18}{:>28}{:>28}\n", "cases to gain", "100 Elo: tune, SPSA, ratio", "112.5 Elo");
  for (const auto& [group, spsa] : needs_by_group(best_synthetic_spsa, 1)) {
    fmt::print("{:<18}", group);
    for (std::size_t i = 0; i < targets.size(); ++i)
      fmt::print("{:14.0f}{:7.0f}{:7.2f}", tuner.at(group)[i], spsa[i], tuner.at(group)[i] / spsa[i]);
    fmt::print("{}\n", group == "all" ? "   goal: a ratio of 0.5" : "");
  }
}

double elo_of(double score) { return elo_per_logit * std::log(score / (1 - score)); }

// The mean Elo over the start, after each budget.
std::vector<double> played_gains(const Method& method, const std::vector<int>& budgets, int runs) {
  constexpr int judging_cases = 150;
  const PlayedProblem problem;
  std::vector<double> scores(budgets.size());
  for (int run = 0; run < runs; ++run) {
    Random random(run);
    const Search search = start_search(problem, method, random.next());
    for (std::size_t i = 0; i < budgets.size(); ++i) {
      const Point best = search(budgets[i]);
      for (int judged = 0; judged < judging_cases; ++judged)
        scores[i] += PlayedProblem::play(best, problem.start(), random) / judging_cases / runs;
    }
  }
  std::ranges::transform(scores, scores.begin(), elo_of);
  return scores;
}

void compare_on_played_games() {
  constexpr int judging_cases = 5000;
  constexpr int runs = 30;
  const PlayedProblem problem;
  Random random(1);
  double score = 0;
  for (int judged = 0; judged < judging_cases; ++judged)
    score += PlayedProblem::play(problem.reference(), problem.start(), random) / judging_cases;
  fmt::print("The best weights known gain {:.0f} Elo. Goal: nine tenths of that in 250 cases.\n",
             elo_of(score));
  for (const auto& [name, method] : {std::pair<const char*, Method>{"tune", {}},
                                     {"SPSA, set for the synthetic problems", best_synthetic_spsa},
                                     {"SPSA, set for this bot", best_played_spsa}}) {
    const std::vector<double> gains = played_gains(method, {250, 500}, runs);
    fmt::print("{:<38}{:4.0f} Elo in 250 cases, {:4.0f} in 500\n", name, gains[0], gains[1]);
  }
}

void search_synthetic_settings() {
  for (const double perturbation : {0.2, 0.27, 0.36}) {
    for (const double step : {0.012, 0.018, 0.028, 0.042}) {
      for (const auto& [stability, decay] : {std::pair{20.0, 0.602}, {120.0, 1.0}}) {
        const Needs needs = needs_by_group(SpsaSetting{perturbation, step, stability, decay}, 1).at("all");
        fmt::print("{} {} {} {}: {:.0f} and {:.0f} cases\n", perturbation, step, stability, decay, needs[0],
                   needs[1]);
      }
    }
  }
}

void search_played_settings() {
  for (const double perturbation : {0.35, 0.55}) {
    for (const double step : {0.04, 0.08, 0.16}) {
      fmt::print("{} {}: {:.0f} Elo\n", perturbation, step,
                 played_gains(SpsaSetting{perturbation, step, 20, 0.602}, {250}, 16)[0]);
    }
  }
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
                                                {"cost", time_choices}};
  if (argc != 2 || !parts.contains(argv[1])) {
    for (const auto& part : parts) fmt::print(stderr, "usage: compare_tuners {}\n", part.first);
    return 2;
  }
  parts.at(argv[1])();
}
