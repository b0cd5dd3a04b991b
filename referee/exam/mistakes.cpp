#include "exam/mistakes.hpp"

#include <mutex>
#include <tuple>

#include "report/playback.hpp"
#include "support/parallel.hpp"

namespace beamref {
namespace {

constexpr std::int64_t first_nodes = 1000;
// From one game, since a bot that is stuck repeats its mistake.
constexpr int most_kept_from_a_game = 2;

// One of the bot's games, between passes.
struct GameUnderStudy {
  std::int64_t case_number = 0;
  int game = 0;
  std::vector<int> open_turns;  // those of its moves whose cost is not proven yet, the last first
  bool was_read = false;
};

auto rank_of(const Mistake& mistake) {
  return std::tuple(-mistake.cost.turns, mistake.position.turns_left, mistake.case_number, mistake.game,
                    mistake.turn);
}

class MistakeFinder {
 public:
  MistakeFinder(LogReader& log, const MistakeOptions& options) : log_(log), options_(options) {}

  FoundMistakes find() {
    found_ = {log_.run().entrants[options_.bot].name, folder_of(log_.path())};
    for (auto number = log_.number_after(0); number && has_time(); number = log_.number_after(*number)) {
      if (log_.run().entrants.size() > 2 && !side_in(log_.read(*number))) continue;
      for (const int game : {0, 1}) games_.push_back({*number, game});
    }
    found_.games = std::ssize(games_);
    // The exam must be able to prove again whatever is saved.
    for (std::int64_t nodes = first_nodes; 2 * nodes <= most_nodes_for_a_position && has_time(); nodes *= 6) {
      share_out(games_.size(), options_.threads,
                [&](std::size_t index, int) { study(games_[index], nodes); });
      std::erase_if(games_, [](const GameUnderStudy& game) { return game.open_turns.empty(); });
    }
    return std::move(found_);
  }

 private:
  bool has_time() const { return Clock::now() < deadline_; }

  std::optional<int> side_in(const CaseRecord& record) const {
    if (record.bots[0] != options_.bot && record.bots[1] != options_.bot) return std::nullopt;
    return record.bots[0] == options_.bot ? 0 : 1;
  }

  CaseRecord read(std::int64_t number) {
    const std::lock_guard lock(mutex_);
    return log_.read(number);
  }

  void study(GameUnderStudy& study, std::int64_t nodes) {
    if (!has_time()) return;
    const CaseRecord record = read(study.case_number);
    const Playback game(log_.run(), record, study.game);
    const bool is_first_pass = !std::exchange(study.was_read, true);
    for (int turn = game.last_turn(); turn > 0 && is_first_pass; --turn) {
      if (game.side_on_turn(turn) == side_in(record) && game.turn(turn).move &&
          game.turn(turn).mover == Mover::bot)
        study.open_turns.push_back(turn);
    }
    const auto moves = std::ssize(study.open_turns);
    // Earlier positions are mostly harder still, so after two failures they wait for the next pass.
    int failures = 0;
    std::erase_if(study.open_turns, [&](int turn) {
      if (!has_time() || (failures >= 2 && !is_first_pass)) return false;
      const bool is_proven = prove(game, study, turn, nodes);
      failures = is_proven ? 0 : failures + 1;
      return is_proven;
    });
    const std::lock_guard lock(mutex_);
    found_.games_read += is_first_pass ? 1 : 0;
    found_.moves += is_first_pass ? moves : 0;
    found_.moves_proven += moves - std::ssize(study.open_turns);
  }

  bool prove(const Playback& game, const GameUnderStudy& study, int turn, std::int64_t nodes) {
    const GameState state = game.state_after(turn - 1);
    solver::Budget budget{nodes, deadline_};
    auto costs = solver::MoveCosts::prove(state.board(), state.to_move(), budget);
    if (!costs) return false;
    // A bad attack leaves a harder position, so its cost gets more room, and may stay a lower bound.
    budget = {std::min(50 * nodes, most_nodes_for_a_position / 2), deadline_};
    const Move played = *game.turn(turn).move;
    const solver::Cost cost = costs->cost_of(played, budget);
    if (cost.turns == 0) return cost.is_known;
    keep({study.case_number,
          study.game,
          turn,
          {.board = state.board(), .to_move = state.to_move(), .turns_left = costs->turns_left()},
          played,
          costs->best_move(),
          cost});
    return true;
  }

  void keep(const Mistake& mistake) {
    const std::lock_guard lock(mutex_);
    ++found_.mistakes;
    found_.turns_given_away += mistake.cost.turns;
    std::vector<Mistake>& worst = found_.worst;
    worst.insert(std::ranges::upper_bound(worst, rank_of(mistake), {}, rank_of), mistake);
    int of_its_game = 0;
    int of_its_position = 0;
    std::erase_if(worst, [&](const Mistake& other) {
      if (other.position.board == mistake.position.board && ++of_its_position > 1) return true;
      return other.case_number == mistake.case_number && other.game == mistake.game &&
             ++of_its_game > most_kept_from_a_game;
    });
    if (worst.size() > options_.most_kept) worst.pop_back();
  }

  LogReader& log_;
  const MistakeOptions& options_;
  Instant deadline_ = Clock::now() + options_.time;
  std::vector<GameUnderStudy> games_;
  std::mutex mutex_;  // for the log and what is found
  FoundMistakes found_;
};

}  // namespace

FoundMistakes find_mistakes(LogReader& log, const MistakeOptions& options) {
  return MistakeFinder(log, options).find();
}

}  // namespace beamref
