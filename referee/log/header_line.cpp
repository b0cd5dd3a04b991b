#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "game/state_reader.hpp"
#include "log/json_fields.hpp"
#include "log/log_lines.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

using std::chrono::microseconds;

constexpr std::int64_t longest_micros = 4'000'000'000'000;

// A path or a command line need not be UTF-8, as JSON must be. Then it is a list of its bytes.
json::value bytes_json(std::string_view bytes) {
  if (valid_utf8(bytes) == bytes) return json::string(bytes);
  json::array list;
  for (const unsigned char byte : bytes) list.push_back(byte);
  return list;
}

std::string bytes_from(const Fields& fields, std::string_view key) {
  const json::value* value = fields.find(key);
  if (value == nullptr || !value->is_array()) return std::string(fields.text(key));
  std::string bytes;
  for (const json::value& byte : value->get_array()) bytes += static_cast<char>(whole_in(&byte, key, 1, 255));
  return bytes;
}

json::object settings_json(const Settings& settings) {
  const auto micros = [](Duration time) { return std::chrono::duration_cast<microseconds>(time).count(); };
  json::array allowances;
  for (const auto& [bot, path] : settings.allowances)
    allowances.push_back(json::object{{"bot", bot}, {"path", bytes_json(path)}});
  return {{"seed", settings.seed},
          {"move_time_us", micros(settings.move_time)},
          {"game_time_us", micros(settings.game_time)},
          {"startup_time_us", micros(settings.startup_time)},
          {"memory", settings.memory},
          {"max_turns", settings.max_turns},
          {"lenient", settings.lenient},
          {"reuse", settings.reuse},
          {"sandbox", settings.sandbox},
          {"allow", allowances}};
}

Settings settings_from(const Fields& fields) {
  Settings settings{fields.number<std::uint64_t>("seed"),
                    microseconds(fields.whole("move_time_us", 1, longest_micros)),
                    microseconds(fields.whole("game_time_us", 1, longest_micros)),
                    microseconds(fields.whole("startup_time_us", 0, longest_micros)),
                    fields.number<std::uint64_t>("memory"),
                    static_cast<int>(fields.whole("max_turns", 1, most_turns)),
                    fields.flag("lenient"),
                    fields.flag("reuse"),
                    fields.flag("sandbox")};
  for (const json::value& value : fields.list("allow")) {
    const Fields allowance(&value, "allow");
    settings.allowances.push_back({std::string(allowance.text("bot")), bytes_from(allowance, "path")});
  }
  return settings;
}

json::object entrant_json(const Entrant& entrant) {
  json::object bot{{"name", entrant.name},
                   {"spec", bytes_json(entrant.spec)},
                   {"directory", bytes_json(entrant.directory)},
                   {"commit", entrant.commit},
                   {"fingerprint", entrant.fingerprint}};
  if (const std::optional<Fault>& fault = entrant.forfeit)
    bot["forfeit"] = {
        {"kind", name_of(fault->kind)}, {"detail", fault->detail}, {"stderr", fault->error_tail}};
  return bot;
}

Entrant entrant_from(const Fields& bot) {
  Entrant entrant{std::string(bot.text("name")), bytes_from(bot, "spec"), bytes_from(bot, "directory"),
                  std::string(bot.text("commit")), std::string(bot.text("fingerprint"))};
  if (const json::value* forfeit = bot.find("forfeit")) entrant.forfeit = fault_from({forfeit, "forfeit"});
  return entrant;
}

json::object header_json(const Run& run) {
  json::array bots;
  for (const Entrant& entrant : run.entrants) bots.push_back(entrant_json(entrant));
  json::object header{{"format", log_format}, {"command", name_of(run.kind)}, {"bots", bots}};
  for (const auto& [key, value] : settings_json(run.settings)) header[key] = value;
  header["shard"] = {run.shard.index, run.shard.count};
  if (run.kind == RunKind::match) header["tier"] = rules_of(run.tier).name;
  if (run.kind == RunKind::match || run.kind == RunKind::regress) header["cases"] = run.cases;
  if (run.kind == RunKind::regress) {
    header.insert(
        {{"elo_low", run.elo_low}, {"elo_high", run.elo_high}, {"allowed_faults", run.allowed_faults}});
  }
  if (run.kind == RunKind::tournament) header.insert({{"rounds", run.rounds}, {"gauntlet", run.gauntlet}});
  header["maps"] = json::array(run.maps.begin(), run.maps.end());
  return header;
}

void read_schedule(const Fields& fields, Run& run) {
  run.shard.count = whole_in(&fields.pair("shard")[1], "shard", 1, max_cases);
  run.shard.index = whole_in(&fields.pair("shard")[0], "shard", 1, run.shard.count);
  if (run.kind == RunKind::match) run.tier = all_tiers[fields.choice("tier", tier_names)];
  if (run.kind == RunKind::match || run.kind == RunKind::regress)
    run.cases = fields.whole("cases", 1, max_cases);
  if (run.kind == RunKind::regress) {
    run.elo_low = fields.number<double>("elo_low");
    run.elo_high = fields.number<double>("elo_high");
    run.allowed_faults = fields.whole("allowed_faults", 0, max_cases);
  }
  if (run.kind == RunKind::tournament) {
    run.rounds = fields.whole("rounds", 1, max_cases);
    run.gauntlet = fields.flag("gauntlet");
  }
  for (const json::value& map : fields.list("maps")) {
    try {
      parse_map(run.maps.emplace_back(text_in(&map, "maps")));
    } catch (const MapError&) {
      fail_field("maps");
    }
  }
}

}  // namespace

std::string header_line(const Run& run) { return json::serialize(header_json(run)) + '\n'; }

Run parse_header(std::string_view line) {
  boost::system::error_code error;
  const json::value header = json::parse(line, error);
  if (error || !header.is_object() || !header.get_object().contains("format")) {
    fail("this is not the header of a beamref run");
  }
  const Fields fields(&header, "format");
  if (header.at("format") != log_format) {
    fail("the log has format {}, and this version of beamref reads format {}; use the version that wrote it",
         json::serialize(header.at("format")).substr(0, 20), log_format);
  }
  Run run{.kind = static_cast<RunKind>(fields.choice("command", run_kind_names)),
          .settings = settings_from(fields)};
  for (const json::value& bot : fields.list("bots")) run.entrants.push_back(entrant_from({&bot, "bots"}));
  if (run.entrants.size() < 2 || (run.entrants.size() > 2 && run.kind != RunKind::tournament))
    fail_field("bots");
  read_schedule(fields, run);
  return run;
}

std::string difference_between(const Run& one, const Run& other) {
  if (one.entrants.size() != other.entrants.size()) return "the number of bots";
  for (std::size_t bot = 0; bot < one.entrants.size(); ++bot) {
    if (one.entrants[bot].name != other.entrants[bot].name) return "the bots";
    if (one.entrants[bot].fingerprint != other.entrants[bot].fingerprint) {
      return "the version of " + one.entrants[bot].name;
    }
    if (one.entrants[bot].forfeit.has_value() != other.entrants[bot].forfeit.has_value()) {
      return fmt::format("whether {} could be built and started", one.entrants[bot].name);
    }
  }
  json::object others = header_json(other);
  for (const auto& [key, value] : header_json(one)) {
    const bool may_differ = key == "bots" || key == "shard" || key == "allow";
    if (!may_differ && others[key] != value) return fmt::format("\"{}\"", std::string_view(key));
  }
  return {};
}

}  // namespace beamref
