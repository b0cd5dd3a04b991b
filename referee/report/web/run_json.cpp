#include "report/web/run_json.hpp"

#include <cstdlib>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "report/narration.hpp"
#include "report/wording.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

// A page gets passed on, and need not name its author's home.
std::string folder_word(const fs::path& folder) {
  const fs::path whole = fs::weakly_canonical(fs::absolute(folder.empty() ? "." : folder));
  const char* home = std::getenv("HOME");
  if (home == nullptr || *home != '/' || !is_within(whole, home)) return shell_word(whole.string());
  return "~/" + shell_word(whole.lexically_relative(home).string());
}

// What lets the page draw and word a move without knowing the rules.
void write_vocabulary(json::object& out) {
  out["faultKinds"] = json::array(fault_kind_names.begin(), fault_kind_names.end());
  json::array& tiers = out["tiers"].emplace_array();
  for (const TierRules& tier : tier_rules)
    tiers.push_back(json::object{{"name", tier.name}, {"points", tier.points}});
  json::array& directions = out["directions"].emplace_array();
  for (const Direction direction : all_directions) {
    const Square next = square_at(1, 1) + step(direction);
    directions.push_back(json::object{{"name", name_of(direction)},
                                      {"letter", std::string(1, letter(direction))},
                                      {"x", x_of(next) - 1},
                                      {"y", y_of(next) - 1}});
  }
  json::array& roles = out["roles"].emplace_array();
  for (const Role role : {role_on_turn(1), role_on_turn(2)}) {
    const Cell left = role == Role::attacker ? Cell::trail : Cell::floor;
    roles.push_back(json::object{{"letter", std::string(1, letter(role))},
                                 {"leaves", std::string(1, static_cast<char>(left))}});
  }
  out["phrases"] = json::object{{"goes", goes_phrase},
                                {"destroys", destroys_phrase},
                                {"blocked", blocked_phrase},
                                {"substitute", substitute_phrase},
                                {"notAsked", not_asked_phrase}};
}

json::value cell_json(const TableCell& cell) {
  if (!cell.bot && !cell.case_number) return json::string(printable(cell.text));
  json::object out{{"text", printable(cell.link_text.empty() ? cell.text : cell.link_text)}};
  if (cell.bot) out["bot"] = *cell.bot;
  if (cell.opponent) out["vs"] = *cell.opponent;
  if (cell.case_number) out["case"] = *cell.case_number;
  if (cell.turn) out["turn"] = *cell.turn;
  return out;
}

json::object table_json(const Table& table) {
  json::array rows;
  for (const std::vector<TableCell>& row : table.rows) {
    json::array& cells = rows.emplace_back(json::array_kind).get_array();
    for (const TableCell& cell : row) cells.push_back(cell_json(cell));
  }
  return {{"title", printable(table.title)}, {"alignment", table.alignment}, {"rows", std::move(rows)}};
}

}  // namespace

std::string run_json(const RunState& state, bool is_private) {
  json::object out{{"title", printable(title_of(state))},
                   {"limits", printable(limits_of(state.run().settings, is_private))}};
  if (is_private) out["folder"] = printable(folder_word(state.results().folder));
  json::array& bots = out["bots"].emplace_array();
  for (const Entrant& entrant : state.run().entrants) bots.emplace_back(printable(entrant.name));
  write_vocabulary(out);
  return json::serialize(out);
}

std::string results_json(const RunState& state) {
  const Results& results = state.results();
  const auto [outcome, sentence] = state.conclusion();
  json::object out{{"conclusion", printable(sentence)},
                   {"verdict", verdict_name(outcome)},
                   {"finished", state.is_finished()},
                   {"caseCount", results.cases_seen},
                   {"lastCase", results.samples.last().number}};
  json::array& remarks = out["remarks"].emplace_array();
  for (const std::string& remark : remarks_on(state)) remarks.emplace_back(printable(remark));
  json::array& tables = out["tables"].emplace_array();
  for (const Table& table : summary_tables(state, true)) {
    if (!table.is_for_text) tables.push_back(table_json(table));
  }
  json::object& figures = out["figures"].emplace_object();
  if (outcome == Outcome::broken) return json::serialize(out);
  state.format().add_to_page(figures);
  json::array& points = out["points"].emplace_array();
  for (const Standing& standing : results.standings) points.push_back(standing.scores.points());
  return json::serialize(out);
}

}  // namespace beamref
