"""Measures `solve` and the `search` bot. Start it with scripts/measure-search."""

import argparse
from pathlib import Path

import playing
import solving
from referee import BUILD

PARTS = {
    "solve": solving.speed,
    "threads": solving.threads,
    "bounds": solving.medium_bounds,
    "par": solving.par,
    "rival": playing.against_rival,
    "stalls": playing.stalls,
    "launch": playing.launch,
    "ladder": playing.ladder,
}

parser = argparse.ArgumentParser(prog="scripts/measure-search")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
parser.add_argument("--boards", type=Path, metavar="FILE", help='JSON lines with "map", and "turns" where it is known')
parser.add_argument("--tier", choices=playing.TIERS, help="only this tier, in rival, stalls and launch")
parser.add_argument("--rival", default=BUILD / "bots/alpha_beta", metavar="BOT", help="default: the alpha-beta")
parser.add_argument("--cases", type=int, help="for each tier, or each step of the ladder")
parser.add_argument("--seed", type=int, default=1, help="decides the maps (default: 1)")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"no part named {', '.join(unknown)}")
for name in options.parts or PARTS:
    PARTS[name](options)
