#include <unistd.h>

#include "cli/play_options.hpp"
#include "report/narration.hpp"
#include "report/web/case_json.hpp"
#include "report/web/page.hpp"
#include "runner/bot_host.hpp"
#include "support/text.hpp"
#include "tui/rerun.hpp"
#include "tui/transcript.hpp"
#include "tui/viewer.hpp"

namespace beamref {
namespace {

const Option game_option{"game", value::count(1, 2, "1|2"),
                         "Only this game. The case's first bot attacks in game 1."};
const Option turn_option{"turn", value::count(0, most_turns),
                         "Open at this turn, print only it, or stop the input after it."};
const Option print_option{"print", value::flag(), "Print the text also in a terminal."};
const Option html_option{"html", value::text("FILE"),
                         "Write the case's page to this file, or to standard output for -."};
const Option analyse_option{"analyse", value::flag(),
                            "Add the result under perfect play, and the moves that gave turns away."};
const Option time_option{"time", value::duration(), "How long the analysis may take.", usual_analysis_time};
const Option input_option{"input", value::flag(),
                          "Print the exact bytes that a bot received. Its seed goes to standard error."};
const Option bot_option{"bot", value::text("BOT"),
                        "Run this bot on the recorded input, and show the first move that differs. "
                        "frozen:NAME is a bot of the run, as it played."};
const Option as_option{"as", value::text("WHO"), "Whose input: a bot's name, attacker or defender."};

// Options that would be ignored are refused instead.
void require_agreement(const Arguments& arguments) {
  using Options = std::vector<AnyOption>;
  const Options modes{print_option, html_option, input_option, bot_option};
  for (const AnyOption& mode : modes) {
    for (const AnyOption& other : modes) {
      if (&mode != &other) arguments.has_instead_of(mode, other);
    }
  }
  for (const AnyOption& mode : Options{input_option, bot_option})
    arguments.has_instead_of(analyse_option, mode);
  for (const AnyOption& part : Options{game_option, turn_option}) arguments.has_instead_of(html_option, part);
  if (arguments.has(as_option) && !arguments.has(input_option) && !arguments.has(bot_option))
    fail("--as goes with --input or --bot");
  for (const AnyOption& option : Options{time_option, jobs_option}) {
    if (arguments.has(option) && !arguments.has(analyse_option))
      fail("--{} goes with --analyse", option.name);
  }
  for (const AnyOption& option : Options{move_time_option, game_time_option, memory_option, limits_option,
                                         sandbox_option, allow_option}) {
    if (arguments.has(option) && !arguments.has(bot_option)) fail("--{} goes with --bot", option.name);
  }
}

CaseRecord read_case(LogReader& log, const std::string& text) {
  std::int64_t number = 0;
  try {
    number = static_cast<std::int64_t>(parse_count(text, 1, max_cases));
  } catch (const Error& problem) {
    fail("CASE: {}", problem.what());
  }
  if (!log.contains(number))
    fail("this run has no case {}: its log holds {}", number, counted(log.case_count(), "case"));
  return log.read(number);
}

class Replay {
 public:
  explicit Replay(const Arguments& arguments)
      : arguments_(arguments),
        log_(arguments.operands()[0]),
        record_(read_case(log_, arguments.operands()[1])),
        scored_(was_scored(log_, record_.number)),
        games_(play_back(log_.run(), record_)) {
    if (arguments.has(game_option)) chosen_ = {arguments[game_option] - 1};
    const int last_turn = std::max(games_[chosen_.front()].last_turn(), games_[chosen_.back()].last_turn());
    if (arguments.has(turn_option)) turn_ = arguments[turn_option];
    if (turn_ > last_turn) fail("--turn: '{}' is not a whole number from 0 to {}", *turn_, last_turn);
  }

  void analyse() {
    const Duration time = arguments_[time_option];
    if (is_live_terminal(STDERR_FILENO))
      print_to_stderr(fmt::format("Analysing for up to {}.\n", duration_text(time)));
    analyse_games(std::span(games_).subspan(chosen_.front(), chosen_.size()), time, jobs_from(arguments_));
  }

  void view() const { view_case(games_, heading(), chosen_.front(), turn_.value_or(0)); }

  void print_text() const {
    print(story_text({{heading(), strong_paint}}, style_));
    for (const int index : chosen_) {
      const Playback& game = games_[index];
      print("\n" + (turn_ ? turn_transcript(game, std::min(*turn_, game.last_turn()), style_)
                          : game_transcript(game, style_)));
    }
  }

  std::string page() const {
    return case_page(RunState(log_.run(), folder_of(log_.path())), record_.number,
                     case_json(log_.run(), record_, games_, scored_));
  }

  // One process played one game, so this takes the game in which the bot faulted, or else the first.
  void print_input() const {
    const auto has_faulted = [&](int game) {
      return std::ranges::count(games_[game].faults(), side_in_role(game, role_in(game, "")), &Fault::side) >
             0;
    };
    const bool takes_last = !has_faulted(chosen_.front()) && has_faulted(chosen_.back());
    const RecordedInput input = input_of(takes_last ? chosen_.back() : chosen_.front(), "");
    print_to_stderr(printable_lines(fmt::format("{}: {}.\nBEAMREF_SEED={}", whose(input),
                                                counted(std::ssize(input.turns), "state"), input.seed)));
    warn_of_reuse();
    print(bytes_of(input));
  }

