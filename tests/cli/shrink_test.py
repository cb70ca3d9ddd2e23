import shutil
import signal
import subprocess
import unittest

from drive import BUILD, EXAMPLE, MAZES, PYTHON, ROOT, UNHURRIED, wait_until
from programs import ProgramCase, plausible


class Shrink(ProgramCase):
    def test_a_141_failure_ends_within_11_and_keeps_the_promises(self):
        shutil.copy(ROOT / "examples/day16.py", self.here)
        flags = "--cmd", f"{PYTHON} day16.py", "--input-file", "input.txt", *UNHURRIED
        self.mb("check", EXAMPLE, *flags)
        line = self.last(
            "shrink", self.gen("input.txt", "puzzle", 141, "--seed", 1), *flags, status=1
        )
        rows = self.read(line["counterexample"]).split()
        self.assertLessEqual(len(rows), 11)
        self.assertEqual((len(rows[0]), rows[-2][1], rows[1][-2]), (len(rows), "S", "E"))
        self.assertEqual((plausible(line)[0], line["deterministic"]), ("flawed-no-heading", True))
        self.assertIn("the path of the model flawed-no-heading", self.read(line["picture"]))
        self.env["PATH"] = f"{BUILD}:{self.env['PATH']}"
        again = subprocess.run(
            ["sh", "mazebench-out/counterexample.sh"],
            cwd=self.here,
            env=self.env,
            capture_output=True,
        )
        self.assertEqual(again.returncode, 1)

    def test_bugs_in_the_tiles_are_diagnosed(self):
        for bug in ["prune-ties", "any-arrival"]:
            line = self.check(self.printing("{cost} {tiles}", bug), mazes=20, status=1)
            self.assertEqual((line["verdict"], line["diagnosis"]), ("wrong tiles", f"flawed-{bug}"))
            self.assertLessEqual(self.shape(line)[0], 11)

    def test_ice_failures_end_within_25_cells(self):
        for bug in ["slide-over-end", "distance-first", "first-arrival"]:
            line = self.check(self.skating(bug), "--rules", "ice", mazes=100, status=1)
            width, height = self.shape(line)
            self.assertLessEqual(width * height, 25)
            self.assertEqual(line["diagnosis"], f"flawed-{bug}")
            maze = self.read(line["counterexample"])
            self.assertEqual(maze.strip() + "\n", maze)

    def test_a_crash_for_want_of_a_path_is_diagnosed(self):
        command = self.printing("{cost}", "no-uturn", first="assert(cost >= 0)")
        line = self.check(command, "--anywhere", "--family", "trap-uturn", status=1)
        self.assertEqual((line["verdict"], line["diagnosis"]), ("crash", "flawed-no-uturn"))

    def test_a_crash_stays_the_same_crash(self):
        """Each solver has one crash at 15x15, and another at 7x7."""
        maze = self.gen("maze.txt", "puzzle", 15)
        checks = '\n#line 1 "solve.c"\nassert(width != 15);\nassert(width != 7)'
        command = self.printing("{cost}", first=checks)
        body = (
            "side = text.index('\\n')\n    return [reindeer(text)[0]][side // 15 + 0 // (side - 7)]"
        )
        self.python_program("", maze="''")
        self.write("call.py", f"from oracle import *\ndef solve(text):\n    {body}\n")
        for solver in ("--cmd", command), ("--call", "call.py:solve"):
            line = self.last("shrink", maze, *solver, *UNHURRIED, status=1)
            self.assertEqual((line["verdict"], self.shape(line)), ("crash", (15, 15)))

    def test_a_bug_that_no_model_has_is_said_to_be_that(self):
        command = self.printing("{cost + 3}")
        told = self.mb("check", "--cmd", command, "--random", 9, status=1).stdout
        self.assertIn("None of the known mistakes", told)
        self.assertIn("3 too high", told)

    def test_the_result_is_the_same_on_any_number_of_cores(self):
        command = self.printing("{cost}", "no-uturn")
        lines = [
            self.check(command, "--anywhere", "-j", jobs, mazes=30, status=1) for jobs in (1, 3)
        ]
        self.assertNotEqual(lines[0]["counterexample"], lines[1]["counterexample"])
        self.assertEqual(*[(line["wrong"], self.read(line["counterexample"])) for line in lines])
        self.assertEqual(lines[0]["diagnosis"], "flawed-no-uturn")

    def test_the_kind_of_failure_is_kept(self):
        command = self.printing("{cost + (length > 80)}", first="assert(length > 60)")
        line = self.last("shrink", EXAMPLE, "--cmd", command, status=1)
        self.assertEqual((line["verdict"], self.shape(line)), ("wrong answer", (9, 9)))

    def test_a_program_that_is_not_deterministic_is_called_that(self):
        command = self.printing("{cost + (length > 900 ? getpid() : 0)}")
        self.assertFalse(self.check(command, "--no-shrink", status=1)["deterministic"])

    def test_an_interruption_keeps_the_best_maze_so_far(self):
        stick = 'if (length < 40) fopen("stuck", "w"), sleep(99)'
        command = self.printing("{cost + 1}", first=stick)
        with self.start("shrink", MAZES / "corner-31.txt", "--cmd", command) as child:
            wait_until((self.here / "stuck").exists)
            child.send_signal(signal.SIGINT)
            told, _ = child.communicate()
        self.assertEqual(child.returncode, 1)
        self.assertIn("Interrupted", told)
        self.mb("solve", "mazebench-out/counterexample.txt")

    def test_a_maze_that_is_solved_leaves_nothing_to_shrink(self):
        self.assertEqual(self.last("shrink", EXAMPLE, "--solvers", "fast")["wrong"], 0)


unittest.main()
