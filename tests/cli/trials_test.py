"""What is said of a program follows from what it did on its trial mazes."""

import unittest

from programs import ProgramCase

SHORT = "--timeout", 0.5, "--jobs", 2


class Endings(ProgramCase):
    def function(self, first):
        self.python_program("", maze="''")
        body = f"side = text.index('\\n')\n    {first}\n    return reindeer(text)[0]"
        source = f"import time\nfrom oracle import *\ndef solve(text):\n    {body}\n"
        return "--call", self.write("call.py", source) + ":solve"

    def test_a_slow_program_is_judged_on_what_it_answers(self):
        command = self.printing("{cost}", first="if (width > 7) pause()")
        maze = self.gen("maze.txt", "puzzle", 7)
        line = self.last("check", maze, "--cmd", command, *SHORT)
        self.assertEqual((line["wrong"], line["complete"], line["largest"]), (0, False, "7x7"))
        command = self.printing("{cost + 1}", first="if (width > 7) pause()")
        line = self.last("check", maze, "--cmd", command, *SHORT, "--no-shrink", status=1)
        self.assertEqual(line["verdict"], "wrong answer")

    def test_a_function_that_raises_on_larger_mazes_crashes(self):
        solver = self.function("assert side < 9")
        line = self.last("check", *solver, "--random", 3, "--no-shrink", status=1)
        self.assertEqual((line["verdict"], line["unfinished"]), ("crash", 0))

    def test_crashes_and_hangs_are_each_counted(self):
        command = self.printing("{cost}", first="assert(width > 7); pause()")
        told = self.mb("check", "--cmd", command, *SHORT, status=1).stdout
        self.assertIn("Of 4 trial mazes, it crashes on 2, and hangs or is too slow on 2", told)

    def test_a_program_that_only_hangs_is_not_said_to_crash(self):
        told = self.mb("check", "--cmd", "sleep 99", *SHORT, status=3).stderr
        self.assertIn("Of 2 trial mazes, it hangs or is too slow on 2", told)


class Sizes(ProgramCase):
    def assert_passes(self, command, *flags):
        line = self.check(command, "--strict", *flags)
        self.assertEqual((line["checked"], line["trials"]), (6, 14))

    def test_a_program_need_only_work_at_the_size_that_is_asked_for(self):
        for size in 5, 13:
            for line in "{cost}", "{cost} {tiles}", "Part 2: {tiles}":
                command = self.printing(line, first=f"if (width != {size}) cost = tiles = 1")
                self.assert_passes(command, "--size", size)
        self.assert_passes(self.printing("{cost}", first="assert(width == 13)"), "--size", 13)

    def test_a_size_with_one_answer_does_not_hide_a_wrong_one(self):
        command = self.printing("{cost} {tiles + (width == 5)}")
        line = self.check(command, "--size", 5, "--no-shrink", status=1)
        self.assertEqual(line["verdict"], "wrong tiles")

    def test_one_answer_is_right_where_the_size_allows_no_other(self):
        for elsewhere in "abort()", "tiles = 1":
            command = self.printing("{tiles}", first=f"if (width != 5) {elsewhere}")
            self.assert_passes(command, "--size", 5)


unittest.main()
