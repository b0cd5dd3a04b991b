// An exam's result, for the terminal and as JSON.
#pragma once

#include "exam/exam.hpp"
#include "support/output.hpp"

namespace beamref {

std::string exam_text(const Exam& exam, const Style& style);
std::string exam_json(const Exam& exam);

// The first bot's, the worst first, each labelled with what it played.
std::vector<Position> missed_positions(const Exam& exam);

}  // namespace beamref
