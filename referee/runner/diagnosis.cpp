#include "runner/diagnosis.hpp"

#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::string_view sandbox_advice =
    " The sandbox may be why: let it read a file or folder with --allow PATH.";

std::string quoted(std::string_view line) {
  constexpr std::size_t most_shown = 120;
  return fmt::format("\"{}{}\"", valid_utf8(line.substr(0, most_shown)),
                     line.size() > most_shown ? "..." : "");
}

std::string_view advice_on_form(std::string_view line) {
  const std::string words = lower_case(trimmed(line));
  if (words.empty()) return "Print exactly one line for each move, and no blank ones.";
  if ((words[0] == 'b' || words[0] == 't') && parse_reply(words.substr(1)).well_formed) {
    return "Write the ID without its letter: 3, not b3 or t3.";
  }
  if (parse_reply(words).well_formed) return "The direction must be in lower case.";
  if (words.size() < 10 && std::isdigit(static_cast<unsigned char>(words[0])) != 0) {
    return "Give an ID, a space, and one of the letters u, l, d and r.";
  }
  return "Standard output is for moves alone: send debug text to standard error.";
}

std::string lateness(const Silence& silence) {
  const Limits& limits = silence.limits;
  std::string text = silence.game_time_ran_out
                         ? fmt::format("It used up its {} for the game.", duration_text(limits.game_time))
                         : fmt::format("It gave no reply within {}{}.", duration_text(limits.move_time),
                                       silence.answers_before > 0
                                           ? ""
                                           : " plus " + duration_text(limits.startup_time) + " to start");
  if (silence.answer.status == Exchange::Status::not_reading)
    return text + " It has stopped reading its input.";
  if (!silence.answer.text.empty())
    return fmt::format("{} It printed {} with no newline.", text, quoted(silence.answer.text));
  if (silence.answer.asleep && (!silence.game_time_ran_out || silence.answers_before == 0)) {
    text +=
        " It was waiting, not using the CPU: check that it flushes its output after each move, and that it ";
    text += silence.answers_before == 0 ? "reads one state and not to the end of its input."
                                        : "neither sleeps nor waits for more input than one state.";
  }
  return text;
}

std::string departure(const Silence& silence) {
  const bool lives_on = silence.ending.cause == Ending::Cause::killed;
  std::string text = fmt::format("It {} while it owed a reply",
                                 lives_on ? "closed its output" : ending_text(silence.ending));
  text += silence.answer.text.empty()
              ? "."
              : fmt::format(", after the unfinished line {}.", quoted(silence.answer.text));
  if (silence.answers_before == 1 && silence.ending.succeeded()) {
    text +=
        " It left after one answer, but one process plays a whole game: it must loop until its input ends.";
  }
  return text;
}

}  // namespace

Fault diagnose_reply(std::string_view line, const ParsedReply& reply, Role role, const Board& board,
                     const Board& start) {
  if (!reply.well_formed) {
    return {FaultKind::bad_reply,
            fmt::format("Its reply {} is not ID DIRECTION. {}", quoted(line), advice_on_form(line))};
  }
  std::string_view why = "names no robot on the board";
  if (start.robots(role).contains(reply.robot)) why = "names a Target that has been destroyed";
  if (start.robots(opponent(role)).contains(reply.robot)) why = "names a robot of the other side";
  std::vector<std::string> living;
  for (const int robot : board.robots(role)) living.push_back(std::to_string(robot));
  return {FaultKind::illegal_move,
          fmt::format("Its reply {} {}. As {} it could move {}.", quoted(line), why,
                      role == Role::attacker ? "attacker" : "defender", joined(living, ", "))};
}

Fault diagnose_long_reply(std::string_view beginning) {
  return {FaultKind::bad_reply, fmt::format("Its reply {} is longer than the limit of {} bytes.",
                                            quoted(beginning), max_reply_bytes)};
}

Fault diagnose_memory(const Ending& ending, const Limits& limits) {
  if (ending.cause == Ending::Cause::too_many_tasks)
    return {FaultKind::memory, fmt::format("It {}.", ending_text(ending))};
  return {FaultKind::memory, fmt::format("It used {}, with its children, and the limit is {}.",
                                         size_text(ending.peak_memory), size_text(limits.memory))};
}

Fault diagnose_silence(const Silence& silence) {
  if (silence.ending.over_limit()) return diagnose_memory(silence.ending, silence.limits);
  Fault fault = silence.answer.status == Exchange::Status::closed
                    ? Fault{FaultKind::crash, departure(silence)}
                    : Fault{FaultKind::timeout, lateness(silence)};
  if (silence.is_confined && silence.answers_before == 0) fault.detail += sandbox_advice;
  return fault;
}

std::optional<Fault> diagnose_whole_run(const Exchange& answer, const Ending& ending, const Limits& limits,
                                        bool is_confined) {
  if (ending.over_limit()) return diagnose_memory(ending, limits);
  if (answer.status == Exchange::Status::too_long)
    return Fault{FaultKind::bad_reply, "It printed far too much."};
  if (answer.status != Exchange::Status::given || ending.cause == Ending::Cause::killed) {
    return Fault{FaultKind::timeout, fmt::format("It did not finish within {}.",
                                                 duration_text(limits.move_time + limits.startup_time))};
  }
  if (ending.succeeded()) return std::nullopt;
  return Fault{FaultKind::crash,
               fmt::format("It {}.{}", ending_text(ending), is_confined ? sandbox_advice : "")};
}

Fault diagnose_unusable(std::string_view problem) {
  constexpr std::size_t most_kept = 1024;
  const std::size_t line_end = std::min(problem.find('\n'), problem.size());
  std::string_view cause = problem.substr(0, line_end);
  if (cause.ends_with(':') || cause.ends_with('.')) cause.remove_suffix(1);
  return {FaultKind::crash,
          fmt::format("It cannot play: {}{}", valid_utf8(cause), cause.ends_with('?') ? "" : "."),
          valid_utf8(trimmed(problem.substr(line_end, most_kept)))};
}

}  // namespace beamref
