"""The slower solver here is several times as slow, so that no test depends on the machine."""

import csv
import unittest

from drive import EXAMPLE, PYTHON, Case, lines_of
from plugins import TEMPLATE, build_plugin, repeating


class Race(Case):
    def race(self, old, new, *flags, status=0):
        plugins = "--plugin", f"old={old}", "--plugin", f"new={new}", "--solvers", "old,new"
        return self.mb("bench", EXAMPLE, *plugins, "--baseline", "old", *flags, status=status)

    def test_a_slower_plugin_loses_and_a_quicker_one_passes(self):
        once = build_plugin(self, "once.so", repeating(1))
        often = build_plugin(self, "often.so", repeating(8))
        end = lines_of(self.race(once, often, "--json", "--out", "run", status=1))[-1]
        self.mb("report", "run")
        table = csv.DictReader(self.read("run/results.csv").splitlines())
        old, new = (float(row["median_ns"]) for row in table if row["role"] == "solver")
        self.assertAlmostEqual(end["heats"][0]["ratio"], new / old, places=3)
        self.assertEqual((end["regressions"], end["heats"][0]["outcome"]), (1, "slower"))
        self.assertGreater(end["heats"][0]["low"], 1.05)
        self.assertIn("0 slower, 1 not slower", self.race(often, once, "--strict").stdout)

    def test_sleep_counts_as_time_and_is_noted(self):
        report = "mb_report_labels(search);"
        source = "#include <unistd.h>\n" + TEMPLATE.replace(report, report + "usleep(5000);")
        awake = build_plugin(self, "awake.so", TEMPLATE)
        self.race(awake, build_plugin(self, "asleep.so", source), "--out", "run", status=1)
        rows = {row["solver"]: row for row in self.records("run")[1]["rows"]}
        self.assertGreaterEqual(min(rows["new"]["solve_ns"]), 5e6)
        self.assertTrue(rows["new"]["waits"])

    def test_commands_race_too(self):
        solve = f"{self.program_path} solve -"
        suite = f"""[a]
family = puzzle
sizes = 9
solvers = quick slow
seconds = 1
[command quick]
run = {solve}
[command slow]
run = {PYTHON} -c "sum(range(5000000))" </dev/null; {solve}
"""
        flags = "--baseline", "quick", "--random", 2
        end = self.last("bench", self.write("s.ini", suite), *flags, status=1)
        self.assertEqual([heat["outcome"] for heat in end["heats"]], ["slower"])

    def test_a_baseline_that_gives_up_is_told_and_is_not_strict_enough(self):
        words = "bench", self.gen("field.txt", "field", 60), "--solvers", "dfs,bfs,dijkstra"
        words += "--baseline", "dfs", "--timeout", 0.05, "--seconds", 0.01
        self.assertIn("the baseline: timeout", self.mb(*words).stdout)
        self.refused("--strict", *words, "--strict", status=3)

    def test_a_race_needs_its_baseline_and_a_rival(self):
        self.refused("no case has both 'nobody'", "bench", EXAMPLE, "--baseline", "nobody")
        self.refused("no case has", "bench", EXAMPLE, "--solvers", "fast", "--baseline", "fast")
        self.refused("needs --baseline", "bench", EXAMPLE, "--threshold", 5)


unittest.main()
