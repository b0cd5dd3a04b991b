#include "entry/names.hpp"
#include "entry/words.hpp"
#include "fuzz.hpp"
#include "support/text.hpp"

using namespace beamref;

// Entering a bot looks at files' names, and runs nothing.
void try_input(std::string_view input) {
  const std::string text(input.substr(0, input.find('\0')));
  require(split_words(shell_word(text)) == std::vector{text});
  const std::vector<Entrant> entrants = enter({text, text});
  require(entrants[0].name != entrants[1].name && valid_utf8(entrants[0].name) == entrants[0].name);
}
