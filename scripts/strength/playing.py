"""How well and how fast `search` plays."""

import shlex
import sys
import tempfile
from argparse import Namespace
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from referee import BUILD, Run, play, solve
from solving import boards


@dataclass
class Tier:
    points_in_set: int
    goal_ms: int
    yardstick_cases: int


TIERS = {"small": Tier(400, 10, 150), "medium": Tier(300, 30, 30), "large": Tier(200, 80, 10)}
RUNGS = (1, 300, 1000, 3000, 10_000)
TURN_LIMIT = 300


def chosen_tiers(options: Namespace) -> dict[str, Tier]:
    return {name: tier for name, tier in TIERS.items() if options.tier in (None, name)}


def pace(run: Run, tier: Tier) -> str:
    times = run.move_times("search")
    return f"{mean(times):.1f} ms a move (goal: {tier.goal_ms}), slowest {max(times):.0f} ms"


def against_yardstick(options: Namespace) -> None:
    won = lost = 0.0
    for name, tier in chosen_tiers(options).items():
        # The yardstick often never clears, and the rest of such a game would be most of the run.
        limits = ("--cases", tier.yardstick_cases, "--max-turns", 120)
        run = play("match", "search", BUILD / "bots/alpha_beta", "--tier", name, "--seed", options.seed, *limits)
        search = run.bots[0]
        print(f"{name}: {search['wins']} wins, {search['draws']} draws, {search['losses']} losses; {pace(run, tier)}")
        won += tier.points_in_set * search["wins"] / len(run.cases)
        lost += tier.points_in_set * search["losses"] / len(run.cases)
    print(f"decided points against the alpha-beta: {won / (won + lost):.1%} (goal: 80%)")


def against_greedy(options: Namespace) -> None:
    # A case has both games, and the long one with `search` as defender would show nothing.
    by_role = 'read size; read role; [ $role = A ] && bot=$0 || bot=$1; { echo $size; echo $role; cat; } | "$bot"'
    attacker = "search=" + shlex.join(["sh", "-c", by_role, str(BUILD / "bots/search"), str(BUILD / "bots/random")])
    for name in chosen_tiers(options):
        run = play("match", attacker, "greedy", "--tier", name, "--seed", options.seed, "--cases", 100)
        turns = [game["turns"] for game in run.games("search")]
        cleared = sum(length < TURN_LIMIT for length in turns)
        print(f"{name}: cleared {cleared} of {len(turns)} (goal: 95%), in {mean(turns):.1f} turns on average")


def known_values(options: Namespace) -> dict[str, int]:
    """Of fresh boards, those that are solved within half a second."""
    values = {
        board["map"]: (board if options.boards else solve(board["map"], "--time", "500ms")).get("turns")
        for board in boards(options)
    }
    return {state: turns for state, turns in values.items() if turns}


def against_perfect(options: Namespace) -> None:
    perfect = "perfect=" + shlex.join([sys.executable, "-B", str(Path(__file__).with_name("perfect.py"))])
    patient = ("--move-time", "10min", "--game-time", "60min", "--memory", "1G")
    as_attacker, as_defender = [], []
    for state, turns in known_values(options).items():
        with tempfile.NamedTemporaryFile("w") as file:
            print(state, file=file, flush=True)
            run = play("match", "search", perfect, "--map", file.name, *patient)
        as_attacker.append(run.games("search")[0]["turns"] - turns)
        as_defender.append(turns - run.games("perfect")[0]["turns"])
    for role, lost in (("attacker", as_attacker), ("defender", as_defender)):
        print(f"as {role}: {mean(lost):.2f} turns from perfect (goal: 2), exact on {lost.count(0)} of {len(lost)}")


def ladder(options: Namespace) -> None:
    rungs = [f"nodes-{nodes}=search --nodes {nodes}" for nodes in RUNGS]
    run = play("tournament", "greedy", *rungs, "search", "--rounds", 3, "--seed", options.seed, "--no-sandbox")
    for bot in run.bots:
        elo, low, high = bot["elo"], bot["elo_low"], bot["elo_high"]
        milliseconds = mean(run.move_times(bot["name"]))
        print(f"{bot['name']:<12}{elo:5.0f} Elo ({low:.0f} to {high:.0f}), {milliseconds:.2f} ms a move")