  void rerun_bot() const {
    const std::vector<Entrant> bot{enter_beside(arguments_[bot_option], log_.run().entrants)};
    const std::string& name = bot.front().name;
    const Values values = values_of(bot.front());
    std::vector<RecordedInput> inputs;
    inputs.reserve(chosen_.size());
    for (const int game : chosen_) inputs.push_back(input_of(game, name));
    // It has the limits of the bot that it stands in for.
    Settings usual = log_.run().settings;
    usual.own_limits = {{name, usual.limits_of(inputs.front().game.name(inputs.front().role))}};
    Settings settings = settings_from(arguments_, bot, usual);
    // Only so that a bot that prints without end cannot fill the memory.
    settings.max_output = std::uint64_t{4} << 30;
    catch_interrupts();
    BotHost host(bot, settings, {.run_folder = folder_of(arguments_.operands()[0])});
    warn_of_reuse();
    for (const RecordedInput& input : inputs) {
      if (&input != inputs.data()) print("\n");
      print(story_text({{fmt::format("{}, with BEAMREF_SEED={}", whose(input), input.seed), quiet_paint}},
                       style_));
      print(rerun(host.seat(0, 0), name, values, input, settings.lenient, style_));
      flush_output();
    }
  }

 private:
  std::string heading() const {
    return fmt::format("Case {}, {}. {}", record_.number, rules_of(record_.tier).name,
                       case_outcome(log_.run(), record_, scored_));
  }

  // Without --as: the bot called `likely_name`, or else the one that moves on --turn, or else the first.
  Role role_in(int index, const std::string& likely_name) const {
    const Playback& game = games_[index];
    const std::string who = arguments_.value_or(as_option, likely_name);
    for (const Role role : {Role::attacker, Role::defender}) {
      if (who == game.name(role)) return role;
    }
    if (!arguments_.has(as_option)) {
      if (turn_) return role_on_turn(*turn_);
      return side_in_role(index, Role::attacker) == 0 ? Role::attacker : Role::defender;
    }
    const auto role = std::ranges::find(role_names, who);
    if (role == role_names.end()) {
      fail("--as: '{}' did not play this case. Give {}, {}, attacker or defender", who, game.name(0),
           game.name(1));
    }
    return static_cast<Role>(role - role_names.begin());
  }

  // A bot that was being tuned had other values in each case.
  Values values_of(const Entrant& bot) const {
    if (!bot.ranged) return {};
    const Playback& game = games_.front();
    for (const int side : {0, 1}) {
      if (game.name(side) == bot.name) return record_.values[side];
    }
    fail("--bot: {} has no values in this case, which {} and {} played", bot.name, game.name(0),
         game.name(1));
  }

  RecordedInput input_of(int game, const std::string& likely_name) const {
    return recorded_input(record_, games_[game], role_in(game, likely_name), turn_.value_or(most_turns));
  }

  static std::string whose(const RecordedInput& input) {
    return fmt::format("The input of {} as {} in game {}", input.game.name(input.role),
                       role_names[static_cast<int>(input.role)], input.game.game() + 1);
  }

  void warn_of_reuse() const {
    if (log_.run().settings.reuse)
      print_to_stderr("This run had --reuse, so the recorded process may have played other games first.\n");
  }

  const Arguments& arguments_;
  Style style_{STDOUT_FILENO};
  LogReader log_;
  CaseRecord record_;
  bool scored_;
  CasePlayback games_;
  std::vector<int> chosen_{0, 1};
  std::optional<int> turn_;
};

void write_page(const Replay& replay, const std::string& file) {
  if (file == "-") return print(replay.page());
  if (fs::path(file).filename() == log_name) fail("--html: {} is the name of a run's record", file);
  if (fs::exists(file) && !fs::is_regular_file(file))
    fail("--html: {} is not a regular file. For standard output, give -", file);
  replace_file(file, replay.page());
  print(printable_lines("Wrote " + file));
}

ExitCode replay_case(const Arguments& arguments) {
  require_agreement(arguments);
  Replay replay(arguments);
  if (arguments[analyse_option]) replay.analyse();
  if (arguments.has(html_option)) {
    write_page(replay, arguments[html_option]);
  } else if (arguments.has(bot_option)) {
    replay.rerun_bot();
  } else if (arguments[input_option]) {
    replay.print_input();
  } else if (arguments[print_option] || !has_terminal()) {
    replay.print_text();
  } else {
    replay.view();
  }
  return exit_done;
}

}  // namespace

Command replay_command() {
  return {.name = "replay",
          .operands = "RUN CASE",
          .least_operands = 2,
          .most_operands = 2,
          .summary = "Step through a case; give a bot the exact input of a recorded game.",
          .details = "In a terminal the arrows step and q quits. In a pipe it prints both games as text.",
          .options = {game_option, turn_option, print_option, html_option, analyse_option, time_option,
                      jobs_option.with_help("Threads for the analysis (default: the usable cores)."),
                      input_option, bot_option, as_option,
                      move_time_option.with_help("For --bot (default: the run's)."),
                      game_time_option.with_help("For --bot (default: the run's)."),
                      memory_option.with_help("For --bot (default: the run's)."),
                      limits_option.with_help("--no-limits lets --bot stop under a debugger."),
                      sandbox_option.with_help("Confine --bot (default: as the run did)."), allow_option},
          .examples = {"replay cup 3", "replay cup 3 --analyse --html case-3.html",
                       "replay cup 3 --input --game 2 --turn 8 > input.txt",
                       "replay cup 3 --bot bot.cpp --as new"},
          .run = replay_case};
}

}  // namespace beamref
