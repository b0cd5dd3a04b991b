"""The wall time of a set and of one case, beside the least that the jobs allow, with bots that sleep."""

import json
from pathlib import Path

from measure import BUILD, Word, play, show

# It plays as `search` does, so that games are as uneven as real ones, and sleeps longer on a larger board.
SLEEPER = f"{BUILD / 'tests/sleeper'} {BUILD / 'bots/search'} --nodes 1"


def compare(what: str, jobs: int, *words: Word) -> None:
    seconds = play(*words, "--jobs", jobs).seconds
    cases = map(json.loads, Path("run/run.jsonl").read_text().splitlines()[1:])
    games = [sum(map(int, game["turn_us"].split())) / 1e6 for case in cases for game in case["games"]]
    least = max(max(games), sum(games) / jobs)
    figure = f"{seconds:6.2f} s, least {least:.2f} s, {seconds / least:.2f}x"
    show(f"{what}, {jobs} jobs", figure, "1.1x", seconds <= 1.1 * least)


def run() -> None:
    for jobs in (2, 4, 8, 28):
        compare("suite", jobs, "suite", SLEEPER, SLEEPER)
    for jobs in (2, 4, 8, 28):
        compare("a one-case match", jobs, "match", SLEEPER, SLEEPER, "--tier", "medium")
