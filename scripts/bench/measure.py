"""Timing of whole processes, shared by the benchmarks."""

import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BEAMREF_BUILD", SOURCE / "build")).resolve()
BEAMREF = BUILD / "beamref"
INSTANT = BUILD / "tests/instant"
ROUNDS = int(os.environ.get("BEAMREF_ROUNDS", "5"))

Word = str | int | Path


@dataclass
class Timed:
    seconds: float
    peak_mib: float
    output: Path

    def summary(self) -> Any:
        return json.loads(self.output.read_text())


def timed(*words: Word, stdin: Path = Path(os.devnull), codes: tuple[int, ...] = (0,)) -> Timed:
    """Runs a command in the current folder, with its output in a file, and measures it."""
    output = Path("output")
    with tempfile.NamedTemporaryFile("r") as usage, stdin.open() as source, output.open("w") as sink:
        # A child's peak includes its parent's size, so the parent is GNU time and not Python.
        command = ["/usr/bin/time", "-q", "-f", "%M", "-o", usage.name, *map(str, words)]
        start = time.perf_counter()
        done = subprocess.run(command, stdin=source, stdout=sink, stderr=subprocess.PIPE, text=True)
        seconds = time.perf_counter() - start
        if done.returncode not in codes:
            raise SystemExit(f"{' '.join(map(str, words))} exited with {done.returncode}:\n{done.stderr}")
        return Timed(seconds, int(usage.read()) / 1024, output)


def play(*words: Word, codes: tuple[int, ...] = (0,)) -> Timed:
    """Times a command that writes a new run, in the folder `run`."""
    shutil.rmtree("run", ignore_errors=True)
    return timed(BEAMREF, *words, "--out", "run", codes=codes)


def alternate(*measures: Callable[[], float], rounds: int | None = None) -> list[float]:
    """The median of each, taken in turns so that drift falls on all alike."""
    times = [[measure() for measure in measures] for _ in range(rounds or ROUNDS)]
    return [statistics.median(column) for column in zip(*times)]


def show(what: str, figure: str, goal: str = "", met: bool = True) -> None:
    verdict = f"   goal: {goal}, {'met' if met else 'MISSED'}" if goal else ""
    print(f"{what:<58}{figure}{verdict}", flush=True)
