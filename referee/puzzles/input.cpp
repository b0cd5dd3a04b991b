#include "puzzles/input.hpp"

#include <charconv>

namespace beamref {

PuzzleInput::PuzzleInput(std::streambuf& bytes) : bytes_(bytes) {
  for (const unsigned char byte_order_mark : {0xEF, 0xBB, 0xBF}) {
    if (bytes_.sgetc() == byte_order_mark) bytes_.sbumpc();
  }
}

bool PuzzleInput::at_end() {
  int c = bytes_.sgetc();
  for (; is_blank(c); c = bytes_.snextc()) line_ += c == '\n' ? 1 : 0;
  if (c != end_of_file) word_line_ = line_;
  return c == end_of_file;
}

void PuzzleInput::require_word(std::string_view what) {
  if (at_end()) refuse(fmt::format("the input is cut off: it ends where {} should be", what));
}

std::int64_t PuzzleInput::number(std::string_view what, std::int64_t least, std::int64_t most) {
  constexpr std::size_t longest = 24;
  std::string word;
  for_each_letter(what, [&](char c) {
    if (c == '\0') refuse("this is not UTF-8 text; save it as UTF-8");
    word += c;
    if (word.size() > longest) refuse(fmt::format("expected {}, but found '{}...'", what, word));
  });
  std::int64_t value = 0;
  const char* end = word.data() + word.size();
  const auto [stop, error] =
      std::from_chars(word.data() + (word.size() > 1 && word[0] == '+' ? 1 : 0), end, value);
  if (stop != end) refuse(fmt::format("expected {}, but found '{}'", what, word));
  if (error != std::errc() || value < least || value > most) {
    refuse(fmt::format("{} is {}, but the limits are {} and {}", what, word, least, most));
  }
  return value;
}

}  // namespace beamref
