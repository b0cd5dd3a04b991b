#include "tui/human_game.hpp"

#include <unistd.h>

#include <deque>

#include <fmt/format.h>

#include "game/reply.hpp"
#include "report/narration.hpp"
#include "tui/turn_story.hpp"

namespace beamref {
namespace {

constexpr int person_side = 0;
constexpr int bot_side = 1;

std::optional<Direction> direction_of(const std::string& key) {
  for (const Direction direction : all_directions) {
    if (key == name_of(direction) || key == std::string(1, letter(direction))) return direction;
  }
  return std::nullopt;
}

// One game.
class HumanGame {
 public:
  HumanGame(Seat& seat, const std::string& bot_name, const CasePlan& plan, Role person, int max_turns)
      : seat_(seat),
        person_(person),
        game_(plan.board, person == Role::attacker ? person_side : bot_side, {"You", bot_name}, max_turns),
        chosen_(*own_robots()) {
    seat.begin_game(0, plan.seeds[static_cast<int>(opponent(person))]);
  }

  // Returns whether the person wants the other side next.
  bool play(Screen& screen) {
    for (;;) {
      screen.show(scene());
      if (is_bots_turn()) {
        let_bot_move();
        continue;
      }
      const std::string key = screen.read_key();
      if (key == "q" || (key == "s" && game_.is_over())) return key == "s";
      if (!key.empty() && !game_.is_over()) press(key);
    }
  }

  std::string closing() const {
    Story story = game_.was_cut_short() ? asides_on_turn(game_, game_.last_turn()) : Story();
    story.push_back({game_.is_over() ? ending_of(game_)
                                     : fmt::format("You left after {}.", counted(game_.last_turn(), "turn")),
                     strong_paint});
    if (!game_.moves().empty()) story.push_back({"Moves: " + moves_text(game_.moves())});
    const Style style(STDOUT_FILENO);
    return board_text({game_.end()}, style) + story_text(story, style);
  }

 private:
  SmallSet own_robots() const { return game_.end().robots(person_); }
  bool is_bots_turn() const { return !game_.is_over() && game_.state().to_move() != person_; }

  Scene scene() const {
    Scene scene{fmt::format("You {} against {}  {} / {}", person_ == Role::attacker ? "attack" : "defend",
                            game_.name(bot_side), game_.last_turn(), game_.max_turns()),
                board_on_turn(game_, game_.last_turn()), story_of_turn(game_, game_.last_turn()),
                "s play the other side  q quit"};
    if (game_.is_over()) return scene;
    scene.board.focus = game_.end().square_of(chosen_);
    scene.keys = "Tab or an ID choose a robot  arrows or u l d r move it  q quit";
    const std::string prompt = is_bots_turn()
                                   ? game_.name(bot_side) + " is thinking."
                                   : fmt::format("Your move, with {}.", robot_label(person_, chosen_));
    scene.story.insert(scene.story.begin(), {notice_.empty() ? prompt : notice_, mistake_paint});
    return scene;
  }

  void let_bot_move() {
    Reply reply = seat_.ask_for_move(game_.state());
    game_.add_turn(reply.fault ? std::nullopt : std::optional(reply.move), reply.time,
                   &notes_.emplace_back(note_of(reply, seat_, game_.state().next_turn())));
    if (reply.fault) {
      reply.fault->side = bot_side;
      game_.add_fault(std::move(*reply.fault));
    }
    if (!game_.is_over() && !own_robots().contains(chosen_)) chosen_ = *own_robots();
  }

  void press(const std::string& key) {
    if (key.size() == 1 && key[0] >= '0' && key[0] <= '9') return type_digit(key[0] - '0');
    // A move that was typed for another ID must not fall to the chosen robot.
    const bool id_is_wrong = !std::exchange(notice_, "").empty();
    first_digit_ = 0;
    if (key == "tab" || key == "backtab") choose_neighbour(key == "tab" ? 1 : -1);
    const std::optional<Direction> direction = direction_of(key);
    if (direction && !id_is_wrong)
      game_.add_turn(Move{static_cast<std::uint8_t>(chosen_), *direction}, std::nullopt, nullptr);
  }

  // A digit ends a two-digit ID if the board began with such a robot, and otherwise begins an ID.
  void type_digit(int digit) {
    const int longer = 10 * first_digit_ + digit;
    const Board& start = game_.start();
    const bool is_second = first_digit_ > 0 && (start.robots(Role::attacker).contains(longer) ||
                                                start.robots(Role::defender).contains(longer));
    const int robot = is_second ? longer : digit;
    first_digit_ = is_second ? 0 : digit;
    notice_ = own_robots().contains(robot) ? "" : fmt::format("You have no robot {}.", robot);
    if (notice_.empty()) chosen_ = robot;
  }

  void choose_neighbour(int direction) {
    constexpr int ids = max_robot_id + 1;
    do {
      chosen_ = (chosen_ + direction + ids) % ids;
    } while (!own_robots().contains(chosen_));
  }

  Seat& seat_;
  Role person_;
  std::deque<TurnNote> notes_;  // the game points into them
  Playback game_;
  int chosen_;
  int first_digit_ = 0;
  std::string notice_;
};

}  // namespace

std::string play_against_bot(Seat& seat, const std::string& bot_name, const CasePlan& plan, Role person,
                             int max_turns) {
  Screen screen;
  std::string closings;
  for (bool wants_more = true; wants_more; person = opponent(person)) {
    HumanGame game(seat, bot_name, plan, person, max_turns);
    wants_more = game.play(screen);
    seat.send_away();
    closings += (closings.empty() ? "" : "\n") + game.closing();
  }
  return closings;
}

}  // namespace beamref
