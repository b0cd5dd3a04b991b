"""What a verdict of regress costs beside release 1.0.0's, its error rates, and its interval's coverage.

`verdict` plays some thousands of cases to the end, and resamples them. They are kept in BEAMREF_CASES, if that names a
folder. `verdict-played` runs whole tests beside the beamref that BEAMREF_BASELINE names, for BEAMREF_ROUNDS seeds.
"""

import json
import os
import shutil
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from measure import BEAMREF, BUILD, ROUNDS, Word, show, timed

TIERS = {"small": 4, "medium": 3, "large": 2}


class Pair(NamedTuple):
    name: str
    new: str
    old: str
    cases: int  # to resample from
    stored_as: str
    better: bool = False
    counts: bool = True  # toward the goal's mean


def bot(name: str, nodes: int = 0) -> str:
    return f"{BUILD / 'bots' / name}" + (f" --nodes {nodes}" if nodes else "")


USUAL = bot("search", 300)
RESEEDED = f"sh -c 'BEAMREF_SEED=7 exec {bot('greedy')}'"
PAIRS = [
    Pair("unchanged", USUAL, USUAL, 180, "same"),
    Pair("neutral", bot("search", 310), USUAL, 1800, "neutral"),
    Pair("gain", bot("search", 450), USUAL, 1350, "gain"),
    Pair("gain, --better", bot("search", 450), USUAL, 1350, "gain", better=True),
    Pair("loss", USUAL, bot("search", 650), 1350, "loss"),
    Pair("rout", USUAL, bot("greedy"), 450, "rout"),
    Pair("stalls", bot("alpha_beta", 200), bot("alpha_beta", 150), 1080, "stall"),
    Pair("same moves, other files", f"env A=1 {USUAL}", USUAL, 180, "same", counts=False),
    Pair("neutral, --better", bot("search", 310), USUAL, 1800, "neutral", better=True, counts=False),
    Pair("greedy with other luck", RESEEDED, bot("greedy"), 2700, "greedy", counts=False),
]


def played_cases(pair: Pair) -> Iterator[str]:
    """A line for each: its tier, NEW's half points, and its microseconds when played out and when in step."""
    folder = Path(os.environ.get("BEAMREF_CASES", "cases")) / pair.stored_as
    if not folder.exists():
        for tier, share in TIERS.items():
            words: list[Word] = ["match", f"new={pair.new}", f"old={pair.old}", "--tier", tier]
            timed(BEAMREF, *words, "--cases", pair.cases * share // 9, "--out", folder / tier)
    for log in sorted(folder.rglob("run.jsonl")):
        for case in map(json.loads, log.read_text().splitlines()[1:]):
            games = [list(map(int, game["turn_us"].split())) for game in case["games"]]
            decided = min(map(len, games))
            halves = {"new": 2, None: 1, "old": 0}[case["winner"]]
            in_step = sum(sum(game[:decided]) for game in games)
            yield f"{list(TIERS).index(case['tier'])} {halves} {sum(sum(game) for game in games)} {in_step}\n"


def simulate(*words: Word | float, pair: Pair | None = None) -> list[float]:
    cases = "".join(played_cases(pair)) if pair else ""
    command = [str(BUILD / "bots/verdict_simulation"), *map(str, words)]
    return list(map(float, subprocess.check_output(command, input=cases, text=True).split()))


def show_savings(savings: dict[Pair, float]) -> None:
    counted = [saving for pair, saving in savings.items() if pair.counts]
    mean = statistics.geometric_mean(counted)
    show("geometric mean of the first seven", f"{mean:.2f}x", "2.5x", mean >= 2.5)
    show("the same, if 'unchanged' saved nothing", f"{statistics.geometric_mean([1, *counted[1:]]):.2f}x")
    least = min(savings.values())
    show("the least saving", f"{least:.2f}x", "1x", round(least, 2) >= 1)


def show_errors(what: str, figures: list[float]) -> None:
    passes, fails, low, high = (100 * figure for figure in figures)
    show(what, f"wrong passes {passes:.1f}%, wrong fails {fails:.1f}%, covered {low:.1f}% and {high:.1f}%")


def run() -> None:
    savings = {}
    for pair in PAIRS:
        mode = "one-program" if pair.new == pair.old else "cost"
        elo, before, now, covered = simulate(mode, *((0, 20) if pair.better else (-20, 0)), pair=pair)
        savings[pair] = before / now
        figure = f"{before:6.2f} s to {now:6.2f} s, {before / now:5.2f}x, covered {100 * covered:.1f}%"
        show(f"{pair.name} ({round(elo):+} Elo)", figure)
    show_savings(savings)
    for pair in PAIRS:
        if pair.stored_as not in ("same", "rout") and not pair.better:
            show_errors(f"{pair.name}, reweighted to each bound", simulate("errors", -20, 0, pair=pair))
    for draws in (0, 0.3, 0.6, 0.85, 0.9424):
        show_errors(f"synthetic, {draws:.0%} draws", simulate("errors", -20, 0, draws, 0))
    for lean in (-0.25, 0.25):
        show_errors(f"synthetic, large boards score {lean:+}", simulate("errors", -20, 0, 0.2, lean))
    for low, high in ((0, 20), (-5, 0), (-100, 0)):
        show_errors(f"synthetic, --elo {low} {high}", simulate("errors", low, high, 0.2, 0))


def thinking(beamref: Word, pair: Pair, seed: int) -> float:
    shutil.rmtree("run", ignore_errors=True)
    words: list[Word] = ["regress", f"new={pair.new}", f"old={pair.old}", "--seed", seed, "--jobs", 1, "--json"]
    done = timed(beamref, *words, *(["--better"] if pair.better else []), "--out", "run", codes=(0, 1))
    return float(sum(each["think_seconds"] for each in done.summary()["bots"]))


def run_played() -> None:
    if "BEAMREF_BASELINE" not in os.environ:
        show("verdict-played", "skipped: BEAMREF_BASELINE must name release 1.0.0's beamref")
        return
    programs: list[Word] = [os.environ["BEAMREF_BASELINE"], BEAMREF]
    savings = {}
    for pair in (pair for pair in PAIRS if pair.counts):
        seconds = [[thinking(program, pair, seed) for program in programs] for seed in range(1, ROUNDS + 1)]
        before, now = map(statistics.fmean, zip(*seconds))
        savings[pair] = before / now
        show(f"{pair.name}, {ROUNDS} seeds", f"{before:6.2f} s to {now:6.2f} s, {before / now:5.2f}x")
    show_savings(savings)
