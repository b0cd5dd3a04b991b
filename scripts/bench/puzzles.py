"""The sensor robot in a room of 100,000 vertices, with coordinates to a billion."""

import random
from pathlib import Path

from measure import BEAMREF, alternate, show, timed


def write_room(commands: int) -> Path:
    """A comb whose teeth are a billion long, with the robot among them, so that it meets walls all the time."""
    teeth, far = 25_000, 10**9
    vertices = []
    for tooth in range(teeth):
        left = 8 * tooth
        vertices += [(left, 0), (left, far), (left + 4, far), (left + 4, 0)]
    vertices[0] = (0, -far)
    vertices[-1] = (vertices[-1][0], -far)
    block = "".join(random.Random(1).choices("FFFFLR", k=10**6))
    path = Path(f"room-{commands}")
    with path.open("w") as sink:
        sink.write(f"{len(vertices)}\n" + "".join(f"{x} {y}\n" for x, y in vertices) + f"{4 * teeth + 2} 5\n")
        sink.writelines([block] * (commands // len(block)) + ["\n0\n"])
    return path


def run() -> None:
    usual, tenfold = write_room(10**7), write_room(10**8)
    words = (BEAMREF, "puzzle", "sensor-robot")
    short, long = alternate(lambda: timed(*words, stdin=usual).seconds, lambda: timed(*words, stdin=tenfold).seconds)
    peak = timed(*words, stdin=usual).peak_mib
    figure = f"{short * 1e3:7.0f} ms, in {peak:.0f} MiB"
    show("sensor-robot, 10 million commands", figure, "0.5 s in 100 MB", short < 0.5 and peak < 95)
    figure = f"{long * 1e3:7.0f} ms, {long / short:.1f} times as long"
    show("sensor-robot, 100 million commands", figure, "about 10 times", long < 12 * short)
