// A bot's mistakes in a run, for the terminal, as JSON, and as positions to keep.
#pragma once

#include "exam/mistakes.hpp"
#include "support/output.hpp"

namespace beamref {

std::string mistakes_text(const FoundMistakes& found, const Style& style);
std::string mistakes_json(const FoundMistakes& found);
std::vector<Position> positions_of(const FoundMistakes& found);

}  // namespace beamref
