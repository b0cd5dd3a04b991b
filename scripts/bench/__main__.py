"""Runs the benchmarks that are named, or all. Start it with scripts/benchmark."""

import os
import sys
import tempfile

import speed

PARTS = {"speed": speed.run}

if unknown := set(sys.argv[1:]) - set(PARTS):
    raise SystemExit(f"no benchmark named {', '.join(unknown)}; there are {', '.join(PARTS)}")
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
