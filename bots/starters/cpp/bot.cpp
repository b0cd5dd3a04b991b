// A bot for the Beam and Target game. Try it with: beamref suite bot.cpp random
// Standard output is for moves alone, so print anything else to std::cerr.
// There, the lines "@cell X Y red", "@label X Y TEXT" and "@arrow X Y X Y" draw on the page's board.
// Numbers after a move, as in "0 r eval=1.5 depth=7", are charted along the game.
#include <cstdlib>
#include <iostream>
#include <random>
#include <string>
#include <vector>

struct Robot {
  int id, x, y;
};

struct State {
  int width = 0, height = 0;
  bool attacking = false;
  std::vector<std::string> grid;  // grid[y][x] is . floor, * wall, x trail, b Beam robot or t Target
  std::vector<Robot> beams, targets;
};

struct Move {
  int id;
  char direction;  // u, l, d or r
};

// Returns false when the input has ended, and with it the game.
bool read_state(State& state) {
  state = State();
  char role = 0;
  if (!(std::cin >> state.width >> state.height >> role)) return false;
  state.attacking = role == 'A';
  state.grid.resize(state.height);
  for (int y = 0; y < state.height; ++y) {
    for (int x = 0; x < state.width; ++x) {
      std::string cell;
      std::cin >> cell;
      state.grid[y] += cell[0];
      if (cell[0] == 'b') state.beams.push_back({std::stoi(cell.substr(1)), x, y});
      if (cell[0] == 't') state.targets.push_back({std::stoi(cell.substr(1)), x, y});
    }
  }
  return true;
}

Move choose_move(const State& state, std::mt19937& random) {
  const std::vector<Robot>& own = state.attacking ? state.beams : state.targets;
  return {own[random() % own.size()].id, "uldr"[random() % 4]};
}

int main() {
  std::ios::sync_with_stdio(false);
  const char* seed = std::getenv("BEAMREF_SEED");
  std::mt19937 random(seed != nullptr ? std::stoul(seed) : 0);
  for (State state; read_state(state);) {
    const Move move = choose_move(state, random);
    std::cout << move.id << ' ' << move.direction << '\n' << std::flush;
  }
}
