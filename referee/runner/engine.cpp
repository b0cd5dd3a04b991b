#include "runner/engine.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

#include "runner/game.hpp"

namespace beamref {
namespace {

// Finished cases that wait for a slower one before them. At this many, the jobs wait too.
constexpr std::size_t most_waiting = 256;
constexpr std::chrono::milliseconds tick_interval(50);

class Engine : Sitting {
 public:
  explicit Engine(const Sitting& sitting) : Sitting(sitting) {}

  void run() {
    add_cases_in_order();
    if (results.is_finished()) return;
    {
      std::vector<std::jthread> jobs;
      guarded([&] {
        for (int job = 0; job < host.jobs(); ++job)
          jobs.emplace_back([this, job] { guarded([&] { work(job); }); });
        watch();
      });
    }
    if (logs_in_order_ && !results.is_finished()) guarded([&] { log_waiting_cases(); });
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  template <typename Work>
  void guarded(Work task) {
    try {
      task();
    } catch (const Interrupted&) {
      return call_off(nullptr);
    } catch (...) {
      return call_off(std::current_exception());
    }
  }

  void call_off(const std::exception_ptr& failure) {
    const std::lock_guard lock(mutex_);
    if (!failure_ && !results.is_finished()) failure_ = failure;
    stop_all();
  }

  void stop_all() {
    stop = true;
    stopping_.notify_all();
    room_.notify_all();
  }

  void watch() {
    std::unique_lock lock(mutex_);
    while (!stop && !interrupt_flag() && observer.on_tick(played_)) stopping_.wait_for(lock, tick_interval);
    stop_all();
  }

  void work(int job) {
    pin_to_core(host.seat(job, 0).placement().core);
    CaseCodec codec(results.run());
    std::unique_lock lock(mutex_);
    while (const std::int64_t number = take_case(lock)) {
      lock.unlock();
      CaseRecord record = play(job, number);
      const std::string_view line = logs_in_order_ ? "" : codec.line_of(record);
      lock.lock();
      for (const int side : {0, 1}) {
        if (host.seat(job, side).take_launched()) host.require_unchanged(record.bots[side]);
      }
      // The signal may have reached the bots as well.
      if (interrupt_flag() && record.has_fault()) throw Interrupted();
      if (!logs_in_order_) log.append(line);
      ++played_;
      waiting_.emplace(number, std::move(record));
      add_cases_in_order();
    }
  }

  CaseRecord play(int job, std::int64_t number) {
    const CasePlan plan = results.schedule().plan(number);
    try {
      return play_case(host, job, plan);
    } catch (const CannotLaunch&) {
      const std::lock_guard lock(mutex_);
      for (const int bot : plan.bots) host.require_unchanged(bot);
      throw;
    }
  }

  // 0 when there is no more to do.
  std::int64_t take_case(std::unique_lock<std::mutex>& lock) {
    room_.wait(lock, [&] { return stop || waiting_.size() < most_waiting; });
    do {
      last_taken_ = results.schedule().next_after(std::max(last_taken_, last_added_));
    } while (earlier != nullptr && earlier->contains(last_taken_));
    return stop || last_taken_ > results.schedule().last_number() ? 0 : last_taken_;
  }

  void add_cases_in_order() {
    const bool was_full = waiting_.size() >= most_waiting;
    while (!results.is_finished() && !interrupt_flag()) {
      const std::int64_t next = results.schedule().next_after(last_added_);
      if (const auto waiting = waiting_.extract(next)) {
        if (logs_in_order_) log.append(codec_.line_of(waiting.mapped()));
        add(waiting.mapped());
      } else if (earlier != nullptr && earlier->contains(next)) {
        add(earlier->read(next));
      } else {
        break;
      }
    }
    if (was_full) room_.notify_all();
    if (results.is_finished()) stop_all();
  }

  void add(const CaseRecord& record) {
    last_added_ = record.number;
    results.add(record);
    observer.on_case(record);
  }

  void log_waiting_cases() {
    for (const auto& [number, record] : waiting_) log.append(codec_.line_of(record));
  }

  // So that the log of a sequential test ends at its verdict, however many jobs ran ahead.
  const bool logs_in_order_ = results.regression().has_value();
  CaseCodec codec_{results.run()};

  std::mutex mutex_;
  std::condition_variable stopping_;
  std::condition_variable room_;
  std::map<std::int64_t, CaseRecord> waiting_;
  std::int64_t last_taken_ = 0;
  std::int64_t last_added_ = 0;
  std::int64_t played_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void play_run(const Sitting& sitting) { Engine(sitting).run(); }

}  // namespace beamref
