#include "exam/mistakes_report.hpp"

#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "exam/move_wording.hpp"
#include "game/state_writer.hpp"
#include "report/export/readable_json.hpp"
#include "report/narration.hpp"
#include "report/text/text_report.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

std::string cost_text(const Mistake& mistake) {
  return beamref::cost_text(mistake.cost.turns, mistake.cost.is_known);
}

std::string label_of(const FoundMistakes& found, const Mistake& mistake) {
  return fmt::format("case {}, game {}, turn {}: as {}, {} {}", mistake.case_number, mistake.game + 1,
                     mistake.turn, name_of(mistake.position.to_move), found.name,
                     miss_text(mistake.played, cost_text(mistake), mistake.perfect));
}

Table worst_table(const FoundMistakes& found) {
  Table table{"The costliest moves of " + found.name,
              "rllllrl",
              {{"turns", "tier", "role", "played", "better", "to go", "to see it"}}};
  for (const Mistake& mistake : found.worst) {
    table.rows.push_back(
        {cost_text(mistake), rules_of(tier_of(mistake.position.board)).name,
         name_of(mistake.position.to_move), reply_text(mistake.played), reply_text(mistake.perfect),
         mistake.position.turns_left,
         fmt::format("{} --game {} --turn {}", replay_command(found.run, mistake.case_number),
                     mistake.game + 1, mistake.turn)});
  }
  return table;
}

}  // namespace

std::string mistakes_text(const FoundMistakes& found, const Style& style) {
  std::string text;
  if (!found.worst.empty()) {
    const Mistake& first = found.worst.front();
    text = table_text(worst_table(found), style).substr(1) + "\n" +
           wrapped(printable(fmt::format("In {}.", label_of(found, first))), 0) +
           picture_of(first.position, first.perfect, style) + "\n";
  }
  std::string sentence = fmt::format("{} of the {} of {} are solved, and {} of those gave away {} in all.",
                                     found.moves_proven, counted(found.moves, "move"), found.name,
                                     found.mistakes, counted(found.turns_given_away, "turn"));
  if (found.games_read < found.games)
    sentence += fmt::format(" The --time ran out after {} of its {} games.", found.games_read, found.games);
  return text + wrapped(printable(sentence), 0);
}

std::string mistakes_json(const FoundMistakes& found) {
  json::array worst;
  for (const Mistake& mistake : found.worst) {
    worst.push_back(
        json::object{{"case", mistake.case_number},
                     {"game", mistake.game + 1},
                     {"turn", mistake.turn},
                     {"role", name_of(mistake.position.to_move)},
                     {"state", state_text(mistake.position.board, mistake.position.to_move)},
                     {"move", reply_text(mistake.played)},
                     {"better", reply_text(mistake.perfect)},
                     {"turns_given_away", mistake.cost.turns},
                     {"exact", mistake.cost.is_known && mistake.cost.turns < solver::highest_cost}});
  }
  return readable_json(json::object{{"command", "mistakes"},
                                    {"name", found.name},
                                    {"games", found.games},
                                    {"games_read", found.games_read},
                                    {"moves", found.moves},
                                    {"moves_solved", found.moves_proven},
                                    {"mistakes", found.mistakes},
                                    {"turns_given_away", found.turns_given_away},
                                    {"worst", std::move(worst)}}) +
         "\n";
}

std::vector<Position> positions_of(const FoundMistakes& found) {
  std::vector<Position> positions;
  for (const Mistake& mistake : found.worst)
    positions.emplace_back(mistake.position).label = label_of(found, mistake);
  return positions;
}

}  // namespace beamref
