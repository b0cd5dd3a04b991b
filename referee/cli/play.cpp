#include "cli/play_options.hpp"
#include "runner/bot_host.hpp"
#include "support/output.hpp"
#include "tui/human_game.hpp"
#include "tui/terminal.hpp"

namespace beamref {
namespace {

const Option side_option{"as", value::choice<Role>(role_names), "Your side.", Role::attacker};

ExitCode play(const Arguments& arguments) {
  const Role person = arguments[side_option];
  const std::vector<Entrant> bot = enter(arguments.operands());
  // The board and the bot's seeds are those of a match's first case.
  Run match{.settings = settings_from(arguments, bot)};
  const Tier tier = choose_match_map(arguments, match);
  if (!has_terminal()) fail("play needs a terminal, and cannot work through a pipe");
  catch_interrupts();
  BotHost host(bot, match.settings, {});
  print(play_against_bot(host.seat(0, 0), bot.front().name, Dealer(match).deal(1, {0, 1}, 0, tier), person,
                         match.settings.max_turns));
  return exit_done;
}

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .operands = "BOT",
      .least_operands = 1,
      .most_operands = 1,
      .summary = "Play against a bot from the keyboard.",
      .details = "Tab or an ID chooses a robot, an arrow moves it, and q quits. Only the bot is on a clock.",
      .options = with_bot_options(
          {side_option, tier_option, map_option.with_help("Play on this map."), max_turns_option}),
      .examples = {"play greedy", "play bot.py --as defender --tier medium --seed 7"},
      .run = play};
}

}  // namespace beamref
