#include "exam/positions.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include <boost/algorithm/string/replace.hpp>

#include "game/reply.hpp"
#include "game/state_reader.hpp"
#include "game/state_writer.hpp"
#include "support/assets.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t max_file_bytes = 32 << 20;
constexpr std::string_view proof_prefix = "turns ";

std::string key_of(const Position& position) { return state_text(position.board, position.to_move); }

// "turns 17 costs 0u 2 0l 0 ..."
void read_proof(std::string_view line, Position& position) {
  std::istringstream words{std::string(line.substr(proof_prefix.size()))};
  std::string word;
  words >> position.turns_left >> word;
  for (int turns = 0; words >> word >> turns;) position.costs.push_back({parse_moves(word)->front(), turns});
}

class PositionReader {
 public:
  PositionReader(std::string name, bool trusts_proofs)
      : name_(std::move(name)), trusts_proofs_(trusts_proofs) {}

  std::vector<Position> read(std::string_view text) {
    int number = 0;
    for (const std::string_view raw_line : lines_of(text)) read_line(trimmed(raw_line), ++number);
    end_position();
    if (positions_.empty()) fail("{} has no position", name_);
    return std::move(positions_);
  }

 private:
  // Only the size of a board starts with a digit.
  void read_line(std::string_view line, int number) {
    if (!line.empty() && line.front() >= '0' && line.front() <= '9') {
      end_position();
      next_ = {.label = std::exchange(comment_, {}), .line = number};
    }
    if (line.starts_with('#')) {
      comment_ = trimmed(line.substr(1));
      line = {};
    } else if (line.starts_with(proof_prefix) && next_.line > 0) {
      if (trusts_proofs_) read_proof(line, next_);
      line = {};
    }
    if (next_.line > 0) {
      state_.append(line) += '\n';
    } else if (!line.empty()) {
      fail("{}:{}: a position starts with its width and height, and a comment with #", name_, number);
    }
  }

  void end_position() try {
    if (next_.line == 0) return;
    if (positions_.size() == max_positions)
      fail("{} has more than the limit of {} positions", name_, max_positions);
    const State state = parse_state(std::exchange(state_, {}));
    if (!state.to_move) throw MapError(2, "this line must say who moves: A or D");
    if (state.board.cleared() || state.board.robots(Role::attacker).empty())
      throw MapError(1, "a position needs a Beam robot and a Target");
    next_.board = state.board;
    next_.to_move = *state.to_move;
    positions_.push_back(std::move(next_));
  } catch (const MapError& problem) {
    fail("{}:{}: {}", name_, next_.line + std::max(problem.line, 1) - 1, problem.what());
  }

  std::string name_;
  bool trusts_proofs_;
  std::vector<Position> positions_;
  Position next_;
  std::string state_;
  std::string comment_;
};

std::vector<Position> parse_users_file(const fs::path& file, std::string text) {
  if (text.find('\0') != std::string::npos)
    fail("{}: this is not UTF-8 text; save it as UTF-8", file.string());
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  for (const std::string_view blank : wide_blanks) boost::replace_all(text, blank, " ");
  return PositionReader(file.string(), false).read(text);
}

}  // namespace

std::string position_text(const Position& position) {
  std::string text = position.label.empty() ? "" : fmt::format("# {}\n", printable(position.label));
  text += key_of(position);
  if (position.costs.empty()) return text + "\n";
  text += fmt::format("{}{} costs", proof_prefix, position.turns_left);
  for (const auto& [move, turns] : position.costs)
    text += fmt::format(" {} {}", moves_text({&move, 1}), turns);
  return text + "\n\n";
}

std::vector<Position> shipped_positions() {
  return PositionReader("the exam", true).read(asset("referee/exam/positions.txt"));
}

std::vector<Position> load_positions(const fs::path& file) {
  std::vector<Position> positions = parse_users_file(file, read_text_file(file, max_file_bytes));
  std::map<std::string, Position> shipped;
  for (const Position& position : shipped_positions()) shipped.emplace(key_of(position), position);
  for (Position& position : positions) {
    const auto known = shipped.find(key_of(position));
    if (known == shipped.end()) continue;
    position.turns_left = known->second.turns_left;
    position.costs = known->second.costs;
  }
  return positions;
}

int save_positions(const fs::path& file, const std::vector<Position>& positions) {
  std::string text = fs::exists(file) ? read_text_file(file, max_file_bytes) : "";
  std::set<std::string> held;
  if (!trimmed(text).empty()) {
    for (const Position& position : parse_users_file(file, text)) held.insert(key_of(position));
    if (!text.ends_with('\n')) text += '\n';
  }
  int added = 0;
  for (const Position& position : positions) {
    if (!held.insert(key_of(position)).second) continue;
    text += position_text({position.board, position.to_move, position.label});
    ++added;
  }
  if (added > 0) replace_file(file, text);
  return added;
}

}  // namespace beamref
