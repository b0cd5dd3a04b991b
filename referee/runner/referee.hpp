// Plays the games that the engine hands out, with real bots.
#pragma once

#include "runner/bot_host.hpp"
#include "runner/engine.hpp"

namespace beamref {

class Referee : public GamePlayer {
 public:
  Referee(BotHost& host, int max_turns) : host_(host), max_turns_(max_turns) {}

  int jobs() const override { return host_.jobs(); }
  void begin_job(int job) override;
  GameRecord play_game(int job, const CasePlan& plan, int game) override;
  // Needs four seats for each job.
  std::array<GameRecord, 2> play_in_step(int job, const CasePlan& plan) override;

 private:
  BySide<Seat*> seats(int job, int table) {
    return {&host_.seat(job, 2 * table), &host_.seat(job, 2 * table + 1)};
  }

  BotHost& host_;
  int max_turns_;
};

}  // namespace beamref
