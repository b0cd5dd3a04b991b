// A puzzle's input, word by word, in constant memory.
#pragma once

#include <cstdint>
#include <streambuf>

#include "support/error.hpp"

namespace beamref {

class PuzzleInput {
 public:
  explicit PuzzleInput(std::streambuf& bytes);

  // Skips blanks first.
  bool at_end();
  // `what` is for the message if it is missing, no number, or out of range.
  std::int64_t number(std::string_view what, std::int64_t least, std::int64_t most);

  template <typename Take>
  void for_each_letter(std::string_view what, Take take) {
    require_word(what);
    for (int c = bytes_.sgetc(); c != end_of_file && !is_blank(c); c = bytes_.snextc())
      take(static_cast<char>(c));
  }

  // Names the line of the last word.
  [[noreturn]] void refuse(std::string_view cause) const { fail("line {}: {}", word_line_, cause); }

 private:
  static constexpr int end_of_file = std::streambuf::traits_type::eof();
  static bool is_blank(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

  void require_word(std::string_view what);

  std::streambuf& bytes_;
  std::int64_t line_ = 1;
  std::int64_t word_line_ = 1;
};

}  // namespace beamref
