#!/usr/bin/env python3
"""Measures the figures of the README and docs/performance.md, as ratios within one run.

    bench/figures.py [text|maps|repeats|entry|proofs|scale|families|weights|worst|harness|
                      calls|scripts]... [FILE.map]...

Run scripts/bench first, to build the program. With no arguments it measures `text` and `maps`, the
second on generated maps. Except for `maps`, a FILE.map needs its FILE.map.scen beside it.
`scripts` compares with the build of another release, whose absolute path is in OLDER_MAZEBENCH.
"""

import itertools
import json
import os
import random
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

PROGRAM = Path(__file__).resolve().parents[1] / "build" / "mazebench"
TURNS = 3
BASELINES = Path(__file__).resolve().parent / "baselines"
QUERIES = 3000
MAP_SOLVERS = ["fast", "fast-prepared", "fast-indexed"]

# The baseline's time for a query, each solver's, and what `bench` says of each.
MapTimes = tuple[float, list[float], list[dict[str, Any]]]


def output(*words: object) -> str:
    done = subprocess.run([str(word) for word in words], capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{words[0]} failed:\n{done.stderr}")
    return done.stdout


def bench(*words: object) -> dict[str, Any]:
    lines = map(json.loads, output(PROGRAM, "bench", "--json", *words).splitlines())
    return {line["solver"]: line for line in lines}


def text_to_answer(line: dict[str, Any]) -> float:
    return float(line["parse_ns"]["min"] + line["solve_ns"]["min"])


def last_number(text: str) -> float:
    return float([word for word in text.split() if word[0].isdigit()][-1])


def tell(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    tell(*cells)
    print("|---" + "|--:" * (len(cells) - 1) + "|")


def ratio(value: float) -> str:
    return f"{value:.1f}x" if value < 20 else f"{float(f'{value:.2g}'):,.0f}x"


def duration(nanoseconds: float) -> str:
    return f"{nanoseconds / 1e3:.3g} µs" if nanoseconds < 1e6 else f"{nanoseconds / 1e6:.3g} ms"


def compiled(source: Path) -> str:
    output("cc", "-O2", "-o", source.stem, source, "-lm")
    return f"./{source.stem}"


def with_library(name: str, *flags: str) -> str:
    build, source = PROGRAM.parent, BASELINES.parent / f"{name}.c"
    headers = f"-I{build}/include", f"-I{BASELINES.parents[1]}"
    output("cc", "-O2", *headers, *flags, "-o", name, source, build / "libmazebench.a", "-lm")
    return f"./{name}"


def text() -> None:
    """The baseline and the solver take turns, and each counts at its fastest round."""
    plain, weighted = (compiled(BASELINES / name) for name in ("dijkstra.c", "dijkstra_weighted.c"))
    heading("Mazes", "Baseline", "`fast`, with the path", "Without")
    works = ["puzzle 141", "puzzle 141 --tiles", "puzzle 1001", "field 141", "field 1001"]
    works += ["ice 100", "ice 1000", "risk 100", "risk 500"]
    for family, size, *flags in map(str.split, works):
        folder = Path(f"{family}-{size}")
        count = 64 if int(size) < 200 else 8 if int(size) < 1000 else 3
        output(sys.executable, BASELINES / "mazes.py", family, size, count, folder)
        files = sorted(folder.iterdir())
        baseline = {"risk": [weighted], "ice": [plain, "ice"]}.get(family, [plain, "reindeer"])
        words = "--solvers", "fast", *flags, *files
        turns = [
            (
                last_number(output(*baseline, *files)),
                text_to_answer(bench("--paths", *words)["fast"]),
                text_to_answer(bench(*words)["fast"]),
            )
            for _ in range(TURNS)
        ]
        theirs, ours, bare = (min(turn[i] for turn in turns) for i in range(3))
        name = " ".join([f"`{family}`", size, *flags])
        tell(name, duration(theirs), ratio(theirs / ours), ratio(theirs / bare))


def generated_maps() -> list[Path]:
    for family in "rooms", "puzzle":
        output(PROGRAM, "gen", family, "--size", 511, "-o", f"{family}-511.map")
    return sorted(Path().glob("*.map"))


def largest_region(rows: list[str]) -> list[tuple[int, int]]:
    ground = {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile in ".GS"}
    largest: list[tuple[int, int]] = []
    while len(ground) > len(largest):
        region = [ground.pop()]
        for x, y in region:
            reached = ground & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            ground -= reached
            region += reached
        largest = max(largest, region, key=len)
    return sorted(largest)


def time_random_queries(baseline: str, grid: Path, scenario: Path) -> float:
    """Writes queries that share no tile, with the baseline's lengths, and returns its time."""
    rows = grid.read_text().splitlines()[4:]
    ends = random.Random(1).sample(largest_region(rows), 2 * QUERIES)

    def write(lengths: list[str]) -> None:
        with scenario.open("w") as file:
            print("version 1", file=file)
            for start, goal, length in zip(ends[::2], ends[1::2], lengths):
                print(0, grid.name, len(rows[0]), len(rows), *start, *goal, length, file=file)

    write(["0"] * QUERIES)
    printed = output(baseline, grid, scenario)
    write(printed.split())
    return last_number(printed)


def map_table(grids: list[Path], measure: Callable[[str, Path], MapTimes]) -> None:
    baseline = compiled(BASELINES / "astar.c")
    heading("Map", "Baseline", *(f"`{solver}`" for solver in MAP_SOLVERS))
    all_maps = []
    for grid in grids:
        theirs, ours, lines = measure(baseline, grid)
        all_maps.append([theirs / each for each in ours])
        cells = list(map(ratio, all_maps[-1]))
        for place, line in enumerate(lines[1:], 1):
            seconds = line["prepare_ns"]["median"] * line["mazes"] / 1e9
            cells[place] += f" ({seconds:.2g} s, {line['prepared_bytes'] / 2**20:.0f} MiB)"
        tell(f"`{grid.stem}`", duration(theirs), *cells)
    tell("Geometric mean", "", *(ratio(statistics.geometric_mean(each)) for each in zip(*all_maps)))


def bench_map(*words: object) -> list[dict[str, Any]]:
    lines = bench("--paths", "--solvers", ",".join(MAP_SOLVERS), *words)
    return [lines[solver] for solver in MAP_SOLVERS]


def first_passes(baseline: str, grid: Path) -> MapTimes:
    theirs = time_random_queries(baseline, grid, Path("random.scen"))
    lines = bench_map("random.scen", "--map", grid)
    return theirs, [line["first_ns"]["median"] for line in lines], lines


def repeated_passes(baseline: str, grid: Path) -> MapTimes:
    """The baseline runs before and after, and each counts at its fastest round."""
    before = last_number(output(baseline, grid, f"{grid}.scen"))
    lines = bench_map(f"{grid}.scen")
    after = last_number(output(baseline, grid, f"{grid}.scen"))
    return min(before, after), [line["solve_ns"]["min"] for line in lines], lines


def entry(grids: list[Path]) -> None:
    """Each solver's time as a competition entry, over its time built in."""
    for solver in MAP_SOLVERS:
        os.rename(with_library("entry", f'-DSOLVER="{solver}"'), f"as-{solver}")
    heading("Map", "Busy processes", *(f"`{solver}`" for solver in MAP_SOLVERS))
    for grid, neighbours in itertools.product(grids, (0, 4)):
        busy = [subprocess.Popen(["sh", "-c", "while :; do :; done"]) for _ in range(neighbours)]
        try:
            cells = []
            for solver in MAP_SOLVERS:
                words = f"{grid}.scen", "--paths", "--solvers", solver, "--gppc", f"as-{solver}"
                own, wrapped = (line["first_ns"]["median"] for line in bench(*words).values())
                cells.append(f"{wrapped / own:.2f}x")
        finally:
            for process in busy:
                process.kill()
                process.wait()
        tell(f"`{grid.stem}`", str(neighbours), *cells)


def proofs(grids: list[Path]) -> None:
    """The baseline and the referee take turns, and each counts at its least CPU time."""
    Path("astar_cpu.c").write_text(
        "#define _POSIX_C_SOURCE 200809L\n#include <time.h>\n#undef CLOCK_MONOTONIC\n"
        f'#define CLOCK_MONOTONIC CLOCK_PROCESS_CPUTIME_ID\n#include "{BASELINES}/astar.c"\n'
    )
    programs = compiled(Path("astar_cpu.c")), with_library("proofs")
    heading("Map", "Baseline", "A proof", "Proof over baseline")
    ratios = []
    for grid in grids:
        turns = [
            [last_number(output(program, grid, f"{grid}.scen")) for program in programs]
            for _ in range(TURNS)
        ]
        theirs, ours = (min(turn[i] for turn in turns) for i in range(2))
        ratios.append(ours / theirs)
        tell(f"`{grid.stem}`", duration(theirs), duration(ours), f"{ratios[-1]:.2f}x")
    tell("Geometric mean", "", "", f"{statistics.geometric_mean(ratios):.2f}x")


def generated(family: str, size: int, count: int) -> list[str]:
    files = [f"{family}-{size}-{seed}.txt" for seed in range(count)]
    for seed, file in enumerate(files):
        output(PROGRAM, "gen", family, "--size", size, "--seed", seed, "-o", file)
    return files


def scale() -> None:
    heading("Family", "Time a cell, large over small", "Bytes a cell")
    program = with_library("scale")
    for family in "puzzle", "field", "ice":
        (small, _), (large, memory) = (
            [float(word) / side**2 for word in output(program, family, side).split()]
            for side in (1001, 10001)
        )
        tell(f"`{family}`, 1001 to 10001", ratio(large / small), f"{memory:.1f}")
    small, large = (
        text_to_answer(bench("--solvers", "fast", *generated("risk", side, count))["fast"])
        / side**2
        for side, count in ((500, 8), (5000, 1))
    )
    tell("`risk`, 500 to 5000", ratio(large / small), "")


def lead_over_dijkstra(*words: object) -> float:
    lines = bench("--solvers", "dijkstra,fast", "--seconds", 0.03, *words)
    return text_to_answer(lines["dijkstra"]) / text_to_answer(lines["fast"])


def weights() -> None:
    """Grids that are awkward for the flood, the ring of buckets, or both."""
    side, chance = 301, random.Random(1)
    spiral = Path(*generated("trap-spiral", side, 1)).read_text().split()
    shapes: dict[str, Callable[[int, int, int], bool]] = {
        "open": lambda x, y, width: True,
        "snake": lambda x, y, width: y % 2 == 0 or x == (width - 1) * (y % 4 == 1),
        "spiral": lambda x, y, width: spiral[y][x] != "#",
    }
    heading("Weights", *shapes, "open, `moves=8`", "snake, `moves=8`")
    for least, most in (1, 1), (15, 15), (1, 15), (1, 1000), (1, 65535), (65535, 65535):
        cells = []
        for shape, moves in [(shape, 4) for shape in shapes] + [("open", 8), ("snake", 8)]:
            width, is_open = side if moves == 4 else 101, shapes[shape]
            rows = (
                [chance.randint(least, most) * is_open(x, y, width) for x in range(width)]
                for y in range(width)
            )
            Path("grid.csv").write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
            flags = ["--rules", "weighted", "--set", f"moves={moves}"]
            if shape == "spiral":
                flags += ["--from", f"1,{side - 2}", "--to", f"{side // 2 + 1},{side // 2 + 1}"]
            cells.append(ratio(lead_over_dijkstra("grid.csv", *flags)))
        tell(f"{least} to {most}", *cells)


def families() -> None:
    heading("Rules", "Least lead over `dijkstra`", "On")
    listed = map(json.loads, output(PROGRAM, "list", "--json").splitlines())
    own_rules = {line["name"]: line["rules"][0] for line in listed if line["kind"] == "family"}
    for rules in "reindeer", "ice", "grid4", "octile", "weighted":
        ratios = {}
        source = "reindeer" if rules in ("grid4", "octile") else rules
        for family in (name for name, own in own_rules.items() if own == source):
            for size, count in (141, 8), (1001, 1):
                files = generated(family, size, count)
                ratios[f"`{family}` {size}"] = lead_over_dijkstra("--rules", rules, *files)
        worst = min(ratios, key=ratios.__getitem__)
        tell(f"`{rules}`", ratio(ratios[worst]), worst)


def search(solver: str, rules: str, size: int, seed: int) -> dict[str, Any]:
    flags = "--solver", solver, "--rules", rules, "--size", size, "--seed", seed, "--json"
    found: dict[str, Any] = json.loads(output(PROGRAM, "worst", *flags))
    return found


def worst() -> None:
    """How far the search outdoes chance, and how `fast` fares on its own worst mazes."""
    seeds = 1, 2, 3
    heading("The worst maze over the hardest random one", *(f"Seed {seed}" for seed in seeds))
    for solver, rules, size in ("dfs", "ice", 7), ("dfs-memo", "ice", 12), ("bfs", "reindeer", 21):
        lines = [search(solver, rules, size, seed) for seed in seeds]
        multiples = (ratio(line["work"] / line["random"]) for line in lines)
        tell(f"`{solver}`, `{rules}`, {size}x{size}", *multiples)
    sizes = 65, 129, 257
    heading("`fast` over `dijkstra` on its worst maze", *map(str, sizes))
    for rules in "reindeer", "ice", "grid4", "octile", "weighted":
        mazes = [search("fast", rules, size, 1)["maze"] for size in sizes]
        tell(f"`{rules}`", *(ratio(lead_over_dijkstra("--rules", rules, maze)) for maze in mazes))


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def harness() -> None:
    heading("Work", "Measured")
    count, solvers = 100000, "bfs,dijkstra,astar,fast"
    for flags in map(str.split, ["", "--rules reindeer"]):
        before = processor_seconds()
        output(PROGRAM, "check", "--random", count, "--size", 15, "--solvers", solvers, *flags)
        rate = count / (processor_seconds() - before)
        tell(" ".join(["check --random, 15x15", *flags]), f"{rate:,.0f} a second per core")
    Path("empty.c").write_text("int main(void) { return 0; }\n")
    commands = [
        compiled(Path("empty.c")),
        shlex.join([str(PROGRAM), "solve", *generated("puzzle", 141, 1)]),
    ]
    ratios = []
    for turn in range(15):
        output(
            "hyperfine", "-N", "--warmup=20", "--runs=100", "--export-json=times.json", *commands
        )
        empty, ours = json.loads(Path("times.json").read_text())["results"]
        ratios.append(ours["median"] / empty["median"])
    tell("a whole solve process over an empty one", f"{statistics.median(ratios):.2f}x")


def calls() -> None:
    """The same function on the same 300 ice mazes, in one process and in a process for each."""
    heading("Work", "Measured")
    for name, runs, ending in [
        ("ice.py", "python3", "print(solve(open(0).read()))"),
        ("ice.js", "node", "console.log(JSON.stringify(solve(fs.readFileSync(0, 'utf8'))))"),
    ]:
        source = PROGRAM.parents[1] / "examples" / name
        start = "const fs = require('fs');\n" if runs == "node" else ""
        Path(name).write_text(start + source.read_text() + ending)
        seconds = []
        for flags in ("--cmd", f"{runs} {name}"), ("--call", f"{source}:solve"):
            before = time.monotonic()
            output(PROGRAM, "check", "--rules", "ice", *flags)
            seconds.append(time.monotonic() - before)
        figure = f"{seconds[0] / seconds[1]:.1f}x ({seconds[1]:.2f} s)"
        tell(f"check --call over --cmd, {name}", figure)


def seconds_to_solve(program: object, rules: str) -> float:
    before = processor_seconds()
    output(program, "solve", "input.txt", "--rules", rules)
    return processor_seconds() - before


def scripts() -> None:
    heading("Both parts of", "CPU time over the older release's")
    older = os.environ["OLDER_MAZEBENCH"]
    valleys = [("blizzard", size) for size in ("102x37", "122x27", "152x22")]
    for name, size in [*valleys, ("crucible", "141")]:
        Path("input.txt").write_text(output(PROGRAM, "gen", name, "--size", size))
        shares = [seconds_to_solve(PROGRAM, name) / seconds_to_solve(older, name) for _ in range(9)]
        tell(f"`{name}`, {size}", f"{statistics.median(shares):.2f}")


def main() -> None:
    grids = [Path(word).resolve() for word in sys.argv[1:] if word.endswith(".map")]
    parts: dict[str, Callable[[], None]] = {
        part.__name__: part
        for part in (text, scale, families, weights, worst, harness, calls, scripts)
    }
    parts["maps"] = lambda: map_table(grids or generated_maps(), first_passes)
    parts["repeats"] = lambda: map_table(grids or generated_maps(), repeated_passes)
    parts["entry"] = lambda: entry(grids or generated_maps())
    parts["proofs"] = lambda: proofs(grids or generated_maps())
    names = [word for word in sys.argv[1:] if not word.endswith(".map")] or ["maps"] * bool(grids)
    if not set(names) <= set(parts):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in dict.fromkeys(names or ["text", "maps"]):
            parts[name]()


if __name__ == "__main__":
    main()
