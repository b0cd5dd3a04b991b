#include "support/quantities.hpp"

#include "fuzz.hpp"

using namespace beamref;

// The first byte chooses the parser.
void try_input(std::string_view input) {
  if (input.empty()) return;
  const std::string_view text = input.substr(1);
  if (input[0] == 'd')
    require(parse_duration(text) >= std::chrono::milliseconds(1) &&
            !duration_text(parse_duration(text)).empty());
  if (input[0] == 's') require(parse_size(size_text(parse_size(text))) >= 1 << 20);
  if (input[0] == 'c') require(parse_count(text, 1, 1000) - 1 < 1000);
}
