#include "fuzz.hpp"
#include "game/state_reader.hpp"
#include "game/state_writer.hpp"

using namespace beamref;

void try_input(std::string_view input) {
  std::string text;
  try {
    text = state_text(parse_map(input), Role::defender);
  } catch (const MapError&) {
    return;
  }
  require(state_text(parse_map(text), Role::defender) == text);
}
