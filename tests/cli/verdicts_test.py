"""A pass means something, a failure comes soon, and a program's habits are allowed for."""

import signal
import unittest

from drive import EXAMPLE, UNHURRIED, wait_until
from programs import ProgramCase


class Passes(ProgramCase):
    def test_four_directions_fail_under_octile(self):
        line = self.check(self.printing("{cost}", "free-turns"), "--rules", "octile", status=1)
        self.assertEqual(line["diagnosis"], "flawed-no-diagonals")

    def test_a_cost_cut_to_16_bits_fails_at_the_real_size(self):
        command = self.printing("{cost % 65536}")
        line = self.check(command, "--no-shrink", *UNHURRIED, status=1)
        self.assertIn("--size 141x141", line["first_failure"])

    def test_a_pass_states_the_sizes_tried(self):
        words = "--cmd", self.printing("{cost}"), "--random", 3, *UNHURRIED
        self.assertIn("from 7x7 to 141x141", self.mb("check", *words).stdout)

    def test_a_large_maze_is_tried_however_slow_it_might_be(self):
        words = "--random", 1, "--timeout", 2, "--strict", "--no-shrink"
        command = self.printing("{cost}", first="usleep(20 * length); assert(width < 100)")
        self.assertEqual(self.last("check", "--cmd", command, *words, status=1)["verdict"], "crash")
        command = self.printing("{cost} {tiles}", first="if (width > 100) sleep(99)")
        line = self.last("check", "--cmd", command, *words, status=3)
        self.assertEqual((line["unfinished"], line["complete"]), (1, False))
        self.assertEqual(
            [each["what"] for each in line["unchecked"]][:2], ["size 141x141", "large mazes"]
        )

    def test_a_failure_on_a_trial_maze_counts(self):
        for fault, verdict in ("cost += 2", "wrong answer"), ("abort()", "crash"):
            command = self.printing("{cost}", first=f"if (width == 9) {fault}")
            line = self.last("check", EXAMPLE, "--cmd", command, "--no-shrink", status=1)
            self.assertEqual((line["verdict"], self.shape(line)), (verdict, (9, 9)))

    def test_a_bare_second_number_near_the_count_of_tiles_is_judged_as_that(self):
        command = self.printing("({cost}, {tiles + tiles / 5})")
        self.assertEqual(self.check(command, "--no-shrink", status=1)["verdict"], "wrong tiles")
        self.check(self.printing("({cost}, {length})"))

    def test_an_incomplete_check_exits_3_only_if_strict(self):
        command = self.printing("{cost}", first="if (length > 900) sleep(99)")
        maze = self.gen("large.txt", "puzzle", 41)
        words = "check", EXAMPLE, maze, "--cmd", command, "--timeout", 2
        self.assertIn("With --strict it exits 3", self.mb(*words).stdout)
        self.assertFalse(self.last(*words, "--strict", status=3)["complete"])
        self.assertTrue(self.last("check", EXAMPLE, "--strict", "--solvers", "fast")["complete"])


class Sooner(ProgramCase):
    def test_drawing_stops_at_enough_failures_unless_a_count_is_asked_for(self):
        words = "check", "--cmd", self.printing("{cost + 3}"), "--no-shrink"
        self.assertLess(self.last(*words, status=1)["checked"], 100)
        self.assertEqual(self.last(*words, "--random", 100, status=1)["checked"], 100)

    def test_the_first_interruption_moves_on_to_shrinking(self):
        command = self.printing("{cost + 3}", first='fputs(".", fopen("runs", "a"))')
        runs = self.here / "runs"
        with self.start("check", "--cmd", command, "--random", 100000, "--size", 15) as child:
            wait_until(lambda: runs.exists() and runs.stat().st_size > 80)
            child.send_signal(signal.SIGINT)
            told, notes = child.communicate()
        self.assertEqual(child.returncode, 1)
        self.assertIn("moving on", notes)
        self.assertIn("Shrunk from", told)

    def test_shrinking_says_when_its_time_ran_out(self):
        words = "--cmd", self.printing("{cost + 3}"), "--patience", 0.001
        self.assertIn("ran out of time", self.mb("shrink", EXAMPLE, *words, status=1).stdout)


class Habits(ProgramCase):
    def test_a_program_that_cannot_take_a_last_newline_gets_none(self):
        command = self.printing("{cost}", first="assert(text[length - 1] == '#')")
        self.assertIn("gets them without", self.mb("check", EXAMPLE, "--cmd", command).stderr)

    def test_a_program_of_one_size_is_shrunk_with_wall_and_shown_cropped(self):
        # Few models can give too low a cost, so few are run on these large mazes.
        command = self.printing("{cost - 3}", first="assert(width == 141)")
        result = self.mb("check", "--cmd", command, "--random", 1, *UNHURRIED, status=1)
        self.assertIn("works at 141x141", result.stderr)
        self.assertIn("shown cropped", result.stdout)
        maze = self.read("mazebench-out/counterexample.txt")
        self.assertEqual(len(maze), 141 * 142)
        self.assertLess(maze.count("."), 400)

    def test_a_program_that_always_crashes_has_its_error_shown_from_the_start(self):
        command = "{ echo first; seq 99; echo last; } >&2; exit 1"
        told = self.mb("check", "--cmd", command, status=1).stdout
        self.assertRegex(told, r"(?s)  first\n.*  last\n")
        self.assertIn("crashes on every trial maze", told)
        self.assertFalse((self.here / "mazebench-out").exists())


unittest.main()
