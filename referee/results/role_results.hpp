// How each bot's games went, by its role, the tier and its opponent.
#pragma once

#include <map>

#include "log/case_record.hpp"

namespace beamref {

class GameLengths {
 public:
  void add(const GameRecord& game);

  std::int64_t games() const { return games_; }
  std::int64_t cleared() const { return cleared_; }
  // There must be a game.
  double cleared_share() const { return 1.0 * cleared_ / games_; }
  // The lower one, if there are two.
  int median_turns() const;

 private:
  std::int64_t games_ = 0;
  std::int64_t cleared_ = 0;
  std::vector<std::int64_t> games_by_turns_;
};

using LengthsByTier = std::array<GameLengths, 3>;

class RoleResults {
 public:
  // With more bots than this, the pairs would take too much memory.
  static constexpr std::size_t most_bots_by_opponent = 32;

  explicit RoleResults(std::size_t bots) : by_bot_(bots), faults_(bots) {}

  // The lengths leave out games that a fault ended, and cases that were played in step, whose slower game is
  // cut short.
  void add(const CaseRecord& record);

  const LengthsByTier& of(int bot, Role role) const { return by_bot_[bot][static_cast<int>(role)]; }
  // The games that its fault ended.
  std::int64_t faults_of(int bot, Role role) const { return faults_[bot][static_cast<int>(role)]; }
  // Null if they have not met, or the field is too large.
  const LengthsByTier* against(int bot, Role role, int opponent) const;

 private:
  std::vector<std::array<LengthsByTier, 2>> by_bot_;
  std::vector<std::array<std::int64_t, 2>> faults_;
  std::map<std::pair<int, int>, LengthsByTier> by_attacker_and_defender_;
};

}  // namespace beamref
