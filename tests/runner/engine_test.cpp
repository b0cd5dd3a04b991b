#include "runner/engine.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

#include "formats/match.hpp"
#include "formats/regress.hpp"
#include "formats/suite.hpp"
#include "support/catch.hpp"
#include "support/error.hpp"

using namespace beamref;

namespace {

// Plays no bots: the first side always wins. `before_game` may hold a game up, or throw.
class ScriptedPlayer : public GamePlayer {
 public:
  explicit ScriptedPlayer(int jobs) : jobs_(jobs) {}

  int jobs() const override { return jobs_; }

  GameRecord play_game(int /*job*/, const CasePlan& plan, int game) override {
    std::unique_lock lock(mutex_);
    started.push_back(plan.number);
    changed_.notify_all();
    before_game(plan.number, lock);
    return {.turns = 10 + 2 * game,
            .ending = GameEnding::cleared,
            .effort = {{{.valid_moves = 5}, {.valid_moves = 5}}}};
  }

  std::array<GameRecord, 2> play_in_step(int job, const CasePlan& plan) override {
    return {play_game(job, plan, 0), play_game(job, plan, 1)};
  }

  void await_games(std::size_t count, std::unique_lock<std::mutex>& lock) {
    changed_.wait(lock, [&] { return started.size() >= count; });
  }

  std::size_t games_started() {
    const std::lock_guard lock(mutex_);
    return started.size();
  }

  std::function<void(std::int64_t, std::unique_lock<std::mutex>&)> before_game = [](auto, auto&) {};
  std::vector<std::int64_t> started;

 private:
  int jobs_;
  std::mutex mutex_;
  std::condition_variable changed_;
};

struct Listener : CaseObserver {
  void on_case(const CaseRecord& record) override {
    numbers.push_back(record.number);
    after_case();
  }
  void on_tick(std::int64_t played) override { after_tick(played); }

  std::vector<std::int64_t> numbers;
  std::function<void()> after_case = [] {};
  std::function<void(std::int64_t)> after_tick = [](auto) {};
};

template <typename FormatSettings>
Run run_of(const FormatSettings& settings) {
  Run run{.entrants = {{"a"}, {"b"}}};
  set_format(run, settings);
  return run;
}

struct Rig {
  Rig(const Run& run, int jobs) : player(jobs), log(folder.path(), run), state(run) {}

  void play(LogReader* earlier = nullptr) { play_cases({player, stop, log, earlier, state, listener}); }
  std::int64_t logged() const { return LogReader(folder.path()).case_count(); }

  // Case 1 does not end until the run does.
  void hold_first_case() {
    player.before_game = [this](std::int64_t number, std::unique_lock<std::mutex>& lock) {
      if (number != 1) return;
      lock.unlock();
      while (!stop) std::this_thread::sleep_for(std::chrono::milliseconds(1));
      throw Interrupted();
    };
  }

  TemporaryFolder folder;
  ScriptedPlayer player;
  StopFlag stop;
  LogWriter log;
  RunState state;
  Listener listener;
};

}  // namespace

TEST_CASE("the engine adds cases in order, whichever finishes first") {
  Rig rig(run_of(MatchSettings{.cases = 100}), 4);
  rig.player.before_game = [&](std::int64_t number, auto& lock) {
    if (number == 1) rig.player.await_games(120, lock);
  };
  rig.play();
  CHECK(rig.listener.numbers.size() == 100);
  CHECK(std::ranges::is_sorted(rig.listener.numbers));
  CHECK(rig.state.results().standings[0].scores.total().wins == 100);
  CHECK(rig.logged() == 100);
}

TEST_CASE("a set's longest games start first, side by side") {
  Rig rig(run_of(SuiteSettings()), 2);
  rig.player.before_game = [&](std::int64_t /*number*/, auto& lock) { rig.player.await_games(2, lock); };
  rig.play();
  CHECK(rig.player.started.size() == 28);
  CHECK(rig.player.started[0] == 14);
  CHECK(rig.player.started[1] == 14);
  CHECK(rig.player.started.back() <= 10);
}

TEST_CASE("jobs run only so far ahead of a slow case, and an interrupt counts what they logged") {
  Rig rig(run_of(MatchSettings{.cases = 100'000}), 3);
  const auto ahead = static_cast<std::int64_t>(most_open_cases(3)) - 1;
  rig.hold_first_case();
  int ticks_at_the_limit = 0;
  rig.listener.after_tick = [&](std::int64_t played) {
    if (played >= ahead && ++ticks_at_the_limit == 3) throw Interrupted();
  };
  rig.play();
  CHECK(rig.logged() == ahead);
  CHECK(rig.state.results().cases_seen == ahead);
  CHECK_FALSE(rig.state.is_finished());
}

TEST_CASE("jobs run only so far ahead of a slow observer") {
  Rig rig(run_of(MatchSettings{.cases = 100'000}), 2);
  rig.listener.after_case = [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    throw Interrupted();
  };
  rig.play();
  CHECK(rig.player.games_started() <= 2 * most_open_cases(2));
  CHECK(rig.state.results().cases_seen == rig.logged());
}

TEST_CASE("a sequential run's log has no gap") {
  Rig rig(run_of(RegressSettings()), 3);
  rig.hold_first_case();
  rig.listener.after_tick = [](std::int64_t played) {
    if (played >= 20) throw Interrupted();
  };
  rig.play();
  CHECK(rig.logged() == 0);
  CHECK(rig.state.results().cases_seen == 0);
}

TEST_CASE("a sequential run's log ends at its verdict") {
  Rig one(run_of(RegressSettings()), 1);
  Rig many(run_of(RegressSettings()), 6);
  one.play();
  many.play();
  CHECK(many.state.conclusion().outcome == Outcome::pass);
  CHECK(many.logged() == one.logged());
  CHECK(many.logged() == many.state.results().cases_seen);
}

TEST_CASE("a job's failure ends the run, and the rest is played on resuming") {
  const Run run = run_of(MatchSettings{.cases = 30});
  Rig first(run, 1);
  first.player.before_game = [](std::int64_t number, auto& /*lock*/) {
    if (number == 12) fail("the machine broke");
  };
  CHECK_THROWS_AS(first.play(), Error);
  CHECK(first.logged() == 11);

  Rig second(run, 2);
  LogReader earlier(first.folder.path());
  second.play(&earlier);
  CHECK(second.state.is_finished());
  CHECK(second.listener.numbers.size() == 30);
  CHECK(std::ranges::min(second.player.started) == 12);
}
