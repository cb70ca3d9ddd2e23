"""A script's numbers may be large or negative, and so may those of a matrix under --against."""

import json
import random
import unittest

from drive import PYTHON, UNHURRIED, Case, lines_of

BILLION = 10**9
# A walk to the east and the south pays the size of each number that it enters.
SCRIPT = """
local rules = {{ tiles = {{ {least}, {most} }}, moves = {{ "east", "south" }}, {more} }}
function rules.starts() return {{ {{ 0, 0 }} }} end
function rules.step(maze, move, x, y)
  x, y = x + move.dx, y + move.dy
  if maze[y][x] then return math.abs(maze[y][x]), x, y end
end
function rules.is_goal(maze, x, y) return x == maze.width - 1 and y == maze.height - 1 end
return rules
"""
SOLVER = """
import json, sys

def f(grid):
    with open({log!r}, "a") as log:
        print(json.dumps(grid), file=log)
    best = {{}}
    for y, row in enumerate(grid):
        for x, tile in enumerate(row):
            before = [best[at] for at in ((x - 1, y), (x, y - 1)) if at in best]
            best[x, y] = min(before) + {price} if before else 0
    return best[x, y]

if __name__ == "__main__":
    print(f(json.load(sys.stdin)))
"""
GRID = [[0, -BILLION, 70000], [-3, BILLION, -65536], [-BILLION, 5, -1]]
COST = BILLION + 9
EXAMPLE = 'examples = { { text = "[[0,-3],[4,2]]", answers = { 5 } } }'


def as_rows(grid, between):
    return "".join(between.join(map(str, row)) + "\n" for row in grid)


def numbers_of(grid):
    return [tile for row in grid for tile in row]


class WideTiles(Case):
    def rules(self, least=-BILLION, most=BILLION, more=""):
        return "--rules", self.write("wide.lua", SCRIPT.format(least=least, most=most, more=more))

    def solver(self, price="abs(tile)", name="solver.py"):
        return self.write(name, SOLVER.format(price=price, log=str(self.here / "log")))

    def call(self, price, *flags, status):
        words = "--call", self.solver(price) + ":f", "--args", "matrix", *UNHURRIED
        return self.last("check", *words, *flags, status=status)

    def test_the_example_settles_how_a_narrow_file_is_read(self):
        spaced = 'examples = { { text = "0 12\\n4 2\\n", answers = { 6 } } }'
        rules = self.rules(0, 20, spaced)
        for rows, cost in ("2 2\n1 5\n9 1\n", 7), ("15\n12\n", 12), ("123\n456\n", 11):
            solved = self.last("solve", self.write("narrow.txt", rows), *rules)
            self.assertEqual(solved["cost"], cost)

    def test_every_format_is_read(self):
        sized = "3 3\n" + as_rows(GRID, " ")
        for text in json.dumps(GRID), sized, *(as_rows(GRID, between) for between in ", \t;"):
            solved = self.last("solve", "-", *self.rules(), "--verify", input=text)
            self.assertEqual(solved["cost"], COST, text)
        self.assertEqual(self.last("solve", "-", *self.rules(), input="1\n-20\n300\n")["cost"], 320)

    def test_a_number_outside_the_range_is_refused(self):
        for stray in -1001, 1001, 2**32, -(2**64), "--1":
            cause = f":2:3: '{stray}' is not a tile under the wide.lua rules"
            cause += ", which have the numbers -1000 to 1000"
            self.refused(cause, "solve", "-", *self.rules(-1000, 1000), input=f"1,2\n3,{stray}\n")
        self.refused("the least of 'tiles'", "solve", "-", *self.rules(-BILLION - 1, 0), input="0")
        self.refused("the most of 'tiles'", "solve", "-", *self.rules(0, BILLION + 1), input="0")

    def test_gen_covers_the_range_and_all_its_numbers_may_differ(self):
        self.mb("gen", self.rules()[1], "--size", 330, "-o", "grid.txt")
        numbers = {int(word) for word in self.read("grid.txt").replace(",", " ").split()}
        self.assertGreater(len(numbers), 100000)
        self.assertTrue(-BILLION <= min(numbers) < -0.99 * BILLION)
        self.assertTrue(0.99 * BILLION < max(numbers) <= BILLION)
        self.mb("solve", "grid.txt", *self.rules(), "--verify")

    def test_a_function_gets_large_small_and_equal_numbers(self):
        for more in EXAMPLE, 'habits = { "square" }':
            self.write("log", "")
            self.call("abs(tile)", *self.rules(more=more), "--random", 80, status=0)
            grids = [numbers_of(json.loads(line)) for line in self.read("log").splitlines()]
            self.assertLess(min(map(min, grids)), -0.99 * BILLION)
            self.assertGreater(max(map(max, grids)), 0.99 * BILLION)
            self.assertTrue(any(10 < max(map(abs, grid)) < 10**5 for grid in grids))

    def test_shrinking_finds_the_number_nearest_to_zero_that_fails(self):
        found = self.call("abs(max(tile, -654321))", *self.rules(), "--random", 10, status=1)
        numbers = self.read(found["counterexample"]).replace(",", " ").split()
        self.assertEqual(numbers, ["0", "-654322"])

    def test_pictures_spell_the_numbers(self):
        grid = self.write("grid.txt", as_rows(GRID, ","))
        shown = self.mb("solve", grid, *self.rules(), "--show", "--picture", "a.svg").stdout
        rows = [line for line in shown.splitlines() if "1000000000" in line]
        self.assertEqual([row.index("1000000000") for row in rows], [18, 18, 5])
        self.assertIn(">-65536<", self.read("a.svg"))
        self.assertIn("tiles, from -1000000000 to 1000000000", self.read("a.svg"))

    def test_a_worker_solves_them_and_a_report_draws_them(self):
        rules = self.rules()[1]
        suite = f"[suite]\nseconds = 0.001\nrules = {rules}\nsolvers = dijkstra\n"
        suite += f"[own]\nfamily = {rules}\nsizes = 4\npicture = 4\n"
        self.mb("bench", self.write("wide.ini", suite), "--out", "run")
        (self.here / rules).unlink()
        self.mb("report", "run")
        stored = next(each["maze"] for each in self.records("run") if "maze" in each)
        numbers = [int(word) for word in stored.replace(",", " ").split()]
        self.assertIn(f"from {min(numbers)} to {max(numbers)}", self.read("run/report.html"))

    def test_against_takes_a_matrix_of_many_numbers(self):
        draw = random.Random(1).randint
        grid = [[draw(-(10**6), 10**6) for _ in range(100)] for _ in range(100)]
        self.write("grid.txt", json.dumps(grid))
        right, wrong = self.solver(), self.solver("abs(tile) % 2**19", "wrong.py")
        words = "--cmd", f"{PYTHON} {wrong}", "--against", f"{PYTHON} {right}", "--like", "grid.txt"
        found = lines_of(self.mb("check", *words, "--random", 4, "--json", status=1))[-1]
        left = numbers_of(json.loads(self.read(found["counterexample"])))
        self.assertLessEqual(len(left), 4)
        self.assertEqual(min(map(abs, left)), min(map(abs, numbers_of(grid))))


if __name__ == "__main__":
    unittest.main()
