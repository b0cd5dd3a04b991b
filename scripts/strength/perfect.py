"""A bot that plays the first move of `beamref solve`'s line, and exits if it cannot prove one."""

import sys

from referee import solve

while size := sys.stdin.readline():
    state = size + "".join(sys.stdin.readline() for _ in range(int(size.split()[1]) + 1))
    solution = solve(state, "--position", "--time", "5min")
    if not solution.get("moves"):
        raise SystemExit(f"not solved: {solution}")
    move = solution["moves"].split()[0]
    print(move[:-1], move[-1], flush=True)
