#include "exam/exam.hpp"

#include <atomic>

#include "game/random.hpp"
#include "solver/move_costs.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t largest_group = 20;
// A bot that hangs must not be waited for in thousands of positions.
constexpr int most_timeouts = 10;
constexpr int tries_to_give_a_move = 20;

bool can_follow(const Position& earlier, const Position& later) {
  for (Square square = 0; square < square_count; ++square) {
    if ((earlier.board.at(square) == Cell::wall) != (later.board.at(square) == Cell::wall)) return false;
    if (earlier.board.at(square) == Cell::trail && later.board.at(square) == Cell::floor) return false;
  }
  return earlier.to_move == later.to_move &&
         earlier.board.robots(Role::attacker) == later.board.robots(Role::attacker) &&
         (later.board.robots(Role::defender).bits & ~earlier.board.robots(Role::defender).bits) == 0;
}

std::vector<PositionGroup> groups_of(const std::vector<Position>& positions) {
  std::vector<PositionGroup> groups;
  for (std::size_t index = 0; index < positions.size(); ++index) {
    const bool goes_on = index > 0 && index - groups.back().begin < largest_group &&
                         can_follow(positions[index - 1], positions[index]);
    if (!goes_on) groups.push_back({index});
    groups.back().end = index + 1;
  }
  return groups;
}

class Examiner {
 public:
  Examiner(BotHost& host, Exam& exam, int bot) : host_(host), exam_(exam), bot_(bot) {}

  void ask_all() {
    share_out(exam_.groups.size(), host_.jobs(), [&](std::size_t group, int job) {
      pin_to_core(host_.seat(job, 0).placement().core);
      ask(host_.seat(job, 0), exam_.groups[group]);
    });
  }

 private:
  void ask(Seat& seat, const PositionGroup& group) {
    const auto seed = static_cast<std::uint32_t>(derive_seed(host_.settings().seed, group.begin) >> 33);
    seat.begin_game(bot_, seed);
    for (std::size_t index = group.begin; index < group.end; ++index) {
      const Position& position = exam_.positions[index];
      Reply reply = seat.ask_for_move(GameState(position.board, default_max_turns, position.to_move));
      if (reply.fault) {
        reply.fault->error_tail = valid_utf8(seat.process()->error_tail());
        count_fault(*reply.fault);
        seat.send_away();
        seat.begin_game(bot_, seed);
      } else {
        has_moved_ = true;
      }
      exam_.marks[bot_][index] = {.move = reply.move, .fault = std::move(reply.fault)};
    }
    seat.send_away();
  }

  void count_fault(const Fault& fault) {
    const bool is_too_slow = fault.kind == FaultKind::timeout && ++timeouts_ >= most_timeouts;
    if (!is_too_slow && (has_moved_ || ++faults_ < tries_to_give_a_move)) return;
    fail("{} {}, so the exam is called off. {}\n{}Test the bot with: beamref check BOT", exam_.names[bot_],
         is_too_slow ? "keeps running out of time" : "gives no valid move", fault.detail, fault.error_tail);
  }

  BotHost& host_;
  Exam& exam_;
  int bot_;
  std::atomic<bool> has_moved_ = false;
  std::atomic<int> faults_ = 0;
  std::atomic<int> timeouts_ = 0;
};

// Only the moves that were played, which is far less work than all. Returns whether it could.
bool prove_costs(Exam& exam, std::size_t index) {
  Position& position = exam.positions[index];
  solver::Budget budget{most_nodes_for_a_position};
  auto costs = solver::MoveCosts::prove(position.board, position.to_move, budget);
  if (!costs) return false;
  position.turns_left = costs->turns_left();
  position.costs.push_back({costs->best_move(), 0});
  for (const std::vector<Mark>& marks : exam.marks) {
    if (marks[index].fault) continue;
    budget = {most_nodes_for_a_position};
    const solver::Cost cost = costs->cost_of(marks[index].move, budget);
    if (!cost.is_known && cost.turns == 0) return false;
    position.costs.push_back({marks[index].move, cost.turns});
  }
  return true;
}

}  // namespace

Exam take_exam(BotHost& host, std::vector<Position> positions, const std::string& source) {
  Exam exam{std::move(positions)};
  exam.groups = groups_of(exam.positions);
  for (int bot = 0; bot < host.bots(); ++bot) {
    exam.names.push_back(host.bot(bot).entrant.name);
    exam.marks.emplace_back(exam.positions.size());
    Examiner(host, exam, bot).ask_all();
  }
  share_out(exam.positions.size(), host.jobs(), [&](std::size_t index, int /*job*/) {
    const Position& position = exam.positions[index];
    if (position.costs.empty() && !prove_costs(exam, index)) {
      fail(
          "{}:{}: this position is too hard to solve, or its board can never be cleared. Take it out, or "
          "take "
          "one nearer the game's end",
          source, position.line);
    }
    for (std::vector<Mark>& marks : exam.marks) {
      Mark& mark = marks[index];
      mark.turns_given_away = mark.fault
                                  ? solver::highest_cost
                                  : std::ranges::find(position.costs, mark.move, &MoveCost::move)->turns;
    }
  });
  return exam;
}

Move perfect_move(const Position& position) {
  return std::ranges::find(position.costs, 0, &MoveCost::turns)->move;
}

}  // namespace beamref
