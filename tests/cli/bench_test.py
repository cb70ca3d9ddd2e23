import unittest

from drive import EXAMPLE, MAZES, SANITIZED, lines_of
from programs import ProgramCase
from runs import SUITE, RunCase


class Bench(RunCase, ProgramCase):
    def test_plain_files_give_a_line_for_each_solver(self):
        shut = self.write("shut.txt", "S.#E\n")
        words = (
            EXAMPLE,
            shut,
            MAZES / "ice-annotated.txt",
            "--solvers",
            "astar,fast",
            "--seconds",
            0.001,
        )
        lines = lines_of(self.mb("bench", *words, "--json"))
        self.assertEqual(
            [(line["solver"], line["mazes"]) for line in lines], [("astar", 3), ("fast", 3)]
        )
        for line in lines:
            self.assertGreaterEqual(line["rounds"], 6)
            self.assertEqual(line["prepare_ns"], dict(min=0, median=0, low=0, high=0))
            for step in line["parse_ns"], line["solve_ns"]:
                self.assertTrue(0 < step["min"] <= step["low"] <= step["median"] <= step["high"])

    def test_a_wrong_answer_gets_no_time(self):
        words = (
            MAZES / "more-turns-cheaper.txt",
            "--solvers",
            "flawed-fewest-turns,fast",
            "--seconds",
            0.001,
        )
        wrong, right = lines_of(self.mb("bench", *words, "--json", status=1))
        self.assertEqual(
            (wrong["status"], wrong["rounds"], wrong["solve_ns"]["min"]), ("wrong", 0, 0)
        )
        self.assertEqual(right["status"], "ok")

    def test_giving_up_costs_a_row_unless_nobody_answers(self):
        words = "bench", self.gen("field.txt", "field", 50), "--timeout", 0.05, "--seconds", 0.001
        self.assertIn("gave up", self.mb(*words, "--solvers", "dfs,fast").stdout)
        self.refused("no solver answered", *words, "--solvers", "dfs", status=3)

    def test_results_name_the_build_and_hold_a_twin_and_the_calibration(self):
        told = self.bench("run", suite=SUITE + "repeated = fast\n")
        header, first, *_ = self.records("run")
        self.assertEqual((header["format"], header["cases"]), (1, self.ids("run")))
        self.assertTrue(all(header[key] for key in ("processor", "compiler", "flags", "commit")))
        self.assertEqual(
            [row["role"] for row in first["rows"]], ["solver", "solver", "twin", "repeated"]
        )
        self.assertGreaterEqual(len(first["calibration_ns"]), len(first["rows"][0]["solve_ns"]))
        self.assertRegex(told.stdout, r"dijkstra .* n\^\S+ +n\^")
        self.assertEqual("debug build" in told.stderr, SANITIZED)

    def test_outside_commands_are_checked_then_timed_and_a_bad_one_costs_a_row(self):
        self.printing("{cost}", file='"in.txt"', name="own/solve")
        wrong = self.printing("{cost + 1}")
        commands = f"""
[suite]
family = puzzle
sizes = 9
mazes = 2
solvers = fast
timeout = 0.5
seconds = 0.001
[command by file]
run = true; ./solve # it's a comment
dir = own
input-file = in.txt
[command wrong]
run = {wrong}
[command stuck]
run = sleep 99
[command broken]
run = exit 4
"""
        self.bench("run", "--random", 2, suite=commands, status=1)
        rows = {row["solver"]: row for row in self.records("run")[-1]["rows"]}
        expected = {
            "fast": "ok",
            "by file": "ok",
            "wrong": "wrong",
            "stuck": "timeout",
            "broken": "crash",
        }
        self.assertEqual({name: row["status"] for name, row in rows.items()}, expected)
        for row in rows["fast"], rows["by file"]:
            self.assertEqual((len(row["solve_ns"]), len(row["startup_ns"])), (7, 7))
            self.assertGreater(row["peak_bytes"], 100000)

    def test_a_bad_suite_is_refused_with_its_line(self):
        for ending, cause in [
            ("sizez = 9", "s.ini:8:1: there is no key 'sizez'"),
            ("timeout = 0,5", "s.ini:8:1: timeout: expected a number"),
            ("sizes = 9", "s.ini:8:1: sizes is given twice"),
            ("just words", "s.ini:8:1: expected 'key = value'"),
            ("[empty]", "s.ini:8:1: [empty]: a study needs"),
            ("[small]", "s.ini:8:1: there is already a section"),
            ("solvers = magic", "s.ini:5: [small]: there is no solver called 'magic'"),
            ("rules = ice", "makes no mazes for the ice rules"),
            ("[more]\nfiles = absent.txt", "s.ini:9:1: files: cannot read absent.txt"),
        ]:
            self.assertIn(cause, self.bench("run", suite=SUITE + ending, status=2).stderr)
        self.assertFalse((self.here / "run").exists())

    def test_every_shipped_suite_is_sound(self):
        names = [
            line["name"] for line in lines_of(self.mb("list", "--json")) if line["kind"] == "suite"
        ]
        self.assertLessEqual({"quick", "reindeer", "ice", "grid4", "octile"}, set(names))
        for name in names:
            self.mb("bench", name, "--shard", "999/999", "--out", name)
            self.assertGreater(len(self.records(name)[0]["cases"]), 3)


unittest.main()
