#include "report/playback.hpp"

#include <algorithm>
#include <charconv>

#include "game/region.hpp"
#include "game/reply.hpp"
#include "game/state_reader.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

Board start_of(const CaseRecord& record) try {
  return parse_map(record.map);
} catch (const MapError& problem) {
  fail("case {} cannot be replayed: its map is not valid: {}", record.number, problem.what());
}

// From a list such as "41 1200 38".
std::optional<Duration> take_think_time(std::string_view& list) {
  if (list.empty()) return std::nullopt;
  constexpr std::uint64_t most = std::chrono::floor<std::chrono::microseconds>(Duration::max()).count();
  std::uint64_t micros = 0;
  const auto [end, error] = std::from_chars(list.begin(), list.end(), micros);
  if (error != std::errc() || micros > most || (end != list.end() && *end != ' '))
    fail("its turn_us is not a list of times");
  list = {end == list.end() ? end : end + 1, list.end()};
  return std::chrono::microseconds(micros);
}

}  // namespace

Playback::Playback(const Board& start, int game, BySide<std::string> names, int max_turns)
    : state_(start, max_turns), start_room_(targets_room(start)), game_(game), names_(std::move(names)) {}

Playback::Playback(const Run& run, const CaseRecord& record, int game)
    : Playback(start_of(record), game, {run.entrants[record.bots[0]].name, run.entrants[record.bots[1]].name},
               run.settings.max_turns) {
  try {
    add_record(record.games[game]);
  } catch (const Error& problem) {
    fail("case {}, game {} cannot be replayed: {}", record.number, game + 1, problem.what());
  }
}

void Playback::add_record(const GameRecord& record) {
  const std::optional<std::vector<Move>> moves = parse_moves(record.moves);
  if (!moves) fail("its moves are not a list such as \"3u 0r\"");
  if (std::ssize(*moves) != record.turns)
    fail("it has {} but {}", counted(record.turns, "turn"), counted(std::ssize(*moves), "move"));
  std::string_view times = record.turn_micros;
  turns_.reserve(moves->size() + 1);
  for (const Move move : *moves) {
    const int turn = last_turn() + 1;
    if (is_over()) fail("turn {} comes after the game's end", turn);
    if (!state_.may_move(move.robot))
      fail("turn {} moves robot {}, which is not a living robot of that side", turn, move.robot);
    add_turn(move, take_think_time(times), nullptr);
  }
  faults_ = record.faults;
  if (!is_over() && record.ending == GameEnding::decided) ending_ = GameEnding::decided;
  if (!is_over()) {
    if (std::ranges::count(faults_, last_turn() + 1, &Fault::turn) == 0)
      fail("it stops after turn {} with Targets left and no fault", last_turn());
    add_turn(std::nullopt, take_think_time(times), nullptr);
  }
  for (const Fault& fault : faults_) {
    if (fault.turn > last_turn()) fail("it has a fault on turn {}, after its end", fault.turn);
  }
  for (const TurnNote& note : record.notes) {
    if (note.turn > last_turn()) fail("it has a note on turn {}, after its end", note.turn);
    turns_[note.turn - 1].note = &note;
  }
  if (!faults_.empty()) mark_substitutes();
}

void Playback::mark_substitutes() {
  const BySide<int> asked{last_asked(0), last_asked(1)};
  for (int number = 1; number <= std::ssize(moves_); ++number) {
    PlayedTurn& played = turns_[number - 1];
    const int side = side_on_turn(number);
    // One of the memory limit may also be found after a bot's last move.
    const auto replaced_reply = [&](const Fault& fault) {
      return fault.turn == number && fault.side == side &&
             (fault.kind != FaultKind::memory || number + 2 <= last_turn());
    };
    // Logs of format 1 have only the first fault of each kind, but the replies of the others.
    const std::string_view line = played.note != nullptr ? played.note->reply : std::string_view();
    const ParsedReply reply = parse_reply(line);
    const bool was_not_played = !line.empty() && (!reply.well_formed || reply.robot != played.move->robot);
    if (number > asked[side]) {
      played.mover = Mover::referee_for_gone_bot;
      played.think.reset();
    } else if (was_not_played || std::ranges::any_of(faults_, replaced_reply)) {
      played.mover = Mover::referee_for_fault;
    }
  }
}

void Playback::add_turn(std::optional<Move> move, std::optional<Duration> think, const TurnNote* note) {
  PlayedTurn played{move, {}, room_after(last_turn()), think, note};
  if (move) {
    played.slide = state_.play(moves_.emplace_back(*move));
    // Only new trail changes the room.
    if (role_on_turn(last_turn() + 1) == Role::attacker && played.slide.from != played.slide.to)
      played.room = targets_room(end());
  }
  turns_.push_back(played);
  ending_ = move ? ending_of(state_) : GameEnding::fault;
}

void Playback::add_analysis(std::vector<solver::TurnAnalysis> analysis) {
  analysis_ = std::move(analysis);
  for (std::size_t turn = 0; turn < analysis_.size(); ++turn) {
    if (turns_[turn].mover != Mover::bot) analysis_[turn] = {analysis_[turn].before, analysis_[turn].after};
  }
}

int Playback::last_asked(int side) const {
  for (const Fault& fault : faults_) {
    if (fault.side != side || fault.turn < 1 || !stops_the_bot(fault.kind)) continue;
    // An entry that forfeits its cases is never launched.
    const PlayedTurn& played = turn(fault.turn);
    return played.move || played.think ? fault.turn : fault.turn - 1;
  }
  return last_turn();
}

GameState Playback::state_after(int turn) const {
  GameState state(start(), max_turns());
  for (int played = 0; played < turn && played < std::ssize(moves_); ++played) state.play(moves_[played]);
  return state;
}

const solver::Outlook* Playback::outlook_after(int turn) const {
  if (analysis_.empty()) return nullptr;
  return turn < std::ssize(analysis_) ? &analysis_[turn].before : &analysis_.back().after;
}

const solver::TurnAnalysis* Playback::mistake_on(int turn) const {
  if (turn < 1 || turn > std::ssize(analysis_)) return nullptr;
  return analysis_[turn - 1].better ? &analysis_[turn - 1] : nullptr;
}

void analyse_games(std::span<Playback> games, Duration time, int threads) {
  const int max_turns = games.front().max_turns();
  if (max_turns > default_max_turns)
    fail("analysis needs a run whose turn limit is at most {}", default_max_turns);
  std::vector<std::span<const Move>> moves;
  for (const Playback& game : games) moves.emplace_back(game.moves());
  std::vector<std::vector<solver::TurnAnalysis>> analyses = solver::analyse_games(
      games.front().start(), moves, {.max_turns = max_turns, .time = time, .threads = threads});
  for (std::size_t game = 0; game < games.size(); ++game) games[game].add_analysis(std::move(analyses[game]));
}

}  // namespace beamref
