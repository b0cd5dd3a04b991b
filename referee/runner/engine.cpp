#include "runner/engine.hpp"

#include <map>
#include <thread>

#include "formats/shards.hpp"
#include "runner/game_queue.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

constexpr std::chrono::milliseconds tick_interval(50);

// Over a set for each job, so that at the end the longest games can still be started first.
std::size_t games_to_offer(int jobs) { return std::size_t{2} * (cases_in_set + 2) * jobs; }

class Engine : EngineParts {
 public:
  explicit Engine(const EngineParts& parts) : EngineParts(parts) {}

  void run() {
    {
      std::vector<std::jthread> jobs;
      guarded([&] {
        add_in_order();
        for (int job = 0; job < player.jobs() && !state.is_finished(); ++job)
          jobs.emplace_back([this, job] { guarded([&] { work(job); }); });
        coordinate();
      });
      queue_.close();
    }
    guarded([&] { keep_what_was_played(); });
    if (queue_.failure() && (!state.is_finished() || observer_failed_))
      std::rethrow_exception(queue_.failure());
  }

 private:
  template <typename Work>
  bool guarded(Work task) {
    try {
      task();
      return true;
    } catch (const Interrupted&) {
      queue_.close();
    } catch (...) {
      queue_.close(std::current_exception());
    }
    return false;
  }

  void work(int job) {
    player.begin_job(job);
    // A reused process is kept only for a game in the other role.
    std::optional<int> unwanted_game;
    while (const std::optional<GameTask> task = queue_.take(unwanted_game)) {
      if (state.run().settings.reuse) unwanted_game = task->game;
      const CasePlan& plan = task->open_case->plan;
      std::array<GameRecord, 2>& games = task->open_case->record.games;
      if (task->game) {
        games[*task->game] = player.play_game(job, plan, *task->game);
      } else {
        games = player.play_in_step(job, plan);
      }
      // Whatever stopped the run may have reached the bots as well.
      if (!stop) queue_.hand_in(*task);
    }
  }

  void coordinate() {
    for (Instant next_tick; !stop && !state.is_finished();) {
      offer_games();
      if (open_.empty()) fail("the run waits for a case that it will never play");
      accept(queue_.collect_played(tick_interval));
      add_in_order();
      if (const Instant now = Clock::now(); now >= next_tick) {
        observer.on_tick(played_);
        next_tick = now + tick_interval;
      }
    }
  }

  bool was_played_earlier(std::int64_t number) const {
    return earlier != nullptr && earlier->contains(number);
  }

  void offer_games() {
    const int jobs = player.jobs();
    const std::size_t offered = queue_.games_offered();
    std::vector<GameTask> tasks;
    next_to_plan_ = std::max(next_to_plan_, state.next_number());
    bool has_more = true;
    while (has_more && offered + tasks.size() < games_to_offer(jobs) &&
           open_.size() < most_open_cases(jobs)) {
      has_more = was_played_earlier(next_to_plan_) || open_case(next_to_plan_, tasks);
      if (has_more) next_to_plan_ = next_in_shard(state.run().shard, next_to_plan_);
    }
    const bool is_last_stretch = !has_more || next_to_plan_ > state.format().most_cases();
    queue_.offer(tasks, is_last_stretch && jobs > 1 && !traits_.may_stop_early);
  }

  bool open_case(std::int64_t number, std::vector<GameTask>& tasks) {
    const NextCase next = state.plan(number);
    const CasePlan* plan = std::get_if<CasePlan>(&next);
    if (plan == nullptr) return false;
    OpenCase& opened = open_[number] = {*plan, record_for(*plan), plan->ends_when_decided ? 1 : 2};
    for (int game = 0; game < opened.tasks_left; ++game)
      tasks.push_back({&opened, plan->ends_when_decided ? std::nullopt : std::optional(game)});
    return true;
  }

  // A sequential run logs a case only when its turn comes, so that its log has no gap and ends at its
  // verdict.
  void accept(const std::vector<OpenCase*>& cases) {
    for (OpenCase* played : cases) {
      decide_case(played->record, state.run().settings.lenient);
      if (!traits_.is_sequential) log.append(codec_.line_of(played->record));
      played->is_complete = true;
      ++played_;
    }
  }

  bool add_if_played(std::int64_t number) {
    if (was_played_earlier(number)) {
      add(earlier->read(number));
      return true;
    }
    const auto open = open_.find(number);
    if (open == open_.end() || !open->second.is_complete) return false;
    if (traits_.is_sequential) log.append(codec_.line_of(open->second.record));
    add(open->second.record);
    open_.erase(open);
    return true;
  }

  void add(const CaseRecord& record) {
    state.add(record);
    if (!observer_failed_) observer_failed_ = !guarded([&] { observer.on_case(record); });
  }

  void add_in_order() {
    while (!state.is_finished() && add_if_played(state.next_number())) continue;
  }

  void keep_what_was_played() {
    guarded([&] { accept(queue_.collect_played({})); });
    add_in_order();
    if (traits_.is_sequential) return;
    const std::int64_t last = std::max(next_to_plan_, earlier != nullptr ? earlier->last_number() : 0);
    for (std::int64_t number = state.next_number(); number <= last && !state.is_finished(); ++number)
      add_if_played(number);
  }

  const FormatTraits& traits_ = state.format().traits();
  CaseCodec codec_{state.run()};
  GameQueue queue_{stop};
  std::map<std::int64_t, OpenCase> open_;
  std::int64_t next_to_plan_ = 0;
  std::int64_t played_ = 0;
  bool observer_failed_ = false;
};

}  // namespace

std::size_t most_open_cases(int jobs) { return 256 + games_to_offer(jobs); }

void play_cases(const EngineParts& parts) { Engine(parts).run(); }

}  // namespace beamref
