#include "report/web/case_json.hpp"

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "game/state_writer.hpp"
#include "report/narration.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

// The page numbers cells in reading order.
int cell_of(Square square, const Board& board) { return y_of(square) * board.width() + x_of(square); }

// One character for each number, in UTF-8.
void add_to_series(int number, std::string& series) {
  const int code = '#' + number;
  if (code >= 0x800) series += static_cast<char>(0xe0 | code >> 12);
  if (code >= 0x80) series += static_cast<char>((code >= 0x800 ? 0x80 : 0xc0) | (code >> 6 & 0x3f));
  series += static_cast<char>(code >= 0x80 ? 0x80 | (code & 0x3f) : code);
}

// Three digits of a time in microseconds, on a scale with 900 steps for each power of ten.
int step_of(Duration time) {
  const std::int64_t micros = std::chrono::round<std::chrono::microseconds>(time).count();
  int power = 0;
  std::int64_t unit = 1;
  for (; micros / unit >= 1000; unit *= 10) ++power;
  return 900 * power + static_cast<int>((micros + unit / 2) / unit);
}

void write_turns(const Playback& game, json::object& out) {
  std::string movers;
  std::string distances;
  std::string room_lost;
  std::string times;
  std::array<int, 2> last_step{};
  for (int number = 1; number <= game.last_turn(); ++number) {
    const PlayedTurn& turn = game.turn(number);
    if (turn.think || turn.mover == Mover::referee_for_gone_bot) {
      const int change = step_of(turn.think.value_or(Duration())) - last_step[number % 2];
      last_step[number % 2] += change;
      add_to_series(change >= 0 ? 2 * change : -2 * change - 1, times);
    }
    if (!turn.move) continue;
    const auto [robot, direction] = *turn.move;
    const int distance = (turn.slide.to - turn.slide.from) / step(direction);
    add_to_series(robot * static_cast<int>(all_directions.size()) + static_cast<int>(direction), movers);
    add_to_series(distance, distances);
    if (distance > 0 && role_on_turn(number) == Role::attacker)
      add_to_series(game.room_after(number - 1) - turn.room, room_lost);
  }
  out.insert({{"movers", movers}, {"distances", distances}, {"roomLost", room_lost}, {"times", times}});
}

json::array& list_in(json::object& out, std::string_view name) {
  json::value& list = out[name];
  return list.is_array() ? list.get_array() : list.emplace_array();
}

void write_notes(const Playback& game, TextLimit limit, json::object& out) {
  for (int number = 1; number <= game.last_turn(); ++number) {
    const PlayedTurn& turn = game.turn(number);
    if (turn.mover == Mover::referee_for_fault) list_in(out, "substitutes").push_back(number);
    if (turn.note == nullptr) continue;
    if (limit.drops_notes()) {
      out["trimmed"] = true;
      continue;
    }
    const std::string_view reply = limit.head(turn.note->reply);
    const std::string_view errors = limit.tail(turn.note->errors);
    const std::size_t trimmed =
        turn.note->reply.size() - reply.size() + turn.note->errors.size() - errors.size();
    list_in(out, "notes")
        .push_back(json::array({number, printable(reply), printable_lines(errors), trimmed}, out.storage()));
  }
}

void write_faults(const Playback& game, TextLimit limit, json::object& out) {
  if (game.faults().empty()) return;
  out["lastAsked"] = json::array{game.last_asked(0), game.last_asked(1)};
  for (const Fault& fault : game.faults()) {
    const std::string_view detail = limit.head(fault.detail);
    const std::string errors = limit.both_ends(fault.error_tail);
    list_in(out, "faults")
        .push_back(
            json::object{{"turn", fault.turn},
                         {"side", fault.side},
                         {"kind", name_of(fault.kind)},
                         {"detail", printable(detail)},
                         {"errors", printable_lines(errors)},
                         {"trimmed", fault.detail.size() - detail.size() +
                                         std::max(fault.error_tail.size(), errors.size()) - errors.size()}});
  }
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
                                    {"text", mistake_text(game, turn)},
                                    {"from", cell_of(better.from, game.start())},
                                    {"to", cell_of(better.to, game.start())}});
  }
}

void write_game(const Playback& game, TextLimit limit, json::object& out) {
  out["ending"] = printable(ending_of(game));
  out["lastTurn"] = game.last_turn();
  write_turns(game, out);
  write_notes(game, limit, out);
  write_faults(game, limit.for_faults(), out);
  if (!game.analysis().empty()) write_analysis(game, out["analysis"].emplace_object());
}

// The page changes the cells of this text, and so need not know how an input is laid out.
void write_start(const CaseRecord& record, const Board& start, json::object& out) {
  for (const Role role : {role_on_turn(1), role_on_turn(2)}) {
    const std::string input = state_text(start, role);
    const std::size_t head = input.find('\n', input.find('\n') + 1) + 1;
    list_in(out, "seeds").emplace_back(std::to_string(record.seeds[static_cast<int>(role)]));
    list_in(out, "heads").emplace_back(input.substr(0, head));
    out["board"] = input.substr(head);
  }
  out["width"] = start.width();
}

}  // namespace

std::string case_json(const Run& run, const CaseRecord& record, const CasePlayback& games, bool scored,
                      TextLimit limit) {
  json::monotonic_resource memory(16 << 10);
  // The page finds a case's line by how it starts.
  json::object out({{"number", record.number},
                    {"tier", rules_of(record.tier).name},
                    {"bots", json::array{record.bots[0], record.bots[1]}},
                    {"outcome", printable(case_outcome(run, record, scored))},
                    {"room", games[0].room_after(0)}},
                   &memory);
  write_start(record, games[0].start(), out);
  for (const Playback& game : games)
    write_game(game, limit, list_in(out, "games").emplace_back(json::object_kind).get_object());
  return json::serialize(out);
}

}  // namespace beamref
