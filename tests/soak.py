"""Plays many games with misbehaving bots, and checks verdicts, memory, descriptors and leftovers."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

ODDS = 20
TURNS = 8
# The fault of each way to misbehave, in the order of `mischief` in bots/actor.cpp.
KINDS = ["bad-reply", "illegal-move", "timeout", "crash", "crash", "memory", "crash", "bad-reply"]
# The Beam robot goes round the edge and the Target stays in its room, so that only a fault ends a game early.
MAP = """10 10
b0 . . . . . . . . .
. . . . . . . . . .
. . * * * * * . . .
. . * t1 . . * . . .
. . * . . . . . . .
. . * . . . * . . .
. . * * * * * . . .
. . . . . . . . . .
. . . . . . . . . .
. . . . . . . . . .
"""


def planned_fault(seed, first_turn, bot):
    if seed % ODDS:
        return None
    later_moves, way = divmod(seed // ODDS, len(KINDS))
    return first_turn + 2 * (1 + later_moves % 3), KINDS[way], bot


def check_case(case, counts):
    """Returns whether both games and the winner are as the seeds foretell."""
    attacker_seed, defender_seed = case["seeds"]
    at_fault = set()
    for game, (attacker, defender) in zip(case["games"], [case["bots"], case["bots"][::-1]]):
        plans = [planned_fault(attacker_seed, 2, attacker), planned_fault(defender_seed, 1, defender)]
        expected = min(filter(None, plans), default=None)
        fault = game["fault"] and (game["fault"]["turn"], game["fault"]["kind"], game["fault"]["bot"])
        counts[fault[1] if fault else "no fault"] += 1
        if fault != expected or game["turns"] != (expected[0] - 1 if expected else TURNS):
            return False
        at_fault |= {expected[2]} if expected else set()
    return case["winner"] == (next(bot for bot in case["bots"] if bot not in at_fault) if len(at_fault) == 1 else None)


def footprint(referee):
    """The KiB and the open files of the referee and its keepers together."""
    processes = [referee, *Path(f"/proc/{referee}/task/{referee}/children").read_text().split()]
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in processes)
    return 4 * pages, sum(len(list(Path(f"/proc/{pid}/fd").iterdir())) for pid in processes)


def watch(referee):
    samples = []
    while referee.poll() is None:
        try:
            samples.append(footprint(referee.pid))
        except OSError:
            pass  # it has just ended
        time.sleep(0.1)
    return samples


def still_running(executable):
    def runs_it(process):
        try:
            return (process / "exe").readlink() == executable
        except OSError:
            return False

    return [process.name for process in Path("/proc").glob("[0-9]*") if runs_it(process)]


def soak(build, games, options, folder):
    actor = Path(shutil.copy(build / "tests/actor", folder))
    (folder / "map.txt").write_text(MAP)
    bot = f"{actor} mischief:{ODDS}"
    command = [build / "beamref", "match", f"a={bot}", f"b={bot}", "--map", "map.txt", "--cases", str(games // 2)]
    command += f"--max-turns {TURNS} --move-time 150ms --memory 24M --jobs 8 --out run --json".split()
    with subprocess.Popen([*command, *options], cwd=folder, stdout=subprocess.DEVNULL) as referee:
        samples = watch(referee)
    leftovers = still_running(actor)

    counts = Counter()
    with (folder / "run/run.jsonl").open() as log:
        next(log)
        wrong = [line for line in log if not check_case(json.loads(line), counts)]
    quarter = len(samples) // 4
    early, late = ([max(column) for column in zip(*part)] for part in (samples[:2 * quarter], samples[-quarter:]))
    print(f"{counts.total()} games: {dict(counts.most_common())}")
    print(f"wrong verdicts: {len(wrong)}", *wrong[:3], sep="\n")
    print(f"most KiB of the referee and keepers: {early[0]} in the first half, {late[0]} in the last quarter")
    print(f"most open files: {early[1]}, then {late[1]}")
    print(f"processes left: {len(leftovers)}")
    is_flat = late[0] <= 1.1 * early[0] and late[1] <= 1.1 * early[1]
    return referee.returncode == 0 and counts.total() == games // 2 * 2 and not wrong and is_flat and not leftovers


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if soak(Path(sys.argv[1]).resolve(), int(sys.argv[2]), sys.argv[3:], Path(scratch)) else 1)
