#include "puzzles/judge.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t most_output = 1 << 20;
constexpr std::size_t most_shown = 2000;

std::vector<std::string> words_of(std::string_view text) {
  std::istringstream words{std::string(text)};
  return {std::istream_iterator<std::string>(words), {}};
}

std::string section(std::string_view title, std::string_view text) {
  return fmt::format("\n{}:\n{}", title, text.empty() ? "(nothing)\n" : printable_lines(text));
}

}  // namespace

Judgement judge(const Puzzle& puzzle, Seat& seat, int cases, std::uint64_t seed) {
  Random random(seed);
  std::vector<std::string> inputs;
  inputs.reserve(cases);
  for (int index = 0; index < cases; ++index) inputs.push_back(puzzle.make_case(index, random));
  std::ranges::stable_sort(inputs, {}, &std::string::size);

  Duration slowest{};
  for (int index = 0; index < cases; ++index) {
    std::stringbuf bytes(inputs[index]);
    PuzzleInput input(bytes);
    const std::string expected = puzzle.solve(input, false);
    seat.begin_game(0, static_cast<std::uint32_t>(derive_seed(seed, index) >> 33));
    const Reply response = seat.run_through(inputs[index], most_output);
    slowest = std::max(slowest, response.time);
    if (!response.fault && words_of(response.line) == words_of(expected)) continue;

    const bool is_wrong = !response.fault || response.fault->kind == FaultKind::bad_reply;
    std::string text =
        fmt::format("{} on case {} of {}.\n", is_wrong ? "wrong answer" : name_of(response.fault->kind),
                    index + 1, cases);
    if (response.fault) text += printable_lines(response.fault->detail);
    text += section("Input", inputs[index]) + section("Expected output", expected) +
            section("Its output", response.line.substr(0, most_shown));
    if (const std::string& errors = seat.process()->error_tail(); !errors.empty())
      text += section("Its standard error", errors);
    return {false, text};
  }
  return {true,
          fmt::format("accepted: {}, the slowest in {}.\n", counted(cases, "case"), duration_text(slowest))};
}

}  // namespace beamref
