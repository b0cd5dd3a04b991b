"""Long runs: regress and tournament beside match, a log of a million cases, and ratings for 200 bots."""

import json
import random
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from measure import BEAMREF, INSTANT, Timed, Word, alternate, play, show, timed

FORMATS = ["json", "text", "csv", "markdown", "junit", "html"]


def beside_match(what: str, words: list[Word], cases_by_tier: dict[str, int], options: list[Word]) -> None:
    def matches() -> float:
        match: list[Word] = ["match", INSTANT, INSTANT, *options]
        return sum(play(*match, "--tier", tier, "--cases", cases).seconds for tier, cases in cases_by_tier.items())

    ours, plain = alternate(lambda: play(*words, *options, codes=(0, 3)).seconds, matches)
    games = 2 * sum(cases_by_tier.values())
    figure = f"{ours / games * 1e6:7.2f} us, match {plain / games * 1e6:.2f} us, {ours / plain:.2f}x"
    show(what, figure, "1.1x", ours <= 1.1 * plain)


def cost_of_a_game() -> None:
    for mode, size in (("--no-reuse", 40), ("--reuse", 400)):
        options: list[Word] = ["--max-turns", 20, "--no-sandbox", mode]
        # Bounds this close are never decided.
        regress: list[Word] = ["regress", INSTANT, f"{INSTANT} old", "--elo", "-0.01", 0, "--max-cases", 13 * size]
        tiers = {"small": 7 * size, "medium": 4 * size, "large": 2 * size}
        beside_match(f"a game of regress, {mode}", regress, tiers, options)
        tournament: list[Word] = ["tournament", INSTANT, INSTANT, INSTANT, "--rounds", size // 2]
        tiers = {"small": 15 * size, "medium": 9 * size // 2, "large": 3 * size // 2}
        beside_match(f"a game of a tournament, {mode}", tournament, tiers, options)


def played_log(*words: Word) -> list[Any]:
    play(*words)
    return [json.loads(line) for line in Path("run/run.jsonl").read_text().splitlines()]


def write_log(header: Any, lines: Iterable[str]) -> Path:
    Path("long").mkdir(exist_ok=True)
    log = Path("long/run.jsonl")
    with log.open("w") as sink:
        sink.write(json.dumps(header) + "\n")
        sink.writelines(lines)
    return log


def compact(record: Any) -> str:
    return json.dumps(record, separators=(",", ":")) + "\n"


def million_case_log() -> Path:
    """A thousand cases are played, and repeated under new numbers."""
    header, *cases = played_log("match", "greedy", "random", "--cases", 1000, "--max-turns", 40, "--reuse")
    bodies = [compact(case).partition(",")[2] for case in cases]
    header["cases"] = 1_000_001
    return write_log(header, (f'{{"case":{number},{bodies[number % 1000]}' for number in range(1, header["cases"])))


def million_cases() -> None:
    megabytes = million_case_log().stat().st_size / 1e6

    def judge(what: str, result: Timed) -> None:
        speed = megabytes / result.seconds
        figure = f"{speed:7.0f} MB/s of {megabytes:.0f} MB, in {result.peak_mib:.0f} MiB"
        show(f"a million cases: {what}", figure, "200 MB/s in 100 MB", speed >= 200 and result.peak_mib < 95)

    for form in FORMATS:
        judge(f"report --format {form}", timed(BEAMREF, "report", "long", "--format", form))
    judge("resume", timed(BEAMREF, "resume", "long"))
    shutil.rmtree("long")


def ratings() -> None:
    """The log of a round robin with one case a pairing, whose winners are drawn at random."""
    header, case, *_ = played_log("tournament", INSTANT, INSTANT, "--no-sandbox", "--max-turns", 2)
    names = [f"bot{number}" for number in range(200)]
    header["bots"] = [header["bots"][0] | {"name": name} for name in names]
    header["maps"] = [case["map"]]
    draw = random.Random(1)

    def lines() -> Iterator[str]:
        pairings = ([first, second] for second in range(len(names)) for first in range(second))
        for number, pair in enumerate(pairings, 1):
            winner = draw.choices(pair, [1.02**bot for bot in pair])[0]
            yield compact(case | {"case": number, "bots": [names[bot] for bot in pair], "winner": names[winner]})

    write_log(header, lines())
    [seconds] = alternate(lambda: timed(BEAMREF, "report", "long", "--json").seconds)
    show("report with ratings, 200 bots", f"{seconds * 1e3:7.0f} ms", "1 s", seconds < 1)


def run() -> None:
    cost_of_a_game()
    million_cases()
    ratings()
