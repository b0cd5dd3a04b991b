#include "process/move_account.hpp"

#include <random>

#include "support/catch.hpp"

using namespace beamref;
using namespace std::chrono_literals;

namespace {

using State = ThreadSample::State;

struct Task {
  pid_t process = 0;
  pid_t thread = 0;
};

constexpr Task first{1, 1};
constexpr Task helper{1, 2};
constexpr Task child{3, 3};

// Plays the kernel's part: keeps its counters as time passes, and hands samples of them to an account.
class Timeline {
 public:
  Timeline() {
    now_.orphans = Reaped();
    thread(first) = {};
    last_ = now_;
  }

  // While `task` is in a state, any other stays as it was.
  Timeline& run(Duration time, Task task = first) {
    end_wait(task);
    thread(task).state = State::runnable;
    now_.processes[task.process].cpu += time;
    now_.processes[task.process].page_faults += 10;
    return pass(time);
  }
  Timeline& queue(Duration time, Task task = first) {
    thread(task).state = State::runnable;
    if (!waiting_since_.contains(task.thread)) waiting_since_[task.thread] = now_.began.time;
    return pass(time);
  }
  Timeline& sleep(Duration time, Task task = first, State state = State::asleep) {
    end_wait(task);
    if (std::exchange(thread(task).state, state) == State::runnable) ++thread(task).sleeps;
    return pass(time);
  }
  Timeline& pass(Duration time) {
    now_.began.time += time;
    return *this;
  }
  Timeline& referee_was_queued(Duration time) {
    now_.began.referee_waited += time;
    return *this;
  }

  Timeline& end_thread(Task task) {
    waiting_since_.erase(task.thread);
    now_.processes[task.process].threads.erase(task.thread);
    return *this;
  }
  enum class Reaper : std::uint8_t { parent, keeper, nobody };
  Timeline& end_process(Task task, Reaper reaper) {
    waiting_since_.erase(task.thread);
    const ProcessSample ended = now_.processes.extract(task.process).mapped();
    if (reaper == Reaper::nobody) return *this;
    Reaped& reaped = reaper == Reaper::parent ? now_.processes[first.process].reaped : *now_.orphans;
    reaped_cpu_ += ended.cpu;
    reaped = {reaped_cpu_ / reaped_cpu_step * reaped_cpu_step, reaped.page_faults + ended.page_faults};
    return *this;
  }

  // Each returns the charge in milliseconds.
  double check() { return sample(false); }
  double reply() { return sample(true); }

  const MoveAccount& account() const { return account_; }

 private:
  ThreadSample& thread(Task task) { return now_.processes[task.process].threads[task.thread]; }

  void end_wait(Task task) {
    if (const auto since = waiting_since_.extract(task.thread))
      thread(task).waited += now_.began.time - since.mapped();
  }

  double sample(bool replied) {
    now_.ended = now_.began;
    account_.add(last_, now_, replied);
    last_ = now_;
    return std::chrono::duration<double, std::milli>(account_.charge()).count();
  }

  TreeSample now_;
  TreeSample last_;
  std::map<pid_t, Instant> waiting_since_;
  Duration reaped_cpu_{};
  MoveAccount account_{{}, 10ms};
};

}  // namespace

TEST_CASE("the timeline in the docs") {
  Timeline move;
  CHECK(move.run(10ms).check() == 10);
  CHECK(move.run(2ms).queue(8ms).check() == 12);
  CHECK(move.queue(4ms).run(1ms).sleep(5ms).check() == 18);
  CHECK(move.sleep(3ms).queue(7ms).check() == 18);
  CHECK(move.queue(2ms).run(4ms).reply() == 25);
  CHECK(move.account().waited() == 21ms);
}

TEST_CASE("a lone thread is charged its work and its sleep, and never more on the way") {
  std::mt19937 random(GENERATE(range(1, 201)));
  Timeline move;
  double own = 0;
  int left = 0;
  unsigned activity = 0;
  for (int millisecond = 1; millisecond <= 300; ++millisecond) {
    if (left-- == 0) {
      left = static_cast<int>(random() % (random() % 4 == 0 ? 30 : 4));
      activity = random() % 3;
    }
    if (activity == 0) move.run(1ms);
    if (activity == 1) move.sleep(1ms);
    if (activity == 2) move.queue(1ms);
    own += activity == 2 ? 0 : 1;
    if (millisecond % 10 == 0) REQUIRE(move.check() <= own);
  }
  CHECK(move.run(1ms).reply() == own + 1);
}

