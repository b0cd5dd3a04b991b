#include "formats/regress_identical.hpp"

#include <algorithm>
#include <sstream>

#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "formats/regress_base.hpp"
#include "game/game_state.hpp"
#include "game/reply.hpp"
#include "game/state_reader.hpp"
#include "game/state_writer.hpp"
#include "stats/mean_ratio.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

namespace json = boost::json;

struct Difference {
  std::int64_t number = 0;
  int turn = 0;
  std::string input;          // what both bots were given
  BySide<std::string> moves;  // by bot, as replies
};

// A case's two games start alike, and each bot has the other's role and seed in them. So they stay alike
// until one bot answers an input differently from the other.
std::optional<Difference> first_difference(const CaseRecord& record, int max_turns) {
  if (is_mirrored(record)) return std::nullopt;
  const BySide<std::vector<Move>> games{parse_moves(record.games[0].moves).value_or(std::vector<Move>()),
                                        parse_moves(record.games[1].moves).value_or(std::vector<Move>())};
  GameState state(parse_map(record.map), max_turns);
  for (std::size_t played = 0; played < std::min(games[0].size(), games[1].size()); ++played) {
    if (games[0][played] == games[1][played]) {
      if (state.is_over() || !state.may_move(games[0][played].robot)) break;
      state.play(games[0][played]);
      continue;
    }
    Difference difference{record.number, state.next_turn(), state_text(state.board(), state.to_move())};
    for (const int game : {0, 1}) {
      std::string reply = moves_text(std::span(games[game]).subspan(played, 1));
      difference.moves[side_in_role(game, state.to_move())] = reply.insert(reply.size() - 1, " ");
    }
    return difference;
  }
  return std::nullopt;
}

// A bot's time in a case, in microseconds.
struct Thinking {
  Thinking(const CaseRecord& record, int side) {
    for (const int game : {0, 1}) {
      std::istringstream turns(record.games[game].turn_micros);
      int turn = 1;
      for (double micros = 0; turns >> micros; ++turn) {
        if (side_in_role(game, role_on_turn(turn)) == side) (turn <= 2 ? first_moves : later_moves) += micros;
      }
    }
  }

  double first_moves = 0;  // with start-up
  double later_moves = 0;
};

class IdenticalRegress : public RegressBase {
 public:
  explicit IdenticalRegress(const Results& results) : RegressBase(results, false) {}

  NextCase plan(std::int64_t number) const override {
    return deal(number, {new_bot, old_bot}, schedule().at(number - 1));
  }

  // The moves before a fault are compared too.
  bool add(const CaseRecord& record) override {
    difference_ = first_difference(record, run().settings.max_turns);
    if (difference_ && record.first_fault_of(new_bot) == nullptr) return true;
    if (!admit(record)) return false;
    if (record.has_fault()) return true;
    const Thinking now(record, new_bot);
    const Thinking before(record, old_bot);
    speed_.add(before.first_moves + before.later_moves, now.first_moves + now.later_moves);
    later_speed_.add(before.later_moves, now.later_moves);
    moves_compared_ += record.games[0].turns;
    return true;
  }

  bool has_stopped() const override { return difference_ || RegressBase::has_stopped(); }
  std::string broken_setup() const override { return difference_ ? "" : RegressBase::broken_setup(); }
  std::optional<int> leader() const override { return std::nullopt; }

  std::string title() const override {
    return fmt::format("{} against {}{}, comparing every move of {}", name(new_bot), name(old_bot),
                       boards_text(), counted(most_cases(), "case"));
  }

  std::vector<Table> tables() const override {
    if (!difference_) return {effort_table(results())};
    return {board_table(), moves_table()};
  }

