"""Plays many games with misbehaving bots, and checks verdicts, memory, descriptors and leftovers.

Then plays a few more on each of several bad machines, where a run may stop but must blame nobody.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ODDS = 20
TURNS = 8
GAMES_ON_A_BAD_MACHINE = 200
# Each way to misbehave, as acts of bots/actor.cpp, with its fault.
WAYS: dict[str, str | None] = {
    "daemon:/dev/null,say:oops": "bad-reply",
    "daemon:/dev/null,pad:5000": "bad-reply",
    "daemon:/dev/null,say:99 u": "illegal-move",
    "daemon:/dev/null,exit:3": "crash",
    "daemon:/dev/null,raise:11": "crash",
    "daemon:/dev/null@end,close:1,hang": "crash",
    "daemon:/dev/null@end,hog:80,hang": "memory",
    "daemon:/dev/null,hang": "timeout",
    "never-reap,burn-children:400": "timeout",
    "burn-orphans:400": "timeout",
    "sleep-threads:4000": "timeout",
    "spin-threads:100,hang": "timeout",
    "ponder": None,
    "ponder-apart": None,
    "burn-threads:30": None,
    "burn-children:30": None,
    "idle-threads:250": None,
}
SANDBOX_WAYS: dict[str, str | None] = {
    "file-unlinked:15,file-unlinked:15,hang": "memory",
    "file-mapped:15,file-mapped:15,hang": "memory",
    "file-nested:15,hang": "memory",
}
# Each runs the command "$@". A user namespace lets anyone mount, and counts its own processes.
BAD_MACHINES = {
    "nice, beside a busy process": "core=$(taskset -pc $$ | grep -o '[0-9]*$'); taskset -c $core yes >/dev/null & "
    'taskset -c $core nice -n 10 "$@"; code=$?; kill $!; exit $code',
    "a full temporary folder": 'unshare -rm sh -c \'mount -t tmpfs -o size=16k none $TMPDIR && "$@"\' - "$@"',
    "a noexec temporary folder": 'unshare -rm sh -c \'mount -t tmpfs -o noexec none $TMPDIR && "$@"\' - "$@"',
    "ulimit -u": 'unshare -r prlimit --nproc=200 "$@"',
    "another namespace's /proc": 'unshare -rpf "$@"',
    "a CPU quota": "unshare -rm sh -c 'mount -t tmpfs none /sys/fs/cgroup && "
    'echo 100000 100000 >/sys/fs/cgroup/cpu.max && "$@"\' - "$@"',
}
# What a run may give as its reason to stop there.
EXCUSES = {
    "a full temporary folder": "is full",
    "a noexec temporary folder": "noexec",
    "ulimit -u": "ulimit -u",
    "another namespace's /proc": "PID namespace",
}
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


def planned_fault(seed: int, first_turn: int, bot: str, kinds: list[str | None]) -> tuple[int, str, str] | None:
    later_moves, way = divmod(seed // ODDS, len(kinds))
    kind = None if seed % ODDS else kinds[way]
    return (first_turn + 2 * (1 + later_moves % 3), kind, bot) if kind else None


def ponders_apart(seed: int, kinds: list[str | None]) -> bool:
    """Such a bot pays for what it computes before it is paused, which on a busy machine can be a whole move."""
    return seed % ODDS == 0 and seed // ODDS % len(kinds) == list(WAYS).index("ponder-apart")


def check_case(case: Any, kinds: list[str | None], counts: Counter[str]) -> bool:
    """Returns whether both games and the winner are as the seeds foretell."""
    attacker_seed, defender_seed = case["seeds"]
    at_fault: set[str] = set()
    is_right = True
    for game, (attacker, defender) in zip(case["games"], [case["bots"], case["bots"][::-1]]):
        plans = [planned_fault(attacker_seed, 2, attacker, kinds), planned_fault(defender_seed, 1, defender, kinds)]
        fault = game["fault"] and (game["fault"]["turn"], game["fault"]["kind"], game["fault"]["bot"])
        if fault and fault[1] == "timeout":
            plans += [fault] if ponders_apart(attacker_seed if fault[2] == attacker else defender_seed, kinds) else []
        expected = min(filter(None, plans), default=None)
        counts[fault[1] if fault else "no fault"] += 1
        is_right &= fault == expected and game["turns"] == (expected[0] - 1 if expected else TURNS)
        at_fault |= {expected[2]} if expected else set()
    winner = next(bot for bot in case["bots"] if bot not in at_fault) if len(at_fault) == 1 else None
    return is_right and bool(case["winner"] == winner)


def footprint(referee: int) -> tuple[int, int]:
    """The KiB and the open files of the referee and its keepers together."""
    processes = [str(referee), *Path(f"/proc/{referee}/task/{referee}/children").read_text().split()]
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in processes)
    return 4 * pages, sum(len(list(Path(f"/proc/{pid}/fd").iterdir())) for pid in processes)


def stays_flat(referee: "subprocess.Popen[bytes]") -> bool:
    samples = []
    while referee.poll() is None:
        try:
            samples.append(footprint(referee.pid))
        except OSError:
            pass  # it has just ended
        time.sleep(0.1)
    quarter = len(samples) // 4
    early, late = ([max(column) for column in zip(*part)] for part in (samples[:2 * quarter], samples[-quarter:]))
    print(f"most KiB of the referee and keepers: {early[0]} in the first half, {late[0]} in the last quarter")
    print(f"most open files: {early[1]}, then {late[1]}")
    return bool(late[0] <= 1.1 * early[0] and late[1] <= 1.1 * early[1])


def still_running(folder: Path) -> list[str]:
    def runs_from_it(process: Path) -> bool:
        try:
            return (process / "exe").readlink().is_relative_to(folder)
        except OSError:
            return False

    return [process.name for process in Path("/proc").glob("[0-9]*") if runs_from_it(process)]


@dataclass
class Soak:
    beamref: Path
    folder: Path
    options: list[str]

    def ways(self) -> dict[str, str | None]:
        return WAYS | SANDBOX_WAYS if "--sandbox" in self.options else WAYS

    def start(self, games: int, script: str) -> "subprocess.Popen[bytes]":
        shutil.rmtree(self.folder / "run", ignore_errors=True)
        bot = f"actor mischief:{ODDS} " + " ".join(f"'{way}'" for way in self.ways())
        words = [str(self.beamref), "match", f"a={bot}", f"b={bot}", "--map", "map.txt", "--cases", str(games // 2)]
        words += f"--max-turns {TURNS} --move-time 150ms --memory 24M --out run --json".split()
        with Path("output").open("w") as output:
            return subprocess.Popen(["sh", "-c", script, "-", *words, *self.options], stdout=output, stderr=output)

    def check(self, games: int) -> bool:
        """Returns whether the log has that many games, all judged rightly, and nothing is left behind."""
        counts: Counter[str] = Counter()
        kinds = list(self.ways().values())
        wrong = []
        if Path("run/run.jsonl").exists():
            with Path("run/run.jsonl").open() as log:
                next(log)
                wrong = [line for line in log if not check_case(json.loads(line), kinds, counts)]
        processes, files = still_running(self.folder), os.listdir("tmp")
        print(f"{counts.total()} games: {dict(counts.most_common())}")
        print(f"wrong verdicts: {len(wrong)}, processes left: {len(processes)}, files left: {len(files)}")
        print("".join(wrong[:3]), end="", flush=True)
        return counts.total() == games // 2 * 2 and not wrong and not processes and not files

    def on_a_sound_machine(self, games: int) -> bool:
        with self.start(games, 'exec "$@" --jobs 8') as referee:
            is_flat = stays_flat(referee)
        if referee.returncode != 0:
            print(Path("output").read_text()[-1000:])
        return self.check(games) and is_flat and referee.returncode == 0

    def on_a_bad_machine(self, name: str) -> bool:
        print(f"\nWith {name}:", flush=True)
        code = self.start(GAMES_ON_A_BAD_MACHINE, BAD_MACHINES[name]).wait()
        if code != 0:
            reason = Path("output").read_text().rpartition("beamref: ")[2]
            print(f"exit {code}: {reason}", end="")
            if code != 2 or name not in EXCUSES or EXCUSES[name] not in reason:
                return False
            if not Path("run").exists():
                return self.check(0)
            code = subprocess.run([self.beamref, "resume", "run"], capture_output=True).returncode
        return self.check(GAMES_ON_A_BAD_MACHINE) and code == 0


def main(build: Path, games: int, options: list[str], folder: Path) -> bool:
    shutil.copy(build / "tests/actor", folder)
    beamref = Path(shutil.copy(build / "beamref", folder))
    if os.geteuid() == 0:
        # Root is exempt from ulimit -u.
        shutil.chown(folder, "nobody")
        os.setgroups([])
        os.setresgid(*[folder.stat().st_uid] * 3)
        os.setresuid(*[folder.stat().st_uid] * 3)
    os.chdir(folder)
    os.mkdir("tmp")
    os.environ.update(PATH=f"{folder}:/usr/bin:/bin", TMPDIR=str(folder / "tmp"), HOME=str(folder))
    Path("map.txt").write_text(MAP)
    soak = Soak(beamref, folder, options)
    return all([soak.on_a_sound_machine(games), *map(soak.on_a_bad_machine, BAD_MACHINES)])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir="/tmp") as scratch:
        sys.exit(0 if main(Path(sys.argv[1]).resolve(), int(sys.argv[2]), sys.argv[3:], Path(scratch)) else 1)
