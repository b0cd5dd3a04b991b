#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "report/export/exports.hpp"
#include "report/export/readable_json.hpp"
#include "report/wording.hpp"
#include "results/role_report.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

json::object score_json(std::int64_t points, const Score& score) {
  return {{"points", points}, {"wins", score.wins}, {"draws", score.draws}, {"losses", score.losses}};
}

json::object bot_json(const Results& results, int bot) {
  const Standing& standing = results.standings[bot];
  json::object out{{"name", results.name(bot)}};
  for (const auto& [key, value] : score_json(standing.scores.points(), standing.scores.total()))
    out[key] = value;
  out.insert({{"faults", standing.faults},
              {"think_seconds", in_seconds(standing.think)},
              {"slowest_move_seconds", in_seconds(standing.slowest)},
              {"peak_memory_bytes", standing.peak_memory}});
  json::object& tiers = out["tiers"].emplace_object();
  for (const Tier tier : all_tiers)
    tiers[rules_of(tier).name] = score_json(standing.scores.points(tier), standing.scores[tier]);
  add_roles_to_summary(results, bot, out);
  if (const std::optional<Fault>& fault = standing.first_fault) {
    out["first_fault"] = {{"case", standing.first_fault_case},
                          {"turn", fault->turn},
                          {"kind", name_of(fault->kind)},
                          {"detail", fault->detail}};
  }
  return out;
}

}  // namespace

std::string summary_json(const RunState& state) {
  const Results& results = state.results();
  const auto [outcome, sentence] = state.conclusion();
  const std::optional<int> winner = outcome == Outcome::broken ? std::nullopt : state.format().leader();
  json::object out{
      {"command", results.run.command},
      {"run", results.folder.empty() ? nullptr : json::value(valid_utf8(results.folder.string()))},
      {"winner", winner ? json::value(results.name(*winner)) : nullptr},
      {"cases", results.standings.cases()},
      {"turns", results.standings.turns()},
      {"finished", state.is_finished()},
      {"conclusion", sentence}};
  if (state.format().traits().gives_verdict) out["verdict"] = verdict_name(outcome);
  json::array& bots = out["bots"].emplace_array();
  for (int bot = 0; bot < results.standings.size(); ++bot) bots.push_back(bot_json(results, bot));
  state.format().add_to_summary(out);
  return readable_json(out) + "\n";
}

}  // namespace beamref
