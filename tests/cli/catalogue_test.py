"""The catalogue's puzzles, against programs that share no code with their scripts."""

import re
import unittest

from answers import flags_for
from drive import PUZZLE_SERVER, PYTHON, ROOT, UNHURRIED, Case, lines_of
from puzzles import PUZZLES, answer_to

ARGUMENTS = {"breach": "k={k}", "roll": "start={from} goal={to}"}
# The real settings would make every grid large.
SETTINGS = {"bytes": {"side": 7, "fallen": 12}, "cubicles": {"to": "7,4"}, "cheats": {"saving": 4}}
# The reference is slow on larger ones.
SIZES = {"cheats": ("--size", 13), "hike": ("--size", 9)}
# The most tiles, or characters of a text, that shrinking may leave. A ring has to be large.
MOST_LEFT = {"portals": 17 * 17, "cheats": 15 * 15}
# These show only in part 2, though their scripts do not say so.
SECOND_PART = """wraps-to-zero all-above-nine-become-one leg-starts-early no-least-run-at-goal
    first-run-too-short starts-in-corner ends-in-corner""".split()


def mistakes_of(puzzle):
    """Each with a part that shows it. The reference knows them by the same names."""
    for entry in re.split(r'\bname = "', (ROOT / f"puzzles/{puzzle}.lua").read_text())[1:]:
        mistake = entry.partition('"')[0]
        part = 2 if "in_part = 2" in entry or mistake in SECOND_PART else 1
        if part == 1 or puzzle not in ("keys", "portals"):  # parts_test.py has those
            yield puzzle, mistake, part


MISTAKES = [each for puzzle in PUZZLES for each in mistakes_of(puzzle)]


def rules_for(puzzle):
    return ["--rules", puzzle, *flags_for(SETTINGS.get(puzzle, {}))]


def program(puzzle):
    reference = ROOT / "tests/reference/puzzles.py"
    return f"{PYTHON} {reference} {puzzle} {ARGUMENTS.get(puzzle, '')}"


class Catalogue(Case):
    def test_each_is_listed_with_its_source(self):
        lines = lines_of(self.mb("list", "--json"))
        listed = {line["name"]: line for line in lines if line["kind"] == "puzzle"}
        self.assertEqual(sorted(listed), sorted(PUZZLES))
        for line in listed.values():
            self.assertRegex(line["summary"], "Advent of Code|LeetCode|Project Euler|micromouse")

    def assert_named_by_one_answer(self, puzzle, mistake, part, found):
        """The script's model of the mistake gives just what the reference's does."""
        grid, settings = self.read(found["counterexample"]), SETTINGS.get(puzzle, {})
        ends = re.findall(r"(--from|--to) (\d+,\d+)", found["repeat"] if puzzle == "roll" else "")
        points = [point for _, point in ends]
        wrong = answer_to(puzzle, part, grid, *points, mistake=mistake, **settings)
        flags = *rules_for(puzzle), "--part", part, "--answer", wrong, *sum(ends, ())
        verdict = self.last("verify", self.write("grid.txt", grid), *flags, status=1)
        self.assertIn(f"flawed-{mistake}", verdict["models"])

    def test_mistakes_are_caught_shrunk_and_named(self):
        self.assertGreaterEqual(len(MISTAKES), 52)
        for puzzle, mistake, part in MISTAKES:
            with self.subTest(f"{puzzle} {mistake}"):
                # A shard gets no further mazes, so the 300 random ones must do.
                flags = *rules_for(puzzle), "--part", part, "--shard", "1/1", *UNHURRIED
                flags += SIZES.get(puzzle, ())
                server = f"{PUZZLE_SERVER} {mistake}"
                found = self.last("check", *flags, "--serve", server, status=1)
                self.assertEqual(found["diagnosis"], f"flawed-{mistake}")
                grid = self.read(found["counterexample"])
                tiles = len(re.findall(r"\d+" if "," in grid else ".", grid))
                self.assertLessEqual(tiles, MOST_LEFT.get(puzzle, 60))
                self.assert_named_by_one_answer(puzzle, mistake, part, found)

    def test_a_command_is_told_the_ends(self):
        flags = "--rules", "roll", "--cmd", program("roll"), "--size", 9, "--random", 8
        self.assertEqual(self.last("check", *flags)["checked"], 8)

    def test_a_program_may_print_either_part_or_both(self):
        for cut, parts in ("", [1, 2]), ("| head -1", [1]), ("| tail -1 | cut -d: -f2", [2]):
            flags = "--rules", "hill", "--random", 8, "--size", 9, "--json"
            result = self.mb("check", "--cmd", f"{program('hill')} {cut}", *flags)
            ends = [line for line in lines_of(result) if "checked" in line]
            self.assertEqual(
                [(end["part"], end["checked"]) for end in ends], [(p, 8) for p in parts]
            )

    def test_it_says_when_only_grids_unlike_the_real_ones_fail(self):
        check = ["check", "--rules", "hill", "--part", 1, "--no-shrink", "--random", 40]
        check += ["--serve", f"{PUZZLE_SERVER} start-climbs-anything"]
        self.assertEqual(self.last(*check, status=1)["wrong_on_real"], 0)
        self.assertEqual(self.last(*check, "--real")["wrong"], 0)

    def test_a_failure_that_needs_a_broken_habit_says_so(self):
        cut = (
            "awk '{ rows[NR] = $0 } END { for (y = 1; y <= NR; y++) print substr(rows[y], 1, NR) }'"
        )
        check = ["check", "--rules", "chiton", "--part", 1, "--random", 20, "--size", "7x5"]
        told = self.mb(*check, "--cmd", f"{cut} | {program('chiton')}", status=1).stdout
        self.assertRegex(told, r"fails on 0 of 2\d inputs like the real ones")
        self.assertIn("never has such a maze: it is not square", told)

    def test_a_setting_reaches_the_script_and_the_program(self):
        grid = self.write("grid.json", "[[0,1,1,0]]")
        self.assertIsNone(self.last("solve", grid, "--rules", "breach")["cost"])
        flags = ["--rules", "breach", "--set", "k=2"]
        self.assertEqual(self.last("solve", grid, *flags)["cost"], 3)
        self.assertEqual(self.last("check", grid, *flags, "--cmd", program("breach"))["checked"], 1)


unittest.main()
