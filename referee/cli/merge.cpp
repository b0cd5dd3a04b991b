#include "formats/merge.hpp"

#include "cli/play_options.hpp"
#include "cli/running.hpp"

namespace beamref {
namespace {

const Option partial_option{"partial", value::flag(),
                            "Merge although cases are missing, for resume to finish."};

ExitCode merge(const Arguments& arguments) {
  const bool as_json = arguments[json_option];
  const fs::path folder = merge_shards({arguments.operands().begin(), arguments.operands().end()},
                                       arguments[out_option], arguments[partial_option]);
  LogReader log(folder);
  Results results(log.run());
  results.add_all(log);
  return conclude(results, folder, as_json);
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
