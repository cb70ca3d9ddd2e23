"""Files as people have them, and programs that read such files unmodified."""

import json
import shlex
import unittest

from drive import PYTHON, Case, lines_of

# A program is one of these readers, which set `costs`, `start` and `goal`, and then the search.
CSES = """
rows, columns = map(int, input().split())
grid = {(x, y): tile for y in range(rows) for x, tile in enumerate(input())}
assert len(grid) == rows * columns and set(grid.values()) <= set("#.AB")
costs = {at: 1 for at in grid if grid[at] != "#"}
start, goal = (next(at for at in grid if grid[at] == mark) for mark in "AB")
"""
MATRIX = """
rows = json.load(sys.stdin)
costs = {(x, y): 1 for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == 0}
start, goal = [eval(end) for end in sys.argv[1:]] or [(0, 0), (len(rows[0]) - 1, len(rows) - 1)]
"""
DIGITS = """
rows = open("input.txt").read().split("\\n")
costs = {(x, y): int(tile) for y, row in enumerate(rows) for x, tile in enumerate(row)}
start, goal = (0, 0), (len(rows[0]) - 1, len(rows) - 1)
"""
SEARCH = """
heap, done = [(0, start, [])], set()
while heap and heap[0][1] != goal:
    cost, at, path = heapq.heappop(heap)
    for dx, dy in [] if at in done else STEPS:
        to = at[0] + dx, at[1] + dy
        if to in costs:
            heapq.heappush(heap, (cost + PRICE, to, path + [to]))
    done.add(at)
print(heap[0][SHOWN] if heap else None)
"""
FOUR = [(1, 0), (0, 1), (-1, 0), (0, -1)]
EIGHT = FOUR + [(1, 1), (-1, 1), (1, -1), (-1, -1)]


class Reading(Case):
    def test_spaces_stay_ice_and_the_output_says_what_walking_gives(self):
        maze = self.write("maze.txt", "#S###\n#   #\n## ##\n#   E\n")
        result = self.mb("solve", maze, "--verify")
        self.assertRegex(result.stdout, "no path .*ambiguous.*--rules grid4.* cost 6")
        self.assertIn("cost 6", self.last("solve", maze)["ambiguous"])
        self.assertEqual(self.last("solve", maze, "--rules", "grid4")["cost"], 6)
        self.assertEqual(self.mb("solve", maze, "--rules", "ice").stderr, "")

    def test_indented_and_double_spaced_ice_is_noted(self):
        self.assertIn("indent of 2", self.mb("solve", "-", input="  Sx\n   E\n").stderr)
        self.assertIn("double-spaced", self.mb("solve", "-", input="Sx\n\n #\n\n E\n").stderr)

    def test_a_narrow_literal_keeps_its_first_row(self):
        line = self.last("solve", "-", input='maze = """...\nS#E\n"""\n')
        self.assertEqual(line["cost"], 3004)

    def test_ends_can_be_given_on_any_grid(self):
        for text in "S.#\n..E\n", "..#\n...\n", "001\n000\n", "[[1, 1, 0], [1, 1, 1]]":
            words = "solve", "-", "--rules", "grid4", "--from", "1,0", "--to", "0,1"
            line = self.last(*words, input=text)
            self.assertEqual((line["cost"], line["from"], line["to"]), (2, [1, 0], [0, 1]))
            self.refused("off the", *words[:-1], "3,0", input=text)

    def test_workers_get_grids_whose_ends_no_mark_can_show(self):
        grid = self.write("grid.csv", "0,1,0\n0,0,0\n")
        for ends in ("0,0", "0,0"), ("0,0", "1,0"):
            words = "check", grid, "--wall", 1, "--from", ends[0], "--to", ends[1]
            self.assertEqual(self.last(*words)["checked"], 1)

    def test_a_solver_that_cannot_take_a_setting_says_so(self):
        words = "solve", "-", "--rules", "octile", "--set", "corners=one", "--solver", "jps"
        self.refused("jps does not work with corners=one", *words, input="S.\n.E\n")

    def test_verify_names_the_setting_under_which_an_answer_is_right(self):
        words = "verify", self.write("a.txt", "S#\n#E\n"), "--rules", "octile", "--answer", 1.41421
        self.assertEqual(
            self.last(*words, status=1)["right_with"], "--rules octile --set corners=any"
        )

    def test_a_suite_reads_files_by_its_keys_and_tells_weights_apart(self):
        hashes = []
        for weight in 2, 258:
            self.write("grid.csv", f"-1,1,1\n1,{weight},3\n")
            suite = "[a]\nfiles = grid.csv\nwall = -1\nfrom = 1,0\nto = 0,1\nseconds = 0.001\n"
            self.mb("bench", self.write("s.ini", suite), "--solvers", "fast", "--out", weight)
            hashes.append(self.records(weight)[1]["inputs"])
            self.assertEqual(self.records(weight)[1]["rules"], "weighted")
        self.assertNotEqual(*hashes)

    def test_weights_are_shown_and_shaded(self):
        result = self.mb("solve", "-", "--show", "--picture", "a.svg", input="1,20\n0,3\n")
        self.assertIn("     1S 20v\n     #   3E\n", result.stdout)
        self.assertIn("weights, from 1 to 20", self.read("a.svg"))


