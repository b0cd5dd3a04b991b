"""The tuner against SPSA, and what its choices cost beside the games."""

import subprocess

from measure import BUILD, play, show

COMPARE = BUILD / "tests/compare_tuners"
CASES = 450


def run() -> None:
    for part in ("synthetic", "played"):
        subprocess.run([COMPARE, part], check=True)
    choosing = float(subprocess.run([COMPARE, "cost"], check=True, capture_output=True).stdout)
    bot = f"{BUILD / 'tests/weighted_bot'} reach={{0.0..3.0}}"
    playing = play("tune", bot, "--cases", CASES, "--confirm", 1, "--jobs", 1).seconds / CASES
    show("choosing values, 20 parameters and 50,000 cases",
         f"{choosing * 1e3:.2f} ms a case, {choosing / playing:.1%} of a quick bot's {playing * 1e3:.0f} ms",
         "under 5%", choosing < 0.05 * playing)
