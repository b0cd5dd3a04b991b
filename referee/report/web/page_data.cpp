#include "report/web/page_data.hpp"

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "game/state_writer.hpp"
#include "report/narration.hpp"
#include "report/web/page_budget.hpp"
#include "report/wording.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

// The page numbers cells in reading order.
int cell_of(Square square, const Board& board) { return y_of(square) * board.width() + x_of(square); }

// Plays the move. Of its tuple, what is empty at the end is left out.
void write_move(const PlayedTurn& turn, Board& board, json::array& out) {
  json::array trail(out.storage());
  const int stride = step(turn.move->direction);
  std::array<Cell, max_side> before;
  const int length = (turn.slide.to - turn.slide.from) / stride;
  for (int i = 0; i < length; ++i) before[i] = board.at(turn.slide.from + i * stride);
  board.apply(*turn.move);
  for (int i = 0; i < length; ++i) {
    const Square square = turn.slide.from + i * stride;
    if (board.at(square) == Cell::trail && before[i] != Cell::trail) trail.push_back(cell_of(square, board));
  }
  out.push_back(turn.move->robot);
  out.push_back(static_cast<int>(turn.move->direction));
  out.push_back(cell_of(turn.slide.to, board));
  out.push_back(turn.room);
  if (trail.empty()) return;
  out.push_back(std::move(trail));
  if (turn.slide.destroyed.empty()) return;
  json::array& destroyed = out.emplace_back(json::array_kind).get_array();
  for (const int target : turn.slide.destroyed) destroyed.push_back(target);
}

void write_note(const TurnNote& note, TextLimit limit, json::array& out) {
  const std::string_view reply = limit.head(note.reply);
  const std::string_view errors = limit.tail(note.errors);
  out = {note.turn, printable(reply), printable_lines(errors),
         note.reply.size() - reply.size() + note.errors.size() - errors.size()};
}

void write_analysis(const Playback& game, json::object& out) {
  out["summary"] = printable(analysis_summary(game));
  json::array& outlooks = out["outlooks"].emplace_array();
  for (int turn = 0; turn <= game.last_turn(); ++turn) {
    const solver::Outlook& outlook = *game.outlook_after(turn);
    outlooks.push_back(json::object{
        {"turns", outlook.estimate}, {"exact", outlook.exact()}, {"text", outlook_text(outlook)}});
  }
  json::array& mistakes = out["mistakes"].emplace_array();
  for (int turn = 1; turn <= game.last_turn(); ++turn) {
    const solver::TurnAnalysis* mistake = game.mistake_on(turn);
    if (mistake == nullptr) continue;
    const Slide better = game.board_after(turn - 1).preview(*mistake->better);
    mistakes.push_back(json::object{{"turn", turn},
                                    {"proven", mistake->proven},
                                    {"text", mistake_text(*mistake)},
                                    {"from", cell_of(better.from, game.start())},
                                    {"to", cell_of(better.to, game.start())}});
  }
}

void write_game(const Playback& game, TextLimit limit, json::object& out) {
  out["ending"] = printable(ending_of(game));
  out["lastTurn"] = game.last_turn();
  json::array moves(out.storage());
  json::array micros(out.storage());
  json::array notes(out.storage());
  moves.reserve(game.last_turn());
  micros.reserve(game.last_turn());
  Board board = game.start();
  for (int number = 1; number <= game.last_turn(); ++number) {
    const PlayedTurn& turn = game.turn(number);
    if (turn.move) write_move(turn, board, moves.emplace_back(json::array_kind).get_array());
    if (turn.think) micros.push_back(std::chrono::round<std::chrono::microseconds>(*turn.think).count());
    if (turn.note != nullptr) write_note(*turn.note, limit, notes.emplace_back(json::array_kind).get_array());
  }
  out["moves"] = std::move(moves);
  out["micros"] = std::move(micros);
  out["notes"] = std::move(notes);
  json::array& faults = out["faults"].emplace_array();
  for (const Fault& fault : game.faults()) {
    const std::string_view detail = limit.head(fault.detail);
    const std::string_view errors = limit.tail(fault.error_tail);
    faults.push_back(json::object{
        {"turn", fault.turn},
        {"side", fault.side},
        {"kind", name_of(fault.kind)},
        {"detail", printable(detail)},
        {"errors", printable_lines(errors)},
        {"trimmed", fault.detail.size() - detail.size() + fault.error_tail.size() - errors.size()}});
  }
  if (!game.analysis().empty()) write_analysis(game, out["analysis"].emplace_object());
}

