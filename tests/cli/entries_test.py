import json
import shutil
import sys
import unittest

from drive import ROOT, Case, lines_of

MAP = "type octile\nheight 3\nwidth 5\nmap\n.....\n.@@@.\n.....\n"
QUERIES = [(0, 0, 2, 0, 2), (0, 0, 4, 0, 4), (0, 0, 0, 2, 2), (4, 2, 4, 2, 0)]

# Only the second query misbehaves.
ON_THE_SECOND = """
usual = entry.find_path
entry.find_path = lambda rows, start, goal: {} if goal == (4, 0) else usual(rows, start, goal)"""
DETOUR = "[(0, 0), (0, 2), (4, 2), (4, 0)]"


class ScenarioCase(Case):
    def setUp(self):
        super().setUp()
        self.write("ring.map", MAP)
        lines = ["\t".join(map(str, (0, "ring.map", 5, 3, *query))) for query in QUERIES]
        self.scenario = self.write("ring.map.scen", "\n".join(["version 1", *lines, ""]))


class EntryCase(ScenarioCase):
    def entry(self, body=""):
        source = f"#!{sys.executable} -S\nimport os, time, entry\n{body}\nentry.run()\n"
        (self.here / self.write("mine/run", source)).chmod(0o755)
        for name in "entry.py", "served.py":
            shutil.copy(ROOT / "tests/support" / name, self.here / "mine")
        return "--gppc", "mine/run"

    def row(self, body, *flags, status=0):
        """`bench` judges as `check` does, and spends no time on a diagnosis."""
        flags = *self.entry(body), *flags, "--solvers", "astar", "--seconds", 0.01, "--json"
        result = self.mb("bench", self.scenario, *flags, status=status)
        return next(row for row in lines_of(result) if row.get("solver") == "mine")


class Checking(EntryCase):
    def test_a_right_entry_passes_and_leaves_nothing_behind(self):
        self.assertEqual(self.last("check", self.scenario, *self.entry())["checked"], 4)
        self.assertEqual(
            self.last("check", "--gppc", "mine", "--random", 3, "--size", 9)["checked"], 3
        )
        self.assertEqual(list(self.here.rglob("*.csv")), [])

    def test_what_the_validator_of_the_competition_lets_through(self):
        cases = [
            (DETOUR, "8"),
            ("[(0, 0), (3, 0)]", "does not end on the goal"),
            ("[(1, 0), (4, 0)]", "start"),
            ("[(0, 0), (2, 2), (4, 0)]", "cannot be walked"),
            ("[(0, 0), (0, 2), (4, 0)]", "neither straight nor diagonal"),
            ("[]", "no path"),
            ("os.abort()", "signal 6"),
        ]
        for path, cause in cases:
            self.assertIn(cause, self.row(ON_THE_SECOND.format(path), status=1)["detail"])

    def test_a_crash_costs_one_answer(self):
        flags = self.entry(ON_THE_SECOND.format("os.abort()"))
        line = self.last("check", self.scenario, *flags, "--no-shrink", status=1)
        self.assertEqual((line["checked"], line["wrong"]), (4, 1))

    def test_a_hang_costs_one_answer(self):
        flags = self.entry(ON_THE_SECOND.format("time.sleep(60)"))
        line = self.last("check", self.scenario, *flags, "--timeout", 1)
        self.assertEqual((line["checked"], line["unfinished"]), (3, 1))

    def test_a_failed_preparation_and_a_silent_run(self):
        for body, cause in ("entry.prepare = os.abort", "-pre"), ("entry.run = dict", "no line"):
            self.assertIn(cause, self.row(body, status=1)["detail"])

    def test_a_bound(self):
        detour = ON_THE_SECOND.format(DETOUR)
        self.mb("check", self.scenario, *self.entry(detour), "--bound", 2)
        self.assertEqual(self.row(detour, "--bound", 1.9, status=1)["status"], "wrong")

    def test_a_failure_shrinks_to_a_map_and_a_scenario(self):
        flags = self.entry(
            "entry.best_path.__defaults__ = None\n"
            "usual = entry.best_path\n"
            "entry.best_path = lambda *query, diagonals: usual(*query, False)"
        )
        self.gen("open.map", "rooms", 12, "--queries", 3)
        line = self.last("shrink", "open.map.scen", *flags, status=1)
        self.assertIn("height 2\nwidth 2\n", self.read(line["counterexample"]))
        self.mb("check", line["scenario"], *flags, "--no-shrink", status=1)

    def test_what_is_no_entry_is_refused(self):
        self.refused("cannot run the entry", "check", "--gppc", "absent")
        self.refused("only for the octile rules", "check", *self.entry(), "--rules", "ice")


class Timing(EntryCase):
    def test_the_figures_of_the_competition_are_recorded(self):
        row = self.row("")
        self.assertEqual(row["prepared_bytes"], 1000)
        self.assertGreater(row["peak_bytes"], 1 << 20)
        case = row["cases"][0]
        self.assertGreater(case["prepare_ns_per_map"], 1e6)
        mean = case["solve_ns"]["median"]
        self.assertAlmostEqual(case["first_steps_ns"]["median"] / mean, 0.25, places=2)
        self.assertGreater(case["longest_call_ns"]["median"], mean / 2)

    def test_a_false_clock_is_caught(self):
        for change in "* 10 ** 6", "// 1000", "* 0":
            row = self.row(f"entry.clock = lambda: time.perf_counter_ns() {change}", status=1)
            self.assertIn("its clock is false", row["detail"])

    def test_a_true_clock_is_not_accused_for_a_long_start_before_its_first_query(self):
        body = """
def clock(waits=[0.5]):
    time.sleep(waits.pop()) if waits else None
    return time.perf_counter_ns()
entry.clock = clock"""
        self.assertEqual(self.row(body)["status"], "ok")


class FileOfPaths(ScenarioCase):
    def verify(self, lines, *flags, status=0):
        paths = self.write("paths.txt", "\ufeff" + "\r\n".join(lines) + "\r\n\r\n")
        return self.mb("verify", self.scenario, "--path", paths, *flags, status=status)

    def test_the_lines_of_an_entry_among_its_chatter(self):
        lines = ["Loading", "0 0 2 0 valid 2 0 0 2 0 2.0", "0 0 4 0 valid 2 0 0 3 0 3.0"]
        lines += ["0 0 0 2 invalid-0 2 0 0 0 2 2.0", "4 2 4 2 valid 0 0"]
        said = self.verify(lines, status=1).stdout
        self.assertRegex(said, r"ring.map.scen:3.*does not end on the goal.*\nWrong: 1 of 4 paths")
        self.assertIn("not the ends of", self.verify(lines[::-1], status=2).stderr)

    def test_points_in_any_spelling_and_a_bound(self):
        lines = ["(0,0) (2,0)", json.dumps(eval(DETOUR)), '{"path": [[0, 0], [0, 2]]}', "[]"]
        verdicts = lines_of(self.verify(lines, "--json", status=1))
        self.assertEqual([line["right"] for line in verdicts], [True, False, True, True, False])
        self.verify(lines, "--bound", 2)
        self.assertIn("has 3 paths, but", self.verify(lines[:3], status=2).stderr)
        self.assertIn("paths.txt:4", self.verify([*lines[:3], "what"], status=2).stderr)


if __name__ == "__main__":
    unittest.main()
