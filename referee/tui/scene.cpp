#include "tui/scene.hpp"

#include <unistd.h>

#include <algorithm>

#include <fmt/format.h>

#include "support/text.hpp"

namespace beamref {
namespace {

constexpr int gutter = 3;
constexpr int least_story_width = 36;
constexpr int least_story_rows = 5;
constexpr int unlimited_width = 1 << 20;

constexpr int far_edge = max_side - 1;
constexpr std::array<std::optional<Square>, 5> view_centres{
    std::nullopt, square_at(0, 0), square_at(far_edge, 0), square_at(far_edge, far_edge),
    square_at(0, far_edge)};

std::vector<std::string> story_lines(const Story& story, int width, const Style& style) {
  std::vector<std::string> lines;
  for (const auto& [text, paint] : story) {
    const std::string folded = wrapped(printable(text), 0, width);
    for (const std::string_view line : lines_of(folded))
      lines.push_back(paint.empty() ? std::string(line) : style.paint(paint, line));
  }
  return lines;
}

void cut_to(int rows, std::vector<std::string>& lines, const Style& style) {
  if (std::ssize(lines) <= rows) return;
  const auto hidden = std::ssize(lines) - rows + 1;
  lines.resize(rows);
  lines.back() = style.dim(fmt::format("[{} more lines]", hidden));
}

std::vector<std::string> lay_out(const Scene& scene, ScreenSize size, std::optional<Square> centre) {
  const Style style(STDOUT_FILENO);
  const Board& board = scene.board.board;
  const std::vector<std::string> keys = story_lines({{scene.keys, quiet_paint}}, size.columns, style);
  const int body_rows = std::max(least_story_rows + 2, size.rows - 1 - static_cast<int>(keys.size()));
  const int story_column = cell_width * (board.width() + 1) + gutter;
  const bool is_beside = size.columns - story_column >= least_story_width;
  const int columns = size.columns / cell_width - 1;
  const int rows = body_rows - 1 - (is_beside ? 0 : least_story_rows);

  std::vector<std::string> body = board_picture(scene.board, style, {columns, rows, centre});
  const int story_row = is_beside ? 1 : static_cast<int>(body.size());
  std::vector<std::string> story =
      story_lines(scene.story, size.columns - (is_beside ? story_column : 0), style);
  cut_to(body_rows - story_row, story, style);
  body.resize(body_rows);
  for (int line = 0; line < std::ssize(story); ++line)
    body[story_row + line] += (is_beside ? fmt::format("\033[{}G", story_column + 1) : "") + story[line];

  const bool is_whole = columns >= board.width() && rows >= board.height();
  body.insert(body.begin(), style.bold(printable(scene.title)) + (is_whole ? "" : " (v shows more)"));
  body.insert(body.end(), keys.begin(), keys.end());
  return body;
}

}  // namespace

void Screen::show(const Scene& scene) {
  terminal_.draw(lay_out(scene, Terminal::size(), view_centres[view_]));
}

std::string Screen::read_key(Duration wait) {
  std::string key = terminal_.read_key(wait);
  if (!key.empty()) view_ = key == "v" ? (view_ + 1) % view_centres.size() : 0;
  return key == "v" ? "" : key;
}

std::string story_text(const Story& story, const Style& style, int indent) {
  std::string text;
  for (const std::string& line : story_lines(story, unlimited_width, style))
    text.append(indent, ' ').append(line) += '\n';
  return text;
}

std::string board_text(const MarkedBoard& board, const Style& style) {
  return joined(board_picture(board, style), "\n") + "\n";
}

}  // namespace beamref
