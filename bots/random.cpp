// The contest's starter: a random robot of its own, in a random direction.
#include "bot_loop.hpp"
#include "game/generator.hpp"

int main() { return beamref::run_bot(beamref::random_move); }
