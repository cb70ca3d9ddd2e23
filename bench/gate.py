#!/usr/bin/env python3
"""Measures how often a gate raises a false alarm, and how often it catches a slowdown.

Each gate is tried beside these neighbours:

    none      nothing
    busy      a busy process for each core
    caches    a process that keeps sweeping more memory than the caches hold

Runs that are compared also have a neighbour start or stop between them. It prints a Markdown
table, and needs a build.
"""

import argparse
import itertools
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

PROGRAM = Path(os.environ.get("MAZEBENCH_BUILD", Path(__file__).parents[1] / "build")).resolve()
PROGRAM /= "mazebench"

# Dijkstra's algorithm, which then spins for a share of the CPU time that it took, or else solves
# every so many mazes twice. Its counters stay the same, so they give nothing away.
PLUGIN = """
#include <mazebench.h>
#include <time.h>

static double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec + 1e-9 * now.tv_nsec;
}

static void solve(mb_search *search)
{
    static unsigned calls;
    const mb_solver *dijkstra = mb_solver_find("dijkstra");
    const double start = cpu_seconds();
    if (TWICE_EVERY && ++calls % (TWICE_EVERY ? TWICE_EVERY : 1) == 0) {
        mb_search spare = *search;
        dijkstra->solve(&spare);
    }
    dijkstra->solve(search);
    for (const double end = start + SLOWNESS * (cpu_seconds() - start); cpu_seconds() < end;)
        continue;
}

static const mb_solver mine = {MB_SOLVER_INTERFACE, "mine", .rules = MB_UNDER_ALL_RULES,
                               .solve = solve};
MB_PLUGIN(&mine);
"""

SWEEPER = """
#include <stddef.h>

static volatile char memory[512 << 20];

int main(void)
{
    for (size_t at = 0;; at = (at + 64) % sizeof memory)
        memory[at]++;
}
"""

# Text mazes that fit in a core's own cache, one that does not, and a map.
SUITE = """seconds = 0.05
solvers = fast mine
[small]
family = puzzle
sizes = 41 141
mazes = 8
[large]
family = field
rules = grid4
sizes = 700
mazes = 1
[map]
family = rooms
rules = octile
solvers = fast-prepared mine
sizes = 96
queries = 30
"""

NEIGHBOURS: dict[str, list[list[str]]] = {
    "none": [],
    "busy": [[sys.executable, "-c", "while 1: pass"]] * (os.cpu_count() or 1),
    "caches": [["./sweeper"]],
}

# The neighbours of an old run and of a new one.
SETTINGS = {
    **{name: [(name, name)] for name in NEIGHBOURS},
    "one starts": [("none", "busy"), ("none", "caches")],
    "one stops": [("busy", "none"), ("caches", "none")],
}

EQUAL = "none"  # as the name of a change

Trial = tuple[int, list[str]]  # an exit status, and the outcome of each row in question


def compile_c(source: str, name: str, *flags: str) -> str:
    words = "cc", "-O2", *flags, "-o", name, "-xc", "-"
    subprocess.run(words, input=source, text=True, check=True)
    return name


def plugin(percent: int, twice_every: int = 0) -> str:
    flags = ["-shared", "-fPIC", f"-I{PROGRAM.parent}/include"]
    flags += [f"-DSLOWNESS={1 + percent / 100}", f"-DTWICE_EVERY={twice_every}"]
    flags += ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else []
    return compile_c(PLUGIN, f"slower-{percent}-{twice_every}.so", *flags)


@contextmanager
def beside(neighbour: str) -> Iterator[None]:
    children = [subprocess.Popen(words) for words in NEIGHBOURS[neighbour]]
    try:
        yield
    finally:
        for child in children:
            child.kill()
            child.wait()


def mazebench(*words: str) -> tuple[int, list[dict[str, object]]]:
    done = subprocess.run([PROGRAM, *words, "--json"], capture_output=True, text=True)
    if done.returncode not in (0, 1):
        sys.exit(done.stderr)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def suite(text: str, seed: int) -> str:
    Path("suite.ini").write_text(f"[suite]\nseed = {seed}\n{text}")
    return "suite.ini"


def tell(setting: str, change: str, trials: list[Trial]) -> None:
    rows = Counter(outcome for _, outcomes in trials for outcome in outcomes)
    counts = (rows[name] for name in ("slower", "not slower", "too noisy to tell"))
    failed = f"{sum(status for status, _ in trials)} of {len(trials)}"
    print("|", " | ".join([setting, change, failed, *map(str, counts)]), "|", flush=True)


