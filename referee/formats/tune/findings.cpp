#include "formats/tune/findings.hpp"

#include <cmath>

#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "stats/curve_summary.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

json::value number_json(const Range& range, const std::string& text) {
  const double value = *parse_number(text);
  return range.decimals == 0 ? json::value(static_cast<std::int64_t>(value)) : json::value(value);
}

json::value number_at(const Range& range, double share) { return number_json(range, range.text_at(share)); }

// "low", "high" or nothing.
std::string_view bound_hit(const Range& range, const std::string& text) {
  const double value = *parse_number(text);
  return value == range.low ? "low" : value == range.high ? "high" : "";
}

CurveSummary summary_of(const Findings& findings, int parameter) {
  const double best = findings.parameters[parameter].share_of(*parse_number(findings.best[parameter]));
  return summarise(findings.model.curves[parameter], best);
}

std::string plausible_text(const Range& range, const Stretch& plausible) {
  const double least = *parse_number(range.text_at(plausible.low));
  const double most = *parse_number(range.text_at(plausible.high));
  if (least == most) return "only " + range.text_of(least);
  // Rounded outward to two digits of its width, since more would claim a precision that it lacks.
  const double unit = std::pow(10, std::floor(std::log10(most - least)) - 1);
  const std::string low = range.text_of(unit * std::floor(least / unit + 1e-6));
  const std::string high = range.text_of(unit * std::ceil(most / unit - 1e-6));
  if (low == range.text_at(0) && high == range.text_at(1)) return "the whole range";
  return fmt::format("{} to {}", low, high);
}

std::string importance_text(const CurveSummary& summary) {
  const std::string_view answer = name_of(summary.importance);
  if (summary.importance == Importance::matters)
    return fmt::format("{}, roughly {:.0f} Elo", answer, summary.elo_at_stake);
  if (summary.importance == Importance::hardly_matters)
    return fmt::format("{}, under {:.0f} Elo", answer, least_effect);
  return fmt::format("{}, {:.0f}% chance of yes", answer, 100 * summary.chance_to_matter);
}

double tenths(double value) { return std::round(10 * value) / 10; }

}  // namespace

Table parameter_table(const Findings& findings, std::string title) {
  Table table{
      std::move(title), "lrrlll", {{"parameter", "start", "best", "plausible (90%)", "matters", "bound"}}};
  for (int i = 0; i < findings.parameters.size(); ++i) {
    const Range& range = findings.parameters[i];
    const CurveSummary summary = summary_of(findings, i);
    const std::string_view bound = bound_hit(range, findings.best[i]);
    table.rows.push_back({range.name, range.text_of(range.start), findings.best[i],
                          plausible_text(range, summary.plausible), importance_text(summary),
                          bound.empty() ? "" : fmt::format("at its {} bound", bound)});
  }
  return table;
}

std::string parameter_table_key() {
  return fmt::format(
      "A parameter's ideal value is in its plausible range with a chance of 90%. It matters if a value "
      "picked "
      "blindly from its range loses {:.0f} Elo or more. Both are estimates, which more cases sharpen.",
      least_effect);
}

json::object values_json(const Parameters& parameters, const Values& values) {
  json::object named;
  for (int i = 0; i < parameters.size(); ++i)
    named[parameters[i].name] = number_json(parameters[i], values[i]);
  return named;
}

json::array parameter_details(const Findings& findings) {
  json::array details;
  for (int i = 0; i < findings.parameters.size(); ++i) {
    const Range& range = findings.parameters[i];
    const CurveSummary summary = summary_of(findings, i);
    const std::string_view bound = bound_hit(range, findings.best[i]);
    details.push_back(json::object{{"name", range.name},
                                   {"low", number_at(range, 0)},
                                   {"high", number_at(range, 1)},
                                   {"start", number_json(range, range.text_of(range.start))},
                                   {"best", number_json(range, findings.best[i])},
                                   {"plausible_low", number_at(range, summary.plausible.low)},
                                   {"plausible_high", number_at(range, summary.plausible.high)},
                                   {"matters", name_of(summary.importance)},
                                   {"at_bound", bound.empty() ? json::value() : json::value(bound)}});
  }
  return details;
}

json::array parameter_plots(const Findings& findings, const std::deque<TuningModel>& history) {
  json::array plots = parameter_details(findings);
  for (int i = 0; i < findings.parameters.size(); ++i) {
    const Range& range = findings.parameters[i];
    json::array path;
    const auto add_step = [&](const TuningModel& model, double best) {
      const Stretch plausible = summarise(model.curves[i], best).plausible;
      path.push_back(json::array{model.trials, number_at(range, best), number_at(range, plausible.low),
                                 number_at(range, plausible.high)});
    };
    for (const TuningModel& model : history) {
      if (model.trials < findings.model.trials)
        add_step(model, model.trials == 0 ? range.share_of(range.start) : model.best[i]);
    }
    add_step(findings.model, range.share_of(*parse_number(findings.best[i])));
    json::array effect;
    const Curve& curve = findings.model.curves[i];
    for (std::size_t level = 0; level < curve.levels.size(); ++level) {
      effect.push_back(json::array{number_at(range, curve.levels[level]),
                                   tenths(elo_per_logit * curve.strength[level]),
                                   tenths(z_for_95_percent * elo_per_logit * curve.errors[level])});
    }
    plots[i].as_object().insert({{"path", std::move(path)}, {"effect", std::move(effect)}});
  }
  return plots;
}

std::string fault_zone_text(const Parameters& parameters, const FaultZone& zone) {
  const Range& range = parameters[zone.parameter];
  const std::string low = range.text_at(zone.faulty.low);
  const std::string high = range.text_at(zone.faulty.high);
  return fmt::format("With {} {}, the bot faulted {} times in {}, so tuning kept away from there.",
                     range.name, low == high ? "at " + low : fmt::format("from {} to {}", low, high),
                     zone.faults, zone.outings);
}

}  // namespace beamref
