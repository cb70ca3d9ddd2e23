"""A check draws all that a puzzle allows, and nothing that it forbids."""

import hashlib
import json
import shlex
import unittest

from drive import PUZZLE_SERVER, PYTHON, ROOT, UNAIMED, UNHURRIED, Case
from puzzles import near, tiles

# A solver that logs its arguments. Its `answer` is one of those below, and may use the reference.
MODULE = """
import json, sys
sys.path.insert(0, {reference!r})
from puzzles import *

def f(*arguments):
    with open({log!r}, "a") as log:
        print(json.dumps(arguments), file=log)
    return answer(*arguments)

{answer}
"""
BREACH = "def answer(m, k=1): return breach(json.dumps(m), k=k)[0]"
EARLY_SHORTCUT = """
def answer(m, k):
    grid, todo = numbers(json.dumps(m)), [((0, 0), k, 0)]
    seen = set()
    for at, left, steps in todo:
        rest = sum(max(grid)) - sum(at)
        if left >= rest - 1:
            return steps + rest
        for state in ((cell, left - grid[cell]) for cell in near(grid, at)):
            if state[1] >= 0 and state not in seen:
                seen.add(state)
                todo.append((*state, steps + 1))
"""
KEYS = "def answer(rows): return keys(json.dumps(rows))[0]"
ONE_ROUTE = """
def answer(rows):
    grid = {cell: tile for cell, tile in tiles(json.dumps(rows)).items() if tile != "#"}
    def routes(start):
        found, todo = {start: (0, frozenset())}, [start]
        for at in todo:
            for cell in near(grid, at):
                if cell not in found:
                    door = {grid[cell].lower()} if grid[cell].isupper() else set()
                    found[cell] = found[at][0] + 1, found[at][1] | door
                    todo.append(cell)
        return {grid[cell]: route for cell, route in found.items() if grid[cell].islower()}
    table = {tile: routes(cell) for cell, tile in grid.items() if tile == "@" or tile.islower()}
    def edges(state):
        for key, (steps, doors) in table[state[0]].items():
            if doors <= set(state[1]) and key not in state[1]:
                yield (key, "".join(sorted(state[1] + key))), steps
    return cheapest({("@", ""): 0}, edges, lambda state: len(state[1]) == len(table) - 1)
"""
KING = """
def answer(m):
    n = len(m)
    grid = {(x, y) for x in range(n) for y in range(n) if not m[y][x]}
    moves = [step for step in [*HEADINGS, *DIAGONALS] if step != %s]
    edges = lambda at: [(cell, 1) for cell in near(grid, at, moves)]
    return cheapest({(0, 0): 1}, edges, (n - 1, n - 1).__eq__)
"""
KING_RULES = """return {
  tiles = "01", walls = "1", arguments = "matrix", %s
  moves = { "east", "south", "west", "north", "south-east", "south-west", "north-west",
            "north-east" },
  starts = function(maze) return maze[0][0] == 0 and { { 0, 0, cost = 1 } } or {} end,
  step = function(maze, move, x, y)
    if maze[y + move.dy][x + move.dx] == 0 then return 1, x + move.dx, y + move.dy end
  end,
  is_goal = function(maze, x, y) return x == maze.width - 1 and y == maze.height - 1 end,
  examples = { { text = "[[0,0,0],[1,1,0],[1,1,0]]", answers = { 4 } } },
}"""
WALK_RULES = """return {
  tiles = ".#SE", walls = "#", arguments = "rows", %s
  starts = function(maze) local x, y = maze:find("S"); return { { x, y } } end,
  step = function(maze, move, x, y)
    local tile = maze[y + move.dy][x + move.dx]
    if tile and tile ~= "#" then return 1, x + move.dx, y + move.dy end
  end,
  is_goal = function(maze, x, y) return maze[y][x] == "E" end,
}"""
WALK = """
def answer(rows, *_):
    grid = {cell: tile for cell, tile in tiles(json.dumps(rows)).items() if tile != "#"}
    edges = lambda at: [(cell, 1) for cell in near(grid, at)]
    return cheapest({at: 0 for at in grid if grid[at] == "S"}, edges, lambda at: grid[at] == "E")
"""
SUM_RULES = """return {
  tiles = { 0, 100000 }, arguments = "matrix", %s
  starts = function() return { { 0, 0 } } end,
  step = function(maze, move, x, y)
    return maze[y + move.dy][x + move.dx], x + move.dx, y + move.dy
  end,
  is_goal = function(maze, x, y) return x == maze.width - 1 and y == maze.height - 1 end,
}"""
SUM = """
def answer(m):
    grid = numbers(json.dumps(m))
    edges = lambda at: [(cell, grid[cell]) for cell in near(grid, at)]
    return cheapest({(0, 0): 0}, edges, max(grid).__eq__)
"""
FROM_ZERO = """promises = {
  { breach = "does not start with 0", holds = function(maze) return maze[0][0] == 0 end } },"""
