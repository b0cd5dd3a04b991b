#include "runner/game.hpp"

#include <charconv>

#include "game/state_writer.hpp"
#include "runner/diagnosis.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t max_noted_reply = 256;

class Game {
 public:
  // `index` is also the side that attacks.
  Game(BotHost& host, int job, const CasePlan& plan, int index, GameRecord& record, BySide<bool>& forfeits)
      : host_(host),
        plan_(plan),
        index_(index),
        seats_{&host.seat(job, 0), &host.seat(job, 1)},
        board_(plan.board),
        record_(record),
        forfeits_(forfeits) {}

  void play() {
    const int max_turns = host_.settings().max_turns;
    for (const Role role : {Role::attacker, Role::defender}) {
      const int side = side_in_role(index_, role);
      seats_[side]->begin_game(plan_.bots[side], plan_.seeds[static_cast<int>(role)]);
    }
    moves_.reserve(std::min(max_turns, default_max_turns));
    record_.turn_micros.reserve(3 * moves_.capacity());
    while (record_.turns < max_turns && !board_.cleared() && play_turn(record_.turns + 1)) ++record_.turns;
    record_.moves = moves_text(moves_);
    if (!record_.turn_micros.empty()) record_.turn_micros.pop_back();
    part();
  }

 private:
  // Returns whether a move was made.
  bool play_turn(int turn) {
    const Role role = role_on_turn(turn);
    const int side = side_in_role(index_, role);
    if (const std::optional<Fault>& forfeit = host_.forfeit_of(plan_.bots[side])) {
      add_fault(*forfeit, side, turn);
      forfeits_[side] = true;
      return false;
    }
    Seat& seat = *seats_[side];
    Reply response = seat.ask(writer_.write(board_, role));
    add_time(response.time, side, turn);

    const ParsedReply reply = parse_reply(response.line);
    const bool is_legal = reply.well_formed && board_.robots(role).contains(reply.robot) && !response.fault;
    if (!is_legal || !reply.remark.empty() || seat.process()->has_new_errors()) {
      add_note(is_legal && reply.remark.empty() ? "" : response.line, seat.process()->take_errors(), side,
               turn);
    }
    if (is_legal) {
      ++record_.effort[side].valid_moves;
    } else {
      if (!response.fault && !gone_[side])
        response.fault = diagnose_reply(response.line, reply, role, board_, plan_.board);
      if (response.fault) add_fault(std::move(*response.fault), side, turn);
      if (!host_.settings().lenient) return false;
    }
    board_.apply(moves_.emplace_back(substitute_move(reply, role, board_, plan_.board)));
    return true;
  }

  void part() {
    for (const int side : {0, 1}) seats_[side]->dismiss(faulted_[side]);
    for (const int side : {0, 1}) {
      Seat::Parting parting = seats_[side]->end_game();
      record_.effort[side].peak_memory = parting.peak_memory;
      if (!parting.errors.empty()) add_note("", parting.errors, side, last_turn_[side]);
      if (parting.fault) add_fault(std::move(*parting.fault), side, last_turn_[side]);
    }
  }

  void add_time(Duration time, int side, int turn) {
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

  void add_note(std::string_view reply, std::string_view errors, int side, int turn) {
    reply = reply.substr(0, max_noted_reply);
    if ((reply.empty() && errors.empty()) || noted_bytes_[side] > max_noted_bytes) return;
    noted_bytes_[side] += reply.size() + errors.size();
    if (noted_bytes_[side] > max_noted_bytes) errors = "[the rest of this game's output was dropped]\n";
    // What a bot writes as it leaves joins its last turn.
    auto note = std::ranges::lower_bound(record_.notes, turn, {}, &TurnNote::turn);
    if (note == record_.notes.end() || note->turn != turn)
      note = record_.notes.insert(note, {turn, valid_utf8(reply)});
    note->errors += valid_utf8(errors);
  }

  void add_fault(Fault fault, int side, int turn) {
    faulted_[side] = true;
    forfeits_[side] = forfeits_[side] || !host_.settings().lenient;
    gone_[side] = stops_the_bot(fault.kind);
    const auto is_alike = [&](const Fault& other) { return other.side == side && other.kind == fault.kind; };
    if (std::ranges::any_of(record_.faults, is_alike)) return;
    fault.side = side;
    fault.turn = turn;
    if (const Process* process = seats_[side]->process())
      fault.error_tail = valid_utf8(process->error_tail());
    record_.faults.push_back(std::move(fault));
  }

  BotHost& host_;
  const CasePlan& plan_;
  int index_;
  BySide<Seat*> seats_;
  Board board_;
  GameRecord& record_;
  BySide<bool>& forfeits_;
  StateWriter writer_;
  std::vector<Move> moves_;
  BySide<bool> faulted_{};
  BySide<bool> gone_{};
  BySide<int> last_turn_{1, 1};
  BySide<std::size_t> noted_bytes_{};
};

std::optional<int> winner_of(const CaseRecord& record, const BySide<bool>& forfeits) {
  if (forfeits[0] || forfeits[1])
    return forfeits[0] == forfeits[1] ? std::nullopt : std::optional(forfeits[0] ? 1 : 0);
  if (record.games[0].turns == record.games[1].turns) return std::nullopt;
  return record.games[0].turns < record.games[1].turns ? 0 : 1;
}

}  // namespace

CaseRecord play_case(BotHost& host, int job, const CasePlan& plan) {
  CaseRecord record{plan.number, tier_of(plan.board), state_text(plan.board, Role::defender), plan.bots,
                    plan.seeds};
  BySide<bool> forfeits{};
  for (const int index : {0, 1}) Game(host, job, plan, index, record.games[index], forfeits).play();
  record.winner = winner_of(record, forfeits);
  return record;
}

}  // namespace beamref
