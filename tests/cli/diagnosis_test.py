"""No cause is named that the evidence does not single out."""

import json
import unittest

from drive import PYTHON, ROOT, lines_of
from programs import ProgramCase, plausible

PLANTED = ROOT / "bench/mistakes/programs"
TWINS = ["flawed-no-heading", "flawed-mark-on-push"]

PAWN = """
local steps = { ahead = { 1, 0 }, sink = { 0, 1 }, retreat = { -1, 0 }, rise = { 0, -1 } }
return {
  tiles = ".#", walls = "#", ends = true, moves = { "ahead", "sink", "retreat", "rise" },
  starts = function(maze) return { { maze.from.x, maze.from.y } } end,
  is_goal = function(maze, x, y) return x == maze.to.x and y == maze.to.y end,
  step = function(maze, move, x, y)
    x, y = x + steps[move.name][1], y + steps[move.name][2]
    if maze[y][x] == "." then return 1, x, y end
  end,
}
"""


class Diagnosis(ProgramCase):
    def test_mistakes_that_no_maze_parts_are_named_together(self):
        told = self.mb("check", "--cmd", self.printing("{cost}", "no-heading"), status=1).stdout
        self.assertIn("no maze was found that tells them apart", told)
        self.assertNotIn("Likely cause", told)
        for name in TWINS:
            self.assertIn(name, told)

    def test_one_of_two_mistakes_is_only_the_closest_match(self):
        command = self.printing("{cost + (length % 5 == 0 ? 7 + length % 50 : 1)}")
        told = self.mb("check", "--cmd", command, "--no-shrink", status=1).stdout
        self.assertRegex(told, r"the closest match:\n.*flawed-counts-start")
        findings = json.loads(self.read("mazebench-out/counterexample.json"))
        self.assertEqual((findings["diagnosis"], plausible(findings)), (None, []))

    def test_a_match_that_is_no_better_than_chance_is_not_told(self):
        command = self.printing("{cost + (length % 5 == 0 ? 1 : 7 + length % 50)}")
        self.assertEqual(self.check(command, "--no-shrink", status=1)["suspects"], [])

    def test_searches_that_answer_too_high_are_told_apart(self):
        for name, rules, mistake in [
            ("grid_latest_parent", "grid4", "flawed-greedy"),
            ("weighted_heavy_guess", "weighted", "flawed-estimate-times-weight"),
            ("weighted_lightest_tile", "weighted", None),
            ("weighted_three_passes", "weighted", None),
        ]:
            words = "--call", f"{PLANTED}/{name}.py:solve", "--args", "matrix,from-rc,to-rc"
            line = self.last("check", "--rules", rules, *words, "--no-shrink", status=1)
            named = [suspect["name"] for suspect in line["suspects"]]
            self.assertEqual((line["diagnosis"], named), (mistake, [mistake] if mistake else []))

    def breach(self, program):
        flags = "--rules", "breach", "--random", 300, "--no-shrink"
        line = self.last("check", "--call", program, *flags, status=1)
        return line["diagnosis"], [suspect["name"] for suspect in line["suspects"]]

    def test_one_failure_is_enough_where_the_model_has_only_that_one(self):
        name = "flawed-goal-among-successors"
        self.assertEqual(self.breach(f"{PLANTED}/breach_start_untested.py:solve"), (name, [name]))

    def test_a_crash_on_that_maze_is_not_taken_for_no_path(self):
        source = (PLANTED / "breach_start_untested.py").read_text()
        self.write("peeks.py", source.replace("    h, w =", "    sum(m, [])[1]\n    h, w ="))
        self.assertEqual(self.breach("peeks.py:solve"), (None, []))

    def test_failures_at_many_values_of_a_setting_are_weighed_together(self):
        name = "flawed-forgets-broken"
        self.assertEqual(self.breach(f"{PLANTED}/breach_seen_by_cell.py:solve"), (name, [name]))
        self.assertEqual(self.breach(f"{PLANTED}/breach_early_shortcut.py:solve"), (None, []))

    def test_a_recursion_that_prunes_by_tile_forgets_the_heading(self):
        command = f"{PYTHON} -S {PLANTED}/deer_recursion_by_tile.py"
        line = self.check(command, "--no-shrink", mazes=48, status=1)
        self.assertEqual(line["diagnosis"], "flawed-no-heading")

    def test_verify_leaves_out_a_model_that_gives_nearly_any_answer(self):
        words = self.gen("field.txt", "field", 41), "--rules", "grid4"
        answer = self.last("solve", *words, "--solver", "flawed-cached-dfs")["cost"]
        self.assertEqual(self.last("verify", *words, "--answer", answer, status=1)["models"], [])

    def test_a_crash_on_nearly_every_maze_has_no_suspect(self):
        command = self.printing("{cost}", first="assert(length < 150)")
        line = self.check(command, "--no-shrink", mazes=20, status=1)
        self.assertEqual((line["verdict"], line["diagnosis"], plausible(line)), ("crash", None, []))

    def test_each_kind_of_failure_has_a_result_and_the_cost_comes_first(self):
        command = self.printing("Part 1: {cost + (length > 900)} Part 2: {tiles - 1}")
        failures = self.check(command, mazes=24, status=1)["failures"]
        self.assertEqual([each["verdict"] for each in failures], ["wrong answer", "wrong tiles"])
        self.assertEqual(failures[1]["diagnosis"], "flawed-skips-start-tile")
        self.assertNotEqual(failures[0]["counterexample"], failures[1]["counterexample"])

    def test_check_shrink_and_verify_agree(self):
        command = self.printing("{cost} {tiles}", "prune-ties")
        checked = self.check(command, mazes=20, status=1)
        maze = checked["counterexample"]
        shrunk = self.last("shrink", maze, "--cmd", command, status=1)
        self.assertEqual([checked["diagnosis"], shrunk["diagnosis"]], ["flawed-prune-ties"] * 2)
        answer = self.mb("solve", maze, "--solver", "flawed-prune-ties", "--tiles", "--json")
        words = "--tiles", "--answer", lines_of(answer)[0]["tiles"]
        beside_findings = self.last("verify", maze, *words, status=1)
        alone = self.last("verify", self.write("copy.txt", self.read(maze)), *words, status=1)
        self.assertEqual(beside_findings["models"], ["flawed-prune-ties"])
        self.assertGreater(len(alone["models"]), 1)

    def test_the_missing_move_is_named(self):
        for rules, move in ("octile", "west"), (self.write("pawn.lua", PAWN), "retreat"):
            words = "--rules", rules, "--solver", "flawed-missing-move", "--no-shrink"
            told = self.mb("check", *words, status=1).stdout
            self.assertIn(f"Likely cause: the move {move} is missing", told)

    def test_a_plain_search_under_the_reindeer_rules_is_told_of_grid4(self):
        told = self.mb("check", "--cmd", self.printing("{cost}", "free-turns"), status=1).stdout
        self.assertIn("check it with --rules grid4", told)

    def test_no_bug_is_suggested_beside_other_rules(self):
        words = "--rules", "octile", "--solver", "flawed-cuts-corners", "--no-shrink"
        told = self.mb("check", *words, status=1).stdout
        self.assertIn("so it may have no bug", told)
        self.assertNotRegex(told, "Likely cause|mistake|Fix")

    def test_the_answers_of_published_libraries_are_recognised(self):
        for maze, rules, answer, name in [
            ("needs-a-diagonal", "octile", 4, "no-diagonals"),
            ("fools-manhattan", "octile", 6.414214, "overestimate"),
            ("fools-easystar", "octile", 5, "overestimate"),
            ("fools-bidirectional-octile", "octile", 9.414214, "first-meeting"),
            ("fools-bidirectional-grid4", "grid4", 24, "first-meeting"),
        ]:
            words = ROOT / f"tests/stored/fooling/{maze}.txt", "--rules", rules
            line = self.last("verify", *words, "--answer", answer, status=1)
            self.assertIn(f"flawed-{name}", line["models"])


unittest.main()
