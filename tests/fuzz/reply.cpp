#include "game/reply.hpp"

#include "fuzz.hpp"
#include "game/generator.hpp"
#include "runner/diagnosis.hpp"
#include "support/text.hpp"

using namespace beamref;

void try_input(std::string_view input) {
  static const Board start = generate_map(Tier::large, 1);
  const ParsedReply reply = parse_reply(input);
  for (const Role role : {Role::attacker, Role::defender}) {
    require(start.robots(role).contains(substitute_move(reply, role, start, start).robot));
    const std::string detail = diagnose_reply(input, reply, role, start, start).detail;
    require(valid_utf8(detail) == detail && printable(detail).find('\033') == std::string::npos);
  }
  if (const auto moves = parse_moves(input)) require(parse_moves(moves_text(*moves)) == moves);
}
