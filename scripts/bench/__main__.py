"""Runs the benchmarks that are named, or all. Start it with scripts/benchmark."""

import os
import sys
import tempfile

import commands
import contest
import page
import projects
import puzzles
import scale
import sets
import speed
import tuning
import verdict

PARTS = {
    "speed": speed.run,
    "scale": scale.run,
    "tuning": tuning.run,
    "page": page.run,
    "contest": contest.run,
    "projects": projects.run,
    "puzzles": puzzles.run,
    "commands": commands.run,
    "sets": sets.run,
    "verdict": verdict.run,
    "verdict-played": verdict.run_played,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    raise SystemExit(f"no benchmark named {', '.join(unknown)}; there are {', '.join(PARTS)}")
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ["BEAMREF_CACHE"] = os.path.join(folder, "cache")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
