// A kind of run: which cases it has, when it stops, and what it concludes.
//
// A format does no I/O. It learns of the games only through `add`, so a live run, resume, merge and report
// all bring it to the same state by giving it the same records.
#pragma once

#include <memory>
#include <variant>

#include "formats/case_plan.hpp"
#include "log/field_map.hpp"
#include "results/tables.hpp"

namespace beamref {

struct Wait {};  // for the result of an earlier case
struct Done {
};  // there is no such case, nor any later one. Once the cases before it are in, has_stopped holds.
using NextCase = std::variant<CasePlan, Wait, Done>;

// `done` is a result with no verdict, and `partial` the end of one shard of several.
enum class Outcome : std::uint8_t { unfinished, partial, broken, done, pass, fail, undecided };

constexpr std::string_view verdict_name(Outcome outcome) {
  switch (outcome) {
    case Outcome::broken: return "broken";
    case Outcome::pass: return "pass";
    case Outcome::fail: return "fail";
    default: return "undecided";
  }
}

struct Conclusion {
  Outcome outcome = Outcome::unfinished;
  std::string sentence;
};

// For a format whose length is not known in advance.
struct Forecast {
  std::string status;
  double cases_left = 0;
};

struct ResultFile {
  std::string name;
  std::string text;
};

struct FormatTraits {
  // A case counts only once all earlier ones have. Otherwise quick games would bias a test, and a plan would
  // depend on timing.
  bool is_sequential = false;
  // Any case may be the last, so the cases are started in order, and not the longest first.
  bool may_stop_early = false;
  bool plays_in_step = false;  // some of its plans end once the winner is known
  bool can_be_sharded = true;
  // A bot that does not build or answer loses its cases. Otherwise the run has no result.
  bool broken_bots_forfeit = false;
  bool gives_verdict = false;  // it ends in pass, fail or undecided
  bool lists_cases = false;    // a report has a row for each
};

class Format {
 public:
  Format(const Format&) = delete;
  Format& operator=(const Format&) = delete;
  virtual ~Format() = default;

  const FormatTraits& traits() const { return traits_; }

  // Cases are numbered from 1, in the order of play. This is of the whole run, whatever its shard.
  virtual std::int64_t most_cases() const = 0;
  // For a number up to most_cases. It may be asked for well ahead of the cases that were added, and must then
  // wait unless the plan is the same whatever those bring.
  virtual NextCase plan(std::int64_t number) const = 0;

  // Takes cases in rising order. The standings have this one's effort, and get its score if this returns
  // true.
  virtual bool add(const CaseRecord& /*record*/) { return true; }
  // No later case could matter. A shard may stop only where the whole run certainly has.
  virtual bool has_stopped() const { return false; }

  // These two are asked only of a whole run that has ended. The first says why it has no result, or is empty.
  virtual std::string broken_setup() const { return {}; }
  virtual Conclusion conclusion() const = 0;

  // The rest are asked at any time.
  // "greedy against random, 14 cases"
  virtual std::string title() const = 0;
  // Nothing for a tie.
  virtual std::optional<int> leader() const = 0;
  virtual std::vector<Table> tables() const = 0;
  virtual std::vector<std::string> remarks() const { return {}; }
  virtual std::optional<Forecast> forecast() const { return std::nullopt; }
  // Whether the faults so far do not count against the result, so that they must not turn a CI job red.
  virtual bool forgives_faults() const { return false; }
  // Its own fields of the JSON summary, whose "bots" are there already.
  virtual void add_to_summary(boost::json::object& /*summary*/) const {}
  // What the page needs for this format's charts.
  virtual void add_to_page(boost::json::object& /*data*/) const {}
  // For the folder of a run that has ended.
  virtual std::vector<ResultFile> files() const { return {}; }

 protected:
  // `results` must outlive this.
  Format(const Results& results, const FormatTraits& traits) : results_(results), traits_(traits) {}

  const Results& results() const { return results_; }
  const Run& run() const { return results_.run; }
  const Standings& standings() const { return results_.standings; }
  const std::string& name(int bot) const { return results_.name(bot); }

 private:
  const Results& results_;
  FormatTraits traits_;
};

// Fails if the run's kind is unknown, or its header does not suit that format.
std::unique_ptr<Format> make_format(const Results& results);

// A format's settings are a struct with `command`, `kind` and `map_fields`, which the run keeps in its
// header.
template <typename FormatSettings>
void set_format(Run& run, FormatSettings settings) {
  run.command = FormatSettings::command;
  run.kind = FormatSettings::kind;
  run.format_fields = FieldMap::write([&](FieldMap& fields) { settings.map_fields(fields); });
}

template <typename FormatSettings>
FormatSettings format_settings(const Run& run) {
  FormatSettings settings;
  FieldMap::read(run.format_fields, [&](FieldMap& fields) { settings.map_fields(fields); });
  return settings;
}

}  // namespace beamref
