#include "formats/tune/tune.hpp"

#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "formats/tune/findings.hpp"
#include "formats/tune/tuning.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

class Tune : public Tuning {
 public:
  explicit Tune(const Results& results) : Tuning(results) {}

  std::string broken_setup() const override {
    if (!has_stopped()) return {};
    const std::int64_t maps = results().cases_seen / settings().cases_on_map();
    return fmt::format(
        "the bot is probably not reading its parameters: on {}, other values never changed a move. See that "
        "{}, "
        "and that the ranges are wide enough to change its play",
        counted(maps, "map"),
        has_file() ? fmt::format("it reads {} when it runs, not when it is built", bot().ranged->file)
                   : fmt::format("it uses the values in \"{}\"", kept_spec()));
  }

  Conclusion conclusion() const override {
    const Elo gain = confirmation()->gain();
    const std::string figure = fmt::format("{:+.0f} Elo against the start (95% interval {:+.0f} to {:+.0f})",
                                           gain.value, gain.low, gain.high);
    if (!has_gained())
      return {Outcome::done, fmt::format("No gain was shown: {}. Keep the start: {}", figure, to_paste())};
    return {Outcome::done, fmt::format("Gained {}. Use: {}", figure, to_paste())};
  }

  std::string title() const override {
    return fmt::format("{} in {}{}", counted(parameters().size(), "parameter"),
                       counted(settings().tuning_cases(), "case"),
                       settings().has_pool ? " against a pool" : "");
  }

  std::optional<int> leader() const override { return has_gained() ? tuned_bot : start_bot; }

  std::vector<Table> tables() const override {
    std::vector<Table> tables;
    if (!has_stopped())
      tables.push_back(
          parameter_table(findings(), has_gained() ? "Parameters" : "Parameters, with no gain shown"));
    if (!faulty_values().empty()) tables.push_back(fault_table());
    tables.push_back(effort_table(results()));
    tables.back().is_detail = true;
    return tables;
  }

  std::vector<std::string> remarks() const override {
    std::vector<std::string> remarks{parameter_table_key()};
    for (const FaultZone& zone : tuner().fault_zones())
      remarks.push_back(fault_zone_text(parameters(), zone));
    if (!is_confirmed()) return remarks;
    remarks.push_back(fmt::format("The best values and the start {} on {} that tuning never saw.",
                                  settings().has_pool ? "each met the pool" : "met",
                                  counted(confirmation()->maps(), "map")));
    if (confirmation()->faults() > 0)
      remarks.push_back(
          fmt::format("There the best values faulted in {}.", counted(confirmation()->faults(), "case")));
    if (has_file() && kept_spec() != bot().spec) remarks.push_back("The command is: " + kept_spec());
    if (const std::int64_t more = 2 * settings().tuning_cases();
        more <= max_tuning_cases && !results().folder.empty()) {
      remarks.push_back(fmt::format("To tune further: beamref resume {} --cases {}",
                                    shell_word(results().folder.string()), more));
    }
    return remarks;
  }

  std::optional<Forecast> forecast() const override {
    const std::int64_t seen = results().cases_seen;
    const std::string best = parameters().listed(best_values());
    const std::string status =
        confirmation() ? fmt::format("confirming {}/{}: {}", confirmation()->maps(),
                                     settings().stages.back().confirming / settings().cases_on_map(), best)
                       : fmt::format("tuning {}/{}: {}", tuner().trials(), settings().tuning_cases(), best);
    return Forecast{printable(status), static_cast<double>(most_cases() - seen)};
  }

  // Drawn values are expected to fault now and then.
  bool forgives_faults() const override { return !has_gained() || confirmation()->faults() == 0; }

  void add_to_summary(json::object& summary) const override {
    summary.insert({{"parameters", values_json(parameters(), kept_values())},
                    {"tuned", valid_utf8(kept_spec())},
                    {"gained", has_gained()},
                    {"tuning_cases", tuner().trials()},
                    {"parameter_details", parameter_details(findings())}});
    if (is_confirmed() && has_file())
      summary["tuned_file"] = valid_utf8((results().folder / tuned_file()).string());
    if (!is_confirmed()) return;
    const Elo gain = confirmation()->gain();
    summary.insert({{"confirmation_maps", confirmation()->maps()},
                    {"elo_difference", gain.value},
                    {"elo_difference_low", gain.low},
                    {"elo_difference_high", gain.high}});
  }

  void add_to_page(json::object& data) const override {
    if (!has_stopped()) data["tuning"] = parameter_plots(findings(), tuner().history());
  }

  std::vector<ResultFile> files() const override {
    if (!has_file()) return {};
    return {{tuned_file(), parameters().file_with(kept_values())}};
  }

 private:
  Findings findings() const { return {parameters(), model(), best_values()}; }

  bool is_confirmed() const { return confirmation() && results().cases_seen == most_cases(); }
  bool has_gained() const { return is_confirmed() && confirmation()->gain().low > 0; }
  Values kept_values() const { return has_gained() ? best_values() : parameters().start(); }
  std::string kept_spec() const { return parameters().spec_with(kept_values()); }

  bool has_file() const { return !bot().ranged->file.empty(); }
  std::string tuned_file() const { return "tuned-" + fs::path(bot().ranged->file).filename().string(); }
  std::string to_paste() const {
    if (!has_file()) return kept_spec();
    return fmt::format("cp {} {}", shell_word((results().folder / tuned_file()).string()),
                       shell_word(bot().ranged->file));
  }

  Table fault_table() const {
    Table table{"The first values that faulted, and so lost", "rll", {{"case", "fault", "values"}}};
    for (const auto& [number, kind, values] : faulty_values())
      table.rows.push_back(
          {case_cell(std::to_string(number), number), name_of(kind), parameters().listed(values)});
    return table;
  }
};

}  // namespace

std::unique_ptr<Format> make_tune(const Results& results) { return std::make_unique<Tune>(results); }

}  // namespace beamref
