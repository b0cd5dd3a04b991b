#include "stats/kill_margin.hpp"

#include <cmath>

#include "game/reply.hpp"
#include "support/catch.hpp"

using namespace beamref;

namespace {

// Beam 0 destroys Target 1 by going right, and then Target 2 by going down. Both 0u and 2r pass.
double margin_of(std::string_view own, std::string_view rival) {
  Board board;
  board.place(Role::attacker, 0, square_at(0, 0));
  board.place(Role::defender, 1, square_at(5, 0));
  board.place(Role::defender, 2, square_at(9, 5));
  return kill_margin(board, parse_moves(own).value(), parse_moves(rival).value());
}

constexpr std::string_view on_turns_2_and_4 = "2r 0r 2r 0d";
constexpr std::string_view on_turns_2_and_6 = "2r 0r 2r 0u 2r 0d";
constexpr std::string_view on_turns_4_and_6 = "2r 0u 2r 0r 2r 0d";

}  // namespace

TEST_CASE("a margin is for the side whose Targets fell sooner, even in a drawn case") {
  CHECK(margin_of(on_turns_2_and_6, on_turns_2_and_6) == 0);
  const double margin = margin_of(on_turns_2_and_6, on_turns_4_and_6);
  CHECK(std::abs(margin - std::sqrt(std::log(2)) / 2) < 1e-12);
  CHECK(std::abs(margin_of(on_turns_4_and_6, on_turns_2_and_6) + margin) < 1e-12);
}

TEST_CASE("a margin is the same whether or not the longer game was played out") {
  CHECK(margin_of(on_turns_2_and_4, on_turns_2_and_6) > 0);
  CHECK(margin_of(on_turns_2_and_4, on_turns_2_and_6) == margin_of(on_turns_2_and_4, "2r 0r 2r 0u"));
}

TEST_CASE("one Target that lives long counts for no more than its share of a margin") {
  std::string waiting = "2r 0u";
  for (int turn = 4; turn < 300; turn += 2) waiting += " 2r 0u";
  CHECK(margin_of("2r 0r " + waiting, "2r 0u " + waiting) == 0.5);
}

TEST_CASE("a margin ignores what follows an illegal move") {
  CHECK(margin_of("7u 0r 2r 0d", "2r 0u 2r 0u") == 0);
}
