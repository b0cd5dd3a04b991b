#include "report/text/run_list.hpp"

#include <ctime>

#include <boost/json/value.hpp>

#include "formats/run_state.hpp"
#include "report/export/readable_json.hpp"
#include "report/text/text_report.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

constexpr std::size_t most_named = 3;

RunSummary summary_of(const FoundRun& found) try {
  LogReader log(found.folder);
  RunState state(log);
  state.add_all(log);
  return {found, state.run(), state.conclusion()};
} catch (const Error& problem) {
  return {found, {}, {Outcome::broken, problem.what()}};
}

std::string local_time(const FoundRun& found, const char* pattern) {
  const auto time = std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(found.changed));
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm local{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), pattern, ::localtime_r(&seconds, &local));
  return text.data();
}

std::string bots_text(const Run& run) {
  // The bots of a tuning are one, with other values.
  if (!run.entrants.empty() && run.entrants.front().ranged) return run.entrants.front().spec;
  if (run.entrants.size() > most_named) return counted(std::ssize(run.entrants), "bot");
  std::vector<std::string> names;
  names.reserve(run.entrants.size());
  for (const Entrant& entrant : run.entrants) names.push_back(entrant.name);
  return joined(names, ", ");
}

// Of the first bot that has one, which is mostly the one being worked on.
std::string commit_text(const Run& run) {
  for (const Entrant& entrant : run.entrants) {
    if (!entrant.commit.empty()) return entrant.commit.substr(0, 8) + (entrant.dirty ? "+" : "");
  }
  return "-";
}

}  // namespace

std::vector<RunSummary> summarise_runs(const std::vector<FoundRun>& found, int threads) {
  std::vector<RunSummary> runs(found.size());
  share_out(found.size(), threads,
            [&](std::size_t index, int) { runs[found.size() - 1 - index] = summary_of(found[index]); });
  return runs;
}

std::string run_list_text(const std::vector<RunSummary>& runs, const Style& style) {
  if (runs.empty()) return "There is no run in this folder.\n";
  Table table{"Runs", "llllll", {{"date", "run", "bots", "commit", "note", "result"}}};
  for (const auto& [found, run, conclusion] : runs) {
    table.rows.push_back({local_time(found, "%F %R"), found.folder.string(), bots_text(run), commit_text(run),
                          run.note, conclusion.sentence});
  }
  return table_text(table, style).substr(1);
}

std::string run_list_json(const std::vector<RunSummary>& runs) {
  json::array list;
  for (const auto& [found, run, conclusion] : runs) {
    json::array bots;
    for (const Entrant& entrant : run.entrants)
      bots.push_back(
          json::object{{"name", entrant.name}, {"commit", entrant.commit}, {"dirty", entrant.dirty}});
    list.push_back(json::object{{"run", valid_utf8(found.folder.string())},
                                {"date", local_time(found, "%FT%T%z")},
                                {"command", run.command},
                                {"bots", std::move(bots)},
                                {"note", run.note},
                                {"conclusion", valid_utf8(conclusion.sentence)}});
  }
  return readable_json(list) + "\n";
}

}  // namespace beamref
