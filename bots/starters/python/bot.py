"""A bot for the Beam and Target game. Try it with: beamref suite bot.py random

Standard output is for moves alone, so print anything else with file=sys.stderr.
There, the lines "@cell X Y red", "@label X Y TEXT" and "@arrow X Y X Y" draw on the page's board.
Numbers after a move, as in "0 r eval=1.5 depth=7", are charted along the game.
"""

import os
import random
import sys
from typing import NamedTuple, Optional


class State(NamedTuple):
    width: int
    height: int
    attacking: bool
    grid: list[list[str]]  # grid[y][x] is . floor, * wall, x trail, b Beam robot or t Target
    beams: dict[int, tuple[int, int]]  # ID: (x, y)
    targets: dict[int, tuple[int, int]]


def read_state() -> Optional[State]:
    """Returns None when the input has ended, and with it the game."""
    size = sys.stdin.readline()
    if not size:
        return None
    width, height = map(int, size.split())
    state = State(width, height, sys.stdin.readline().strip() == "A", [], {}, {})
    for y in range(height):
        cells = sys.stdin.readline().split()
        state.grid.append([cell[0] for cell in cells])
        for x, cell in enumerate(cells):
            if cell[0] in "bt":
                (state.beams if cell[0] == "b" else state.targets)[int(cell[1:])] = (x, y)
    return state


def choose_move(state: State) -> tuple[int, str]:
    """Returns a robot's ID and a direction: u, l, d or r."""
    own = state.beams if state.attacking else state.targets
    return random.choice(list(own)), random.choice("uldr")


def main() -> None:
    random.seed(int(os.environ.get("BEAMREF_SEED", "0")))
    while state := read_state():
        print(*choose_move(state), flush=True)


if __name__ == "__main__":
    main()
