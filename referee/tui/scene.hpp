// What one screen shows, and how it is fitted to the terminal.
#pragma once

#include "tui/board_picture.hpp"
#include "tui/terminal.hpp"

namespace beamref {

// Raw text: it is made safe for a terminal when it is laid out.
struct Paragraph {
  std::string text;
  std::string_view paint;  // as for Style::paint; empty for none
};

using Story = std::vector<Paragraph>;

inline constexpr std::string_view strong_paint = "1";
inline constexpr std::string_view quiet_paint = "2";
inline constexpr std::string_view fault_paint = "31";
inline constexpr std::string_view mistake_paint = "35";

struct Scene {
  std::string title;
  MarkedBoard board;
  Story story;
  std::string keys;
};

// The story stands beside the board, or else under it. A board that does not fit is shown in part.
class Screen {
 public:
  void show(const Scene& scene);
  // As Terminal's, except that it takes v for itself, to show each corner of the board in turn.
  std::string read_key(Duration wait = std::chrono::seconds(1));

 private:
  Terminal terminal_;
  std::size_t view_ = 0;
};

// For output that scrolls, where nothing needs to fit.
std::string story_text(const Story& story, const Style& style, int indent = 0);
std::string board_text(const MarkedBoard& board, const Style& style);

}  // namespace beamref
