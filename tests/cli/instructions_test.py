import shutil
import subprocess
import unittest

from drive import EXAMPLE, PROGRAM, SANITIZED, lines_of
from plugins import TEMPLATE, build_plugin, repeating
from runs import SUITE, RunCase

ONE_CASE = SUITE.replace("7 9 11 13", "21").replace("dijkstra fast", "dijkstra")


class WithoutValgrind(RunCase):
    def test_nothing_is_measured(self):
        self.env["PATH"] = str(self.here)
        told = self.bench("run", "--instructions", status=3).stderr
        self.assertIn("valgrind is not installed", told)
        self.assertFalse((self.here / "run").exists())

    def test_no_count_is_shown_or_stored_unless_asked_for(self):
        self.assertNotIn("instructions", self.bench("run", "--json", suite=ONE_CASE).stdout)
        self.assertNotIn("instructions", self.read("run/results.jsonl"))


@unittest.skipIf(SANITIZED, "valgrind cannot run a sanitized build")
@unittest.skipUnless(shutil.which("valgrind"), "valgrind is not installed")
class Counting(RunCase):
    def counts(self, *words):
        result = self.mb("bench", *words, "--instructions", "--seconds", 0.001, "--json")
        rows = [line for line in lines_of(result) if line.get("role") != "twin"]
        return [line["instructions"] for line in rows]

    def test_a_count_is_the_same_in_other_surroundings_and_when_stripped(self):
        words = EXAMPLE, "--solvers", "fast"
        [first] = self.counts(*words)
        self.program_path = self.here / "stripped"
        subprocess.run(["strip", "-o", self.program_path, PROGRAM], check=True)
        odd = self.here / "100%p"
        odd.mkdir()
        self.env.update(PADDING="x" * 4321, TMPDIR=str(odd), VALGRIND_OPTS="--instr-atstart=no")
        [second] = self.counts(*words, "--out", "a/longer/folder")
        self.assertAlmostEqual(second / first, 1, delta=0.001)

    def test_one_solve_more_in_fifty_is_two_percent(self):
        build_plugin(self, "old.so", repeating(50))
        build_plugin(self, "new.so", repeating(51))
        plugins = "--plugin", "old=old.so", "--plugin", "new=new.so"
        old, new = self.counts(EXAMPLE, *plugins, "--solvers", "old,new")
        self.assertAlmostEqual(new / old, 1.02, delta=0.001)

    def test_preparation_counts_for_text_mazes_and_not_for_maps(self):
        prepare = """static void *prepare(mb_search *search, mb_arena *keep)
        {
            for (volatile int i = 0; i < 200000; i++) {}
            return keep;
        }
        static const mb_solver mine = {.prepare = prepare,"""
        build_plugin(self, "mine.so", TEMPLATE.replace("static const mb_solver mine = {", prepare))
        suite = "[text]\nfamily = puzzle\nsizes = 11\nmazes = 2\n"
        suite += "[map]\nfamily = puzzle\nsizes = 11\nqueries = 2\n"
        words = self.write("s.ini", suite), "--plugin", "mine.so", "--solvers", "mine"
        per_maze, per_query = self.counts(*words)
        self.assertGreater(per_maze, 400000)
        self.assertLess(per_query, 100000)

    def test_a_budget_that_is_kept_without_valgrind_is_not_broken_by_it(self):
        maze = self.gen("large.txt", "puzzle", 401)
        self.assertGreater(self.counts(maze, "--solvers", "dijkstra", "--timeout", 0.3)[0], 1e6)

    def test_the_key_stores_and_shows_a_count_and_warns_of_processes(self):
        result = self.bench("run", suite=ONE_CASE + "instructions = yes\nprocesses = yes")
        _, solves, processes = self.records("run")
        self.assertIn(f"{solves['rows'][0]['instructions']:,.0f}", result.stdout)
        self.assertNotIn("instructions", processes["rows"][0])
        self.assertIn("their instructions are not counted", result.stderr)

    def test_a_run_without_counts_is_not_resumed_with_them(self):
        self.bench("run", suite=ONE_CASE)
        told = self.bench("run", "--resume", "--instructions", suite=ONE_CASE, status=2).stderr
        self.assertIn("cannot resume", told)

    def test_a_failure_of_valgrind_is_told(self):
        (self.here / self.write("bin/valgrind", "#!/bin/sh\necho no good >&2; exit 1")).chmod(0o755)
        self.env["PATH"] = str(self.here / "bin")
        told = self.bench("run", "--instructions", suite=ONE_CASE, status=3).stderr
        self.assertRegex(told, "(?s)cannot count the instructions of dijkstra.*no good")


unittest.main(verbosity=2)
