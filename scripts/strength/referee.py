"""Runs beamref and reads what it wrote."""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BEAMREF_BUILD", SOURCE / "build")).resolve()


def beamref(*words: object, stdin: str = "") -> str:
    command = [str(word) for word in (BUILD / "beamref", *words)]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(command)} exited with {done.returncode}:\n{done.stderr}")
    return done.stdout


def solve(state: str, *options: object) -> Any:
    return json.loads(beamref("solve", "/dev/stdin", "--json", *options, stdin=state))


@dataclass
class Run:
    bots: list[Any]
    cases: list[Any]

    def games(self, attacker: str) -> list[Any]:
        return [game for case in self.cases for game in case["games"] if game["attacker"] == attacker]

    def move_times(self, bot: str) -> list[float]:
        """In milliseconds."""
        return [
            int(micros) / 1000
            for case in self.cases
            if bot in case["bots"]
            for game in case["games"]
            for micros in game["turn_us"].split()[int(game["attacker"] == bot)::2]
        ]


def play(*words: object) -> Run:
    """Plays one game at a time. A fault would spoil every figure, so it ends the measurement."""
    with tempfile.TemporaryDirectory() as folder:
        run = Path(folder, "run")
        bots = json.loads(beamref(*words, "--jobs", 1, "--json", "--out", run))["bots"]
        lines = map(json.loads, (run / "run.jsonl").read_text().splitlines())
        cases = [line for line in lines if "games" in line]
    if faults := [game["fault"] for case in cases for game in case["games"] if game["fault"]]:
        raise SystemExit(f"a bot faulted: {faults[0]}")
    return Run(bots, cases)
