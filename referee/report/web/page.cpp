#include "report/web/page.hpp"

#include "report/web/page_data.hpp"
#include "support/assets.hpp"
#include "support/error.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

// The scripts are modules, for the type checker's sake. Joined into one, they need no imports.
void append_sources(std::string_view extension, std::string& page) {
  for (const Asset& file : all_assets()) {
    if (!file.path.starts_with("referee/report/web/page/") || !file.path.ends_with(extension)) continue;
    for (const std::string_view line : lines_of(file.text)) {
      if (!line.starts_with("import ")) page.append(line) += '\n';
    }
  }
}

// In JSON a < is always inside a string, where its escape means the same and cannot end the script element.
void append_data(std::string_view data, std::string& page) {
  for (std::size_t at = 0; (at = data.find('<')) != std::string_view::npos; data.remove_prefix(at + 1))
    page.append(data.substr(0, at)).append("\\u003c");
  page.append(data) += '\n';
}

std::string page_around(std::string_view data) {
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
      page.append(line) += '\n';
    }
  }
  return page;
}

}  // namespace

std::string run_page(const RunState& state) { return page_around(run_page_data(state)); }

std::string case_page(const Run& run, const fs::path& folder, const CaseRecord& record,
                      const CasePlayback& games) {
  return page_around(case_page_data(run, folder, record, games));
}

void save_run_page(const RunState& state) {
  try {
    replace_file(state.results().folder / page_name, run_page(state));
  } catch (const Error& problem) {
    print_to_stderr(printable_lines(fmt::format("beamref: no page was made: {}", problem.what())));
  }
}

}  // namespace beamref
