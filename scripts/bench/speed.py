"""The referee beside the floor: turns, game starts, the sandbox, a whole set, and memory."""

import math
import os
from unittest.mock import patch

from measure import BUILD, INSTANT, SOURCE, Word, alternate, play, show, timed

MAPS = {"small": SOURCE / "maps/01-small.txt", "large": SOURCE / "maps/14-large.txt"}


def floor(tier: str, jobs: int, games: int, turns: int, reuse: bool) -> float:
    mode = "reuse" if reuse else "new"
    return timed(BUILD / "tests/floor", INSTANT, MAPS[tier], jobs, games, turns, mode).seconds


def compare(what: str, tier: str, jobs: int, cases: int, turns: int, reuse: bool) -> None:
    words: list[Word] = ["match", INSTANT, INSTANT, "--tier", tier, "--jobs", jobs, "--cases", cases]
    words += ["--max-turns", turns, "--reuse" if reuse else "--no-reuse"]
    # A few games end early, and the floor gets as many turns as were really played.
    games = round(play(*words, "--json").summary()["turns"] / turns) if reuse else 2 * cases
    ours, bare = alternate(lambda: play(*words).seconds, lambda: floor(tier, jobs, games, turns, reuse))
    units = games * (turns if jobs == 1 else 1)
    figure = f"{ours / units * 1e6:7.2f} us, floor {bare / units * 1e6:7.2f} us, {ours / bare:.2f}x"
    show(what, figure, "1.3x", ours <= 1.3 * bare)


def confined(abi: int, *words: Word) -> float:
    """As on a kernel whose Landlock is no newer than `abi`."""
    with patch.dict(os.environ, BEAMREF_LANDLOCK_ABI=str(abi)):
        return play(*words, "--sandbox").seconds


def sandbox() -> None:
    words: list[Word] = ["match", INSTANT, INSTANT, "--cases", 400, "--max-turns", 2]
    newest, oldest, free = alternate(
        lambda: confined(6, *words), lambda: confined(1, *words), lambda: play(*words).seconds
    )
    for what, ours in (("", newest), (", Landlock ABI 1", oldest)):
        figure = f"{ours / 800 * 1e6:7.2f} us, unconfined {free / 800 * 1e6:.2f} us, {ours / free:.2f}x"
        show(f"a game's start in the sandbox{what}", figure, "2x", ours <= 2 * free)
    words = ["match", INSTANT, INSTANT, "--cases", 60, "--tier", "large", "--jobs", 1, "--reuse"]
    newest, oldest = alternate(lambda: confined(6, *words), lambda: confined(1, *words))
    figure = f"{oldest / newest:7.2f}x the newest"
    show("a turn in the sandbox, Landlock ABI 1", figure, "1.1x", oldest <= 1.1 * newest)


def suite() -> None:
    summary = play("suite", "greedy", "random", "--jobs", 2, "--json").summary()
    turns = math.ceil(summary["turns"] / 28)
    # Think time includes the pipes and the bot's start, which the floor has already.
    idle = play("match", INSTANT, INSTANT, "--cases", 14, "--max-turns", turns, "--jobs", 2, "--json").summary()
    thinking = sum(bot["think_seconds"] for bot in summary["bots"]) - sum(bot["think_seconds"] for bot in idle["bots"])
    ours, bare = alternate(
        lambda: play("suite", "greedy", "random", "--jobs", 2).seconds, lambda: floor("small", 2, 28, turns, False)
    )
    needed = bare + thinking / 2
    figure = f"{ours * 1e3:7.2f} ms, floor and thinking {needed * 1e3:.2f} ms, {ours / needed:.2f}x"
    show("suite greedy random", figure, "2x", ours <= 2 * needed)


def memory() -> None:
    few, many = (
        play("match", INSTANT, INSTANT, "--reuse", "--max-turns", 20, "--cases", cases).peak_mib
        for cases in (1000, 100_000)
    )
    figure = f"{few:7.1f} MiB and {many:.1f} MiB"
    show("peak RSS at 1,000 and 100,000 cases", figure, "under 20 MB and flat", many < min(19, few + 1.5))


def run() -> None:
    compare("a turn, 10x10, one job, --reuse", "small", 1, 200, 300, True)
    compare("a turn, 30x30, one job, --reuse", "large", 1, 200, 300, True)
    compare("a 20-turn game, two jobs, --reuse", "small", 2, 6000, 20, True)
    compare("a 20-turn game, two jobs, new processes", "small", 2, 500, 20, False)
    sandbox()
    suite()
    memory()
