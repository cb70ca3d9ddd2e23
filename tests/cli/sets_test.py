"""Reports on sets of maps."""

import csv
import re
import unittest

from runs import RunCase, case_of, timed

NASTY = "[x]_50%&#{$}\\input{a}~^<--"


def case(folder, name, **times):
    """Two queries on a map. A time is that of the first; the second takes three times as long."""
    rows = [
        dict(solver=solver, role="solver", status="timeout")
        if time is None
        else timed(solver, solve_ns=[2 * time] * 6, query_ns=[time, 3 * time])
        for solver, time in times.items()
    ]
    for row in rows:
        row["prepare_ns"] = {"eager": [5e5], "wasteful": [5e6]}.get(row["solver"], [])
    return case_of(name, *rows, set=folder, maps=1, query_lengths=[1, 2.5])


class Sets(RunCase):
    def report(self, cases, *flags):
        self.mb("report", self.store(*cases), *flags)
        return self.read("run/report.md")

    def test_maps_are_grouped_by_folder_and_keep_their_sizes_and_each_query(self):
        for name in "a/1", "a/2", "b/3", "b/4", "c/5":
            self.write(f"maps/{name}.map", "")
            self.gen(f"maps/{name}.map", "rooms", "12x9", "--queries", 3)
        words = "maps", "--solvers", "astar,fast", "--seconds", 0.001, "--out", "run"
        said = self.mb("bench", *words).stdout
        self.assertEqual(re.findall(r"(\w+): time per query \(6 queries on 2", said), ["a", "b"])
        self.mb("report", "run")
        rows = list(csv.DictReader(self.read("run/results.csv").splitlines()))
        self.assertEqual({(row["width"], row["height"]) for row in rows}, {("12", "9")})
        queries = list(csv.DictReader(self.read("run/queries.csv").splitlines()))
        self.assertEqual([row["query"] for row in queries], ["1", "2", "3"] * 10)
        self.assertTrue(all(int(row["time_ns"]) > 0 for row in queries))
        expanded = [int(row["expanded"]) for row in queries[:3]]
        self.assertAlmostEqual(sum(expanded) / 3, float(rows[0]["expanded"]), 2)

    def test_the_summary_is_over_what_each_solver_finished(self):
        cases = [
            case("s", "one", astar=1000, eager=10, wasteful=20, quitter=1),
            case("s", "two", astar=9000, eager=10, wasteful=20, quitter=None),
        ]
        summary = self.report(cases, "--pdf")
        self.assertIn("| eager | 2 | 20.0 | 20.0 to 20.0 | 500x | 1.00 | 1.00 |", summary)
        self.assertIn("| astar | 2 | 10,000 | 10,000 to 10,000 | 1.00x |", summary)
        self.assertRegex(summary, r"(?s)\| astar .*\| quitter \| only 1 \| 2.00 .* 1,000x")
        self.assertIn("| eager | 10.0 | 30.0 | 30.0 | 30.0 | 100x to 900x |", summary)
        front = re.search(r"\$front << END\n(.*?)END", self.read("run/plots/s-pareto.gp"), re.S)
        self.assertEqual(front[1].split(), ["1e+06", "20", "100000", "10000"])
        self.assertIn("\n25 1 1 1\n50 3 3 3\nEND", self.read("run/plots/s-cactus.gp"))
        self.assertEqual((self.here / "run/plots/s-speedup.pdf").read_bytes()[:4], b"%PDF")
        self.assertIn("| 20.0 to 20.0 | 2.00x |", self.report(cases, "--baseline", "wasteful"))
        self.refused("choose from astar, eager", "report", "run", "--baseline", "jps")

    def test_every_format_has_a_form_over_the_maps_that_all_finished(self):
        one = case("s", "one", astar=1000, slow=4000, never=None)
        summary = self.report([one, case("s", "two", astar=9000, slow=None, never=None)])
        self.assertIn("| never | none |", summary)
        common = summary.split("that all these finished (2 queries on 1 map")[1]
        self.assertIn("| astar | 1 | 2.00 | 2.00 to 2.00 | 1.00x |", common)
        self.assertIn("| slow | 1 | 8.00 | 8.00 to 8.00 | 0.250x |", common)
        self.assertNotIn("| never", common)
        self.assertIn("astar & 1 & 2.00 &", self.read("run/tables/s-common.tex"))
        self.assertIn("astar & 1.00 & 3.00 &", self.read("run/tables/s-common-percentiles.tex"))
        self.assertIn("s,common,astar,solver,astar,1,2,2000,", self.read("run/sets.csv"))
        for shown in self.read("run/report.html"), self.mb("merge", "run", "--out", "m").stdout:
            self.assertIn("that all these finished", shown)
        self.assertNotIn("that all these finished", self.report([one, dict(one, id="files/same")]))

    def test_work_and_cost_are_means_over_queries_and_not_over_maps(self):
        def loose(name, mazes, expanded, cost_ratio):
            row = timed("loose", solve_ns=[5], bound=2, expanded=expanded, cost_ratio=cost_ratio)
            return case_of(name, row, set="s", maps=1, mazes=mazes)

        summary = self.report([loose("a", 3, 100, 1.1), loose("b", 1, 500, 1.5)])
        self.assertRegex(summary, r"\| loose \(inexact\) \| 2 \|.*\| 200 \| 1.2000 \|")

    def test_names_stay_text_in_latex(self):
        self.report([case("s", name, **{NASTY: 5}) for name in "ab"])
        self.assertIn(
            r"{[}{}x{]}{}\_50\%\&\#\{\$\}\textbackslash{}input\{a\}\textasciitilde{}"
            r"\textasciicircum{}\textless{}{-}{}- & 2",
            self.read("run/tables/s.tex"),
        )

    def test_two_hundred_maps_make_a_small_page(self):
        times = dict(astar=900, jps=90, fast=9, eager=1, wasteful=2)
        self.report([case(f"set{i % 4}", f"map{i}", **times) for i in range(200)])
        self.assertLess(len(self.read("run/report.html")), 1_500_000)
        self.assertEqual(len(list((self.here / "run/plots").glob("*.svg"))), 12)


unittest.main()
