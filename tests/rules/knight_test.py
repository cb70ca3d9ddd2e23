"""Every command works under a rule set that the rest of the program has never heard of."""

import os
import random
import shlex
import subprocess
import unittest

from drive import PLUGIN_FLAGS, BUILD, PYTHON, ROOT, lines_of
from runs import RunCase

SOLVER = """
def leaps(text, allowed, key=lambda x, y, walls: (x, y, walls)):
    tiles = {(x, y): c for y, row in enumerate(text.split()) for x, c in enumerate(row)}
    (sx, sy), (ex, ey) = (next(at for at in tiles if tiles[at] == end) for end in "SE")
    queue, seen = [(0, sx, sy, 0)], {key(sx, sy, 0)}
    for count, x, y, walls in queue:
        if abs(x - ex) + abs(y - ey) <= 1 and tiles[x, y] != "#":
            return count
        for dx, dy in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
            state = x + dx, y + dy, walls + (tiles.get((x + dx, y + dy)) == "#")
            if state[:2] in tiles and state[2] <= allowed and key(*state) not in seen:
                seen.add(key(*state))
                queue.append((count + 1, *state))
"""
# The one way to E is by the wall at 2,1.
CROSSING = "S#####\n######\n####.E\n"
RULES = "--rules", "knight"