  std::vector<std::string> remarks() const override {
    std::vector<std::string> remarks = RegressBase::remarks();
    if (difference_) {
      remarks.push_back(
          fmt::format("{} differs even from itself if it thinks by the clock, or has luck that is not "
                      "from BEAMREF_SEED.",
                      is_one_program() ? "These are the same program. It" : "A bot"));
    }
    if (const std::optional<Ratio> ratio = shown(speed_)) {
      remarks.push_back(fmt::format("{} is {:.2f} times as fast as {} (95% interval {:.2f} to {:.2f}).",
                                    name(new_bot), ratio->value, name(old_bot), ratio->low, ratio->high));
    }
    if (const std::optional<Ratio> ratio = shown(later_speed_)) {
      remarks.push_back(
          fmt::format("Without start-up and first moves, it is {:.2f} times as fast ({:.2f} to {:.2f}).",
                      ratio->value, ratio->low, ratio->high));
    }
    return remarks;
  }

  void add_to_summary(json::object& summary) const override {
    const auto put = [&](const std::string& key, const std::optional<Ratio>& ratio) {
      summary[key] = ratio ? json::value(ratio->value) : nullptr;
      summary[key + "_low"] = ratio ? json::value(ratio->low) : nullptr;
      summary[key + "_high"] = ratio ? json::value(ratio->high) : nullptr;
    };
    put("speed_ratio", shown(speed_));
    put("later_speed_ratio", shown(later_speed_));
    summary["identical_play"] = !difference_ && !is_spoilt_by_faults() && moves_compared_ > 0;
    if (difference_) {
      summary["first_difference"] = {{"case", difference_->number},
                                     {"turn", difference_->turn},
                                     {"input", difference_->input},
                                     {"new_move", difference_->moves[new_bot]},
                                     {"old_move", difference_->moves[old_bot]}};
    }
    RegressBase::add_to_summary(summary);
  }

 private:
  Conclusion verdict() const override {
    if (!difference_) {
      return {Outcome::pass, fmt::format("PASS: {} made the same {} as {}{}, in {}.", name(new_bot),
                                         counted(moves_compared_, "move"), name(old_bot), boards_text(),
                                         counted(standings().cases(), "case"))};
    }
    return {Outcome::fail,
            fmt::format("FAIL: on turn {} of case {}, {} played {} where {} played {}.", difference_->turn,
                        difference_->number, name(new_bot), difference_->moves[new_bot], name(old_bot),
                        difference_->moves[old_bot])};
  }

  std::optional<Ratio> shown(const MeanRatio& speed) const {
    return difference_ || is_spoilt_by_faults() ? std::nullopt : speed.ratio();
  }

  Table board_table() const {
    Table table{fmt::format("The board before turn {} of case {}, with the {} to move", difference_->turn,
                            difference_->number,
                            role_on_turn(difference_->turn) == Role::attacker ? "attacker" : "defender")};
    const std::vector<std::string_view> lines = lines_of(difference_->input);
    table.rows.emplace_back();
    for (const std::string_view line : std::span(lines).subspan(2)) {
      std::istringstream cells{std::string(line)};
      table.rows.emplace_back(std::istream_iterator<std::string>(cells),
                              std::istream_iterator<std::string>());
    }
    for (std::size_t column = 0; column < table.rows.back().size(); ++column)
      table.rows[0].emplace_back(column);
    for (std::size_t row = 0; row < table.rows.size(); ++row)
      table.rows[row].emplace(table.rows[row].begin(), row == 0 ? "" : std::to_string(row - 1));
    table.alignment.assign(table.rows.back().size(), 'r');
    return table;
  }

  Table moves_table() const {
    Table table{"The first move that differs", "lll", {{"bot", "move", "to see it"}}};
    for (const int bot : {new_bot, old_bot}) {
      const int game = side_in_role(0, role_on_turn(difference_->turn)) == bot ? 1 : 2;
      const std::string command =
          fmt::format("{} --game {} --turn {}", replay_command(results().folder, difference_->number), game,
                      difference_->turn);
      table.rows.push_back({bot_cell(results(), bot), difference_->moves[bot],
                            case_cell(command, difference_->number, difference_->turn)});
    }
    return table;
  }

  std::optional<Difference> difference_;
  MeanRatio speed_;
  MeanRatio later_speed_;
  std::int64_t moves_compared_ = 0;
};

}  // namespace

std::unique_ptr<Format> make_identical_regress(const Results& results) {
  return std::make_unique<IdenticalRegress>(results);
}

}  // namespace beamref
