"""Measures `solve` and the `search` bot. Start it with scripts/measure-search."""

import argparse
from pathlib import Path

import playing
import solving

PARTS = {
    "solve": solving.speed,
    "par": solving.par,
    "perfect": playing.against_perfect,
    "yardstick": playing.against_yardstick,
    "clears": playing.against_greedy,
    "ladder": playing.ladder,
}

parser = argparse.ArgumentParser(prog="scripts/measure-search")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
parser.add_argument("--boards", type=Path, metavar="FILE", help='JSON lines with "map", and "turns" where it is known')
parser.add_argument("--tier", choices=playing.TIERS, help="only this tier, in yardstick and clears")
parser.add_argument("--seed", type=int, default=1, help="decides the maps (default: 1)")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"no part named {', '.join(unknown)}")
for name in options.parts or PARTS:
    PARTS[name](options)