ROOM = "#######\n#S..#.#\n#.#...#\n#..#.E#\n#######\n"
# Of what 1.1 generated, for the puzzles whose checks now draw otherwise.
HASHES = {"breach": "f2f130835707", "keys": "7e56d731ce63", "portals": "8db232d67165"}


def is_walled(rows):
    return set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) == {"#"}


class DrawingCase(Case):
    def solver(self, answer):
        log, reference = self.here / self.write("calls", ""), str(ROOT / "tests/reference")
        self.write("f.py", MODULE.format(reference=reference, log=str(log), answer=answer))
        return "--call", "f.py:f"

    def check(self, rules, answer, *flags, status=0):
        """The summary. Then `self.asked` has the arguments of each call."""
        flags = "--rules", rules, *self.solver(answer), *flags, *UNHURRIED
        summary = self.last("check", *flags, status=status)
        self.asked = [json.loads(line) for line in self.read("calls").splitlines()]
        self.grids = [arguments[0] for arguments in self.asked]
        return summary


class Smallest(DrawingCase):
    def test_a_failure_on_one_tile_is_found_and_repeated(self):
        found = self.check("breach", BREACH + " or None", "--random", 20, status=1)
        self.assertEqual(json.loads(self.read(found["counterexample"])), [[0]])
        self.mb(*shlex.split(found["repeat"])[1:], status=1)

    def test_all_are_asked_where_they_are_few(self):
        self.assertEqual(self.check("breach", BREACH, "--random", 300, *UNAIMED)["checked"], 300)
        for grid in ([[0, 1, 0]], [[0], [1], [0]], [[0, 1], [1, 0]], [[0, 1, 1, 0]], [[0], [0]]):
            self.assertIn(grid, self.grids)

    def test_a_size_or_real_inputs_leave_them_out(self):
        for flags in ["--size", 6], ["--real"]:
            self.check("breach", BREACH, "--random", 30, *flags)
            self.assertGreaterEqual(min(map(len, self.grids)), 5)

    def test_plain_mazes_begin_with_two_tiles(self):
        self.check("grid4", WALK, "--args", "rows", "--random", 100)
        self.assertIn(["SE"], self.grids)

    def test_a_square_file_keeps_them_square(self):
        like = self.write("like.json", "[[0,1,0],[0,1,0],[0,0,0]]")
        self.check("breach", BREACH, "--like", like, "--random", 100)
        small = {(len(grid), len(grid[0])) for grid in self.grids if len(grid) < 5}
        self.assertEqual(small, {(1, 1), (2, 2), (3, 3)})


class Settings(DrawingCase):
    def test_k_varies_within_its_range(self):
        self.check("breach", BREACH, "--random", 100)
        self.assertGreater(len({k for _, k in self.asked}), 15)
        self.assertTrue(all(1 <= k <= len(m) * len(m[0]) for m, k in self.asked))

    def test_a_flag_fixes_it_even_at_its_usual_value(self):
        for k in 1, 3:
            self.check("breach", BREACH, "--random", 30, "--set", f"k={k}")
            self.assertEqual({asked[1] for asked in self.asked}, {k})

    def test_a_solver_that_is_not_told_it_gets_the_usual_one(self):
        self.check("breach", BREACH, "--random", 40, "--args", "matrix")
        self.mb("check", "--rules", "breach", "--serve", PUZZLE_SERVER, "--random", 40)

    def test_a_command_is_told_it_by_a_word_or_in_its_file(self):
        ignores_k = f"{PYTHON} {ROOT}/tests/reference/puzzles.py breach"
        like = self.write("like.txt", "grid = [[0,1,0],[0,1,0]], k = 1\n")
        flags = "check", "--rules", "breach", "--random", 16, "--no-shrink", "--cmd"
        self.mb(*flags, f"{ignores_k} k={{k}}")
        self.mb(*flags, f"{ignores_k} # {{k}}", status=1)
        self.mb(*flags, f"grep -o '\\[.*\\]' | {ignores_k}", "--like", like, status=1)

    def test_a_counterexample_keeps_the_k_that_fails(self):
        found = self.check("breach", EARLY_SHORTCUT, status=1)
        k = found["first_failure"].partition(" with k=")[2]
        self.assertIn(f" --set k={k} ", found["repeat"])
        self.mb(*shlex.split(found["repeat"])[1:], status=1)

    def test_a_script_that_says_nothing_has_it_near_the_usual_value(self):
        rules = self.write("a.lua", WALK_RULES % 'marks = "SE", settings = { n = 2 },')
        self.check(rules, WALK, "--args", "rows,n", "--random", 60)
        self.assertEqual({n for _, n in self.asked}, {1, 2, 3, 4})