std::string case_json(const Run& run, const CaseRecord& record, const CasePlayback& games, TextLimit limit) {
  json::monotonic_resource memory(64 << 10);
  json::object out({{"number", record.number},
                    {"tier", rules_of(record.tier).name},
                    {"bots", json::array{record.bots[0], record.bots[1]}},
                    {"seeds", json::object{{"A", record.seeds[static_cast<int>(Role::attacker)]},
                                           {"D", record.seeds[static_cast<int>(Role::defender)]}}},
                    {"outcome", printable(case_outcome(run, record))},
                    {"start", state_text(games[0].start(), role_on_turn(1))},
                    {"roles", json::array{std::string(1, letter(role_on_turn(1))),
                                          std::string(1, letter(role_on_turn(2)))}},
                    {"room", games[0].room_after(0)}},
                   &memory);
  json::array& written = out["games"].emplace_array();
  for (const Playback& game : games)
    write_game(game, limit, written.emplace_back(json::object_kind).get_object());
  return json::serialize(out);
}

json::array row_json(const CaseOutline& outline) {
  json::array row{outline.number, static_cast<int>(outline.tier), outline.bots[0], outline.bots[1],
                  outline.winner.value_or(-1)};
  for (const auto& [turns, fault] : outline.games) {
    row.push_back(fault ? json::array{turns, name_of(fault->kind), fault->side, fault->turn}
                        : json::array{turns});
  }
  return row;
}

// The first cases of the run, and the telling ones that come after those.
std::string rows_json(const Results& results) {
  std::vector<std::string> rows;
  for (const CaseOutline& outline : results.samples.outlines())
    rows.push_back(json::serialize(row_json(outline)));
  for (const CaseRecord& record : results.samples.notable()) {
    if (record.number > results.samples.outlines().back().number)
      rows.push_back(json::serialize(row_json(outline_of(record))));
  }
  return joined(rows, ",");
}

json::array texts_json(const std::vector<std::string>& texts) {
  json::array out;
  for (const std::string& text : texts) out.emplace_back(printable(text));
  return out;
}

json::object results_json(const RunState& state) {
  const auto [outcome, sentence] = state.conclusion();
  json::object out{{"conclusion", printable(sentence)},
                   {"verdict", verdict_name(outcome)},
                   {"remarks", texts_json(remarks_on(state))},
                   {"caseCount", state.results().cases_seen}};
  json::array& tables = out["tables"].emplace_array();
  for (const Table& table : summary_tables(state, true)) {
    json::array rows;
    for (const std::vector<TableCell>& row : table.rows) {
      json::array& cells = rows.emplace_back(json::array_kind).get_array();
      for (const TableCell& cell : row) cells.emplace_back(printable(cell.text));
    }
    tables.push_back(json::object{{"title", table.title}, {"alignment", table.alignment}, {"rows", rows}});
  }
  if (outcome == Outcome::broken) return out;
  json::array& points = out["points"].emplace_array();
  for (const Standing& standing : state.results().standings) points.push_back(standing.scores.points());
  state.format().add_to_page(out);
  return out;
}

json::object run_json(const RunState& state) {
  const Run& run = state.run();
  json::object out{{"kind", run.kind},
                   {"title", printable(title_of(state))},
                   {"limits", limits_of(run.settings)},
                   {"folder", printable(shell_word(state.results().folder.string()))}};
  json::array& bots = out["bots"].emplace_array();
  for (const Entrant& entrant : run.entrants) bots.emplace_back(printable(entrant.name));
  json::array& tiers = out["tiers"].emplace_array();
  for (const TierRules& tier : tier_rules)
    tiers.push_back(json::object{{"name", tier.name}, {"points", tier.points}});
  return out;
}

}  // namespace

// Both join their parts as text, so that only one case at a time is held as a tree.
std::string run_page_data(const RunState& state) {
  std::string data =
      fmt::format(R"({{"run":{},"results":{},"rows":[{}],"cases":[)", json::serialize(run_json(state)),
                  json::serialize(results_json(state)), rows_json(state.results()));
  const auto [cases, limit] = budget_for(state.results().samples.notable());
  for (const CaseRecord& record : cases) {
    if (&record != cases.data()) data += ',';
    data += case_json(state.run(), record, play_back(state.run(), record), limit);
  }
  data += "]}";
  return data;
}

std::string case_page_data(const Run& run, const fs::path& folder, const CaseRecord& record,
                           const CasePlayback& games) {
  return fmt::format(R"({{"run":{},"rows":[],"cases":[{}]}})",
                     json::serialize(run_json(RunState(run, folder))), case_json(run, record, games, {}));
}

}  // namespace beamref
