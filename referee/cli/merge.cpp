#include "formats/merge.hpp"

#include "cli/play_options.hpp"
#include "cli/running.hpp"
#include "entry/store/run_store.hpp"
#include "report/web/saved_page.hpp"

namespace beamref {
namespace {

const Option partial_option{"partial", value::flag(),
                            "Merge although cases are missing, for resume to finish."};

ExitCode merge(const Arguments& arguments) {
  const fs::path folder = merge_shards({arguments.operands().begin(), arguments.operands().end()},
                                       arguments[out_option], arguments[partial_option]);
  for (const std::string& shard : arguments.operands()) keep_objects_of(folder_of(shard), folder);
  LogReader log(folder);
  RunState state(log);
  state.add_all(log);
  save_run_page(state);
  return conclude(state, arguments);
}

}  // namespace

Command merge_command() {
  return {.name = "merge",
          .operands = "RUN...",
          .least_operands = 1,
          .most_operands = any_number,
          .summary = "Join the shards of one run.",
          .details = "The result, and the exit code, are those that one machine would have given.",
          .options = {out_option, json_option, partial_option},
          .examples = {"merge part-1 part-2 --out whole"},
          .run = merge};
}

}  // namespace beamref
