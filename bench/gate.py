#!/usr/bin/env python3
"""Measures how often the gates raise a false alarm, and how often they catch a slowdown.

    bench/gate.py SEED BUSY [PART...]

SEED names the mazes, and BUSY is the number of busy processes to run beside. The parts are few,
many, race, commands and instructions; the default is all. It prints a Markdown table, and needs a
build.
"""

import itertools
import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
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

FEW = "solvers = astar fast mine\n[a]\nfamily = puzzle\nsizes = 61\nmazes = 16\n"
MANY = """seconds = 0.04
mazes = 8
solvers = dijkstra astar fast mine
[a]
family = puzzle
sizes = 41 45 49 53 57 61 65 69 73
[b]
family = field
rules = grid4
sizes = 44 48 52 56 60 64 68 72
[c]
family = ice
sizes = 70 74 78 82 86 90 94 98
"""

Outcomes = list[tuple[int, list[str]]]  # an exit status, and the outcome of each row in question


def plugin(percent: int, twice_every: int = 0) -> str:
    name = f"slower-{percent}-{twice_every}.so"
    flags = f"-DSLOWNESS={1 + percent / 100}", f"-DTWICE_EVERY={twice_every}"
    words = ["cc", "-O2", "-shared", "-fPIC", f"-I{PROGRAM.parent}/include", *flags, "-o", name]
    words += ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else []
    subprocess.run([*words, "-xc", "-"], input=PLUGIN, text=True, check=True)
    return name


def mazebench(*words: str) -> tuple[int, list[dict[str, object]]]:
    done = subprocess.run([PROGRAM, *words, "--json"], capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(done.stderr)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def suite(text: str, seed: int) -> str:
    Path("suite.ini").write_text(f"[suite]\nseed = {seed}\n{text}")
    return "suite.ini"


def run(*words: str) -> str:
    folder = tempfile.mkdtemp(dir=".")
    mazebench("bench", *words, "--out", folder)
    return folder


def compared(pairs: Iterable[tuple[str, ...]], solver: str | None = None) -> Outcomes:
    results = (mazebench("compare", *pair) for pair in pairs)
    return [
        (status, [str(row["outcome"]) for row in rows[:-1] if solver in (None, row["solver"])])
        for status, rows in results
    ]


def tell(gate: str, change: str, outcomes: Outcomes) -> None:
    rows = Counter(outcome for _, each in outcomes for outcome in each)
    counts = (rows[name] for name in ("slower", "not slower", "too noisy to tell"))
    failed = f"{sum(status for status, _ in outcomes)} of {len(outcomes)}"
    print("|", " | ".join([gate, change, failed, *map(str, counts)]), "|", flush=True)


def compare_runs(
    gate: str, words: list[str], counts: tuple[int, int], slowed: tuple[str, str]
) -> None:
    """The slowed runs are spread among the equal ones, and every pair is compared."""
    usual, equal, slow = plugin(0), [], []
    for index in range(counts[0]):
        equal.append(run(*words, "--plugin", usual))
        if index * counts[1] % counts[0] < counts[1]:
            slow.append(run(*words, "--plugin", slowed[1]))
    tell(gate, "none", compared(itertools.permutations(equal, 2)))
    tell(gate, slowed[0], compared(itertools.product(equal, slow), "mine"))


def slowed_for(busy: int) -> tuple[str, str]:
    percent = 100 if busy else 25
    return f"{percent}% slower", plugin(percent)


def few(seed: int, busy: int) -> None:
    compare_runs("`compare`, 3 rows", [suite(FEW, seed)], (20, 10), slowed_for(busy))


def many(seed: int, busy: int) -> None:
    compare_runs("`compare`, 100 rows", [suite(MANY, seed)], (11, 2), slowed_for(busy))


def race_once(*words: str) -> tuple[int, list[str]]:
    status, lines = mazebench("bench", *words, "--solvers", "old,new", "--baseline", "old")
    outcome = "too noisy to tell" if lines[-1]["inconclusive"] else "not slower"
    return status, ["slower" if status else outcome]


def race(seed: int, _: int) -> None:
    old = plugin(0)
    for change, new, count in ("none", old, 100), ("15% slower", plugin(15), 20):
        text = "[a]\nfamily = puzzle\nsizes = 61\nmazes = 16\n"
        plugins = "--plugin", f"old={old}", "--plugin", f"new={new}"
        outcomes = [race_once(suite(text, seed + 100 * index), *plugins) for index in range(count)]
        tell("`--baseline`, plugins", change, outcomes)


def commands(seed: int, _: int) -> None:
    """A command solves its maze 20 times, or 24. With its start-up that is about 15% more."""
    solve = f"{shlex.quote(str(PROGRAM))} solve --solver dijkstra"
    for change, times, count in ("none", 20, 10), ("about 15% slower", 24, 20):
        text = f"""[a]\nfamily = puzzle\nsizes = 101\nmazes = 1
[command old]\nrun = {solve} {"{} " * 20} --json | tail -1
[command new]\nrun = {solve} {"{} " * times} --json | tail -1
"""
        outcomes = [race_once(suite(text, seed + 100 * index)) for index in range(count)]
        tell("`--baseline`, commands", change, outcomes)


def instructions(seed: int, _: int) -> None:
    """One maze is given 50 times, so that solving one of them twice is 2% more."""
    words = "gen", "puzzle", "--size", "41", "--seed", str(seed), "-o", "maze.txt"
    subprocess.run([PROGRAM, *words], check=True)
    flags = ["--solvers", "mine", "--instructions", "--seconds", "0.001"]
    compare_runs("`--instructions`", ["maze.txt"] * 50 + flags, (6, 4), ("2% more", plugin(0, 50)))


def main() -> None:
    parts: dict[str, Callable[[int, int], None]] = {
        part.__name__: part for part in (few, many, race, commands, instructions)
    }
    if len(sys.argv) < 3 or not set(sys.argv[3:]) <= set(parts):
        sys.exit(__doc__)
    seed, busy = int(sys.argv[1]), int(sys.argv[2])
    neighbours = [subprocess.Popen([sys.executable, "-c", "while 1: pass"]) for _ in range(busy)]
    print("| Gate | Change | Exit 1 | Rows slower | Not slower | Too noisy |")
    print("|---|---|--:|--:|--:|--:|")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            os.chdir(scratch)
            for name in sys.argv[3:] or parts:
                parts[name](seed, busy)
    finally:
        for neighbour in neighbours:
            neighbour.kill()
            neighbour.wait()


if __name__ == "__main__":
    main()
