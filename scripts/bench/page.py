"""The page's size and the time to make it, and `view` on a log of a million cases."""

import http.client
import json
import random
import re
import statistics
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from measure import BEAMREF, Word, alternate, play, show, timed
from scale import million_case_log


def file_of(what: str, *words: Word) -> None:
    cases = play(*words, "--json").summary()["cases"]
    page = Path("run/report.html").read_text()
    held = len(json.loads(re.findall(r'"held":(\[[\d,]*\])', page)[0]))
    html, plain = alternate(
        lambda: timed(BEAMREF, "report", "run", "--format", "html").seconds,
        lambda: timed(BEAMREF, "report", "run", "--json").seconds,
    )
    show(f"the page of {what}", f"{len(page) / 1e3:7.0f} kB, {held} of {cases} cases, {(html - plain) * 1e3:.0f} ms")


def ask(port: int, target: str) -> Any:
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("GET", target)
    return json.load(connection.getresponse())


@contextmanager
def serving(run_folder: str) -> Iterator[int]:
    command = [str(BEAMREF), "view", run_folder, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield int(re.findall(r":(\d+)/", server.stdout.readline())[0])
        finally:
            server.terminate()


def read_to_the_end(port: int) -> None:
    news = {"seen": "", "hasMore": True}
    while news["hasMore"]:
        news = ask(port, f"/news?seen={news['seen']}")


def seconds_to_open(port: int) -> float:
    number = random.randint(1, 1_000_000)
    start = time.perf_counter()
    assert ask(port, f"/cases/{number}")["number"] == number
    return time.perf_counter() - start


def show_openings(what: str, times: list[float]) -> None:
    figure = f"{statistics.median(times) * 1e3:7.1f} ms, at worst {max(times) * 1e3:.1f} ms of {len(times)}"
    show(f"view, a million cases: {what}", figure, "100 ms", max(times) < 0.1)


def view() -> None:
    million_case_log()
    start = time.perf_counter()
    with serving("long") as port:
        show("view, a million cases: its start", f"{time.perf_counter() - start:7.2f} s")
        reader = threading.Thread(target=read_to_the_end, args=[port])
        reader.start()
        times = []
        while reader.is_alive():
            times.append(seconds_to_open(port))
            reader.join(0.1)
        show("view, a million cases: every row and the totals", f"{time.perf_counter() - start:7.2f} s")
        show_openings("a case, while it reads", times)
        show_openings("a case, afterwards", [seconds_to_open(port) for _ in range(200)])


def run() -> None:
    file_of("suite greedy random", "suite", "greedy", "random")
    file_of("a cup of eight random bots", "tournament", *(f"{name}=random" for name in "abcdefgh"), "--reuse")
    file_of("20,000 short cases", "match", "greedy", "random", "--cases", 20_000, "--max-turns", 20, "--reuse")
    view()
