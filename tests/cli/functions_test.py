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

DRAINS = """
const same = require("assert").deepStrictEqual;
const mixed = [5, 30, 1, 8, 2, 9, 4], rising = [1, 2, 4, 5, 8, 9, 30];
const falling = [...rising].reverse();
function drained(queue, add = (n) => queue.enqueue(n)) {
  mixed.forEach(add);
  const listed = queue.toArray(), taken = [];
  same([queue.size(), queue.front(), queue.back()], [7, listed[0], listed[6]]);
  while (!queue.isEmpty()) taken.push(queue.dequeue());
  same([taken, queue.dequeue()], [listed, null]);
  return taken;
}
"""
NEWER_QUEUES = """
same(drained(new Queue()), mixed);
same(drained(new MinPriorityQueue()), rising);
same(drained(new MaxPriorityQueue((n) => -n)), rising);
same(drained(new PriorityQueue((a, b) => b - a)), falling);
const made = MaxPriorityQueue.fromArray(mixed);
same([made.remove((n) => n > 8), made.pop(), [...made]], [[30, 9], 8, [5, 4, 2, 1]]);
"""
OLDER_QUEUES = """
const elements = (list) => list.map((each) => each.element), queue = new MinPriorityQueue();
same(drained(queue, (n) => queue.enqueue(n, -n))[0], { element: 30, priority: -30 });
same(elements(drained(new MaxPriorityQueue())), falling);
same(elements(drained(new MinPriorityQueue({ priority: (n) => -n }))), falling);
same(drained(new PriorityQueue({ compare: (a, b) => a - b })), rising);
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

    def notebook(self, name, *code):
        cells = [{"cell_type": "code", "source": text.splitlines(True)} for text in code]
        cells.insert(1, {"cell_type": "markdown", "source": "# Ice"})
        return self.write(name, json.dumps({"cells": cells}))

    def warnings(self, function):
        result = self.mb("check", "--call", function, "--rules", "ice", "--random", 3)
        self.assertIn("Passed", result.stdout)
        return result.stderr

    def test_a_bare_function_gets_leetcode_s_imports_but_is_not_taken_from_them(self):
        self.env["PYTHONSAFEPATH"] = "1"
        source = "import skater\ndef solve(text: Optional[str]):\n"
        self.write("ice.py", source + "    return skater.ice(deque([text]).pop())\n")
        self.assertNotIn("warning", self.warnings("ice.py:solve"))
        self.refused("has no function search", "check", "--call", "ice.py:search", status=3)

    def test_a_notebook(self):
        self.notebook("more.ipynb", "%run skater.py")
        cells = [
            "%matplotlib inline\n%time\n%run 'more.ipynb'\nice?\n??ice",
            "%%bash\necho it's > ran",
            "files = !ls\n!touch \\\n  ran\nif files:\n    %timeit ice('')\ndisplay(files)",
            "text = open('input.txt').read()",
            "%%time\n%time one = (7\n% 2)\nshape = '''\n!\n%d'''",
            "def solve(text):\n    assert (one, shape) == (1, '\\n!\\n%d')\n    return ice(text)",
        ]
        told = self.warnings(self.notebook("ice.ipynb", *cells) + ":solve")
        self.assertRegex(told, r'(?s)ice.ipynb, cell 4", line 1.*FileNotFoundError')
        self.assertRegex(told, r"not run:\s+%%bash\s+files = !ls\s+!touch")
        self.assertEqual(told.count("Error"), 1)
        self.assertFalse((self.here / "ran").exists())

    def test_an_error_at_the_top_level_is_told_once_and_with_a_failure(self):
        self.ice()
        self.write("ice.py", self.read("ice.py") + "open('input.txt')\n")
        self.assertEqual(self.warnings("ice.py:solve").count("FileNotFoundError"), 1)
        self.ice("return ice(text[:LIMIT])")
        self.write("ice.py", self.read("ice.py") + "open('input.txt')\nLIMIT = 5\n")
        detail = self.check("ice.py:solve", "--no-shrink", status=1)["detail"]
        self.assertRegex(detail, "(?s)NameError.*FileNotFoundError")
        self.assertNotIn("clients", detail)

    @needs_node
    def test_errors_in_javascript_are_told_whole(self):
        for ending in (
            "throw Error('bad node: 1');",
            "(async () => { throw Error('bad node: 1'); })();",
        ):
            self.write("a.js", ICE_IN_JAVASCRIPT + ending)
            told = self.warnings("a.js:solve")
            self.assertIn("Error: bad node: 1", told)
            self.assertNotRegex(told, "node:internal|call.cjs")

    @needs_node
    def test_a_module_named_js_may_import_another(self):
        self.write("package.json", '{"type": "commonjs"}')
        self.write("b.js", ICE_IN_JAVASCRIPT + "export{solve};")
        self.write("a.js", "import{solve}from'./b.js'; export const run = (map) => solve(map);")
        self.warnings("a.js:run")
        self.warnings(self.write("c.js", ICE_IN_JAVASCRIPT + "/*\nexport it\n*/") + ":solve")

    @needs_node
    def test_leetcode_s_queues_in_both_forms(self):
        for uses in NEWER_QUEUES, OLDER_QUEUES, "class Queue {} const PriorityQueue = 1;":
            self.write("a.js", ICE_IN_JAVASCRIPT + DRAINS + uses)
            self.assertNotIn("warning", self.warnings("a.js:solve"))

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

    def test_a_likely_answer_where_there_is_no_path_is_not_passed(self):
        for value, is_complete in ("42", False), ("true", False), ("-1", True), ("'none'", True):
            self.write("a.js", ICE_IN_JAVASCRIPT.replace("return null", f"return {value}"))
            summary = self.last("check", "--call", "a.js:solve", "--rules", "ice", "--random", 60)
            self.assertEqual((summary["wrong"], summary["complete"]), (0, is_complete), value)

    def test_a_pass_tells_which_weights_and_ends_were_not_tried(self):
        self.write(
            "a.js",
            """function cost(grid) {
              const best = grid.map((row) => row.map(() => Infinity));
              best[0][0] = 0;
              for (const _ of grid.flat())
                grid.forEach((row, y) => row.forEach((weight, x) => {
                  for (const [v, u] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]])
                    if (best[v]?.[u] + weight < best[y][x]) best[y][x] = best[v][u] + weight;
                }));
              return best.pop().pop();
            }""",
        )
        flags = "--rules", "weighted", "--args", "matrix", "--family", "risk", "--size", 9
        told = self.mb("check", "--call", "a.js:cost", *flags, "--random", 5).stdout
        self.assertIn("The heaviest weight tried is 9.\nNo maze tried has its start on its", told)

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
