#include "runner/protocol_check.hpp"

#include <sys/wait.h>

#include <thread>

#include "game/generator.hpp"
#include "game/state_writer.hpp"
#include "runner/diagnosis.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

using Finding = std::optional<Fault>;

constexpr std::array both_roles{Role::defender, Role::attacker};

Finding advised(Finding finding, std::string_view advice) {
  if (finding) finding->detail += fmt::format(" {}", advice);
  return finding;
}

// The robots are in the far corner, which a bot that mixes up width and height does not reach, and have IDs
// that the contest never dealt.
Board oblong_board(int width, int height) {
  Board board(width, height);
  board.set_terrain(square_at(2, 3), Cell::wall);
  board.place(Role::attacker, 30, square_at(width - 1, height - 1));
  board.place(Role::attacker, 12, square_at(width - 2, height - 1));
  board.place(Role::defender, 0, square_at(width - 3, height - 3));
  board.place(Role::defender, 21, square_at(width - 4, height - 4));
  return board;
}

class ProtocolCheck {
 public:
  ProtocolCheck(Seat& seat, int bot, const Settings& settings)
      : seat_(seat), bot_(bot), settings_(settings) {}

  Finding starts() {
    Finding finding = in_new_process([&] { return seat_.ask(state_text(small_, Role::defender)).fault; });
    const bool is_silent =
        finding && finding->kind == FaultKind::timeout && seat_.process()->unread_output().empty();
    if (is_silent) explain_silence(*finding);
    return finding;
  }

  Finding answers_as(Role role) {
    return in_new_process([&] { return play(small_, role, 1); });
  }

  Finding gives_one_line() {
    Finding finding = has_nothing_left_after(Role::defender, 1);
    for (const Role role : both_roles) {
      if (!finding) finding = has_nothing_left_after(role, 8);
    }
    return finding;
  }

  Finding has_nothing_left_after(Role role, int moves) {
    return in_new_process([&]() -> Finding {
      // Other steps report a fault in play.
      if (play(small_, role, moves)) return std::nullopt;
      // Nothing announces that no more is coming.
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
      const std::string_view more = seat_.process()->unread_output();
      if (more.empty()) return std::nullopt;
      return Fault{
          FaultKind::bad_reply,
          fmt::format(
              "It printed more lines than moves: \"{}\" was left over, and would be taken for its next move. "
              "Print exactly one line for each move, and send debug text to standard error.",
              lines_of(more).front().substr(0, 80))};
    });
  }

  Finding plays(const Board& board) {
    for (const Role role : both_roles) {
      if (Finding finding = in_new_process([&] { return play(board, role, 4); })) return finding;
    }
    return std::nullopt;
  }

  Finding plays_oblong_boards() {
    Finding finding = plays(oblong_board(24, 11));
    if (!finding) finding = plays(oblong_board(11, 24));
    return advised(finding,
                   "The first line is the width and then the height: are they swapped? And IDs can be any "
                   "from 0 to 30.");
  }

  Finding outlives_a_target() {
    for (const int lost : small_.robots(Role::defender)) {
      Board after(small_.width(), small_.height());
      for (Square square = 0; square < square_count; ++square) {
        const int robot = static_cast<int>(small_.at(square));
        const Role role = small_.robots(Role::attacker).contains(robot) ? Role::attacker : Role::defender;
        after.set_terrain(square, robot == lost ? Cell::trail : small_.at(square));
        if (is_robot(after.at(square))) after.place(role, robot, square);
      }
      const Finding finding = in_new_process([&] {
        const Finding before = play(small_, Role::defender, 1);
        return before ? before : play(GameState(small_, most_turns).continued_from(after), 8);
      });
      if (finding) return advised(finding, "Read the living robots from each state.");
    }
    return std::nullopt;
  }

  // It plays on to the turn limit only if it is slow enough for that to matter.
  Finding keeps_time() {
    constexpr int first_moves = 10;
    for (const Role role : both_roles) {
      Finding finding = in_new_process([&] {
        const Finding early = play(large_, role, first_moves);
        const int moves = settings_.max_turns / 2;
        return early || time_ / first_moves * moves < seat_.limits().game_time / 2
                   ? early
                   : play(large_, role, moves - first_moves);
      });
      if (finding) return finding;
    }
    return std::nullopt;
  }

  Finding leaves() {
    Finding finding = answers_as(Role::defender);
    const Ending& ending = seat_.process()->finish();
    if (finding || (ending.cause == Ending::Cause::by_itself && WIFEXITED(ending.wait_status)))
      return finding;
    return Fault{
        FaultKind::timeout,
        fmt::format("Once its input had closed it did not leave, but {}. Nothing else announces the end of a "
                    "game: leave the loop when a read fails.",
                    ending_text(ending))};
  }