class Catalogue(DrawingCase):
    def test_only_merely_legal_keys_lack_an_answer(self):
        found = self.check("keys", KEYS + " or 99", "--no-shrink", "--random", 100, status=1)
        self.assertEqual(found["wrong_on_real"], 0)

    def test_a_real_file_keeps_every_grid_walled_and_solvable(self):
        like = "--like", self.gen("input.txt", "keys", 21)
        strict = KEYS.replace("[0]", "[0] + 0")
        self.check("keys", strict, *like, "--random", 100)
        self.assertTrue(all(map(is_walled, self.grids)))
        self.check("keys", KEYS, *like, "--random", 20, "--anywhere")
        self.assertFalse(all(map(is_walled, self.grids)))

    def test_keys_have_several_routes_unless_they_are_real(self):
        found = self.check("keys", ONE_ROUTE, "--no-shrink", "--random", 100, status=1)
        self.assertEqual(found["wrong_on_real"], 0)
        self.assertGreaterEqual(found["wrong"], 4)

    def test_portals_keep_the_statement(self):
        answer = "def answer(rows): return portals(json.dumps(rows))[0]"
        self.check("portals", answer, "--args", "rows", "--random", 40)
        reversed_pairs = 0
        for rows in self.grids:
            grid, labels = tiles(json.dumps(rows)), {}
            for (x, y), tile in grid.items():
                if not tile.isupper():
                    continue
                self.assertNotIn("#", [grid[cell] for cell in near(grid, (x, y))])
                is_outer = min(x, y, len(rows[0]) - 1 - x, len(rows) - 1 - y) < 2
                for cell in near(grid, (x, y), [(1, 0), (0, 1)]):
                    if grid[cell].isupper():
                        labels.setdefault(tile + grid[cell], []).append(is_outer)
            self.assertEqual([labels.pop("AA"), labels.pop("ZZ")], [[True], [True]])
            self.assertEqual({tuple(sorted(ends)) for ends in labels.values()}, {(False, True)})
            edges = (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows])
            self.assertTrue(all(any(map(str.isupper, edge)) for edge in edges))
            reversed_pairs += any(label[::-1] in labels for label in labels)
        self.assertGreater(reversed_pairs, 5)

    def test_gen_keeps_its_bytes(self):
        for puzzle, expected in HASHES.items():
            grids = [
                self.mb("gen", puzzle, "--size", size, "--seed", seed, *flags).stdout
                for seed, size in enumerate(["3", "9x7", "30"])
                for flags in ([], ["--anywhere"], ["--unsolvable"])
            ]
            self.assertEqual(hashlib.sha256("".join(grids).encode()).hexdigest()[:12], expected)


