"""Suites that were written for a release mean the same cases, and its stored runs still compare."""

import copy
import csv
import json
import unittest

from drive import lines_of
from release import ReleaseCase

SETTINGS = """record id study kind rules family inputs width height mazes maps tiles paths timeout
    maze""".split()
# Left out when they are zero or empty, which depends on the machine.
OCCASIONAL = "load", "clock_ns", "flags", "warnings", "descheduled", "resident_bytes"
ROW_FACTS = "solver", "role", "status", "answers", "bound"
ESTIMATE = dict.fromkeys(["min", "median", "low", "high"], "<number>")


def pinned(record, facts):
    """The facts as they are, and the measurements by their types."""
    kinds = {str: "<text>", int: "<number>", float: "<number>", list: "<list>"}
    return {
        name: value if name in facts else kinds[type(value)]
        for name, value in record.items()
        if name in facts or (type(value) in kinds and name not in OCCASIONAL)
    }


def rows_of(case):
    """Without the twin, a second row for whichever solver happened to be the quickest."""
    return [row for row in case["rows"] if row["role"] != "twin"]


def pinned_row(row):
    """A tuned solver's counters may fall to zero in a later release, and are then left out."""
    kept = pinned(row, ROW_FACTS)
    if row["solver"].startswith("fast"):
        return {key: kept[key] for key in kept if key in ROW_FACTS or key.endswith("_ns")}
    return kept


def compared(cases):
    return [
        (case["id"], row["solver"])
        for case in cases
        for row in case["rows"]
        if case["kind"] != "picture" and row["role"] in ("solver", "program")
    ]


class SuiteCase(ReleaseCase):
    def setUp(self):
        super().setUp()
        self.header, *self.cases = self.records("run")

    def compare(self, old, new):
        """Either status will do: the machine or the build may be slower than the stored one."""
        with self.start("compare", old, new, "--json") as child:
            output, errors = child.communicate()
        self.assertIn(child.returncode, (0, 1), errors)
        *findings, end = map(json.loads, output.splitlines())
        self.assertEqual(child.returncode, int(end["regressions"] > 0))
        return findings

    def repeat_stored_run(self, mazes_to_check):
        """Runs its suite again, which must give the same cases. Returns the lines printed."""
        flags = "--random", mazes_to_check, "--out", "fresh", "--json"
        lines = lines_of(self.mb("bench", "every-key.ini", *flags))
        header, *records = self.records("fresh")
        self.assert_keeps(pinned(self.header, ("record", "suite", "title", "cases")), header)

        cases = [record for record in records if record["record"] == "case"]
        self.assert_keeps([pinned(case, [*SETTINGS, "settings"]) for case in self.cases], cases)
        for was, now in zip(self.cases, cases):
            with self.subTest(was["id"]):
                if "maps" in was:  # 1.0 left out the size of a map from a file
                    was = {"width": 24, "height": 24, **was}
                self.assertEqual([now.get(key) for key in SETTINGS], list(map(was.get, SETTINGS)))
                self.assert_keeps(list(map(pinned_row, rows_of(was))), rows_of(now))

        for old, new in ("run", "fresh"), ("fresh", "run"):
            findings = self.compare(old, new)
            self.assertEqual(
                [(line["case"], line["solver"]) for line in findings], compared(self.cases)
            )
            self.assertNotIn("changed answer", [line["change"] for line in findings])
        return {(line["case"], line["solver"], line["role"]): line for line in lines}

    def assert_shipped(self, *names):
        for name in names:
            self.mb("bench", name, "--shard", "10000/10000", "--out", name)
            self.assertEqual(self.records(name)[0]["suite"], name)


class Suites(SuiteCase):
    def test_every_key_and_spelling_gives_the_same_cases_which_compare_with_a_stored_run(self):
        self.assert_keeps(
            {"status": "ok", "rules": "reindeer", "startup_ns": ESTIMATE},
            self.repeat_stored_run(2)["whole processes/process/9x9", "mine", "program"],
        )

    def test_a_suite_of_defaults_alone_is_one_study(self):
        self.mb("bench", "defaults-only.ini")
        (folder,) = (self.here / "results").glob("defaults-only-*")
        self.assertEqual(
            self.records(folder)[0]["cases"], ["defaults-only/7x7", "defaults-only/9x9"]
        )

    def test_the_shipped_suites_still_run_by_name(self):
        self.assert_shipped("quick", "reindeer", "ice", "grid4", "octile", "reference")

    def regressions(self, change, *flags, status):
        """Compares the stored run with a copy in which `change` has altered one row."""
        cases = copy.deepcopy(self.cases)
        change(cases[0]["rows"][0])
        lines = [json.dumps(record) + "\n" for record in (self.header, *cases)]
        self.write("altered/results.jsonl", "".join(lines))
        return lines_of(self.mb("compare", "run", "altered", "--json", *flags, status=status))

    def test_each_kind_of_regression_has_its_name_and_exits_1(self):
        for name, change in {
            "changed answer": lambda row: row.update(answers="0" * 16),
            "more work": lambda row: row.update(expanded=2 * row["expanded"]),
            "slower": lambda row: row.update(solve_ns=[9 * time for time in row["solve_ns"]]),
        }.items():
            lines = self.regressions(change, status=1)
            self.assertEqual((lines[0]["change"], lines[-1]["regressions"]), (name, 1))

    def test_a_slowdown_below_the_threshold_exits_0(self):
        def slow_down(row):
            row["solve_ns"] = [1.9 * time for time in row["solve_ns"]]

        self.regressions(slow_down, status=1)
        self.regressions(slow_down, "--threshold", 100, status=0)


class SuitesOf11(SuiteCase):
    release = "1.1"

    def test_every_new_key_gives_the_same_cases_which_compare_with_a_stored_run(self):
        printed = self.repeat_stored_run(0)
        self.assert_keeps(
            {"first_steps_ns": ESTIMATE, "longest_call_ns": ESTIMATE, "cost_ratio": 1.0},
            printed["an entry/rooms.map.scen", "entry", "solver"],
        )

    def test_the_new_shipped_suites_still_run_by_name(self):
        self.assert_shipped("weighted", "puzzles")

    def test_the_stored_run_opens_whole(self):
        self.mb("report", "run", "--out", "report")
        for name in "results.csv", "queries.csv":
            was, now = (
                list(csv.DictReader(self.read(f"{folder}/{name}").splitlines()))
                for folder in ("run", "report")
            )
            self.assert_keeps(was, now)
        page = self.read("report/report.html")
        for case in self.cases:
            self.assertIn(case["study"], page)


unittest.main()
