"""How well and how fast `search` plays."""

from argparse import Namespace
from dataclasses import dataclass
from itertools import pairwise
from math import log10, sqrt
from statistics import mean, median, variance
from typing import Any

from referee import play


@dataclass
class Tier:
    points_in_set: int
    cases: int


TIERS = {"small": Tier(400, 300), "medium": Tier(300, 100), "large": Tier(200, 30)}
RUNGS = [f"rung{number}" for number in range(1, 15)]
TURN_LIMIT = 300


def chosen_tiers(options: Namespace) -> dict[str, Tier]:
    return {name: tier for name, tier in TIERS.items() if options.tier in (None, name)}


def share_of_a_set(results: dict[str, Any], outcome: str) -> float:
    """Of the points, from a bot's results by tier."""
    weights = {name: TIERS[name].points_in_set for name in results}
    cases = {name: tier["wins"] + tier["draws"] + tier["losses"] for name, tier in results.items()}
    points: float = sum(weights[name] * results[name][outcome] / cases[name] for name in results)
    return points / sum(weights.values())


def elo(results: dict[str, Any]) -> str:
    """With its 95% interval."""
    score = share_of_a_set(results, "wins") + share_of_a_set(results, "draws") / 2
    total = sum(TIERS[name].points_in_set for name in results)
    spread = 0.0
    for name, tier in results.items():
        scores = [1.0] * tier["wins"] + [0.5] * tier["draws"] + [0.0] * tier["losses"]
        spread += (TIERS[name].points_in_set / total) ** 2 * variance(scores) / len(scores)
    shares = (min(max(score + sides * 1.96 * sqrt(spread), 0.001), 0.999) for sides in (0, -1, 1))
    return "{:+.0f} Elo ({:+.0f} to {:+.0f})".format(*(400 * log10(share / (1 - share)) for share in shares))


def against_rival(options: Namespace) -> None:
    results = {}
    for name, tier in chosen_tiers(options).items():
        # A weak rival often never clears, and the rest of such a game would be most of the run.
        limits = ("--cases", options.cases or tier.cases, "--max-turns", 120)
        run = play("match", "search", f"rival={options.rival}", "--tier", name, "--seed", options.seed, *limits)
        results[name] = run.bots[0]["tiers"][name]
        record = "{wins} wins, {draws} draws, {losses} losses".format(**results[name])
        pace = " and ".join(f"{mean(run.move_times(bot)):.1f}" for bot in ("search", "rival"))
        print(f"{name}: {record}, {elo({name: results[name]})}; {pace} ms a move", flush=True)
    won, lost = share_of_a_set(results, "wins"), share_of_a_set(results, "losses")
    print(f"weighted as in a set: {elo(results)}, and {won / (won + lost):.1%} of the decided points")


def stalls(options: Namespace) -> None:
    """A board that the weaker attacker clears, against the stronger defender, can be cleared."""
    for name, tier in chosen_tiers(options).items():
        bots = ("search=search --nodes 1000", "rung10")
        run = play("match", *bots, "--tier", name, "--seed", options.seed, "--cases", options.cases or 2 * tier.cases)
        pairs = [(own["turns"], other["turns"]) for own, other in zip(run.games("search"), run.games("rung10"))]
        stuck = [other for own, other in pairs if own == TURN_LIMIT]
        print(
            f"{name}: {len(stuck)} of {len(pairs)} not cleared, of which rung10 cleared "
            f"{sum(other < TURN_LIMIT for other in stuck)}; the longest clearance took "
            f"{max(own for own, _ in pairs if own < TURN_LIMIT)} turns"
        )


def launch(options: Namespace) -> None:
    """A game's first move includes the launch, and a search of one node is next to nothing."""
    for name in chosen_tiers(options):
        run = play("match", "search=search --nodes 1", "random", "--tier", name, "--cases", 300, "--max-turns", 1)
        print(f"{name}:", ", ".join(f"{bot} {median(run.move_times(bot)):.2f} ms" for bot in ("search", "random")))


def ladder(options: Namespace) -> None:
    for lower, upper in pairwise(["greedy", *RUNGS, "search"]):
        # The strong ones take most of the time.
        cases = options.cases or {"rung14": 180, "search": 90}.get(upper, 420)
        run = play("match", upper, lower, "--tier", "all", "--cases", cases, "--seed", options.seed)
        print(f"{upper:<8}{elo(run.bots[0]['tiers'])}; {mean(run.move_times(upper)):.2f} ms a move", flush=True)
