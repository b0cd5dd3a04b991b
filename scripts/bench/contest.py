"""A contest's site, and how busy the formats that wait for results keep their jobs."""

from measure import BEAMREF, BUILD, alternate, play, show, timed


def publish() -> None:
    cases = play("tournament", *(f"bot{bot}=greedy" for bot in range(30)), "--reuse", "--json").summary()["cases"]
    (seconds,) = alternate(lambda: timed(BEAMREF, "publish", "run", "--out", "site").seconds)
    show(f"publish, 30 entrants and {cases} cases", f"{seconds:7.2f} s", "5 s", seconds < 5)


def seconds_a_case(*options: str) -> float:
    """The bots sleep, so that eight jobs need no eight cores."""
    bots = [f"bot{bot}={BUILD}/tests/actor sleep:10" for bot in range(8)]
    done = play("tournament", *bots, *options, "--max-turns", 6, "--jobs", 8, "--no-sandbox", "--json")
    return done.seconds / int(done.summary()["cases"])


def run() -> None:
    round_robin = seconds_a_case()
    for option in ("--swiss", "--knockout"):
        ratio = seconds_a_case(option) / round_robin
        show(f"a case of {option} on eight jobs, against a round robin's", f"{ratio:7.2f} times")
    publish()