class Knight(RunCase):
    program_path = BUILD / "tests/rules/mazebench-knight"

    def command(self, call):
        source = f"import sys\n{SOLVER}\ntext = sys.stdin.read()\nprint({call})"
        return "--cmd", f"{PYTHON} {self.write('solve.py', source)}"

    def test_it_is_listed_with_its_setting(self):
        listed = {
            (each["kind"], each["name"]): each for each in lines_of(self.mb("list", "--json"))
        }
        self.assertIn(("rule set", "knight"), listed)
        self.assertEqual(listed["setting", "walls"]["rules"], ["knight"])
        self.assertIn("knight", listed["solver", "dijkstra"]["rules"])
        self.assertNotIn("knight", listed["solver", "jps"]["rules"])

    def test_it_is_solved_and_proved_as_a_plain_search_solves_it(self):
        scope = {}
        exec(SOLVER, scope)
        draw = random.Random(1)
        texts = []
        for _ in range(60):
            tiles = draw.choices(".#", k=54) + ["S", "E"]
            draw.shuffle(tiles)
            texts.append("".join(c + "\n" * (i % 8 == 7) for i, c in enumerate(tiles)))
        files = [self.write(f"{i}.txt", text) for i, text in enumerate(texts)]
        for walls in 0, 1, 3:
            told = self.mb("solve", *files, *RULES, "--set", f"walls={walls}", "--verify", "--json")
            expected = [scope["leaps"](text, walls) for text in texts]
            self.assertEqual([line["cost"] for line in lines_of(told)], expected)
            self.assertTrue(all(line["verified"] for line in lines_of(told)))
            self.assertIn(0, expected)

    def test_a_path_is_verified_by_names_or_points(self):
        words = "verify", self.write("m.txt", CROSSING), *RULES
        self.assertEqual(self.last("solve", *words[1:])["path"], [[0, 0], [2, 1], [4, 2]])
        self.mb(*words, "--path", "ese ese")
        self.mb(*words, "--path", "0,0 2,1 4,2", "--answer", 2)
        told = self.mb(*words, "--path", "ese ese", "--set", "walls=0", status=1).stdout
        self.assertIn("illegal move is move 1 (ese from 0,0)", told)
        self.assertIn("illegal move", self.mb(*words, "--path", "rr", status=1).stdout)

    def test_it_is_drawn_in_its_own_inks_and_traced_with_its_own_state(self):
        words = "solve", self.write("m.txt", CROSSING), *RULES
        told = self.mb(*words, "--show", "--picture", "m.svg", "--dot", "m.dot").stdout
        self.assertIn("    S#####\n    ##>###\n", told)
        self.assertIn("#b58863", self.read("m.svg"))
        self.assertIn('"E 4,2 walls=1"', self.read("m.dot"))
        self.assertIn("expand 2,1 walls=1", self.mb(*words, "--trace").stdout)

    def test_the_general_solvers_pass_its_check(self):
        flags = *RULES, "--set", "walls=2", "--random", 300, "--json"
        *solvers, summary = lines_of(self.mb("check", *flags))
        right = {line["solver"]: line["right"] for line in solvers}
        for name in "bfs", "dijkstra", "dijkstra-bidirectional", "astar", "fast":
            self.assertEqual(right[name], 300)
        self.assertEqual(summary["wrong"], 0)
        self.assertEqual(self.last("check", *RULES, "--exhaustive", "3x3")["checked"], 9216)

    def test_a_program_is_checked_and_its_failure_shrunk(self):
        flags = *RULES, "--set", "walls=2", "--random", 40
        self.assertEqual(self.last("check", *self.command("leaps(text, 2)"), *flags)["checked"], 40)
        forgetful = self.command("leaps(text, 2, lambda x, y, walls: (x, y))")
        line = self.last(
            "check", *forgetful, *flags[:-2], "--random", 99, "--family=field", status=1
        )
        rows = self.read(line["counterexample"]).split()
        self.assertLessEqual(len(rows) * len(rows[0]), 49)
        self.assertEqual(set(rows[0] + rows[-1]), {"#"})
        self.assertIn("--rules knight --set walls=2", line["repeat"])
        self.command("leaps(text, 2)")  # mends the program
        self.assertEqual(self.last(*shlex.split(line["repeat"])[1:])["checked"], 1)

    def test_a_search_that_forgets_its_variable_is_diagnosed(self):
        flags = *RULES, "--set", "walls=2", "--solvers", "flawed-forgets-state"
        self.assertEqual(self.last("check", *flags, status=1)["diagnosis"], "flawed-forgets-state")

    def test_only_a_plugin_that_opts_in_is_asked(self):
        def plugin(header, rules):
            source = (ROOT / "examples/plugin.c").read_text().replace("MB_UNDER_ANY_RULES", rules)
            words = *PLUGIN_FLAGS, f"-I{header}", self.write("p.c", source), "-o", "p.so"
            subprocess.run([os.environ.get("CC", "cc"), *words], cwd=self.here, check=True)
            return "check", *RULES, "--plugin", "p.so", "--solvers", "mine", "--random", 20

        today, release = BUILD / "include", ROOT / "tests/stored/release-1.0"
        self.assertEqual(self.last(*plugin(today, "MB_UNDER_ANY_RULES"))["checked"], 20)
        self.refused("does not work under the knight", *plugin(today, "MB_UNDER_ALL_RULES"))
        self.refused("does not work under the knight", *plugin(release, "~0U"))

    def test_it_is_timed_reported_and_compared_only_at_equal_settings(self):
        suite = """[leaps]
            rules = knight
            set = walls=2
            family = field
            sizes = 9
            picture = 9
            processes = yes
            mazes = 2
            solvers = dijkstra fast
            seconds = 0.001"""
        self.bench("two", suite=suite)
        cases = self.records("two")[1:]
        self.assertEqual([case["settings"] for case in cases], ["walls=2"] * 3)
        self.assertEqual({row["status"] for case in cases for row in case["rows"]}, {"ok"})
        self.mb("report", "two")
        self.mb("compare", "two", "two")
        self.bench("three", "--set", "walls=3", suite=suite)
        self.refused("settings differ", "compare", "two", "three", status=3)

    def test_the_other_rule_sets_keep_their_mazes(self):
        words = "check", "--solvers", "flawed-overestimate", "--no-shrink"
        with_knight = self.last(*words, status=1)
        self.program_path = BUILD / "mazebench"
        without = self.last(*words, status=1)
        for field in "wrong", "first_failure":
            self.assertEqual(with_knight[field], without[field])


unittest.main()
