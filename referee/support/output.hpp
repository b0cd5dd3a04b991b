// Standard output and standard error.
#pragma once

#include <string>
#include <string_view>

namespace beamref {

// Buffered. These throw Interrupted if the reader has gone, as after `| head`, or stalls after an interrupt,
// and Error on any other failure.
void print(std::string_view text);
void flush_output();
// Holds back what a stalled reader does not take, up to many megabytes. Returns whether all is written.
bool print_without_waiting(std::string_view text);
bool output_is_closed();

void print_to_stderr(std::string_view text);

// Colours text for a terminal that wants it, and leaves it plain for a pipe or under NO_COLOR.
class Style {
 public:
  Style() = default;
  explicit Style(int descriptor);

  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string dim(std::string_view text) const { return paint("2", text); }
  std::string red(std::string_view text) const { return paint("31", text); }
  std::string green(std::string_view text) const { return paint("32", text); }
  std::string paint(std::string_view code, std::string_view text) const;

 private:
  bool coloured_ = false;
};

// A terminal that can redraw a line.
bool is_live_terminal(int descriptor);

}  // namespace beamref
