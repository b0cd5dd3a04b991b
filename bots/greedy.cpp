#include "bot_loop.hpp"
#include "greedy_move.hpp"

int main() { return beamref::run_bot(beamref::greedy_move); }
