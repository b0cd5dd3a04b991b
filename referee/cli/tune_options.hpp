// The options that `tune` and `resume` share.
#pragma once

#include "cli/arguments.hpp"
#include "log/run.hpp"

namespace beamref {

extern const Option<std::int64_t> tuning_cases_option;
extern const Option<std::int64_t> confirm_option;

// For `resume --cases`.
void extend_tuning(const Arguments& arguments, Run& run, const fs::path& folder);

}  // namespace beamref