class WithoutGenerate(DrawingCase):
    def test_a_right_solver_may_rely_on_the_example(self):
        self.check(self.write("king.lua", KING_RULES % ""), KING % None, "--random", 100)
        self.assertTrue(all(len(m) == len(m[0]) and m[0][0] == m[-1][-1] == 0 for m in self.grids))

    def test_a_move_that_only_corridors_need_is_missed(self):
        rules = self.write("king.lua", KING_RULES % "")
        found = self.check(rules, KING % "(-1, -1)", status=1)
        grid = json.loads(self.read(found["counterexample"]))
        self.assertEqual(len(grid), len(grid[0]))

    def test_the_smallest_keep_to_the_example_too(self):
        rules = self.write("king.lua", KING_RULES % "least_size = { 1, 1 },")
        self.check(rules, KING % None, "--random", 100)
        self.assertIn([[0]], self.grids)
        self.assertIn([[0, 1], [1, 0]], self.grids)

    def test_small_examples_are_asked_and_one_of_one_tile_is_no_pattern(self):
        script = KING_RULES.replace("{ 4 } } }", '{ 4 } }, { text = "[[0]]", answers = { 1 } } }')
        self.check(self.write("king.lua", script % ""), KING % None, "--random", 100)
        self.assertIn([[0]], self.grids)
        self.assertIn([[0, 0, 0], [1, 1, 0], [1, 1, 0]], self.grids)
        self.assertTrue(all(len(m) == len(m[0]) for m in self.grids))

    def test_a_pair_of_letters_stays_a_pair(self):
        example = "examples = { { answers = { 6 }, text = [[\n%s]] } }," % ROOM
        script = WALK_RULES % example.replace("#.#...#", "#T#.T.#")
        self.check(self.write("walk.lua", script.replace(".#SE", ".#SET")), WALK, "--random", 40)
        self.assertEqual({"".join(rows).count("T") for rows in self.grids}, {2})

    def test_border_marks_and_path_come_from_an_example_or_a_file(self):
        example = "examples = { { answers = { 6 }, text = [[\n%s]] } }," % ROOM
        like = "--like", self.write("room.txt", ROOM)
        for fields, flags in (example, ()), ("", like):
            rules = self.write("a.lua", WALK_RULES % fields)
            needs_path = WALK.replace("return cheapest", "return 0 + cheapest")
            self.check(rules, needs_path, *flags, "--random", 300)
            for rows in self.grids:
                self.assertTrue(is_walled(rows) and rows[1][1] + rows[-2][-2] == "SE", rows)
                self.assertEqual(sorted(filter(str.isalpha, "".join(rows))), ["E", "S"])

    def test_one_program_s_file_is_no_pattern_for_the_next(self):
        rules = self.write("a.lua", WALK_RULES % 'marks = "SE",')
        self.solver(WALK)
        self.write("room.txt", ROOM)
        first = "[command first]\ncall = f.py:f\nlike = room.txt\n"
        suite = self.write("class.ini", first + "[command second]\ncall = f.py:f\n")
        self.mb("check", suite, "--rules", rules, "--random", 10)
        last = json.loads(self.read("calls").splitlines()[-1])
        self.assertFalse(is_walled(last[0]), last)

    def test_habits_are_kept(self):
        habits = """marks = "SE", habits = { "square", "walled", "solvable",
            { breach = "has S low down", holds = function(maze)
                return select(2, maze:find("S")) < 3 end } },"""
        self.check(self.write("a.lua", WALK_RULES % habits), WALK, "--random", 40)
        for rows in self.grids:
            self.assertTrue(is_walled(rows) and len(rows) == len(rows[0]), rows)
            self.assertIn("S", rows[1] + rows[2])

    def test_a_range_of_marks_counts_for_more_than_the_example(self):
        fields = (
            "marks = { S = 1, E = { 1, 3 } }, examples = { { answers = { 6 }, text = [[\n%s]] } },"
        )
        self.check(self.write("a.lua", WALK_RULES % (fields % ROOM)), WALK, "--random", 40)
        self.assertEqual({"".join(rows).count("E") for rows in self.grids}, {1, 2, 3})

    def test_a_promised_corner_is_kept_and_numbers_have_corridors(self):
        like = "--like", self.write("in.json", "[[0,7,3],[5,1,9]]")
        self.check(self.write("a.lua", SUM_RULES % FROM_ZERO), SUM, *like, "--random", 60)
        self.assertTrue(any({*sum(m, [])} == {0, 1, 100000} for m in self.grids))

    def test_when_most_grids_fail_one_is_shown(self):
        rules = self.write("a.lua", WALK_RULES % 'marks = "SE",')
        for wrong, is_asked in ("len(rows) > 7", True), ("len(rows) == 9", False):
            answer = WALK.replace("return cheapest", f"return 1 / 0 if {wrong} else cheapest")
            told = self.mb("check", "--rules", rules, *self.solver(answer), "--no-shrink", status=1)
            self.assertEqual("Is this a legal input?" in told.stdout, is_asked)


class AfterAFailure(DrawingCase):
    def shrunk(self, fields, *flags):
        rules = self.write("a.lua", SUM_RULES % fields)
        wrong = SUM.replace("return cheapest", "return 1 + cheapest")
        like = "--like", self.write("like.json", "[[0,4321,1,1],[5,1,1,1],[1,1,1,1]]")
        found = self.check(rules, wrong, *like, *flags, status=1)
        grid = json.loads(self.read(found["counterexample"]))
        return len(grid[0]), len(grid)

    def test_the_least_size_is_kept(self):
        self.assertEqual(self.shrunk("least_size = { 4, 3 },", "--random", 8), (4, 3))

    def test_a_script_may_fail_on_smaller_grids(self):
        fields = """read = function(maze) assert(maze.width > 1 and maze.height > 1) end,
            generate = function(w, h) assert(w > 4) return grid(w, h, w) end,"""
        self.assertEqual(self.shrunk(fields, "--random", 8), (2, 2))

    def test_a_script_may_draw_no_other_grid(self):
        fields = """promises = { { breach = "is random", holds = function(maze)
            return maze.width > 6 or maze[0][1] == 4321 end } },"""
        self.assertEqual(self.shrunk(fields, "like.json", "--random", 0, "--no-shrink"), (4, 3))


unittest.main()
