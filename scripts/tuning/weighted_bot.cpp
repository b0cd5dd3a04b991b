// The weighted player as a bot. An argument is NAME=VALUE, or a file of such words. Other names are ignored.
#include <algorithm>
#include <fstream>
#include <optional>
#include <string>

#include "bot_loop.hpp"
#include "weighted_player.hpp"

namespace {

using namespace beamref;
using namespace beamref::solver;

void set_weight(const std::string& word, Weights& weights) {
  const std::size_t sign = word.find('=');
  const auto* name = std::ranges::find(weight_names, word.substr(0, sign));
  if (name != weight_names.end()) weights[name - weight_names.begin()] = std::stod(word.substr(sign + 1));
}

}  // namespace

int main(int argc, char** argv) {
  Weights weights = tuned_weights;
  for (const std::string argument : std::span(argv + 1, argc - 1)) {
    set_weight(argument, weights);
    std::ifstream file(argument);
    for (std::string word; file >> word;) set_weight(word, weights);
  }
  std::optional<WeightedPlayer> player;
  std::optional<Role> last_role;
  return run_bot([&](const Board& board, Role role, Random& random) {
    if (std::exchange(last_role, role) != role) player.emplace(board, weights);
    return player->choose(board, role, random);
  });
}
