// The page, in each of its forms. Its sources are in the folder page/.
#pragma once

#include <span>

#include "formats/run_state.hpp"

namespace beamref {

// report.html: one file of under 1 MB that needs nothing else. Fails if a case cannot be replayed.
std::string run_page(const RunState& state, LogReader& log);
// Of one case alone, from case_json.
std::string case_page(const RunState& state, std::int64_t number, std::string_view case_json);

// These two ask the server that sent them for the rest.
std::string served_run_page(const RunState& state);
std::string served_list_page();

// A static site is this page, which has no path in it, and a file for every few cases.
std::string site_page(const RunState& state, std::span<const CaseOutline> every_case);
std::string site_case_path(std::int64_t number);
std::string site_case_file(std::span<const std::string> case_jsons);

}  // namespace beamref
