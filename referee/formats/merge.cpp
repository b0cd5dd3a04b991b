#include "formats/merge.hpp"

#include <algorithm>
#include <list>
#include <set>

#include "formats/run_state.hpp"
#include "formats/shards.hpp"
#include "log/log_writer.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

class Shards {
 public:
  explicit Shards(const std::vector<fs::path>& paths) {
    raise_descriptor_limit(paths.size() + 16);
    for (const fs::path& path : paths) {
      LogReader& log = logs_.emplace_back(path);
      const RunState checked(log);
      const std::string difference = difference_between(logs_.front().run(), log.run());
      if (!difference.empty()) {
        fail("{} and {} are of different runs: they differ in {}", paths.front().string(), path.string(),
             difference);
      }
      by_shard_[log.run().shard.count].emplace(log.run().shard.index, &log);
    }
  }

  const Run& run() const { return logs_.front().run(); }

  LogReader* holding(std::int64_t number) const {
    for (const auto& [count, logs] : by_shard_) {
      const auto [first, last] = logs.equal_range(shard_of(number, count));
      for (auto log = first; log != last; ++log) {
        if (log->second->contains(number)) return log->second;
      }
    }
    return nullptr;
  }

  std::string whose(std::int64_t number) const {
    const auto& [count, logs] = *by_shard_.rbegin();
    const int shard = shard_of(number, count);
    return fmt::format("shard {}/{} ({})", shard, count, logs.contains(shard) ? "unfinished" : "not given");
  }

 private:
  std::list<LogReader> logs_;
  std::map<int, std::multimap<int, LogReader*>> by_shard_;
};

struct Missing {
  void add(std::int64_t number, const Shards& shards) {
    constexpr std::size_t most_named = 10;
    ++count;
    if (cases.size() < most_named) cases.push_back(std::to_string(number));
    if (owners.size() < 10 * most_named) owners.insert(shards.whose(number));
  }

  std::int64_t count = 0;
  std::vector<std::string> cases;
  std::set<std::string> owners;
};

}  // namespace

fs::path merge_shards(const std::vector<fs::path>& paths, const fs::path& out, bool allow_missing) {
  require_no_run_in(out);
  const Shards shards(paths);
  Run run = shards.run();
  run.shard = {};
  RunState state(run);
  Missing missing;
  LogWriter log(out, run);
  try {
    for (std::int64_t number = 1; number <= state.format().most_cases() && !state.is_finished(); ++number) {
      LogReader* shard = shards.holding(number);
      if (shard == nullptr) {
        missing.add(number, shards);
        continue;
      }
      state.add(shard->read(number));
      log.copy_line(shard->line(number));
    }
    if (missing.count > 0 && !allow_missing) {
      fail(
          "missing {}: {}{}, from {}.\nPlay or resume those shards. Or merge with --partial, and resume the "
          "merged run",
          counted(missing.count, "case"), joined(missing.cases, ", "),
          missing.count > std::ssize(missing.cases) ? ", ..." : "",
          joined({missing.owners.begin(), missing.owners.end()}, ", "));
    }
    log.finish_copying();
  } catch (const Error&) {
    log.discard();
    throw;
  }
  return log.folder();
}

}  // namespace beamref
