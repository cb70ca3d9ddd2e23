"""`worst`, and the explanation of a hang. Wherever it can be, the work is counted and not timed."""

import shlex
import sys
import unittest

from drive import ROOT
from plugins import TEMPLATE, build_plugin
from programs import ProgramCase, plausible

MARKS_LATE = ROOT / "bench/mistakes/slow/tuning/grid_deque_of_tuples.py"
SPIN = "for (volatile int spin = 1; spin;) continue"


class Worst(ProgramCase):
    def worst(self, solver, *flags, **options):
        return self.last("worst", "--solver", solver, *flags, **options)

    def test_the_saved_maze_takes_the_work_that_is_told(self):
        for rules in "reindeer", "weighted":
            line = self.worst("bfs", "--rules", rules, "--size", 9, "--patience", 0.5)
            again = self.last("solve", line["maze"], "--rules", rules, "--solver", "bfs")
            self.assertEqual((line["unit"], line["work"]), ("expanded", again["expanded"]))
            self.assertGreaterEqual(line["work"], line["random"])
            self.assertGreaterEqual(line["random"], line["typical"])
            self.assertEqual((line["diagnosis"], line["growth"]), (None, "proportion"))
        rows = self.read("mazebench-out/worst.txt").split()
        self.assertEqual((rows[7][1], rows[1][7]), ("S", "E"))
        self.assertEqual({row[::2] for row in rows[::2]}, {"#####"})
        self.assertNotIn("#", "".join(row[1::2] for row in rows[1::2]))
        self.assertIn("our Dijkstra", self.read(line["chart"]))
        self.assertIn("a hard maze for bfs", self.read(line["maze_picture"]))

    def test_a_small_maze_with_countless_paths_is_no_endless_loop(self):
        told = self.mb("worst", "--solver", "dfs", "--rules", "ice", "--size", 7).stdout
        self.assertIn("the way its work grows is enough to explain that", told)

    def test_waste_that_does_not_grow_is_not_called_nothing(self):
        told = self.mb("worst", "--solver", "bfs", "--rules", "weighted", "--size", 6).stdout
        self.assertRegex(told, r"takes up each state about \d+ times")
        self.assertNotIn("Nothing was found", told)

    def test_a_puzzle_in_lua_gets_a_legal_maze_and_only_suspects(self):
        line = self.worst("dfs", "--rules", "chiton", "--part", 1, "--size", 12, "--patience", 1)
        self.mb("solve", line["maze"], "--rules", "chiton", "--part", 1)
        self.assertEqual((line["growth"], line["diagnosis"]), ("doubling", None))
        self.assertIn("slow-visited-per-path", plausible(line))

    def test_a_wrong_answer_is_reported_as_check_would(self):
        line = self.worst("flawed-wrong-facing", "--size", 9, status=1)
        self.assertEqual(line["diagnosis"], "flawed-wrong-facing")
        flags = "--solver", line["diagnosis"], "--rules", "reindeer"
        again = self.last("check", line["counterexample"], *flags, status=1)
        self.assertEqual(line["verdict"], again["verdict"])

    def test_the_only_solver_of_a_plugin_needs_no_name(self):
        plugin = build_plugin(self, "./mine.so", TEMPLATE)
        line = self.last("worst", "--plugin", plugin, "--size", 5, "--rules", "grid4")
        self.assertIn("a hard maze for mine", self.read(line["maze_picture"]))

    def test_what_cannot_be_searched_is_refused(self):
        self.refused("one solver", "worst")
        self.refused("one solver", "worst", "--solvers", "bfs,dfs")
        self.refused("at least", "worst", "--solver", "bfs", "--size", 2)
        self.refused("octile", "worst", "--solver", "jps", "--rules", "ice")

    def test_a_hang_in_python_gets_its_cause_and_its_lines(self):
        self.write("room.txt", "S" + "." * 29 + "\n" + ("." * 30 + "\n") * 28 + "." * 29 + "E\n")
        command = shlex.join([sys.executable, str(MARKS_LATE)])
        flags = "--rules", "grid4", "--cmd", command, "--timeout", 3, "--size", 9, "--random", 2
        line = self.last("check", "room.txt", *flags)
        self.assertEqual((line["diagnosis"], line["endless"]), ("slow-mark-on-pop", False))
        self.assertEqual((line["complete"], line["growth"]), (False, "doubling"))
        self.assertEqual({each["file"] for each in line["lines"]}, {str(MARKS_LATE)})

    def test_running_out_of_memory_is_explained_too(self):
        source = TEMPLATE.replace(".solve = solve", ".solve = hoard").replace(
            "static const mb_solver mine",
            """static void hoard(mb_search *search)
            {
                while (search->maze->grid.width > 20 && mb_allocate(search->arena, 1, 1 << 20))
                    mb_count_work(search, 1);
                solve(search);
            }
            static const mb_solver mine""",
        )
        flags = "--plugin", build_plugin(self, "./hoard.so", source), "--memory", 20
        mazes = self.gen("small.txt", "field", 9), self.gen("large.txt", "field", 31)
        told = self.mb("check", *mazes, "--rules", "grid4", "--solver", "mine", *flags).stdout
        self.assertIn("mine ran out of memory", told)
        self.assertRegex(told, r"The smallest maze found that shows it, at 21x\d:")

    def test_a_program_of_one_size_that_is_too_slow_there_is_not_said_to_crash(self):
        dots = "int dots = 0; for (const char *c = text; *c; c++) dots += *c == '.'"
        first = f"assert(width == 141); {dots}; if (dots > 9000) sleep(60)"
        flags = "--cmd", self.printing("{cost}", first=first), "--timeout", 1, "--random", 1
        done = self.mb("check", *flags, "--no-shrink", status=3)
        self.assertIn("works at 141x141", done.stderr)
        self.assertIn("It hardly worked, so it may sleep", done.stdout)

    def test_an_endless_loop_is_no_slow_growth(self):
        command = self.printing("{cost}", first=f"if (text[0] == '.') {SPIN}")
        self.write("maze.txt", "." + self.read(self.gen("maze.txt", "puzzle", 5))[1:])
        line = self.last("shrink", "maze.txt", "--cmd", command, "--timeout", 0.3, status=1)
        self.assertEqual((line["verdict"], line["endless"]), ("hang", True))
        self.assertEqual((line["diagnosis"], plausible(line)), (None, []))
        self.assertEqual(self.read(line["counterexample"])[0], ".")


unittest.main()
