"""Against outside data and an independent oracle, in the folder that MAZEBENCH_EXTRAS names."""

import csv
import itertools
import json
import os
import random
import sys
import unittest
from pathlib import Path

from drive import ROOT, Case, lines_of, skip_all

EXTRAS = Path(os.environ.get("MAZEBENCH_EXTRAS", ROOT.parent / "shared"))
if not (EXTRAS / "oracle.py").exists():
    skip_all(f"there is no outside data in {EXTRAS}")
sys.path.insert(0, str(EXTRAS))
import oracle  # noqa: E402
import puzzles  # noqa: E402

COUNT = 1000
FIELDS = dict(
    reindeer=["cost", "tiles"], ice=["moves", "distance"], grid4=["cost"], octile=["length"]
)


def scattered(rng, rules):
    width, height, walls = rng.randint(2, 16), rng.randint(1, 16), rng.random() * 0.4
    floor = "        x" if rules == "ice" else "."
    tiles = ["#" if rng.random() < walls else rng.choice(floor) for _ in range(width * height)]
    start, end = rng.sample(range(width * height), 2)
    tiles[start], tiles[end] = "S", "E"
    rows = ["".join(tiles[y * width : (y + 1) * width]) for y in range(height)]
    if rng.random() < 0.5:
        rows = ["#" * (width + 2)] + [f"#{row}#" for row in rows] + ["#" * (width + 2)]
    return "\n".join(rows) + "\n"


def terrain(rng, least_side):
    width, height = rng.randint(least_side, 12), rng.randint(least_side, 12)
    heaviest, walls = rng.choice([1, 9, 9, 100, 65535]), rng.random() * 0.4
    rows = [
        [0 if rng.random() < walls else rng.randint(1, heaviest) for _ in range(width)]
        for _ in range(height)
    ]
    if heaviest <= 9:
        return "".join("".join(map(str, row)) + "\n" for row in rows)
    if width > 1 and rng.random() < 0.5:
        return "".join(",".join(map(str, row)) + "\n" for row in rows)
    return json.dumps(rows)


class Outside(Case):
    def solve(self, rules, solvers, *more):
        tiles = ["--tiles"] if rules == "reindeer" else []
        return lines_of(
            self.mb("solve", "--rules", rules, "--solver", solvers, "--json", *tiles, *more)
        )

    def test_every_solver_that_finishes_gives_the_listed_answers(self):
        solvers = "dfs,dfs-sorted,dfs-memo,bfs-per-path,bfs,dijkstra-scan,dijkstra,astar,fast"
        with open(EXTRAS / "cases/answers.tsv") as table:
            for case in csv.DictReader(table, delimiter="\t"):
                lines = self.solve(
                    case["rules"], solvers, "--timeout", 0.2, EXTRAS / "cases" / case["file"]
                )
                finished = [line for line in lines if line["status"] in ("solved", "unsolvable")]
                self.assertGreaterEqual(len(finished), 5)
                for line in finished:
                    answer = [str(line[field]).lower() for field in FIELDS[case["rules"]]]
                    self.assertEqual(answer, [case["first"], case["second"]], line)

    def test_the_main_solvers_match_the_oracle(self):
        rng = random.Random(1)
        for rules, fields in FIELDS.items():
            mazes = {f"{rules}/{i}.txt": scattered(rng, rules) for i in range(COUNT)}
            for name, maze in mazes.items():
                self.write(name, maze)
            expected = {name: oracle.RULES[rules](maze) for name, maze in mazes.items()}
            lines = self.solve(rules, "bfs,dijkstra,astar,fast", rules)
            self.assertEqual(len(lines), 4 * COUNT)
            for line in lines:
                answer = expected[line["file"]]
                self.assertEqual(line["status"], "solved" if answer else "unsolvable", line)
                for field, value in zip(fields, answer or []):
                    self.assertAlmostEqual(line[field], value, 6, line)

    def test_every_file_in_another_format_gives_the_listed_answer(self):
        with open(EXTRAS / "cases/formats/answers.tsv") as table:
            for case in csv.DictReader(table, delimiter="\t"):
                flags = [] if case["flags"] == "-" else case["flags"].split()
                line = self.last("solve", EXTRAS / "cases/formats" / case["file"], *flags)
                answer = line.get("cost", line.get("length"))
                self.assertEqual("none" if answer is None else f"{answer:.7g}", case["answer"])

    def test_weights_match_the_reference_under_every_setting(self):
        rng = random.Random(2)
        settings = itertools.product(["4", "8"], ["never", "one", "any"], [False, True])
        for folder, (moves, corners, has_ends) in enumerate(settings):
            given = dict(moves=moves, corners=corners)
            flags = ["--set", f"moves={moves}", "--set", f"corners={corners}"]
            if has_ends:
                given.update({"from": "2,1", "to": "0,2"})
                flags += ["--from", "2,1", "--to", "0,2"]
            grids = {f"{folder}/{i}.txt": terrain(rng, 1 + 2 * has_ends) for i in range(COUNT // 2)}
            for name, grid in grids.items():
                self.write(name, grid)
            expected = {name: puzzles.weighted(grid, **given)[0] for name, grid in grids.items()}
            lines = self.solve("weighted", "dijkstra-bidirectional,astar,fast", folder, *flags)
            self.assertEqual(len(lines), 3 * len(grids))
            for line in lines:
                answer = line["cost" if moves == "4" else "length"]
                self.assertAlmostEqual(answer, expected[line["file"]], 5, line)

    def test_all_public_scenarios_pass_and_only_battleground_is_at_fault(self):
        files = sorted((EXTRAS / "cases/movingai").glob("*.scen"))
        result = self.mb("check", *files, "--solvers", "astar,fast,fast-prepared", "--json")
        queries = sum(len(file.read_text().strip().splitlines()) - 1 for file in files)
        self.assertEqual([line["right"] for line in lines_of(result)[:-1]], [queries] * 3)
        warnings = [line for line in result.stderr.splitlines() if "at fault" in line]
        self.assertEqual(["battleground.map.scen:" in line for line in warnings], [True] * 9)


unittest.main()
