#include "report/web/redaction.hpp"

#include <algorithm>
#include <cstdlib>

#include <boost/algorithm/string/replace.hpp>

#include "support/error.hpp"

namespace beamref {
namespace {

// A fault's own detail may quote the bot. By FaultKind.
constexpr std::array<std::string_view, 5> public_details{
    "Its reply was not a move.", "It named a robot that it could not move.", "It ran out of time.",
    "It stopped while it owed a reply.", "It used too much memory."};

// A compiler's messages quote the source, so these are never shown.
void redact_forfeit(Fault& fault) {
  fault.detail = "It did not build, start or answer.";
  fault.error_tail.clear();
}

}  // namespace

Redaction::Redaction(const Run& run, const fs::path& run_folder, bool with_output)
    : run_(run), with_output_(with_output), local_paths_{fs::weakly_canonical(fs::absolute(run_folder))} {
  if (const char* home = std::getenv("HOME")) local_paths_.emplace_back(home);
  for (const Allowance& allowance : run.settings.allowances) local_paths_.push_back(allowance.path);
  for (Entrant& entrant : run_.entrants) {
    if (entrant.ranged)
      fail(
          "a site holds no bot's command or files, and those are what a tuning finds. Share the run's "
          "report.html instead");
    local_paths_.push_back(entrant.directory);
    entrant.spec = entrant.name;
    entrant.directory.clear();
    entrant.command.clear();
    entrant.frozen.clear();
    if (entrant.forfeit) redact_forfeit(*entrant.forfeit);
  }
  std::erase_if(local_paths_, [](const std::string& path) { return path.size() < 2; });
  std::ranges::sort(local_paths_, std::greater());
  local_paths_.erase(std::unique(local_paths_.begin(), local_paths_.end()), local_paths_.end());
}

void Redaction::hide_paths(std::string& text) const {
  if (text.find('/') == std::string::npos) return;
  for (const std::string& path : local_paths_) boost::replace_all(text, path, "...");
}

CaseRecord Redaction::public_case(CaseRecord record) const {
  for (GameRecord& game : record.games) {
    if (!with_output_) game.notes.clear();
    for (TurnNote& note : game.notes) {
      hide_paths(note.reply);
      hide_paths(note.errors);
    }
    for (Fault& fault : game.faults) {
      if (run_.entrants[record.bots[fault.side]].forfeit) {
        redact_forfeit(fault);
      } else if (with_output_) {
        hide_paths(fault.detail);
        hide_paths(fault.error_tail);
      } else {
        fault.detail = public_details[static_cast<int>(fault.kind)];
        fault.error_tail.clear();
      }
    }
  }
  return record;
}

}  // namespace beamref
