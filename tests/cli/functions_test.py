import json
import shutil
import sys
import unittest
from pathlib import Path

from drive import ROOT, Case, lines_of

ICE_IN_PYTHON = (ROOT / "examples/ice.py").read_text().replace("def solve", "def ice")
ICE_IN_JAVASCRIPT = (ROOT / "examples/ice.js").read_text()

BREACH = """
class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        print("starting")
        queue, seen = deque([(0, 0, k, 0)]), set()
        rows = deepcopy(grid)
        grid.clear()
        while queue:
            y, x, left, steps = queue.popleft()
            if (y, x) == (len(rows) - 1, len(rows[0]) - 1):
                return steps
            for v, u in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                if 0 <= v < len(rows) and 0 <= u < len(rows[0]) and left >= rows[v][u]:
                    if (v, u, left - rows[v][u]) not in seen:
                        seen.add((v, u, left - rows[v][u]))
                        queue.append((v, u, left - rows[v][u], steps + 1))
        return -1
"""

needs_node = unittest.skipUnless(shutil.which("node"), "there is no node")


class FunctionCase(Case):
    def setUp(self):
        super().setUp()
        self.env["PATH"] = f"{Path(sys.executable).parent}:{self.env['PATH']}"
        shutil.copy(ROOT / "tests/support/served.py", self.here)
        self.write("skater.py", ICE_IN_PYTHON)

    def ice(self, body="return ice(text)", top=""):
        self.write("ice.py", f"from skater import *\n{top}\ndef solve(text):\n    {body}\n")
        return "ice.py:solve"

    def check(self, function, *flags, rules="ice", status=0):
        words = "check", "--call", function, "--rules", rules, "--random", 20, *flags
        return self.last(*words, status=status)


class Loading(FunctionCase):
    def test_a_bare_function_that_prints_and_reads_and_has_tests_below_it(self):
        function = self.ice(
            "print('{\"id\": 1}', sys.stdin.read()); return ice(text)", "import sys"
        )
        self.write("ice.py", self.read("ice.py") + "test.assert_equals(1, 1)\n")
        self.assertEqual(self.check(function)["checked"], 20)
        self.assertFalse((self.here / "__pycache__").exists())

    def test_a_method_of_leetcode_gets_its_imports_its_setting_and_a_fresh_grid(self):
        self.write("a b.py", BREACH)
        self.check("a b.py:Solution.shortestPath", "--set", "k=2", rules="breach")

    def test_a_notebook(self):
        cells = [("code", "%time\nfrom skater import *"), ("markdown", "# Ice")]
        cells.append(("code", "def solve(text):\n    return ice(text)"))
        cells = [{"cell_type": kind, "source": text.splitlines(True)} for kind, text in cells]
        self.check(self.write("ice.ipynb", json.dumps({"cells": cells})) + ":solve")

    @needs_node
    def test_each_way_to_define_one_in_javascript(self):
        forms = [
            ("a.js:solve", "console.log('hello'); Test.assertEquals(1, 1);"),
            ("a.js:arrow", "const arrow = (map) => { console.log(map); return solve(map); };"),
            ("a.cjs:given", "module.exports = { given: solve };"),
            ("a.js:Solver.run", "class Solver { run(map) { return solve(map); } }"),
            ("a.mjs:later", "export const later = async (map) => solve(map);"),
            ("a.mjs:default", "export default solve;"),
        ]
        for function, ending in forms:
            self.write(function.partition(":")[0], ICE_IN_JAVASCRIPT + ending)
            self.assertEqual(self.check(function)["checked"], 20)

    def test_other_shapes_of_arguments(self):
        self.write(
            "walk.py",
            """from served import best_path
def walk(width, grid, start, goal):
    assert width == len(grid[0]) and type(start) is tuple and type(goal) is list
    rows = ["".join(".#"[tile] for tile in row) for row in grid]
    return best_path(rows, start[::-1], goal)[0]""",
        )
        self.check("walk.py:walk", "--args", "width,matrix,from-rc,[to]", rules="grid4")

    def test_what_cannot_be_called_is_refused_with_the_cause(self):
        self.ice()
        self.write("broken.py", "def solve(:\n")
        for words, cause, status in [
            (["ice.py"], "expected FILE:FUNCTION", 2),
            (["ice.rb:solve"], "--serve", 2),
            (["absent.py:solve"], "absent.py", 2),
            (["ice.py:solve", "--args", "text,colour"], "no argument 'colour'", 2),
            (["ice.py:solve", "--args", "text,from"], "both ends", 2),
            (["ice.py:solve", "--input-file", "x"], "--input-file needs --cmd", 2),
            (["ice.py:slove"], "it defines: solve", 3),
            (["broken.py:solve"], "SyntaxError", 3),
        ]:
            self.refused(cause, "check", "--rules", "ice", "--call", *words, status=status)
        words = "check", "--rules", "ice", "--call", self.ice("return 'done'")
        self.refused("It is called with (text)", *words, status=3)


class Failing(FunctionCase):
    def test_a_mistake_is_diagnosed_and_shrunk(self):
        self.write("skater.py", ICE_IN_PYTHON.replace('"xE"', '"x"'))
        line = self.check(self.ice(), status=1)
        self.assertEqual(line["diagnosis"], "flawed-slide-over-end")
        self.assertLessEqual(len(self.read(line["counterexample"])), 12)
        self.assertIn("--call ice.py:solve", line["repeat"])

    def test_state_that_leaks_between_calls_is_named(self):
        body = "calls.append(1); return ice(text) if len(calls) < 3 else []"
        words = "check", "--call", self.ice(body, "calls = []"), "--rules", "ice", "--random", 4
        self.assertRegex(self.mb(*words, status=1).stdout, "(?s)state leak: .*leaks between calls")

    def test_an_error_an_exit_and_a_hang_cost_one_answer(self):
        mazes = [self.write(f"{n}.txt", "S" + " " * n + "E\n") for n in range(1, 4)]
        for deed, status, cause in [
            ("1 / 0", 1, "ZeroDivisionError"),
            ("os._exit(7)", 1, "status 7"),
            ("time.sleep(60)", 0, ""),
        ]:
            function = self.ice(
                f"return {deed} if text == 'S  E' else ice(text)", "import os, time"
            )
            words = "check", *mazes, "--call", function, "--rules", "ice", "--no-shrink"
            tally, end = lines_of(self.mb(*words, "--timeout", 1, "--json", status=status))
            self.assertEqual(tally["right"], 2)
            self.assertIn(cause, end.get("detail", ""))


class Timing(FunctionCase):
    def test_a_suite_times_a_function_beside_ours(self):
        self.write(
            "mine.ini",
            f"[study ice]\nfamily = ice\nsizes = 8\nmazes = 4\nsolvers = bfs\nseconds = 0.1\n"
            f"[command mine]\ncall = {self.ice()}\n",
        )
        self.mb("bench", "mine.ini", "--out", "run")
        rows = {row["solver"]: row for row in self.records("run")[-1]["rows"]}
        self.assertEqual(rows["mine"]["status"], "ok")
        self.assertGreater(min(rows["mine"]["solve_ns"]), 0)


if __name__ == "__main__":
    unittest.main()
