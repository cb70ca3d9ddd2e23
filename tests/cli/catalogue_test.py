"""The catalogue's puzzles, against programs that share no code with their scripts."""

import re
import unittest

from drive import PYTHON, ROOT, Case, lines_of
from puzzle_solvers import PUZZLES

ARGUMENTS = {"breach": "{k}", "roll": "{from} {to}"}
# The part in which a mistake shows, where that is not the first.
SECOND_PART = """wraps-to-zero all-above-nine-become-one leg-starts-early no-least-run-at-goal
    first-run-too-short starts-in-corner ends-in-corner""".split()


def part_for(mistake):
    return 2 if mistake in SECOND_PART else 1


def program(puzzle, mistake="none"):
    solvers = ROOT / "tests/support/puzzle_solvers.py"
    return f"{PYTHON} {solvers} {puzzle} {mistake} {ARGUMENTS.get(puzzle, '')}"


class Catalogue(Case):
    def test_each_is_listed_with_its_source(self):
        lines = lines_of(self.mb("list", "--json"))
        listed = {line["name"]: line for line in lines if line["kind"] == "puzzle"}
        self.assertEqual(sorted(listed), sorted(PUZZLES))
        for line in listed.values():
            self.assertRegex(line["summary"], "Advent of Code|LeetCode|Project Euler")

    def test_each_of_the_script_s_mistakes_has_a_program(self):
        for puzzle, (_, mistakes) in PUZZLES.items():
            script = (ROOT / f"puzzles/{puzzle}.lua").read_text()
            self.assertEqual(re.findall(r'\bname = "(.*?)"', script), mistakes.split())

    def telling_case(self, puzzle, mistake):
        """The flags of a grid on which the mistake shows, with the wrong answer."""
        solve, part = PUZZLES[puzzle][0], part_for(mistake)
        for seed in range(200):
            made = self.mb("gen", puzzle, "--size", "9x7", "--seed", seed, "--anywhere")
            ends = re.findall(r"(--\w+) (\d+,\d+)", made.stderr)
            arguments = ["1"] if puzzle == "breach" else [point for _, point in ends]
            right, wrong = (solve(made.stdout, name, *arguments) for name in ("none", mistake))
            if isinstance(right, list):
                right, wrong = right[part - 1], wrong[part - 1]
            if wrong != right:
                wrong = "none" if wrong == -1 else wrong
                flags = ["--rules", puzzle, "--part", part, "--answer", wrong, *sum(ends, ())]
                return [self.write("grid.txt", made.stdout), *flags]
        self.fail(f"{mistake} never shows")

    def test_each_of_the_script_s_mistakes_gives_its_program_s_answer(self):
        for puzzle, (_, mistakes) in PUZZLES.items():
            for mistake in mistakes.split():
                verdict = self.last("verify", *self.telling_case(puzzle, mistake), status=1)
                self.assertIn(f"flawed-{mistake}", verdict["models"])

    def test_mistakes_are_caught_shrunk_and_named(self):
        cases = [(name, mistake) for name in PUZZLES for mistake in PUZZLES[name][1].split()]
        for puzzle, mistake in cases:
            with self.subTest(f"{puzzle} {mistake}"):
                flags = ["--rules", puzzle, "--part", part_for(mistake)]
                found = self.last("check", *flags, "--cmd", program(puzzle, mistake), status=1)
                self.assertEqual(found["diagnosis"], f"flawed-{mistake}")
                grid = self.read(found["counterexample"])
                self.assertLessEqual(len(re.findall(r"\d+" if "," in grid else ".", grid)), 60)

    def test_a_program_may_print_either_part_or_both(self):
        for cut, parts in ("", [1, 2]), ("| head -1", [1]), ("| tail -1 | cut -d: -f2", [2]):
            command = f"{program('hill')} {cut}"
            result = self.mb("check", "--rules", "hill", "--cmd", command, "--random", 8, "--json")
            ends = [line for line in lines_of(result) if "checked" in line]
            self.assertEqual(
                [(end["part"], end["checked"]) for end in ends], [(p, 8) for p in parts]
            )

    def test_it_says_when_only_grids_unlike_the_real_ones_fail(self):
        check = ["check", "--rules", "hill", "--part", 1, "--no-shrink", "--random", 40]
        check += ["--cmd", program("hill", "start-climbs-anything")]
        self.assertEqual(self.last(*check, status=1)["wrong_on_real"], 0)
        self.assertEqual(self.last(*check, "--real")["wrong"], 0)

    def test_a_failure_that_needs_a_broken_habit_says_so(self):
        cut = (
            "awk '{ rows[NR] = $0 } END { for (y = 1; y <= NR; y++) print substr(rows[y], 1, NR) }'"
        )
        check = ["check", "--rules", "chiton", "--part", 1, "--random", 20, "--patience", 3]
        told = self.mb(*check, "--cmd", f"{cut} | {program('chiton')}", status=1).stdout
        self.assertIn("fails on 0 of 10 inputs like the real ones", told)
        self.assertIn("never has such a maze: it is not square", told)

    def test_a_setting_reaches_the_script_and_the_program(self):
        grid = self.write("grid.json", "[[0,1,1,0]]")
        self.assertIsNone(self.last("solve", grid, "--rules", "breach")["cost"])
        flags = ["--rules", "breach", "--set", "k=2"]
        self.assertEqual(self.last("solve", grid, *flags)["cost"], 3)
        self.assertEqual(self.last("check", grid, *flags, "--cmd", program("breach"))["checked"], 1)


unittest.main()
