"""Reports on sets of maps."""

import csv
import json
import re
import unittest

from runs import RunCase

NASTY = "[x]_50%&#{$}\\input{a}~^<--"


def case(folder, name, **times):
    """Two queries on a map. A time is that of the first; the second takes three times as long."""
    rows = [
        dict(solver=solver, role="solver", status="timeout")
        if time is None
        else dict(
            solver=solver,
            role="solver",
            status="ok",
            solve_ns=[2 * time] * 6,
            query_ns=[time, 3 * time],
            peak_bytes=1024,
        )
        for solver, time in times.items()
    ]
    for row in rows:
        row["prepare_ns"] = {"eager": [5e5], "wasteful": [5e6]}.get(row["solver"], [])
    facts = dict(
        record="case", id=f"files/{name}", study="files", kind="solve", rules="octile", set=folder
    )
    return dict(facts, maps=1, mazes=2, timeout=1, query_lengths=[1, 2.5], rows=rows)


class Sets(RunCase):
    def report(self, cases, *flags):
        head = dict(record="run", format=1, title="sets", cases=[each["id"] for each in cases])
        self.write("run/results.jsonl", "".join(json.dumps(each) + "\n" for each in [head, *cases]))
        self.mb("report", "run", *flags)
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

    def test_the_summary_is_over_what_each_solver_finished(self):
        cases = [
            case("s", "one", astar=1000, eager=10, wasteful=20, quitter=1),
            case("s", "two", astar=9000, eager=10, wasteful=20, quitter=None),
        ]
        summary = self.report(cases, "--pdf")
        self.assertIn("| eager | 2 | 20 ns | 20 ns | 300x | 100 to 900 | 1.00 ms |", summary)
        self.assertIn("| astar | 2 | 10.0 µs | 6.00 µs | 1.00x |", summary)
        self.assertRegex(summary, r"(?s)\| astar .*\| quitter \| only 1 \| 2 ns")
        front = re.search(r"\$front << END\n(.*?)END", self.read("run/plots/s-pareto.gp"), re.S)
        self.assertEqual(front[1].split(), ["1e+06", "20", "100000", "10000"])
        self.assertIn("\n25 1 1 1\n50 3 3 3\nEND", self.read("run/plots/s-cactus.gp"))
        self.assertEqual((self.here / "run/plots/s-speedup.pdf").read_bytes()[:4], b"%PDF")
        self.assertIn("| 2.00x | 2.00 to 2.00 |", self.report(cases, "--baseline", "wasteful"))
        self.refused("choose from astar, eager", "report", "run", "--baseline", "jps")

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