  CheckStep repeats_itself() {
    constexpr std::string_view name = "repeats itself given the same seed";
    std::array<std::vector<Move>, 2> tries;
    for (std::vector<Move>& moves : tries) {
      for (const Role role : both_roles) {
        if (Finding finding = in_new_process([&] { return play(small_, role, 12); })) return {name, finding};
        moves.insert(moves.end(), moves_.begin(), moves_.end());
      }
    }
    if (tries[0] == tries[1]) return {name};
    const Fault advice{
        FaultKind::bad_reply,
        "The same states and seed gave other moves. It can play, but runs will not repeat and "
        "regress will need more cases. Seed its random numbers from BEAMREF_SEED, and search by "
        "nodes, not by the clock."};
    return {name, advice, true};
  }

  Finding can_be_reused() {
    const Finding finding = in_new_process([&] {
      Finding found = play(small_, Role::attacker, 3);
      if (!found) found = play(small_, Role::defender, 3);
      if (!found) found = play(large_, Role::attacker, 3);
      return found ? found : play(generate_map(Tier::medium, settings_.seed), Role::defender, 3);
    });
    return advised(finding,
                   "It keeps something from an earlier game. Read the size, the role and the robots from "
                   "each state, or do not use --reuse.");
  }

 private:
  template <typename Test>
  Finding in_new_process(Test test) {
    seat_.begin_game(bot_, static_cast<std::uint32_t>(derive_seed(settings_.seed, 0) >> 33));
    moves_.clear();
    time_ = {};
    Finding finding = test();
    const Seat::Parting parting = seat_.send_away();
    if (!finding) finding = parting.fault;
    if (finding) finding->error_tail = seat_.process()->error_tail();
    return finding;
  }

  Finding play(const Board& board, Role role, int moves) {
    return play(GameState(board, most_turns, role), moves);
  }

  // Against random moves that destroy nothing.
  Finding play(GameState state, int moves) {
    Random random(settings_.seed);
    for (; moves > 0 && !state.is_over(); --moves) {
      const Reply reply = seat_.ask_for_move(state);
      if (reply.fault) return reply.fault;
      if (!moves_.empty()) time_ += reply.time;
      state.play(moves_.emplace_back(reply.move));
      if (state.is_over()) break;
      const Move answer = random_move(state.board(), state.to_move(), random);
      if (state.board().preview(answer).destroyed.empty()) {
        state.play(answer);
      } else {
        state.pass();
      }
    }
    return std::nullopt;
  }

  // A buffer that is never flushed overflows in the end. A bot that reads everything first stays silent until
  // then.
  void explain_silence(Fault& fault) {
    const std::string state = state_text(small_, Role::defender);
    std::string many_states;
    for (int count = 0; count < 5000; ++count) many_states += state;
    if (!in_new_process([&] { return seat_.ask(many_states).fault; })) {
      fault.detail = "Its replies stay in its output buffer. Flush standard output after each move.";
      return;
    }
    bool answers_at_the_end = false;
    in_new_process([&] {
      answers_at_the_end = !seat_.run_through(state, max_reply_bytes).line.empty();
      return std::nullopt;
    });
    if (!answers_at_the_end) return;
    fault.detail =
        "It answers only at the end of its input, which stays open for the whole game. Read one state (two "
        "lines, then as "
        "many rows as the height), answer, flush, and loop.";
  }

  Seat& seat_;
  int bot_;
  const Settings& settings_;
  const Board small_ = generate_map(Tier::small, settings_.seed);
  const Board large_ = generate_map(Tier::large, settings_.seed);
  std::vector<Move> moves_;
  Duration time_{};
};

}  // namespace

void check_bot(Seat& seat, int bot, const Settings& settings,
               const std::function<void(const CheckStep&)>& report) {
  ProtocolCheck check(seat, bot, settings);
  const auto step = [&](std::string_view name, const Finding& finding) {
    report({name, finding});
    return !finding;
  };
  const auto plays = [&](Tier tier) { return check.plays(generate_map(tier, settings.seed)); };
  const bool has_the_basics = step("starts and answers", check.starts()) &&
                              step("moves as defender", check.answers_as(Role::defender)) &&
                              step("moves as attacker", check.answers_as(Role::attacker)) &&
                              step("prints one line for a move", check.gives_one_line()) &&
                              step("plays on a small board", plays(Tier::small));
  if (!has_the_basics) return;
  const bool plays_all_tiers = step("plays on a medium board", plays(Tier::medium)) &&
                               step("plays on a large board", plays(Tier::large));
  step("plays on boards that are not square", check.plays_oblong_boards());
  step("plays on after losing a Target", check.outlives_a_target());
  if (plays_all_tiers) {
    // This is the longest game so far, so a bot can also break in it for other causes than time.
    const Finding late = check.keeps_time();
    step(late && late->kind != FaultKind::timeout ? "lasts through a longer game" : "keeps within its time",
         late);
  }
  step("leaves at the end of its input", check.leaves());
  report(check.repeats_itself());
  if (plays_all_tiers) step(reuse_step, check.can_be_reused());
}

}  // namespace beamref
