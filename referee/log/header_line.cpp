#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "game/state_reader.hpp"
#include "log/field_map.hpp"
#include "log/json_fields.hpp"
#include "log/log_lines.hpp"

namespace beamref {
namespace {

void map_forfeit(Fault& fault, FieldMap& fields) {
  fields.choice("kind", fault.kind, fault_kind_names);
  fields.text("detail", fault.detail);
  fields.text("stderr", fault.error_tail);
}

void map_ranged(Ranged& ranged, FieldMap& fields) {
  if (!fields.has("file", !ranged.file.empty())) return;
  fields.bytes("file", ranged.file);
  fields.bytes("file_text", ranged.file_text);
  fields.bytes("place", ranged.place);
}

void map_entrant(Entrant& entrant, FieldMap& fields) {
  fields.text("name", entrant.name);
  fields.bytes("spec", entrant.spec);
  fields.bytes("directory", entrant.directory);
  fields.text("commit", entrant.commit);
  fields.text("fingerprint", entrant.fingerprint);
  if (fields.has("frozen", !entrant.frozen.empty())) {
    fields.flag("dirty", entrant.dirty);
    fields.bytes("command", entrant.command);
    fields.text("frozen", entrant.frozen);
  }
  fields.optional_object("ranges", entrant.ranged, map_ranged);
  fields.optional_object("forfeit", entrant.forfeit, map_forfeit);
}

void map_allowance(Allowance& allowance, FieldMap& fields) {
  fields.text("bot", allowance.bot);
  fields.bytes("path", allowance.path);
}

void map_limits(Limits& limits, FieldMap& fields) {
  constexpr std::chrono::microseconds shortest(1);
  fields.micros("move_time_us", limits.move_time, shortest);
  fields.micros("game_time_us", limits.game_time, shortest);
  fields.micros("startup_time_us", limits.startup_time);
  fields.number("memory", limits.memory);
}

void map_own_limits(OwnLimits& own, FieldMap& fields) {
  fields.text("bot", own.bot);
  map_limits(own.limits, fields);
}

void map_settings(Settings& settings, FieldMap& fields) {
  fields.number("seed", settings.seed);
  map_limits(settings, fields);
  if (fields.has("own_limits", !settings.own_limits.empty()))
    fields.objects("own_limits", settings.own_limits, map_own_limits);
  if (fields.has("limits", !settings.enforces_limits)) fields.flag("limits", settings.enforces_limits);
  fields.whole("max_turns", settings.max_turns, 1, most_turns);
  if (fields.has("max_output", settings.max_output != usual_max_output))
    fields.whole("max_output", settings.max_output, 1, highest_max_output);
  fields.flag("lenient", settings.lenient);
  fields.flag("reuse", settings.reuse);
  fields.flag("sandbox", settings.sandbox);
  fields.objects("allow", settings.allowances, map_allowance);
}

void map_shard(Shard& shard, FieldMap& fields) {
  std::vector<std::int64_t> pair{shard.index, shard.count};
  fields.wholes("shard", pair, 1, max_cases);
  if (pair.size() != 2 || pair[0] > pair[1]) fail_field("shard");
  shard = {static_cast<int>(pair[0]), static_cast<int>(pair[1])};
}

void map_run(Run& run, FieldMap& fields) {
  int format = log_format;
  fields.whole("format", format, 1, log_format);
  fields.text("command", run.command);
  if (fields.has("kind", run.kind != run.command)) fields.text("kind", run.kind);
  if (run.kind.empty()) run.kind = run.command;
  fields.objects("bots", run.entrants, map_entrant);
  map_settings(run.settings, fields);
  map_shard(run.shard, fields);
  if (fields.has("note", !run.note.empty())) fields.text("note", run.note);
  fields.texts("maps", run.maps);
  fields.rest(run.format_fields);
}

void require_known_format(std::string_view line) {
  boost::system::error_code error;
  const json::value header = json::parse(line, error);
  if (error || !header.is_object() || !header.get_object().contains("format"))
    fail("this is not the header of a beamref run");
  const std::int64_t* format = header.at("format").if_int64();
  if (format != nullptr && *format >= 1 && *format <= log_format) return;
  fail(
      "the log has format {}, and this version of beamref reads up to format {}; use the version that wrote "
      "it",
      json::serialize(header.at("format")).substr(0, 20), log_format);
}

}  // namespace

std::string header_line(Run run) {
  return FieldMap::write([&](FieldMap& fields) { map_run(run, fields); }) + '\n';
}

Run parse_header(std::string_view line) {
  require_known_format(line);
  Run run;
  FieldMap::read(line, [&](FieldMap& fields) { map_run(run, fields); });
  try {
    for (const std::string& map : run.maps) parse_map(map);
  } catch (const MapError&) {
    fail_field("maps");
  }
  return run;
}

std::string difference_between(const Run& one, const Run& other) {
  if (one.entrants.size() != other.entrants.size()) return "the number of bots";
  for (std::size_t bot = 0; bot < one.entrants.size(); ++bot) {
    if (one.entrants[bot].name != other.entrants[bot].name) return "the bots";
    if (one.entrants[bot].forfeit.has_value() != other.entrants[bot].forfeit.has_value()) {
      return fmt::format("whether {} could be built and started", one.entrants[bot].name);
    }
    if (one.entrants[bot].fingerprint != other.entrants[bot].fingerprint) {
      return "the version of " + one.entrants[bot].name;
    }
  }
  std::array headers{json::parse(header_line(one)).as_object(), json::parse(header_line(other)).as_object()};
  for (const int side : {0, 1}) {
    for (const auto& [key, value] : headers[side]) {
      const bool may_differ = key == "bots" || key == "shard" || key == "allow" || key == "note";
      if (!may_differ && headers[1 - side][key] != value) return fmt::format("\"{}\"", std::string_view(key));
    }
  }
  return {};
}

}  // namespace beamref