class Writing(Case):
    def program(self, reader, steps=FOUR, price="costs[to]", shown=0):
        search = SEARCH.replace("STEPS", str(steps)).replace("PRICE", price)
        self.write("a.py", f"import heapq, json, sys{reader}{search.replace('SHOWN', str(shown))}")
        return f"{PYTHON} a.py"

    def failure(self, *words):
        """Also checks that its command shows the failure again."""
        line = self.last("check", *words, "--random", 16, status=1)
        again = self.last(*shlex.split(line["repeat"])[1:], "--out", "again", status=1)
        self.assertEqual(again["first_failure"], line["counterexample"])
        return line

    def test_gen_writes_like_a_file(self):
        like = self.write("like.js", "const grid = [[0, 1],\n  [0, 0]];")
        made = self.mb("gen", "field", "--size", "7x5", "--like", like).stdout
        self.assertRegex(made, r"\Aconst grid = \[\[0(, [01]){6}(\],\n  \[[01, ]{19}){4}\]\];\Z")
        self.assertIsNotNone(self.last("solve", "-", "--wall", 1, input=made)["cost"])

    def test_a_cses_solver_is_checked_like_the_file_that_it_is_given(self):
        maze = self.write("maze.txt", "2 3\nA.#\n..B\n")
        line = self.last("check", maze, "--cmd", self.program(CSES), "--random", 8, "--size", 9)
        self.assertEqual((line["checked"], line["trials"]), (9, 14))

    def test_a_program_may_rely_on_its_files_wall_and_raise_that_there_is_no_path(self):
        walled = "assert all(grid[x, 0] + grid[x, rows - 1] == '##' for x in range(columns))\n"
        command = self.program(CSES + walled)
        self.write("a.py", self.read("a.py").replace("None", "sys.exit('Exception: no solution')"))
        like = self.write("like.txt", "3 4\n####\n#AB#\n####\n")
        shut = self.write("shut.txt", "3 5\n#####\n#A#B#\n#####\n")
        self.mb("check", shut, "--cmd", command, "--like", like, "--random", 16, "--size", 9)

    def test_without_marks_the_ends_are_the_corners_or_in_the_command(self):
        like = "--like", self.write("like.json", "[[0, 1], [0, 0]]"), "--size", 9, "--random", 8
        self.mb("check", "--cmd", self.program(MATRIX), *like)
        self.mb("check", "--cmd", self.program(MATRIX) + " {from} {to}", *like)
        words = "check", "like.json", "--from", "0,1", "--to", "1,1", "--cmd", self.program(MATRIX)
        self.refused("put {from} and {to} in the command", *words)

    def test_a_path_that_cuts_corners_is_right_under_that_setting(self):
        command = self.program(MATRIX, EIGHT, "abs(dx + dy * 1j)", shown=2) + " {from} {to}"
        like = self.write("like.json", "[[0, 1], [0, 0]]")
        line = self.failure("--cmd", command, "--like", like, "--rules", "octile")
        self.assertEqual(line["right_with"], "--rules octile --set corners=any")
        self.assertLessEqual(len(json.loads(self.read(line["counterexample"]))), 4)

    def test_the_input_file_sets_the_rules_and_shrinking_lowers_weights(self):
        self.write("input.txt", "193\n281")
        command = self.program(DIGITS, price="costs[at]")
        line = self.failure("--cmd", command, "--input-file", "input.txt")
        self.assertEqual(line["diagnosis"], "flawed-pays-on-leaving")
        self.assertIn(self.read(line["counterexample"]), ("12", "21"))

    def test_commands_and_our_own_processes_are_timed_on_weights(self):
        self.write("input.txt", "193\n281")
        suite = "[a]\nfamily = risk\nsizes = 6\nmazes = 2\nseconds = 0.001\nsolvers = fast mine\n"
        suite += f"[command mine]\nrun = {self.program(DIGITS)}\ninput-file = input.txt\n"
        flags = "--random", 2, "--json", "--out", "run"
        lines = lines_of(self.mb("bench", self.write("s.ini", suite), *flags))
        self.assertEqual([line["status"] for line in lines], ["ok"] * 4)


unittest.main()
