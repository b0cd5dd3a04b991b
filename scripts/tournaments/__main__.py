"""Runs the studies that are named, or all. Start it with scripts/measure-tournaments."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

BUILD = Path(os.environ["BEAMREF_BUILD"])


def careless(lapses: int) -> str:
    return f"c{lapses}={BUILD}/bots/careless {lapses}"


def play(*words: str) -> str:
    command = [str(BUILD / "beamref"), "tournament", "--no-sandbox", "--json", *words]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def coverage(bots: list[str], rounds: int, fields: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        play(*bots, "--rounds", str(rounds), "--seed", "1", "--out", folder)
        subprocess.run([BUILD / "bots/coverage", folder, *fields], check=True)


def coverage_of_searchers() -> None:
    """Bots with no luck of their own, whose near versions mostly draw."""
    searchers = {f"s{nodes}": f"search --nodes {nodes}" for nodes in (50, 100, 110, 200, 230, 500)}
    bots = ["greedy", f"g2=env BEAMREF_SEED=7 {BUILD}/bots/greedy", *map("=".join, searchers.items())]
    six = ",".join(searchers)
    coverage([*bots, "--reuse"], 45, [f"greedy,g2,{six}", f"greedy*,g2,{six}", six, six.replace("s100", "s100*"),
                                      "s50,s100,s110", "s100,s110"])


def coverage_of_careless() -> None:
    """Bots with luck, which near versions share."""
    lapses = (0, 5, 10, 50, 55, 150, 160, 400)
    everyone = ",".join(f"c{count}" for count in lapses)
    coverage([careless(count) for count in lapses], 60,
             [everyone, everyone.replace("c50,", "c50*,"), "c0,c5,c10,c50", "c50,c55"])


def swiss_simulated() -> None:
    subprocess.run([BUILD / "bots/swiss_study"], check=True)


def swiss_played() -> None:
    """The fewer lapses, the stronger."""
    for seed in range(1, 4):
        bots = [careless(10 * rank) for rank in range(100)]
        summary = json.loads(play(*bots, "--swiss", "--reuse", "--max-turns", "100", "--seed", str(seed)))
        ranks = sorted(range(100), key=lambda rank: int(summary["bots"][rank]["place"]))[:10]
        print(f"{summary['cases']} cases: {sum(rank < 10 for rank in ranks)} of the top 10;",
              "the true ranks of the first ten are", *(rank + 1 for rank in ranks), flush=True)


PARTS = {"searchers": coverage_of_searchers, "careless": coverage_of_careless,
         "swiss-simulated": swiss_simulated, "swiss-played": swiss_played}

if unknown := set(sys.argv[1:]) - set(PARTS):
    raise SystemExit(f"no study named {', '.join(unknown)}; there are {', '.join(PARTS)}")
with tempfile.TemporaryDirectory() as workplace:
    os.chdir(workplace)
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
