"""Each command as users call it, at its usual size and at ten times that."""

import random
import re
import shutil
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measure import BEAMREF, SOURCE, Word, alternate, play, show, timed
from page import read_to_the_end, serving
from scale import FORMATS

STARTERS = {"cpp": "bot.cpp", "python": "bot.py", "java": "Bot.java"}


def command(*words: Word, stdin: Path = Path("/dev/null")) -> Callable[[], float]:
    return lambda: timed(BEAMREF, *words, stdin=stdin).seconds


def new_run(*words: Word) -> Callable[[], float]:
    return lambda: play(*words, codes=(0, 3)).seconds


def field(bots: int) -> list[Word]:
    return [f"bot{bot}=greedy" for bot in range(bots)]


def row(what: str, *sizes: Callable[[], float], rounds: int | None = None, most: float = 0) -> None:
    seconds = alternate(*sizes, rounds=rounds)
    figure = ", ten times the size:".join(f"{size * 1e3:8.1f} ms" for size in seconds)
    show(what, figure, f"{most * 1e3:.0f} ms" if most else "", max(seconds) < most)


def quick_commands() -> None:
    large = SOURCE / "maps/14-large.txt"
    row("--help", command("--help"), most=0.01)
    row("map check", command("map", "check", large), command("map", "check", *[large] * 10), most=0.01)
    row("map new --tier large", command("map", "new", "--tier", "large", "--seed", 77))
    Path("board").write_text("2 2\n3 40\n45 97\n98 5\n60 12\n")
    row("puzzle snakes", command("puzzle", "snakes", "--explain", stdin=Path("board")))
    row("puzzle --judge", command("puzzle", "snakes", "--judge", f"{BEAMREF} puzzle snakes"), rounds=3)
    row("check", *(command("check", *field(bots)) for bots in (1, 10)), rounds=3)


def playing_commands() -> None:
    bots = ("greedy", "random")
    row("match greedy random", *(new_run("match", *bots, "--seed", 77, "--cases", cases) for cases in (1, 10)))
    row("tournament of three", *(new_run("tournament", *bots, "greedy", "--rounds", rounds) for rounds in (1, 10)))
    regress: list[Word] = ["regress", "greedy", "greedy old", "--elo", "-0.01", 0, "--max-cases"]
    row("regress greedy greedy, 50 cases", *(new_run(*regress, cases) for cases in (50, 500)), rounds=3)
    for option in (["--identical"], ["--elo", "-0.01", "0", "--against", "random"]):
        words: list[Word] = ["regress", "greedy", "greedy old", *option, "--max-cases"]
        row(f"regress {option[-1]}, 50 cases", *(new_run(*words, cases) for cases in (50, 500)), rounds=3)
    for form in ("--swiss", "--knockout"):
        row(f"tournament {form} of four", *(new_run("tournament", *field(bots), form) for bots in (4, 40)), rounds=1)
    tunings = (new_run("tune", "search --nodes {2:1..20}", "--cases", size, "--confirm", size) for size in (50, 500))
    row("tune, 50 cases and 50 to confirm", *tunings, rounds=1)


def reading_commands() -> None:
    """A tournament of two is a set a round."""
    sizes = {"usual": 1, "tenfold": 10}
    for folder, rounds in sizes.items():
        words: list[Word] = ["tournament", "greedy", "random", "--seed", 77, "--rounds", rounds, "--out"]
        timed(BEAMREF, *words, folder)
        for shard in (1, 2):
            timed(BEAMREF, *words, f"{folder}-{shard}", "--shard", f"{shard}/2")
    for form in [*FORMATS, "moves"]:
        row(f"report --format {form}, a set", *(command("report", folder, "--format", form) for folder in sizes))
    row("merge, a set", *(new_run("merge", f"{folder}-1", f"{folder}-2") for folder in sizes))
    row("resume, a finished set", *(command("resume", folder) for folder in sizes))
    row("replay, a large case", *(command("replay", folder, 14) for folder in sizes))
    row("publish, a set", *(command("publish", folder, "--out", f"{folder}-site") for folder in sizes))
    row("view, a set, until all is read", *(partial(seconds_to_view, folder) for folder in sizes))
    row("mistakes --time 1s, a set", *(command("mistakes", folder, "--time", "1s") for folder in sizes), rounds=1)
    row("runs, of 20 sets", *(partial(seconds_to_list, copies) for copies in (20, 200)))


def seconds_to_view(folder: str) -> float:
    start = time.perf_counter()
    with serving(folder) as port:
        read_to_the_end(port)
        return time.perf_counter() - start


def seconds_to_list(copies: int) -> float:
    shutil.rmtree("beamref-runs", ignore_errors=True)
    for copy in range(copies):
        shutil.copytree("usual", f"beamref-runs/{copy}")
    return timed(BEAMREF, "runs").seconds


def solving_commands() -> None:
    row("exam greedy", command("exam", "greedy"))
    timed(BEAMREF, "exam", "random", "--save", "missed")
    states = re.split(r"\n(?=\d+ \d+\n)", Path("missed").read_text())[1:]
    for count in (20, 200):
        Path(f"positions{count}").write_text("\n".join(random.Random(1).sample(states, count)))
    exams = (command("exam", "greedy", "--positions", f"positions{count}", "--tolerance", 9999) for count in (20, 200))
    row("exam --positions, 20 of them", *exams, rounds=1)
    row("replay --analyse, a small case", command("replay", "usual", 1, "--analyse"), rounds=1)
    for tier in ("small", "large"):
        Path("board").write_text(timed(BEAMREF, "map", "new", "--tier", tier, "--seed", 77).output.read_text())
        row(f"solve --time 1s, a {tier} board", command("solve", "board", "--time", "1s"), rounds=3)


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
    solving_commands()
    starters()
