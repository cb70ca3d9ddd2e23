"""`check` and `shrink` with a second program in the referee's place."""

import json
import shlex
import signal
import unittest

from drive import Case, wait_until

FIELD = "..#....#\n.##.....\n....#..#\n#...##..\n......#.\n"
MAZE = "#######\n#..#.E#\n#.##..#\n#...#.#\n#.#...#\n#S..#.#\n#######\n"


def awk(each_line, at_end="print n + 0"):
    return "awk " + shlex.quote("{ %s } END { %s }" % (each_line, at_end))


COUNT = 'n += gsub(/#/, "#")'
STONES = awk(COUNT)
RUNS = awk('n += gsub(/#+/, "#")')  # takes stones side by side for one


class Against(Case):
    def pair(self, first, second, *more, grid=FIELD, command="check"):
        return [command, self.write("in.txt", grid), "--cmd", first, "--against", second, *more]

    def grids_given(self, grid, *more):
        log = shlex.quote(str(self.here / "log"))
        self.mb(*self.pair(f"(cat; echo =) >> {log}; echo 1", "echo 1", "-j1", *more, grid=grid))
        return [each.split("\n")[:-1] for each in self.read("log").split("=\n")[:-1]]

    def test_a_disagreement_is_shrunk_and_can_be_repeated(self):
        found = self.last(*self.pair(STONES, RUNS), status=1)
        self.assertEqual(self.read(found["counterexample"]), "##\n")
        self.assertEqual(found["answers"], {"cmd": "2", "against": "1"})
        again = self.mb(*shlex.split(found["repeat"])[1:], status=1).stdout
        self.assertIn("counterexample-2.txt", again)
        self.assertIn("    ##\n", again)
        self.assertNotIn("wrong", again)

    def test_labels_colours_timings_and_a_further_part_are_no_disagreement(self):
        dressed = awk(COUNT, r'print "Day 3\nPart 1: " NR "\nPart 2: \033[1m" n+0 "\033[0m"')
        result = self.mb(*self.pair(dressed + "; echo took $$ ms", STONES, "--random", 12))
        self.assertIn("No disagreement found on 13 grids", result.stdout)
        self.assertIn("the 2nd of the 2 answers of --cmd", result.stderr)

    def test_a_part_that_always_differs_is_still_compared(self):
        words = self.pair(awk(COUNT, "print NR, n"), awk(COUNT, "print NR, n + 1"), "--no-shrink")
        self.assertEqual(self.last(*words, status=1)["answers"]["against"], "5, 11")
        agreed = self.last(*words, "--pattern", r"^(\d+)", "--random", 3)
        self.assertEqual((agreed["checked"], agreed["disagreements"]), (4, 0))

    def test_words_and_long_numbers_are_compared(self):
        for first, second, status in [
            ("Answer: YES", "true", 0),
            ("yes", "no", 1),
            ("None", "-1", 0),
            ("9007199254740993", "9007199254740992", 1),
        ]:
            words = self.pair(f"echo {first}", f"echo {second}", "--random", 0, "--no-shrink")
            self.assertEqual(self.last(*words, status=status)["disagreements"], status)

    def test_random_grids_keep_the_border_the_marks_and_the_shape(self):
        grids = self.grids_given(MAZE, "--random", 24)
        self.assertGreater(len(set(map(len, grids))), 2)
        for rows in grids:
            self.assertEqual({len(row) for row in rows}, {len(rows)})
            self.assertEqual(set(rows[0] + rows[-1] + "".join(r[0] + r[-1] for r in rows)), {"#"})
            self.assertEqual((rows[-2][1], rows[1][-2]), ("S", "E"))
            self.assertEqual(["".join(rows).count(mark) for mark in "SE"], [1, 1])

    def test_separators_stay_between_the_cells(self):
        for rows in self.grids_given("1,0,0\n0,1,1\n", "--random", 4, "--size", "4x2")[1:]:
            self.assertRegex(";".join(rows), r"^[01](,[01]){3};[01](,[01]){3}$")

    def test_shrinking_keeps_the_border_and_the_marks(self):
        found = self.last(*self.pair(STONES, RUNS, grid=MAZE, command="shrink"), status=1)
        self.assertEqual(self.read(found["counterexample"]), "####\n#.E#\n#S.#\n####\n")

    def test_an_ordinary_file_is_as_a_clean_one(self):
        for grid, expected in [
            ("\ufeff" + FIELD.replace("\n", "\r\n") + "\r\n \r\n", "##\n"),
            (FIELD.strip(), "##"),
            ("My input for day 3\n\n" + FIELD, "##\n"),
            (FIELD.replace("\n", " // row\n", 2), "##\n"),
        ]:
            found = self.last(*self.pair(STONES, RUNS, grid=grid, command="shrink"), status=1)
            self.assertEqual(self.read(found["counterexample"]), expected)

    def test_a_matrix_of_long_numbers_keeps_its_format(self):
        cells = "[[10, 25, 10],\n [300, 10, 25],\n [25, 300, 10],\n [10, 10, 300]]\n"
        count = "grep -o 300 | wc -l"
        found = self.last(*self.pair(count, "echo 0", grid=cells, command="shrink"), status=1)
        self.assertEqual(json.loads(self.read(found["counterexample"])), [[300]])

    def test_each_file_keeps_its_own_tiles_and_promises(self):
        words = self.pair(STONES, RUNS, "--random", 0, grid="a#b\nb#a\n")
        found = self.last(*words, self.write("maze.txt", MAZE), status=1)
        self.assertEqual((found["checked"], found["disagreements"]), (2, 1))
        self.assertEqual(self.read(found["counterexample"]), "####\n#.E#\n#S.#\n####\n")

    def test_a_grid_that_either_fails_on_is_no_counterexample(self):
        picky = awk(COUNT, "print n + 1; exit NR < 3")
        for pair in (STONES, picky), (picky, STONES):
            found = self.last(*self.pair(*pair, command="shrink"), status=1)
            self.assertEqual(self.read(found["counterexample"]), ".\n.\n.\n")

    def test_a_pattern_that_fits_one_program_leaves_the_other_whole(self):
        chatty = awk(COUNT, 'print "rows", NR; print "stones=" n + 0; print NR * 7')
        words = self.pair(chatty, STONES, "--pattern", r"stones=(\d+)", "--random", 30)
        self.assertIn("does not fit the output of --against", self.mb(*words).stderr)

    def test_the_input_file_is_the_model_and_is_left_alone(self):
        self.write("day/input", FIELD)
        words = ["--cmd", STONES + " input", "--against", RUNS + " {}"]
        found = self.last("check", *words, "--dir", "day", "--input-file", "input", status=1)
        self.assertEqual((found["size"], self.read("day/input")), ("2x1", FIELD))

    def test_a_program_that_changes_its_answer_is_no_disagreement(self):
        found = self.last(*self.pair(STONES, "echo $$", "--random", 0), status=3)
        self.assertEqual((found["disagreements"], found["counterexample"]), (0, None))
        self.assertIn("not deterministic", found["error"])

    def test_too_few_answers_are_no_agreement(self):
        for second, cause in [("exit 4", "exit status 4"), ("true", "no readable answer")]:
            self.refused(cause, *self.pair(STONES, second, "--random", 2), status=3)
        only_mine = f"cmp -s - {shlex.quote(str(self.here / 'in.txt'))} && echo 10"
        self.refused("too few", *self.pair(STONES, only_mine, "--random", 6), status=3)

    def test_agreement_that_there_is_no_path_is_told_apart(self):
        result = self.mb(*self.pair("echo None", "echo -1", "--random", 2))
        self.assertIn("on 3 of them the answer was none", result.stdout)

    def test_a_program_of_one_size_gets_that_size(self):
        fixed = awk(COUNT + "; w = length", "print n + 0; exit NR != 5 || w != 8")
        found = self.last(*self.pair(fixed, STONES, "--random", 48))
        self.assertGreater(found["checked"], 24)

    def test_ctrl_c_keeps_the_best_so_far(self):
        asleep = f"touch {shlex.quote(str(self.here / 'asleep'))}; sleep 60"
        slow = awk("", "exit NR < 5") + f" || {{ {asleep}; }}; echo 0"
        with self.start(*self.pair(STONES, slow, command="shrink")) as child:
            wait_until((self.here / "asleep").exists)
            child.send_signal(signal.SIGINT)
            self.assertIn("Interrupted", child.communicate()[0])
        self.assertEqual(child.returncode, 1)
        self.assertEqual(self.read("mazebench-out/counterexample.txt"), FIELD)

    def test_what_makes_no_sense_is_refused(self):
        self.refused("--like FILE", "check", "--cmd", "true", "--against", "true")
        self.refused("needs --cmd", "check", self.write("in.txt", FIELD), "--against", "true")
        self.refused("in.txt:3", *self.pair("true", "true", grid="..\n..\n.\n..\n"))
        self.refused("no grid", *self.pair("true", "true", grid="\n\n"))
        self.refused("{from}", *self.pair("echo {from}", "true"))
        self.refused("--size", *self.pair("echo 1", "echo 1", "--size", 2, grid=MAZE))
        self.refused("--pattern", *self.pair("echo 1", "echo 1", "--pattern", "x", "--random", 0))
        for flags in (["--rules", "ice"], ["--tiles"], ["--exhaustive", 3], ["--solvers", "fast"]):
            self.refused(f"{flags[0]} does not go", *self.pair("true", "true", *flags))


if __name__ == "__main__":
    unittest.main()
