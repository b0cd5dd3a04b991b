#include <unordered_map>

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parser.hpp>
#include <boost/json/serializer.hpp>

#include "log/json_fields.hpp"
#include "log/log_lines.hpp"
#include "log/migration.hpp"

namespace beamref {
namespace {

using std::chrono::microseconds;
using Names = BySide<std::string_view>;

constexpr std::int64_t largest_figure = 1'000'000'000'000'000;

std::int64_t micros(Duration time) { return std::chrono::round<microseconds>(time).count(); }

void write_fault(const Fault& fault, const Names& names, json::object& out) {
  out["bot"] = names[fault.side];
  out["kind"] = name_of(fault.kind);
  out["turn"] = fault.turn;
  out["detail"] = fault.detail;
  out["stderr"] = fault.error_tail;
}

void write_game(const GameRecord& game, std::string_view attacker, const Names& names, json::object& out) {
  out.reserve(9);
  out["attacker"] = attacker;
  out["turns"] = game.turns;
  out["ending"] = name_of(game.ending);
  out["moves"] = game.moves;
  json::value& first_fault = out["fault"];
  if (!game.faults.empty()) write_fault(game.faults.front(), names, first_fault.emplace_object());
  if (game.faults.size() > 1) {
    json::array& later = out["later_faults"].emplace_array();
    for (std::size_t i = 1; i < game.faults.size(); ++i) {
      write_fault(game.faults[i], names, later.emplace_back(json::object_kind).get_object());
    }
  }
  out["turn_us"] = game.turn_micros;
  json::array& efforts = out["effort"].emplace_array();
  for (const Effort& effort : game.effort) {
    efforts.push_back(json::array({micros(effort.think), micros(effort.slowest), effort.slowest_turn,
                                   effort.valid_moves, effort.peak_memory / 1024, micros(effort.waited)},
                                  out.storage()));
  }
  if (game.notes.empty()) return;
  json::array& notes = out["notes"].emplace_array();
  for (const TurnNote& note : game.notes) {
    json::object& written = notes.emplace_back(json::object_kind).get_object();
    written["turn"] = note.turn;
    if (!note.reply.empty()) written["reply"] = note.reply;
    if (!note.errors.empty()) written["stderr"] = note.errors;
  }
}

Fault read_fault(const Fields& fields, const Names& names) {
  return {static_cast<FaultKind>(fields.choice("kind", fault_kind_names)), std::string(fields.text("detail")),
          std::string(fields.text_or_empty("stderr")), fields.choice("bot", names),
          static_cast<int>(fields.whole("turn", 1, most_turns))};
}

Effort read_effort(const json::value& value) {
  // Older logs lack the last figure.
  const std::size_t figures = value.is_array() ? value.get_array().size() : 0;
  if (figures != 5 && figures != 6) fail_field("effort");
  const auto figure = [&](int place, std::int64_t most) {
    return whole_in(&value.get_array()[place], "effort", 0, most);
  };
  return {microseconds(figure(0, largest_figure)),
          microseconds(figure(1, largest_figure)),
          static_cast<int>(figure(2, most_turns)),
          static_cast<int>(figure(3, most_turns)),
          static_cast<std::uint64_t>(figure(4, largest_figure)) * 1024,
          microseconds(figures == 6 ? figure(5, largest_figure) : 0)};
}

Values read_values(const Fields& fields, int side) {
  Values values;
  if (fields.find("values") == nullptr) return values;
  const json::value& list = fields.pair("values")[side];
  if (!list.is_array()) fail_field("values");
  for (const json::value& value : list.get_array()) values.emplace_back(text_in(&value, "values"));
  return values;
}

void read_game(const Fields& fields, const Names& names, GameRecord& game) {
  game.turns = fields.whole("turns", 0, most_turns);
  game.moves = fields.text("moves");
  game.turn_micros = fields.text("turn_us");
  const json::array& efforts = fields.pair("effort");
  game.effort = {read_effort(efforts[0]), read_effort(efforts[1])};
  game.faults.clear();
  if (const json::value* fault = fields.find("fault")) {
    game.faults.push_back(read_fault({fault, "fault"}, names));
    for (const json::value& later : fields.list("later_faults"))
      game.faults.push_back(read_fault({&later, "later_faults"}, names));
  }
  game.notes.clear();
  for (const json::value& value : fields.list("notes")) {
    const Fields note(&value, "notes");
    game.notes.push_back({static_cast<int>(note.whole("turn", 1, most_turns)),
                          std::string(note.text_or_empty("reply")),
                          std::string(note.text_or_empty("stderr"))});
  }
}

}  // namespace

struct CaseCodec::Buffers {
  Settings settings;
  std::vector<std::string> names;
  std::unordered_map<std::string_view, int> bot_named;
  std::array<unsigned char, 16384> arena;
  json::parser parser;
  json::serializer serializer;
  std::string line;
};

CaseCodec::CaseCodec(const Run& run) : buffers_(std::make_unique<Buffers>()) {
  buffers_->settings = run.settings;
  for (const Entrant& entrant : run.entrants) buffers_->names.push_back(entrant.name);
  for (const std::string& name : buffers_->names)
    buffers_->bot_named.emplace(name, &name - buffers_->names.data());
}

CaseCodec::CaseCodec(CaseCodec&&) noexcept = default;
CaseCodec::~CaseCodec() = default;

std::string_view CaseCodec::line_of(const CaseRecord& record) {
  const Names names{buffers_->names[record.bots[0]], buffers_->names[record.bots[1]]};
  json::monotonic_resource memory(buffers_->arena.data(), buffers_->arena.size());
  json::object out(9, &memory);
  out["case"] = record.number;
  out["tier"] = rules_of(record.tier).name;
  out["points"] = record.points();
  out["map"] = record.map;
  out["bots"] = json::array(names.begin(), names.end(), &memory);
  json::value& winner = out["winner"];
  if (record.winner) winner = names[*record.winner];
  out["reason"] = name_of(record.reason);
  if (record.in_step) out["in_step"] = true;
  if (record.values != BySide<Values>()) {
    json::array& sides = out["values"].emplace_array();
    for (const Values& values : record.values)
      sides.emplace_back(json::array(values.begin(), values.end(), &memory));
  }
  out["seeds"] = {record.seeds[0], record.seeds[1]};
  json::array& games = out["games"].emplace_array();
  for (const int game : {0, 1}) {
    write_game(record.games[game], names[game], names, games.emplace_back(json::object_kind).get_object());
  }

  std::string& line = buffers_->line;
  line.clear();
  std::array<char, 4096> chunk;
  for (buffers_->serializer.reset(&out); !buffers_->serializer.done();) {
    line += buffers_->serializer.read(chunk.data(), chunk.size());
  }
  return line += '\n';
}

void CaseCodec::parse(std::string_view line, CaseRecord& record) {
  json::monotonic_resource memory(buffers_->arena.data(), buffers_->arena.size());
  json::parser& parser = buffers_->parser;
  boost::system::error_code error;
  parser.reset(&memory);
  parser.write(line.data(), line.size(), error);
  if (error) {
    parser.reset();
    fail("this is not valid JSON ({})", error.message());
  }
  const json::value value = parser.release();
  const Fields fields(&value, "case");
  record.number = fields.whole("case", 1, max_cases);
  record.tier = all_tiers[fields.choice("tier", tier_names)];
  record.map = fields.text("map");
  const json::array& bots = fields.pair("bots");
  const json::array& seeds = fields.pair("seeds");
  const json::array& games = fields.pair("games");
  const Names names{text_in(&bots[0], "bots"), text_in(&bots[1], "bots")};
  record.winner =
      fields.find("winner") == nullptr ? std::nullopt : std::optional(fields.choice("winner", names));
  for (const int side : {0, 1}) {
    const auto bot = buffers_->bot_named.find(names[side]);
    if (bot == buffers_->bot_named.end() || names[0] == names[1]) fail_field("bots");
    record.bots[side] = bot->second;
    record.seeds[side] = whole_in(&seeds[side], "seeds", 0, UINT32_MAX);
    record.values[side] = read_values(fields, side);
    read_game({&games[side], "games"}, names, record.games[side]);
  }
  record.in_step = fields.find("in_step") != nullptr;
  if (fields.find("reason") == nullptr) return migrate_from_format_1(record, buffers_->settings);
  record.reason = static_cast<CaseReason>(fields.choice("reason", case_reason_names));
  for (const int game : {0, 1}) {
    const int ending = Fields(&games[game], "games").choice("ending", game_ending_names);
    record.games[game].ending = static_cast<GameEnding>(ending);
  }
}

}  // namespace beamref
