#include "report/web/page.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "report/web/packed_cases.hpp"
#include "report/web/packing.hpp"
#include "report/web/rows_json.hpp"
#include "report/web/run_json.hpp"
#include "support/assets.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr int cases_in_site_file = 50;

// What may follow script-src in the page's security policy, which otherwise allows no request.
constexpr std::string_view may_ask_server = "; connect-src 'self'";
constexpr std::string_view may_load_files = "'self' file:";

// The scripts are modules, for the type checker's sake. Joined into one, they need no imports and no types.
void append_sources(std::string_view extension, std::string& page) {
  // The others use its constants as they load.
  std::vector<Asset> files(all_assets().begin(), all_assets().end());
  std::stable_partition(files.begin(), files.end(),
                        [](const Asset& file) { return file.path.ends_with("/data.js"); });
  for (const Asset& file : files) {
    if (!file.path.starts_with("referee/report/web/page/") || !file.path.ends_with(extension)) continue;
    bool is_in_comment = false;
    for (const std::string_view line : lines_of(file.text)) {
      const std::string_view code = trimmed(line);
      is_in_comment = is_in_comment || code == "/**";
      if (!is_in_comment && !line.starts_with("import ")) page.append(code) += '\n';
      is_in_comment = is_in_comment && code != "*/";
    }
  }
}

// In JSON a < is always inside a string, where its escape means the same and cannot end the script element.
void append_data(std::string_view data, std::string& page) {
  for (std::size_t at = 0; (at = data.find('<')) != std::string_view::npos; data.remove_prefix(at + 1))
    page.append(data.substr(0, at)).append("\\u003c");
  page.append(data) += '\n';
}

std::string page_around(std::string_view data, std::string_view policy = "") {
  std::string page;
  page.reserve(data.size() + (128 << 10));
  for (const std::string_view line : lines_of(asset("referee/report/web/page/page.html"))) {
    if (line == "@styles") {
      append_sources(".css", page);
    } else if (line == "@scripts") {
      append_sources(".js", page);
    } else if (line == "@data") {
      append_data(data, page);
    } else {
      page.append(line == "@policy" ? policy : line) += '\n';
    }
  }
  return page;
}

// The results of a tournament grow with the square of its field.
std::string packed_if_long(const std::string& json) {
  return json.size() < 100'000 ? json : '"' + packed(json) + '"';
}

std::string packed_fields(const std::vector<CaseOutline>& held, std::string_view cases) {
  std::vector<std::string> numbers;
  numbers.reserve(held.size());
  for (const CaseOutline& outline : held) numbers.push_back(std::to_string(outline.number));
  return fmt::format(R"("source":"packed","held":[{}],"cases":"{}")", joined(numbers, ","), cases);
}

}  // namespace

std::string run_page(const RunState& state, LogReader& log) {
  constexpr std::size_t most_bytes = 1'000'000;
  // For the numbers of the cases that it holds, and for their rows.
  constexpr std::size_t reserved = 30'000;
  const CaseSamples& samples = state.results().samples;
  const std::string results =
      fmt::format(R"("run":{},"results":{})", run_json(state), packed_if_long(results_json(state)));
  std::string rows = packed(rows_json(samples, {}));
  const std::size_t taken = page_around(results).size() + rows.size() + reserved;
  const auto [held, cases] = pack_cases(state, log, most_bytes - std::min(taken, most_bytes * 3 / 4));
  if (!samples.has_every_outline()) rows = packed(rows_json(samples, held));
  return page_around(fmt::format(R"({{{},"rows":"{}",{}}})", results, rows, packed_fields(held, cases)));
}

std::string case_page(const RunState& state, std::int64_t number, std::string_view case_json) {
  return page_around(fmt::format(R"({{"run":{},{}}})", run_json(state),
                                 packed_fields({CaseOutline{.number = number}}, packed(case_json))));
}

std::string served_run_page(const RunState& state) {
  return page_around(fmt::format(R"({{"run":{},"source":"server"}})", run_json(state)), may_ask_server);
}

std::string served_list_page() { return page_around(R"({"source":"runs"})", may_ask_server); }

std::string site_page(const RunState& state, std::span<const CaseOutline> every_case) {
  return page_around(
      fmt::format(R"({{"run":{},"results":{},"rows":"{}","source":"files","casesPerFile":{}}})",
                  run_json(state, false), results_json(state), packed(rows_json(every_case)),
                  cases_in_site_file),
      may_load_files);
}

std::string site_case_path(std::int64_t number) {
  return fmt::format("cases/{}.js", (number - 1) / cases_in_site_file);
}

std::string site_case_file(std::span<const std::string> case_jsons) {
  Packer packer;
  for (const std::string& line : case_jsons) packer.add(line);
  return fmt::format("document.currentScript.dataset.cases = \"{}\";\n", packer.text());
}

}  // namespace beamref
