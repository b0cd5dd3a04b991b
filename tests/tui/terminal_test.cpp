// replay and play in a real terminal.
#include "support/workbench.hpp"
#include "tui/corridor.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// `open` types a command into a shell in a tmux of this test's own, and `see` waits for a text on its screen.
// `ends_with` waits for the exit code, and requires the terminal to be as it was.
constexpr const char* in_tmux = R"sh(
set -e
t() { SHELL=/bin/sh tmux -u -f /dev/null -S socket "$@"; }
press() { t send-keys -- "$@"; }
eventually() {
  for _ in $(seq 1500); do "$@" && return; sleep 0.02; done
  echo "never true: $*"; t capture-pane -p; exit 1
}
shows() { t capture-pane -p | grep -qF -- "$1"; }
see() { for text; do eventually shows "$text"; done; }
screen_is() { [ "$(t display -p '#{alternate_on}#{cursor_flag}#{wrap_flag}')" = "$1" ]; }
modes() { stty -g -F "$(t display -p '#{pane_tty}')"; }
is_restored() { screen_is 011 && [ "$(modes)" = "$usual_modes" ]; }
open() { press "clear; sh -c 'echo \$\$ > pid; exec \"\$@\"' - $1" Enter; eventually screen_is 100; }
ends_with() { eventually is_restored; press 'echo "code $?"' Enter; see "code $1"; }
ulimit -c 0
# Unlike bash, dash leaves the terminal's modes as a program left them.
t new-session -d -x 80 -y 24 dash
trap 't kill-server' EXIT
press 'echo $((6 * 7))' Enter; see 42
usual_modes=$(modes)
)sh";

void in_terminal(const std::string& script) {
  const Workbench bench;
  bench.write("map", corridor_map());
  bench.ok(in_tmux + script);
}

}  // namespace

TEST_CASE("a person plays both sides from the keyboard") {
  in_terminal(R"(
    open 'beamref play actor --map map'
    see 'Your move, with b0.' 't12 goes left to 1, 0.' '  1 B0'
    press Tab;   see 'Your move, with b1.' '  0 B1t12'
    press 7;     see 'You have no robot 7.'
    press r 1 u; see 'Turn 3, actor: 12 d'
    press 0 Right
    see 'b0 goes right to 9, 1 and destroys t12.' 'You destroyed the last Target on turn 4.'
    press s;     see 'You defend against actor  0 / 300'
    press 1 2 d; see 'Turn 2, actor: 1 l' '  .T12'
    press q;     ends_with 0
    see 'You left after 2 turns.' 'Moves: 12d 1l')");
}

TEST_CASE("play ends at a bot's fault and at the turn limit") {
  in_terminal(R"(
    open "beamref play 'actor log:oh-no@2 exit:3@2' --map map --as defender"
    press Up Up
    see 'crash by actor' 'stderr| oh-no' 'A fault by actor (crash) ended the game on'
    press q; ends_with 0
    open 'beamref play actor --map map --max-turns 2'
    press u; see 'You still had 1 Target to destroy'
    press q; ends_with 0)");
}

TEST_CASE("the terminal is restored on every way out") {
  in_terminal(R"sh(
    for way in TERM:130 HUP:130 QUIT:131 ABRT:134; do
      open 'beamref play actor'; see 'Your move'
      kill -"${way%:*}" "$(cat pid)"; ends_with "${way#*:}"
    done
    open 'beamref play actor'; see 'Your move'
    press C-z; eventually is_restored
    press fg Enter; eventually screen_is 100; see 'Your move'
    press C-c; ends_with 130

    open "beamref play 'actor append:bot hang' --move-time 100s --game-time 100s"
    see 'actor is thinking.'; eventually test -s bot
    press C-c; ends_with 130
    eventually test ! -e "/proc/$(cat bot)")sh");
}

TEST_CASE("replay steps through a case") {
  in_terminal(R"(
    beamref match 'a=actor remark:hello log:pondering@2' b=greedy --map map --max-turns 6 --out run
    open 'beamref replay run 1 --analyse'
    see 'Game 1: a attacks, b defends  0 /' 'Perfect play from the start takes 2 turns.'
    press n;           see 'Turn 2, a: 1 l hello' 'Gave away 2 turns.'
    press p;           see 'There is no earlier mistake.'
    press Right Right; see 'Turn 4, a' 'stderr| pondering'
    press Left;        see 'Turn 3, b'
    press Tab Home;    see 'Game 2: b attacks, a defends  0 / 2'
    press k;           see 'destroys t12'
    press Home;        see '0 / 2'
    press Space;       see '2 / 2'
    press q;           ends_with 0)");
}

TEST_CASE("a large board is shown in part until the terminal has room") {
  in_terminal(R"(
    beamref match actor actor --tier large --max-turns 4 --out run
    open 'beamref replay run 1'
    see '(v shows more)' '  0  1  2'
    shows ' 28 29' && exit 1
    press v v; see ' 28 29'
    t resize-window -x 140 -y 40
    see '  0  1  2' ' 28 29'
    shows '(v shows more)' && exit 1
    t resize-window -x 5 -y 2
    press End q; eventually is_restored)");
}

TEST_CASE("play says that it needs a terminal") {
  CHECK_HAS(Workbench().expect(2, "beamref play greedy").err, "needs a terminal");
}
