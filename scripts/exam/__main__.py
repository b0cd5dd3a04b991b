"""Compares the exam with played games. Start it with scripts/measure-exam."""

import argparse
import itertools
import json
import resource
import statistics
import subprocess
from typing import Any

parser = argparse.ArgumentParser(prog="scripts/measure-exam")
parser.add_argument("--beamref", required=True)
parser.add_argument("--order", nargs="+", default=[], metavar="BOT", help="rank these by the exam and by a tournament")
parser.add_argument("--rounds", type=int, default=3, help="of that tournament (default: 3)")
parser.add_argument("--pair", nargs=2, action="append", default=[], metavar=("BETTER", "WORSE"),
                    help="time the exam and regress --better on these")
parser.add_argument("--seeds", type=int, default=3, help="runs of regress for each pair (default: 3)")
options = parser.parse_args()


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def beamref(*words: object) -> tuple[Any, float]:
    """The JSON that it prints, and the CPU time that it took with its bots."""
    before = cpu_seconds()
    done = subprocess.run([options.beamref, *map(str, words), "--json"], stdout=subprocess.PIPE, text=True)
    if done.returncode == 2:
        raise SystemExit(f"beamref {words[0]} failed")
    return json.loads(done.stdout), cpu_seconds() - before


def compare_orders() -> None:
    played = beamref("tournament", *options.order, "--rounds", options.rounds, "--seed", 1, "--no-keep")[0]["bots"]
    for bot, spec in zip(played, options.order):
        bot["exam"] = beamref("exam", spec)[0]["bots"][0]["turns_given_away"]
    played.sort(key=lambda bot: -bot["elo"])
    for bot in played:
        print(f"{bot['name']:30} {bot['elo']:+6.0f} Elo ({bot['elo_low']:+.0f} to {bot['elo_high']:+.0f})"
              f"  gives away {bot['exam']:.3f}")
    pairs = list(itertools.combinations(played, 2))
    clear = [(better, worse) for better, worse in pairs if better["elo_low"] > worse["elo_high"]]
    for name, some in ("all pairs", pairs), ("pairs whose intervals do not overlap", clear):
        agreed = sum(better["exam"] < worse["exam"] for better, worse in some)
        print(f"{name}: the exam agrees on {agreed} of {len(some)}")


def compare_costs(better: str, worse: str) -> None:
    exam, exam_cost = beamref("exam", better, worse)
    runs = [beamref("regress", better, worse, "--better", "--seed", seed, "--no-keep") for seed in range(options.seeds)]
    print(f"{better} against {worse}")
    print(f"  exam: {exam['difference']:+.3f} ({exam['difference_low']:+.3f} to {exam['difference_high']:+.3f})"
          f" in {exam_cost:.1f} s")
    print(f"  regress: {', '.join(run['verdict'] for run, _ in runs)},"
          f" {statistics.mean(run['elo_difference'] for run, _ in runs):+.0f} Elo,"
          f" in {statistics.mean(cost for _, cost in runs):.1f} s each")


if options.order:
    compare_orders()
for pair in options.pair:
    compare_costs(*pair)
