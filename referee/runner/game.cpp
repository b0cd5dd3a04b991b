#include "runner/game.hpp"

#include <charconv>

#include "game/reply.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t max_noted_reply = 256;
constexpr std::size_t max_noted_replies = 64 << 10;
constexpr std::size_t last_resort_errors = 128;
// Under --lenient every turn may be a fault, and a line of the log has a limit.
constexpr std::size_t most_faults_with_detail = 300;

}  // namespace

Game::Game(BotHost& host, BySide<Seat*> seats, const CasePlan& plan, int index, int max_turns)
    : host_(host), seats_(seats), bots_(plan.bots), index_(index), state_(plan.board, max_turns) {
  for (const Role role : {Role::attacker, Role::defender}) {
    const int side = side_in_role(index_, role);
    seats_[side]->begin_game(bots_[side], plan.seeds[static_cast<int>(role)], plan.values[side]);
  }
  moves_.reserve(std::min(max_turns, default_max_turns));
  record_.turn_micros.reserve(3 * moves_.capacity());
}

void Game::play_turn() {
  const int turn = state_.next_turn();
  const int side = side_in_role(index_, state_.to_move());
  if (const std::optional<Fault>& forfeit = host_.forfeit_of(bots_[side])) {
    add_fault(*forfeit, side, turn);
    was_forfeited_ = true;
    return;
  }
  Seat& seat = *seats_[side];
  Reply reply = seat.ask_for_move(state_);
  add_time(reply.time, side, turn);
  record_.effort[side].waited += reply.waited;
  const bool is_plain = reply.is_valid && !reply.has_remark;
  if (!is_plain || seat.process()->has_new_errors())
    add_note(is_plain ? "" : reply.line, seat.process()->take_errors(), side, turn);
  if (reply.is_valid) ++record_.effort[side].valid_moves;
  if (reply.fault) add_fault(std::move(*reply.fault), side, turn);
  was_forfeited_ = !reply.is_valid && !host_.settings().lenient;
  if (!was_forfeited_) state_.play(moves_.emplace_back(reply.move));
}

void Game::play_out() {
  while (!is_over()) play_turn();
}

GameRecord Game::finish() {
  for (const int side : {0, 1})
    seats_[side]->dismiss(std::ranges::count(record_.faults, side, &Fault::side) == 0);
  record_.turns = state_.turns_played();
  record_.ending = was_forfeited_ ? GameEnding::fault : ending_of(state_).value_or(GameEnding::decided);
  record_.moves = moves_text(moves_);
  if (!record_.turn_micros.empty()) record_.turn_micros.pop_back();
  for (const int side : {0, 1}) {
    Seat::Parting parting = seats_[side]->end_game();
    record_.effort[side].peak_memory = parting.peak_memory;
    if (!parting.errors.empty()) add_note("", parting.errors, side, last_turn_[side]);
    if (parting.fault) add_fault(std::move(*parting.fault), side, last_turn_[side]);
  }
  return std::move(record_);
}

void Game::add_time(Duration time, int side, int turn) {
  const auto micros = std::chrono::round<std::chrono::microseconds>(time);
  Effort& effort = record_.effort[side];
  effort.think += micros;
  if (micros > effort.slowest) {
    effort.slowest = micros;
    effort.slowest_turn = turn;
  }
  last_turn_[side] = turn;
  std::array<char, 24> digits;
  char* end = std::to_chars(digits.data(), &digits.back(), micros.count()).ptr;
  *end++ = ' ';
  record_.turn_micros.append(digits.data(), end - digits.data());
}

void Game::add_note(std::string_view reply, std::string_view errors, int side, int turn) {
  reply = reply.substr(0, reply_bytes_[side] < max_noted_replies ? max_noted_reply : 0);
  // A chatty turn leaves the later ones a little each.
  const std::size_t most = host_.settings().max_output;
  std::string cut;
  if (error_bytes_[side] >= most)
    errors = cut = error_bytes_[side] < 2 * most ? capped(errors, last_resort_errors) : "";
  if (reply.empty() && errors.empty()) return;
  reply_bytes_[side] += reply.size();
  error_bytes_[side] += errors.size();
  // What a bot writes as it leaves joins its last turn.
  auto note = std::ranges::lower_bound(record_.notes, turn, {}, &TurnNote::turn);
  if (note == record_.notes.end() || note->turn != turn)
    note = record_.notes.insert(note, {turn, valid_utf8(reply)});
  note->errors += valid_utf8(errors);
}

void Game::add_fault(Fault fault, int side, int turn) {
  fault.side = side;
  fault.turn = turn;
  const auto is_alike = [&](const Fault& other) { return other.side == side && other.kind == fault.kind; };
  if (std::ranges::any_of(record_.faults, is_alike)) {
    if (record_.faults.size() >= most_faults_with_detail) fault.detail = "As before.";
  } else if (const Process* process = seats_[side]->process()) {
    fault.error_tail = valid_utf8(process->error_tail());
  }
  record_.faults.push_back(std::move(fault));
}

}  // namespace beamref