def run_once(folder: str, neighbour: str, *words: str) -> str:
    """A run that is already there is not made again."""
    if not Path(folder).exists():
        shutil.rmtree("unfinished", ignore_errors=True)
        with beside(neighbour):
            mazebench("bench", *words, "--out", "unfinished")
        Path("unfinished").rename(folder)
    return folder


def compare_once(old: str, new: str, change: str) -> Trial:
    status, (*rows, _) = mazebench("compare", old, new)
    return status, [
        str(row["outcome"]) for row in rows if change == EQUAL or row["solver"] == "mine"
    ]


def compare_runs(name: str, words: list[str], changes: dict[str, str], turns: int) -> None:
    """Compares every equal run with every other run. The changed ones are spread among the equal,
    and the neighbours take turns, so that each kind of run meets the machine at many moments."""
    changed_turns = turns // 4, 3 * turns // 4
    libraries = {EQUAL: plugin(0), **changes}
    runs: dict[tuple[str, str], list[str]] = {
        kind: [] for kind in itertools.product(NEIGHBOURS, libraries)
    }
    for turn in range(turns):
        for (neighbour, change), folders in runs.items():
            if change == EQUAL or turn in changed_turns:
                folder = f"{name}-{neighbour}-{Path(libraries[change]).stem}-{turn}"
                folders.append(run_once(folder, neighbour, *words, "--plugin", libraries[change]))
    for change, setting in itertools.product(libraries, SETTINGS):
        trials = [
            compare_once(old, new, change)
            for before, after in SETTINGS[setting]
            for old, new in itertools.product(runs[before, EQUAL], runs[after, change])
            if old != new
        ]
        tell(setting, change, trials)


def compare(seed: int) -> None:
    changes = {"50% slower": plugin(50), "4 times as slow": plugin(300)}
    compare_runs(f"times-{seed}", [suite(SUITE, seed)], changes, 10)


def instructions(seed: int) -> None:
    """One maze is given 50 times, so that solving one of them twice is 2% more."""
    words = "gen", "puzzle", "--size", "41", "--seed", str(seed)
    Path("maze.txt").write_bytes(subprocess.check_output([PROGRAM, *words]))
    flags = ["--solvers", "mine", "--instructions", "--seconds", "0.001"]
    compare_runs(f"counts-{seed}", ["maze.txt"] * 50 + flags, {"2% more": plugin(0, 50)}, 4)


def race_once(*words: str) -> Trial:
    status, lines = mazebench("bench", *words, "--solvers", "old,new", "--baseline", "old")
    outcome = "too noisy to tell" if lines[-1]["inconclusive"] else "not slower"
    return status, ["slower" if status else outcome]


def run_races(seed: int, change: str, count: int, text: str, *words: str) -> None:
    for neighbour in NEIGHBOURS:
        with beside(neighbour):
            trials = [race_once(suite(text, seed + 100 * turn), *words) for turn in range(count)]
        tell(neighbour, change, trials)


def race(seed: int) -> None:
    old = plugin(0)
    for change, new, count in (EQUAL, old, 100), ("15% slower", plugin(15), 20):
        text = "[a]\nfamily = puzzle\nsizes = 61\nmazes = 16\n"
        run_races(seed, change, count, text, "--plugin", f"old={old}", "--plugin", f"new={new}")


def commands(seed: int) -> None:
    """A command solves its maze 20 times, or 24. With its start-up that is about 15% more."""
    solve = f"{shlex.quote(str(PROGRAM))} solve --solver dijkstra"
    for change, times, count in (EQUAL, 20, 10), ("about 15% slower", 24, 20):
        text = f"""[a]\nfamily = puzzle\nsizes = 101\nmazes = 1
[command old]\nrun = {solve} {"{} " * 20} --json | tail -1
[command new]\nrun = {solve} {"{} " * times} --json | tail -1
"""
        run_races(seed, change, count, text)


def main() -> None:
    gates: dict[str, Callable[[int], None]] = {
        gate.__name__: gate for gate in (compare, instructions, race, commands)
    }
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("gate", choices=gates)
    parser.add_argument("seed", type=int, help="names the mazes")
    parser.add_argument(
        "--keep", metavar="FOLDER", help="keep the runs there, and reuse those that it already has"
    )
    given = parser.parse_args()
    print("| Neighbour | Change | Exit 1 | Rows slower | Not slower | Too noisy |")
    print("|---|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        os.makedirs(given.keep or scratch, exist_ok=True)
        os.chdir(given.keep or scratch)
        compile_c(SWEEPER, "sweeper")
        gates[given.gate](given.seed)


if __name__ == "__main__":
    main()
