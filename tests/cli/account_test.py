"""No wrong program passes as complete, whichever runner asks it. Commands and functions share the
reader of output, whose many shapes are in harness/matrix_test.c."""

import json
import shutil
import unittest

from drive import PYTHON, ROOT, lines_of
from programs import ProgramCase

# In each language, `n` is the right number and `p` the right path. Odd costs are the "at times".
NUMBERS = ["7", "2 * n", "n + 1", "n + 0.4"]
PYTHON_NUMBERS = [*NUMBERS, "None if n % 2 else n"]
PYTHON_PATHS = ["p[:1] + p[-1:]", "p + p", "p[:-1]", "[]", "None if n % 2 else p"]
NODE_NUMBERS = [*NUMBERS, "n % 2 ? undefined : n"]
NODE_PATHS = ["[p[0], p[n]]", "p.concat(p)", "p.slice(0, -1)", "[]", "n % 2 ? undefined : p"]

# They are wrong only at the size that is checked, which keeps the diagnosis short.
SOLVING = """import served
def solve(rows, start, goal):
    n, p = served.best_path([row.replace("E", ".") for row in rows], start, goal)
    return None if n is None else {} if len(rows) == len(rows[0]) == 9 else {}
"""
SERVING = """no_path = dict(cost=None)
served.solve = lambda rows, asked: solve(rows, asked["from"], asked["to"]) or no_path
served.serve()
"""
IN_NODE = """function solve(rows, start, goal) {{
  const paths = new Map([[String(start), [start]]]);
  for (const p of paths.values()) {{
    const n = p.length - 1, [x, y] = p[n];
    if (x == goal[0] && y == goal[1]) return rows.length == 9 && rows[0].length == 9 ? {} : {};
    for (const to of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]])
      if (/[.SE]/.test(rows[to[1]]?.[to[0]] ?? "") && !paths.has(String(to)))
        paths.set(String(to), [...p, to]);
  }}
  return null;
}}
"""
BOTH = '{"cost": COST, "path": PATH}'


class AccountCase(ProgramCase):
    def verdict(self, *flags):
        """The status under --strict, which must agree with the last line."""
        with self.start("check", *flags, "--strict", "--no-shrink", "--json") as child:
            out, err = child.communicate()
        line = json.loads(out.splitlines()[-1])
        self.assertEqual(child.returncode == 0, line["complete"] and not line["wrong"], out + err)
        return child.returncode


