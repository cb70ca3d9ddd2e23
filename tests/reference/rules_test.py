"""The built-in rules against the reference, on random mazes that the product did not make."""

import itertools
import json
import random
import unittest

import oracle
import puzzles
from answers import FIELDS, AnswerCase, flags_for

COUNT = 1000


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


class Rules(AnswerCase):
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

    def test_weights_match_the_reference_under_every_setting(self):
        rng = random.Random(2)
        settings = itertools.product([4, 8], ["never", "one", "any"], [False, True])
        for folder, (moves, corners, has_ends) in enumerate(settings):
            given = dict(moves=moves, corners=corners)
            given.update({"from": "2,1", "to": "0,2"} if has_ends else {})
            grids = {f"{folder}/{i}.txt": terrain(rng, 1 + 2 * has_ends) for i in range(COUNT // 2)}
            for name, grid in grids.items():
                self.write(name, grid)
            expected = {
                name: puzzles.weighted(grid, *given.values()) for name, grid in grids.items()
            }
            solvers = "dijkstra-bidirectional,astar,fast"
            lines = self.solve("weighted", solvers, folder, *flags_for(given))
            self.assertEqual(len(lines), 3 * len(grids))
            for line in lines:
                answer = line["cost" if moves == 4 else "length"]
                self.assertAlmostEqual(answer, expected[line["file"]], 5, line)


unittest.main()
