// A game played again from its record, for the page and the terminal to show without knowing the rules.
#pragma once

#include "game/game_state.hpp"
#include "log/case_record.hpp"
#include "log/run.hpp"
#include "solver/analysis.hpp"

namespace beamref {

// Under --lenient the referee moves for a bot whose reply was faulty, and for one that has gone.
enum class Mover : std::uint8_t { bot, referee_for_fault, referee_for_gone_bot };

struct PlayedTurn {
  std::optional<Move> move;  // none if a fault ended the game on this turn
  Slide slide;
  int room = 0;                   // of the Targets, afterwards
  std::optional<Duration> think;  // none if no bot was asked
  const TurnNote* note = nullptr;
  Mover mover = Mover::bot;
};

class Playback {
 public:
  // A game that has not begun. Side `game` attacks.
  Playback(const Board& start, int game, BySide<std::string> names, int max_turns);
  // Points into `record`. A log may have been edited, so this fails if the record is not of a possible game.
  Playback(const Run& run, const CaseRecord& record, int game);

  // The move must be legal, and the game not over.
  void add_turn(std::optional<Move> move, std::optional<Duration> think, const TurnNote* note);
  void add_fault(Fault fault) { faults_.push_back(std::move(fault)); }
  void add_analysis(std::vector<solver::TurnAnalysis> analysis);

  int game() const { return game_; }
  int max_turns() const { return state_.max_turns(); }
  int side_on_turn(int turn) const { return side_in_role(game_, role_on_turn(turn)); }
  const std::string& name(int side) const { return names_[side]; }
  const std::string& name(Role role) const { return names_[side_in_role(game_, role)]; }

  // Turns count from 1, and the last may be a fault without a move.
  int last_turn() const { return static_cast<int>(turns_.size()); }
  const PlayedTurn& turn(int number) const { return turns_[number - 1]; }
  const std::vector<Move>& moves() const { return moves_; }
  const std::vector<Fault>& faults() const { return faults_; }
  // The side was sent no input after this turn.
  int last_asked(int side) const;

  // After turn 0 is the start.
  GameState state_after(int turn) const;
  Board board_after(int turn) const { return state_after(turn).board(); }
  int room_after(int turn) const { return turn == 0 ? start_room_ : turns_[turn - 1].room; }
  const Board& start() const { return state_.start(); }
  const Board& end() const { return state_.board(); }
  const GameState& state() const { return state_; }

  // Nothing while the game goes on.
  std::optional<GameEnding> ending() const { return ending_; }
  bool was_cut_short() const { return ending_ == GameEnding::fault; }
  bool is_over() const { return ending_.has_value(); }

  // One for each move, or empty if the game has not been analysed.
  const std::vector<solver::TurnAnalysis>& analysis() const { return analysis_; }
  // These are null where there is no analysis, or no mistake. The referee's moves are nobody's mistakes.
  const solver::Outlook* outlook_after(int turn) const;
  const solver::TurnAnalysis* mistake_on(int turn) const;

 private:
  void add_record(const GameRecord& record);
  void mark_substitutes();

  GameState state_;
  std::optional<GameEnding> ending_;
  int start_room_;
  int game_;
  BySide<std::string> names_;
  std::vector<PlayedTurn> turns_;
  std::vector<Move> moves_;
  std::vector<Fault> faults_;
  std::vector<solver::TurnAnalysis> analysis_;
};

inline constexpr std::chrono::seconds usual_analysis_time(10);

// The games are of one case, and share the time and what is proven. Fails if their turn limit is too high.
void analyse_games(std::span<Playback> games, Duration time, int threads);

using CasePlayback = std::array<Playback, 2>;

inline CasePlayback play_back(const Run& run, const CaseRecord& record) {
  return {Playback(run, record, 0), Playback(run, record, 1)};
}

}  // namespace beamref