class EveryRunner(AccountCase):
    def try_cells(self, shapes, numbers, paths, flags_for):
        shutil.copy(ROOT / "tests/support/served.py", self.here)
        for shape in shapes:
            clean = shape.replace("COST", "n").replace("PATH", "p")
            cells = [("n", "p")]
            cells += [(number, "p") for number in numbers if "COST" in shape]
            cells += [("n", path) for path in paths if "PATH" in shape]
            for number, path in cells:
                answer = shape.replace("COST", f"({number})").replace("PATH", f"({path})")
                with self.subTest(answer):
                    flags = (
                        "--rules",
                        "grid4",
                        "--random",
                        2,
                        "--size",
                        9,
                        *flags_for(answer, clean),
                    )
                    self.assertIn(
                        self.verdict(*flags), (0,) if cells[0] == (number, path) else (1, 3)
                    )

    def test_a_python_function(self):
        def flags_for(*answers):
            name = self.write("f.py", SOLVING.format(*answers))
            return "--call", f"{name}:solve", "--args", "rows,from,to"

        self.try_cells([BOTH], PYTHON_NUMBERS, PYTHON_PATHS, flags_for)

    @unittest.skipUnless(shutil.which("node"), "there is no node")
    def test_a_javascript_function(self):
        def flags_for(*answers):
            name = self.write("f.js", IN_NODE.format(*answers))
            return "--call", f"{name}:solve", "--args", "rows,from,to"

        self.try_cells([BOTH], NODE_NUMBERS, NODE_PATHS, flags_for)

    def test_a_server(self):
        def flags_for(*answers):
            return "--serve", f"{PYTHON} {self.write('s.py', SOLVING.format(*answers) + SERVING)}"

        shapes = ['{"cost": COST}', '{"path": PATH}', BOTH]
        self.try_cells(shapes, PYTHON_NUMBERS, PYTHON_PATHS, flags_for)

    def test_a_field_of_a_server_that_is_named_like_an_answer_is_not_ignored(self):
        shutil.copy(ROOT / "tests/support/served.py", self.here)
        for field, status in ("score", 3), ("queue", 0):
            answer = f'{{"cost": n, "{field}": 2 * n}}'
            self.write("s.py", SOLVING.format(answer, answer) + SERVING)
            flags = "--serve", f"{PYTHON} s.py", "--rules", "grid4", "--random", 5, "--size", 9
            self.assertEqual(self.verdict(*flags), status)

    def test_a_command(self):
        body = """solve_reindeer(NONE);
            for (int i = 0; i < 2; i++) {
                const double n = i ? tiles : cost, told[] = {n, 7, 2 * n, n + 1, n + 0.4, n};
                const int how = i == atoi(argv[2]) ? atoi(argv[3]) : 0;
                printf(argv[1], i + 1);
                printf(how == 5 && cost / 1000 % 2 ? "\\n" : "%.9g\\n", told[how]);
            }"""
        command = self.c_program(body)
        for label in "", "Part %d: ":
            for victim, how in [(0, 0), *((v, h) for v in range(2) for h in range(1, 6))]:
                with self.subTest(label=label, victim=victim, how=how):
                    flags = (
                        "--cmd",
                        f"{command} '{label}' {victim} {how}",
                        "--random",
                        4,
                        "--size",
                        11,
                    )
                    self.assertIn(self.verdict(*flags), (1, 3) if how else (0,))


class Parts(AccountCase):
    def hill(self, line, *flags, status=0):
        source = f"from puzzles import *\ndef solve(text):\n a, b = hill(text)\n return {line}\n"
        self.env["PYTHONPATH"] = str(ROOT / "tests/reference")
        words = (
            "--call",
            self.write("c.py", source) + ":solve",
            "--args",
            "text",
            "--rules",
            "hill",
        )
        mazes = "--random", 24, "--size", 7
        return self.mb("check", *words, *mazes, "--no-shrink", *flags, status=status)

    def test_a_wrong_second_part_is_judged_or_leaves_the_last_line_incomplete(self):
        for line in "a, b and 2 * b", "f'Part 1: {a} Part 2: 0'":
            self.assertEqual(lines_of(self.hill(line, "--json", status=1))[-1]["part"], 2)
        last = lines_of(self.hill("a, 0", "--json", "--strict", status=3))[-1]
        self.assertEqual((last["part"], last["checked"], last["complete"]), (1, 24, False))
        self.assertEqual([each["what"] for each in last["unchecked"]], ["part 2"])
        self.assertIn("Not checked: part 2", self.hill("a, 0").stdout)
        self.hill("a, 0", "--part", 2, status=1)
        self.hill("a, 0", "--part", 1, "--strict")

    def test_a_part_that_is_not_printed_is_listed_and_leaves_the_check_complete(self):
        last = lines_of(self.hill("a", "--json", "--strict"))[-1]
        self.assertEqual([each["what"] for each in last["unchecked"]], ["part 2"])
        self.assertNotIn("unchecked", lines_of(self.hill("a, b", "--json", "--strict"))[-1])

    def test_a_list_that_is_not_in_the_script_s_terms_is_not_checked(self):
        last = lines_of(self.hill("a, [(0, 0), (4, 4)]", "--json", "--part", 1))[-1]
        self.assertEqual((last["complete"], last["unchecked"][0]["what"]), (False, "path"))


if __name__ == "__main__":
    unittest.main()
