"""Tables, charts, JSON and CSV give one figure for a solver on a case, and claim no more."""

import csv
import re
import unittest
from statistics import mean

from drive import lines_of
from runs import RunCase, case_of, timed

NANOSECONDS = {"ns": 1, "µs": 1e3, "ms": 1e6, "s": 1e9}


def tables_of(markdown):
    """By their headings, each with its rows by their first cells."""
    tables = {}
    for heading, body in re.findall(r"^## (.*)\n\n((?:\|.*\n)+)", markdown, re.M):
        titles, _, *rows = (
            [c.strip() for c in line.split("|")[1:-1]] for line in body.splitlines()
        )
        tables[heading.split(" (")[0]] = {row[0]: dict(zip(titles, row)) for row in rows}
    return tables


def number(cell):
    value, unit = re.match(r"([\d.,]+) ?(\w*)", cell).groups()
    return float(value.replace(",", "")) * NANOSECONDS.get(unit, 1)


def in_column(row, title):
    """The number in a column whose unit is in its title."""
    ((cell, unit),) = ((row[key], key.split("(")[1]) for key in row if key.startswith(title + " ("))
    return number(f"{cell} {unit}")


class OneFigure(RunCase):
    def rows(self, name):
        return list(csv.DictReader(self.read(f"run/{name}").splitlines()))

    def marks(self, chart, curve):
        block = re.search(
            rf"\$marks{curve} << END\n(.*?)END", self.read(f"run/plots/{chart}.gp"), re.S
        )
        return [[float(value) for value in line.split()] for line in block[1].splitlines()]

    def tables(self):
        self.mb("report", "run")
        return tables_of(self.read("run/report.md"))

    def assert_alike(self, *figures):
        """To the three digits of a table."""
        self.assertLess(max(map(float, figures)) / min(map(float, figures)), 1.011, figures)

    def bench_maps(self, *sizes):
        for size in sizes:
            self.write(f"s/{size}.map", "")
            self.gen(f"s/{size}.map", "rooms", size, "--queries", size // 2)
        words = "s", "--solvers", "astar,jps", "--seconds", 0.001, "--out", "run", "--json"
        return {line["solver"]: line for line in lines_of(self.mb("bench", *words))}

    def test_a_map_has_its_first_askings_everywhere_and_its_repeats_beside_them(self):
        printed = self.bench_maps(40)
        table = next(iter(self.tables().values()))
        for curve, row in enumerate(self.rows("results.csv")[:2], 1):
            solver = row["solver"]
            queries = [each for each in self.rows("queries.csv") if each["solver"] == solver]
            self.assert_alike(
                printed[solver]["first_ns"]["median"],
                number(table[solver]["per query"]),
                row["median_ns"],
                row["first_ns"],
                mean(float(each["time_ns"]) for each in queries),
                self.marks("files-40-map-scen-time", curve)[0][0],
                mean(mark[1] for mark in self.marks("files-40-map-scen-length", curve)),
            )
            repeats = printed[solver]["solve_ns"]["median"]
            self.assert_alike(repeats, number(table[solver]["repeated"]), row["solve_ns"])

    def test_a_set_has_one_mean_one_speedup_and_one_set_of_percentiles(self):
        printed = self.bench_maps(24, 64)
        tables = self.tables()
        means, spreads = tables["s: time per query"], tables["s: percentiles of the time per query"]
        for curve, row in enumerate(self.rows("sets.csv"), 1):
            solver, cactus = row["solver"], [mark[1] for mark in self.marks("s-cactus", curve)]
            queries = [each for each in self.rows("queries.csv") if each["solver"] == solver]
            self.assert_alike(
                printed[solver]["first_ns"]["median"],
                in_column(means[solver], "mean"),
                row["mean_ns"],
                mean(cactus),
                mean(float(each["time_ns"]) for each in queries),
            )
            self.assert_alike(in_column(spreads[solver], "median"), row["p50_ns"], cactus[21])
            self.assert_alike(in_column(spreads[solver], "slowest"), row["max_ns"], cactus[-1])
            self.assert_alike(printed[solver]["expanded"], number(means[solver]["expanded"]))
        speedup = printed["astar"]["first_ns"]["median"] / printed["jps"]["first_ns"]["median"]
        shown = number(means["jps"]["speed-up (over astar)"])
        self.assert_alike(speedup, shown, self.marks("s-speedup", 1)[0][0])
        overview = re.search(r"<td>\w+ 1.00x</td><td>\w+ (\S+)x</td>", self.read("run/report.html"))
        self.assert_alike(max(speedup, 1 / speedup), overview[1])

    def test_single_queries_of_an_old_run_are_charted_at_the_scale_of_its_rounds(self):
        row = timed("astar", solve_ns=[200] * 6, query_ns=[200, 600], length_ns=[200, 600])
        facts = dict(set="s", maps=1, lengths=[1, 2], query_lengths=[1, 2])
        self.store(case_of("a", row, **facts), case_of("b", row, **facts))
        self.assertEqual(self.tables()["s: time per query"]["astar"]["mean (ns)"], "200")
        self.assertEqual([mark[1] for mark in self.marks("s-cactus", 1)], [100, 100, 300, 300])
        self.assertEqual([mark[1] for mark in self.marks("files-a-length", 1)], [100, 300])

    def test_a_ratio_is_that_of_the_times_beside_it_though_the_machine_changed_its_speed(self):
        quick = timed("quick", solve_ns=[50] * 6 + [100] * 20)
        slow, near = timed("slow", solve_ns=[1500] * 6), timed(
            "near", solve_ns=[40, 41] * 3 + [150] * 9
        )
        self.store(case_of("a", quick, slow, near))
        table = next(iter(self.tables().values()))
        ratios = {solver: row["against the fastest"] for solver, row in table.items()}
        self.assertEqual(
            ratios, dict(quick="fastest", slow="15.0x (15.0 to 30.0)", near="no clear difference")
        )
        self.assertIn("<td>slow 15.0x</td>", self.read("run/report.html"))

    def test_the_fastest_is_called_exact_beside_a_quicker_solver_that_is_not(self):
        loose = timed("loose", solve_ns=[85] * 6, bound=2, cost_ratio=1.1)
        self.store(case_of("a", timed("astar", solve_ns=[100] * 6), loose))
        table = next(iter(self.tables().values()))
        self.assertEqual(table["astar"]["against the fastest"], "fastest exact")


class Remembering(RunCase):
    def told(self, speedup, plugin=True, **on_a_map):
        """What the terminal and the page say of a solver that is so much quicker on repeats."""
        first = dict(first_ns=[50] * 6) if on_a_map else {}
        memo = timed("memo", solve_ns=[5] * 6, repeat_speedup=speedup, plugin=plugin, **first)
        self.store(case_of("a", timed("plain", solve_ns=[100] * 6), memo, **on_a_map))
        self.env["PATH"] = ""  # which spares the charts
        self.mb("report", "run", status=3)
        said = self.mb("merge", "run", "--out", f"copy-{speedup}-{plugin}")
        return said.stdout, said.stderr, self.read("run/report.html")

    def test_on_text_mazes_it_is_marked_and_not_ranked(self):
        table, warnings, page = self.told(10)
        self.assertRegex(table, r"plain .* fastest.*\nmemo \(may remember\) .* unranked")
        self.assertIn("<td>plain 1.00x</td><td>memo (may remember) unranked</td>", page)
        for shown in warnings, page:
            self.assertIn("memo is up to 10.0 times as quick when asked again", shown)

    def test_on_a_map_it_is_warned_of_and_ranked_by_its_first_askings(self):
        table, warnings, _ = self.told(10, maps=1)
        self.assertRegex(table, r"memo +50 ns .* fastest +5 ns")
        self.assertIn("memo is up to 10.0 times", warnings)

    def test_warm_caches_and_our_own_solvers_raise_no_doubt(self):
        for table, warnings, _ in self.told(9), self.told(99, plugin=False):
            self.assertRegex(table, r"memo .* fastest")
            self.assertNotIn("remember", table + warnings)


def prepared(solver, query_ns, preparation_ns, **fields):
    return timed(solver, solve_ns=[query_ns] * 6, prepare_ns=[preparation_ns / 2] * 6, **fields)


class Advice(RunCase):
    plain = timed("plain", solve_ns=[1000] * 6)

    def advice(self, *rows, status=0):
        run = self.store(case_of("level", *rows, maps=1))
        said = self.mb("merge", run, "--out", "copy", status=status).stdout
        return [line.strip() for line in said.partition("included:\n")[2].splitlines()]

    def test_each_solver_is_for_the_queries_at_which_its_total_is_least(self):
        rows = [
            prepared("deep", 10, 9e6, prepared_bytes=2048),
            prepared("never", 500, 1e6),
            prepared("light", 100, 9e4),
            timed("loose", solve_ns=[1] * 6, bound=2),
            timed("broken", status="wrong", solve_ns=[1] * 6),
        ]
        expected = [
            "Use plain from the first query on.",
            "Use light from about 100 queries on (100 to 100, given the noise); "
            "it prepares for 90.0 µs.",
            "Use deep from about 99,000 queries on (99,000 to 99,000, given the noise); "
            "it prepares for 9.00 ms and keeps 2.00 KiB.",
        ]
        self.assertEqual(self.advice(self.plain, *rows, status=1), expected)
        self.mb("report", "run")
        for name in "report.html", "report.md":
            self.assertIn(expected[2], self.read(f"run/{name}"))

    def test_a_preparation_that_pays_at_once_is_for_any_number(self):
        (line,) = self.advice(self.plain, prepared("light", 100, 500))
        self.assertIn("Use light for any number of queries", line)

    def test_the_range_is_as_wide_as_the_noise(self):
        light = timed("light", solve_ns=[500] * 6, prepare_ns=[1e4] + [2e4] * 4 + [4e4])
        self.assertIn("about 80 queries on (40 to 160,", self.advice(self.plain, light)[1])

    def test_a_gain_within_the_noise_floor_is_not_advised(self):
        twin = dict(prepared("light", 1080, 500), role="twin")
        self.assertEqual(
            self.advice(self.plain, prepared("light", 900, 500), twin),
            [
                "Use plain from the first query on. "
                "Per query, it does not clearly differ from light."
            ],
        )

    def test_one_solver_is_no_choice(self):
        self.assertEqual(self.advice(self.plain), [])


unittest.main()
