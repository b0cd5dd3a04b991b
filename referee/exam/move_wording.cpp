#include "exam/move_wording.hpp"

#include <fmt/format.h>

#include "report/narration.hpp"
#include "solver/move_costs.hpp"
#include "tui/scene.hpp"

namespace beamref {

std::string cost_text(int turns, bool is_known) {
  return fmt::format("{}{}", turns, is_known && turns < solver::highest_cost ? "" : "+");
}

std::string miss_text(Move played, const std::string& cost, Move perfect) {
  return fmt::format("played {}, which gives away {} turns; {} is perfect", reply_text(played), cost,
                     reply_text(perfect));
}

std::string picture_of(const Position& position, Move perfect, const Style& style) {
  const Square mover = position.board.square_of(perfect.robot);
  return board_text({position.board, position.board.preview(perfect), mover}, style) +
         style.dim("  The capital letter marks the robot to move.") + "\n";
}

}  // namespace beamref