TEST_CASE("time that a virtual machine's host takes is not sleep") {
  Timeline move;
  move.run(10ms).check();
  for (int check = 0; check < 10; ++check) move.run(4ms).pass(6ms).check();
  CHECK(move.run(1ms).reply() == 51);
}

TEST_CASE("the waits of threads for each other pay for no later sleep") {
  Timeline move;
  for (int check = 0; check < 10; ++check)
    move.queue(0ms, helper).run(5ms).queue(0ms).run(5ms, helper).check();
  move.sleep(0ms, helper);
  for (int check = 0; check < 10; ++check) move.sleep(10ms).check();
  CHECK(move.reply() >= 190);
}

TEST_CASE("short threads are charged their sleep, and not their waits") {
  Timeline sleeping;
  Timeline queued;
  for (pid_t id = 10; id < 110; ++id) {
    const Task task{1, id};
    sleeping.sleep(5ms, task).check();
    sleeping.sleep(5ms, task).end_thread(task);
    queued.queue(5ms, task).check();
    queued.queue(4ms, task).run(1ms, task).end_thread(task);
  }
  CHECK(sleeping.reply() == 1000);
  CHECK(queued.reply() == 100);
}

TEST_CASE("short children are charged their work, whoever reaps them") {
  using Reaper = Timeline::Reaper;
  const Reaper reaper = GENERATE(Reaper::parent, Reaper::keeper, Reaper::nobody);
  const Duration wait = GENERATE(0ms, 6ms);
  Timeline move;
  for (pid_t id = 10; id < 110; ++id) {
    const Task task{id, id};
    move.queue(wait, task).run(1ms, task).check();
    move.run(3ms, task).end_process(task, reaper);
  }
  const double charge = move.reply();
  // Nothing shows whom an unreaped child waited for.
  const double due = reaper == Reaper::nobody ? 400 + 100 * static_cast<double>(wait / 1ms) : 400;
  CHECK(charge <= due);
  CHECK(charge >= due - (wait == 0ms ? 0 : 20));
}

TEST_CASE("a wait behind an unreaped child is the bot's own time") {
  Timeline move;
  for (pid_t id = 10; id < 20; ++id) {
    move.run(0ms).queue(0ms).run(1ms, {id, id}).check();
    move.run(9ms, {id, id}).end_process({id, id}, Timeline::Reaper::nobody);
  }
  CHECK(move.run(0ms).reply() == 100);
}

TEST_CASE("a late or suspended referee costs a bot nothing") {
  CHECK(Timeline().run(2ms).sleep(50ms).referee_was_queued(50ms).reply() == 2);

  Timeline late_check;
  CHECK(late_check.run(2ms).sleep(50ms).referee_was_queued(50ms).check() == 2);
  CHECK(late_check.reply() == 2);

  CHECK(Timeline().run(2ms).sleep(1h).reply() == 10);
  // This one has replied and computes on, with nobody to stop it.
  CHECK(Timeline().run(1h).reply() == 10);
}

TEST_CASE("a referee that is late does not excuse a bot that sleeps on") {
  Timeline move;
  for (int check = 0; check < 10; ++check) move.sleep(30ms).referee_was_queued(20ms).check();
  CHECK(move.check() == 300);
  CHECK(move.account().mostly_asleep());
}

TEST_CASE("work is charged in full when it keeps the referee from its core") {
  CHECK(Timeline().run(400ms, child).referee_was_queued(390ms).check() == 400);
}

TEST_CASE("a bot is waited for while it gets anywhere, and then the machine is at fault") {
  Timeline niced;
  Timeline stuck;
  for (int check = 1; check <= 13'000; ++check) {
    niced.queue(9900us).run(100us).check();
    stuck.sleep(10ms, first, State::on_disk).check();
    if (check == 11'000) CHECK_FALSE(stuck.account().is_starved());
  }
  CHECK(niced.account().charge() == 1300ms);
  CHECK_FALSE(niced.account().is_starved());
  CHECK(stuck.account().charge() == 0ms);
  CHECK(stuck.account().is_starved());
}
