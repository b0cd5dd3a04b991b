"""How fast `solve` is, and what it says of the shipped maps."""

import json
import time
from argparse import Namespace
from typing import Any

from referee import SOURCE, beamref, solve

FRESH_BOARDS = 100


def fresh_boards(options: Namespace, tier: str, count: int) -> list[str]:
    first = options.seed * FRESH_BOARDS
    return [beamref("map", "new", "--tier", tier, "--seed", seed) for seed in range(first, first + count)]


def boards(options: Namespace) -> list[Any]:
    if options.boards:
        return [json.loads(line) for line in options.boards.read_text().splitlines()]
    return [{"map": board} for board in fresh_boards(options, "small", FRESH_BOARDS)]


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


def threads(options: Namespace) -> None:
    """On the boards that take one thread from 0.2 to 3 s. In quicker ones there is little to share."""
    seconds = [0.0, 0.0]
    count = 0
    for board in boards(options):
        start = time.perf_counter()
        is_exact = solve(board["map"], "--time", "4s", "--jobs", 1)["exact"]
        alone = time.perf_counter() - start
        if is_exact and 0.2 <= alone <= 3:
            solve(board["map"], "--jobs", 2)
            seconds = [seconds[0] + alone, seconds[1] + time.perf_counter() - start - alone]
            count += 1
    one, two = seconds
    print(f"{count} boards: {one:.1f} s on one thread, {two:.1f} s on two, {one / two:.2f} times as fast")


def medium_bounds(options: Namespace) -> None:
    found = [bounds(solve(board, "--time", "2s")) for board in fresh_boards(options, "medium", 20)]
    print("bounds at 2 s each:", ", ".join(f"{low}-{high}" for low, high in found))


def par(_: Namespace) -> None:
    for file in sorted(SOURCE.glob("maps/*-small.txt")):
        start = time.perf_counter()
        low, high = bounds(solve(file.read_text(), "--time", "10min"))
        print(f"{file.name}: {low if low == high else f'{low} to {high}'} turns, {time.perf_counter() - start:.1f} s")
