"""Each command as users call it, at its usual size and at ten times that."""

import shutil
from collections.abc import Callable
from pathlib import Path

from measure import BEAMREF, SOURCE, Word, alternate, play, show, timed
from scale import FORMATS

STARTERS = {"cpp": "bot.cpp", "python": "bot.py", "java": "Bot.java"}


def command(*words: Word, stdin: Path = Path("/dev/null")) -> Callable[[], float]:
    return lambda: timed(BEAMREF, *words, stdin=stdin).seconds


def new_run(*words: Word) -> Callable[[], float]:
    return lambda: play(*words, codes=(0, 3)).seconds


def row(what: str, *sizes: Callable[[], float], rounds: int | None = None, most: float = 0) -> None:
    seconds = alternate(*sizes, rounds=rounds)
    figure = ", ten times the size:".join(f"{time * 1e3:8.1f} ms" for time in seconds)
    show(what, figure, f"{most * 1e3:.0f} ms" if most else "", max(seconds) < most)


def quick_commands() -> None:
    large = SOURCE / "maps/14-large.txt"
    row("--help", command("--help"), most=0.01)
    row("map check", command("map", "check", large), command("map", "check", *[large] * 10), most=0.01)
    row("map new --tier large", command("map", "new", "--tier", "large", "--seed", 77))
    Path("board").write_text("2 2\n3 40\n45 97\n98 5\n60 12\n")
    row("puzzle snakes", command("puzzle", "snakes", "--explain", stdin=Path("board")))
    row("check greedy", command("check", "greedy"))


def playing_commands() -> None:
    bots = ("greedy", "random")
    row("match greedy random", *(new_run("match", *bots, "--seed", 77, "--cases", cases) for cases in (1, 10)))
    row("tournament of three", *(new_run("tournament", *bots, "greedy", "--rounds", rounds) for rounds in (1, 10)))
    regress: list[Word] = ["regress", "greedy", "greedy old", "--elo", "-0.01", 0, "--max-cases"]
    row("regress greedy greedy, 50 cases", *(new_run(*regress, cases) for cases in (50, 500)), rounds=3)


def reading_commands() -> None:
    """A tournament of two is a set a round."""
    sizes = {"usual": 1, "tenfold": 10}
    for folder, rounds in sizes.items():
        words: list[Word] = ["tournament", "greedy", "random", "--seed", 77, "--rounds", rounds, "--out"]
        timed(BEAMREF, *words, folder)
        for shard in (1, 2):
            timed(BEAMREF, *words, f"{folder}-{shard}", "--shard", f"{shard}/2")
    for form in FORMATS:
        row(f"report --format {form}, a set", *(command("report", folder, "--format", form) for folder in sizes))
    row("merge, a set", *(new_run("merge", f"{folder}-1", f"{folder}-2") for folder in sizes))
    row("resume, a finished set", *(command("resume", folder) for folder in sizes))
    row("replay, a large case", *(command("replay", folder, 14) for folder in sizes))


def starters() -> None:
    for language, file in STARTERS.items():
        shutil.rmtree(language, ignore_errors=True)
        timed(BEAMREF, "new", language, language)
        words: list[Word] = ["tournament", f"{language}/{file}", "greedy", "--seed", 77, "--rounds"]
        for option in ("--no-sandbox", "--sandbox"):
            row(f"a set, {file} against greedy, {option}", *(new_run(*words, n, option) for n in (1, 10)), rounds=1)


def run() -> None:
    quick_commands()
    playing_commands()
    reading_commands()
    starters()
