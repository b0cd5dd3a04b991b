#include "tui/viewer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "report/narration.hpp"
#include "tui/turn_story.hpp"

namespace beamref {
namespace {

constexpr Duration turn_when_playing = std::chrono::milliseconds(250);

bool has_kill_or_fault(const Playback& game, int turn) {
  return !game.turn(turn).slide.destroyed.empty() ||
         std::ranges::count(game.faults(), turn, &Fault::turn) > 0;
}

bool has_mistake(const Playback& game, int turn) { return game.mistake_on(turn) != nullptr; }

class Viewer {
 public:
  Viewer(const CasePlayback& games, const std::string& outcome, int game, int turn)
      : games_(games), outcome_(outcome), game_(game), turn_(turn) {}

  void run() {
    Screen screen;
    for (;;) {
      screen.show(scene());
      const std::string key = is_playing_ ? screen.read_key(turn_when_playing) : screen.read_key();
      if (key == "q") return;
      if (!key.empty()) press(key);
      if (key.empty() && is_playing_) seek(turn() + 1);
      is_playing_ = is_playing_ && turn() < game().last_turn();
    }
  }

 private:
  const Playback& game() const { return games_[game_]; }
  // The games share one turn, and the shorter waits at its end.
  int turn() const { return std::min(turn_, game().last_turn()); }
  bool is_analysed() const { return !game().analysis().empty(); }

  Scene scene() const {
    Story story = story_of_turn(game(), turn());
    if (!notice_.empty()) story.insert(story.begin() + 1, {notice_, mistake_paint});
    if (turn() == 0) story.push_back({outcome_});
    if (is_analysed() && (turn() == 0 || turn() == game().last_turn()))
      story.push_back({analysis_summary(game())});
    return {fmt::format("{}  {} / {}", game_title(game()), turn(), game().last_turn()),
            board_on_turn(game(), turn()), std::move(story),
            fmt::format("←→↑↓ step  Space play  Tab other game  j k kill or fault{}  q quit",
                        is_analysed() ? "  p n mistake" : "")};
  }

  void press(const std::string& key) {
    notice_.clear();
    is_playing_ = key == "space" && !is_playing_;
    if (is_playing_ && turn() == game().last_turn()) seek(0);
    if (key == "right" || key == "left") seek(turn() + (key == "right" ? 1 : -1));
    if (key == "down" || key == "up") seek(turn() + (key == "down" ? 10 : -10));
    if (key == "home" || key == "end") seek(key == "end" ? game().last_turn() : 0);
    if (key == "tab" || key == "backtab") game_ = 1 - game_;
    if (key == "k" || key == "j") jump(key == "k" ? 1 : -1, has_kill_or_fault, "kill or fault");
    if (key == "n" || key == "p") {
      jump(key == "n" ? 1 : -1, has_mistake, "mistake");
      if (!is_analysed()) notice_ = "This game has not been analysed. Add --analyse.";
    }
  }

  void seek(int wanted) { turn_ = std::clamp(wanted, 0, game().last_turn()); }

  void jump(int direction, bool (*is_wanted)(const Playback&, int), std::string_view what) {
    for (int next = turn() + direction; next >= 1 && next <= game().last_turn(); next += direction) {
      if (is_wanted(game(), next)) return seek(next);
    }
    notice_ = fmt::format("There is no {} {}.", direction > 0 ? "later" : "earlier", what);
  }

  const CasePlayback& games_;
  const std::string& outcome_;
  int game_;
  int turn_;
  bool is_playing_ = false;
  std::string notice_;
};

}  // namespace

void view_case(const CasePlayback& games, const std::string& outcome, int game, int turn) {
  Viewer(games, outcome, game, turn).run();
}

}  // namespace beamref
