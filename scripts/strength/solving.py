"""How fast `solve` is, and what it says of the shipped maps."""

import json
import time
from argparse import Namespace
from typing import Any

from referee import SOURCE, beamref, solve

FRESH_BOARDS = 100


def boards(options: Namespace) -> list[Any]:
    if options.boards:
        return [json.loads(line) for line in options.boards.read_text().splitlines()]
    first = options.seed * FRESH_BOARDS
    return [{"map": beamref("map", "new", "--seed", seed)} for seed in range(first, first + FRESH_BOARDS)]


def bounds(solution: Any) -> tuple[int, int]:
    if solution["exact"]:
        return solution["turns"], solution["turns"]
    return solution["at_least"], solution["at_most"]


def speed(options: Namespace) -> None:
    unsolved = []
    known_seconds = []
    listed = boards(options)
    for board in listed:
        start = time.perf_counter()
        low, high = bounds(solve(board["map"], "--time", "5s"))
        if low < high:
            unsolved.append(f"{low}-{high}")
        if "turns" in board:
            known_seconds.append(time.perf_counter() - start)
        if high < board.get("at_least", 0) or ("turns" in board and not low == high == board["turns"]):
            raise SystemExit(f"solve gives {low} to {high} turns for {board}")
    print(f"solved at 5 s each: {len(listed) - len(unsolved)} of {len(listed)}")
    print(f"bounds on the others: {', '.join(unsolved)}")
    if known_seconds:
        print(f"all {len(known_seconds)} known values equal, in {sum(known_seconds):.2f} s")


def par(_: Namespace) -> None:
    for file in sorted(SOURCE.glob("maps/*-small.txt")):
        start = time.perf_counter()
        low, high = bounds(solve(file.read_text(), "--time", "10min"))
        print(f"{file.name}: {low if low == high else f'{low} to {high}'} turns, {time.perf_counter() - start:.1f} s")
