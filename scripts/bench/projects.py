"""How soon a project reaches its first game: unchanged, after an edit, and when it is big."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from measure import INSTANT, SOURCE, alternate, play, show

PARTS = 9

# Makes a bot note when it is launched, by the clock that Python calls monotonic.
NOTE_START = """
#include <chrono>
#include <fstream>
const bool noted = (std::ofstream(std::getenv("STARTS"), std::ios::app)
                    << std::chrono::steady_clock::now().time_since_epoch().count() << '\\n').good();
"""


def shell(line: str, folder: Path) -> None:
    subprocess.run(line, shell=True, cwd=folder, check=True)


def commit(folder: Path) -> None:
    settings = "-c user.name=b -c user.email=b@example.invalid -c gc.auto=0"
    shell(f"git init -q && git add -A && git {settings} commit -qm b", folder)


def whole_run(*bots: str) -> float:
    """Of one two-turn case."""
    return play("match", *bots, "--max-turns", 2).seconds


def make_project(name: str) -> Path:
    folder = Path(name).resolve()
    folder.mkdir()
    (folder / "main.cpp").write_text((SOURCE / "scripts/bench/instant.cpp").read_text() + NOTE_START)
    for part in range(PARTS):
        (folder / f"part{part}.cpp").write_text(f'#include <string>\nstd::string part{part}() {{ return "{name}"; }}\n')
    (folder / "Makefile").write_text(
        "bot: $(patsubst %.cpp,%.o,$(wildcard *.cpp))\n\t$(CXX) -o $@ $^\n"
        "%.o: %.cpp\n\techo $< >> $$COMPILED; $(CXX) -std=c++20 -O2 -c $<\n"
    )
    return folder


def compiled() -> int:
    """How many files were compiled since the last call."""
    log = Path(os.environ["COMPILED"])
    count = len(log.read_text().split()) if log.exists() else 0
    log.write_text("")
    return count


def first_launch(*bots: str) -> float:
    starts = Path(os.environ["STARTS"])
    starts.unlink()
    shutil.rmtree("run")
    began = time.monotonic_ns()
    whole_run(*bots)
    return (min(map(int, starts.read_text().split())) - began) / 1e9


def quick(what: str, goal: float, measure: Callable[[], float]) -> None:
    (seconds,) = alternate(measure)
    show(what, f"{seconds * 1e3:8.1f} ms", f"{goal * 1e3:.0f} ms", seconds < goal)


def ten_files() -> None:
    folder = make_project("ten")
    commit(folder)
    alone = whole_run("ten", "ten@HEAD")
    show("ten files, first build", f"{alone * 1e3:8.1f} ms, {compiled()} compiled")
    quick("unchanged, to the first game", 0.05, lambda: first_launch("ten", "ten@HEAD"))
    quick("with other arguments, to the first game", 0.05, lambda: first_launch(f"ten {time.time_ns()}", "ten@HEAD 4"))
    with (folder / "part3.cpp").open("a") as source:
        source.write("int edited;\n")
    seconds, count = whole_run("ten", "ten@HEAD"), compiled()
    show("after an edit to one file", f"{seconds * 1e3:8.1f} ms, {count} compiled", "1 file", count == 1)
    make_project("left")
    make_project("right")
    both = whole_run("left", "right")
    show("two new projects, as a multiple of one", f"{both / alone:8.2f}", "under 1.5", both < 1.5 * alone)


def big(what: str, folder: Path) -> None:
    shutil.copy(INSTANT, folder / "bot")
    show(f"{what}, first time", f"{whole_run(folder.name, 'random') * 1e3:8.1f} ms")
    quick(f"{what}, again", 0.5, lambda: whole_run(folder.name, "random"))


def run() -> None:
    os.environ.update(COMPILED=str(Path("compiled").resolve()), STARTS=str(Path("starts").resolve()))
    ten_files()

    many = Path("many")
    for number in range(30_000):
        file = many / f"folder{number // 100}/file{number}.txt"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{number}\n" * 100)
    time.sleep(1.1)  # git reads again any file that is as new as its index
    commit(many)
    big("a repository of 30,000 files", many)

    heavy = Path("heavy")
    heavy.mkdir()
    shell("head -c 500M /dev/urandom > weights.bin", heavy)
    big("500 MB of weights", heavy)
