"""How well and how fast `search` plays."""

import shlex
from argparse import Namespace
from dataclasses import dataclass
from itertools import pairwise
from math import log10
from statistics import mean

from referee import BUILD, play


@dataclass
class Tier:
    points_in_set: int
    cases: int


TIERS = {"small": Tier(400, 100), "medium": Tier(300, 30), "large": Tier(200, 10)}
RUNGS = [f"rung{number}" for number in range(1, 13)]
TURN_LIMIT = 300


def chosen_tiers(options: Namespace) -> dict[str, Tier]:
    return {name: tier for name, tier in TIERS.items() if options.tier in (None, name)}


def against_rival(options: Namespace) -> None:
    won = lost = total = 0.0
    for name, tier in chosen_tiers(options).items():
        # A weak rival often never clears, and the rest of such a game would be most of the run.
        limits = ("--cases", tier.cases, "--max-turns", 120)
        run = play("match", "search", f"rival={options.rival}", "--tier", name, "--seed", options.seed, *limits)
        search = run.bots[0]
        pace = " and ".join(f"{mean(run.move_times(bot)):.1f}" for bot in ("search", "rival"))
        print(f"{name}: {search['wins']} wins, {search['draws']} draws, {search['losses']} losses; {pace} ms a move")
        won += tier.points_in_set * search["wins"] / len(run.cases)
        lost += tier.points_in_set * search["losses"] / len(run.cases)
        total += tier.points_in_set
    print(f"weighted as in a set: won {won / total:.1%} of the points, lost {lost / total:.1%}")


def against_greedy(options: Namespace) -> None:
    # A case has both games, and the long one with `search` as defender would show nothing.
    by_role = 'read size; read role; [ $role = A ] && bot=$0 || bot=$1; { echo $size; echo $role; cat; } | "$bot"'
    attacker = "search=" + shlex.join(["sh", "-c", by_role, str(BUILD / "bots/search"), str(BUILD / "bots/random")])
    for name in chosen_tiers(options):
        run = play("match", attacker, "greedy", "--tier", name, "--seed", options.seed, "--cases", 100)
        turns = [game["turns"] for game in run.games("search")]
        cleared = sum(length < TURN_LIMIT for length in turns)
        print(f"{name}: cleared {cleared} of {len(turns)}, in {mean(turns):.1f} turns on average")


def ladder(options: Namespace) -> None:
    """Each rung plays the next, and the steps are added up."""
    elo = 0.0
    for lower, upper in pairwise(["greedy", *RUNGS, "search"]):
        run = play("match", upper, lower, "--tier", "all", "--cases", options.cases, "--seed", options.seed)
        score = (run.bots[0]["wins"] + run.bots[0]["draws"] / 2) / len(run.cases)
        step = 400 * log10(score / (1 - score))
        elo += step
        print(f"{upper:<8}{step:+5.0f} Elo, to {elo:5.0f}; {mean(run.move_times(upper)):.2f} ms a move", flush=True)
