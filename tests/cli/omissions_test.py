import json
import unittest

from drive import EXAMPLE, ROOT
from runs import SUITE, RunCase

SCENARIO = ROOT / "tests/stored/release-1.0/inputs/rooms.map.scen"
ON_MAP = f"[map]\nfiles = {SCENARIO}\n"
ON_ICE = "[rink]\nfamily = ice\nsizes = 9\n"
COMMAND = "[command mine]\nrun = true\n"


class Omissions(RunCase):
    def warnings(self, ending, *flags):
        """Plans a shard with no cases in it, so that nothing is timed."""
        out = f"run-{len(list(self.here.iterdir()))}"
        told = self.bench(out, "--shard", "99/99", *flags, suite=SUITE + ending)
        stored = self.records(out)[0].get("warnings", [])
        for warning in stored:
            self.assertIn(warning, told.stderr)
        return "\n".join(stored)

    def test_whatever_is_left_out_is_told_and_stored(self):
        for expected, ending, *flags in [
            ("[map] leaves out mine on maps", ON_MAP + "solvers = fast mine\n" + COMMAND),
            ("[map] leaves out all its cases", ON_MAP + "solvers = mine\n" + COMMAND),
            ("mine is in no case", COMMAND + "rules = ice\n"),
            ("mine under the ice", ON_ICE + "solvers = mine\n" + COMMAND + "rules = reindeer\n"),
            ("whole processes on maps", ON_MAP + "processes = yes\n"),
            ("the repeats of astar", "repeated = astar\n"),
            ("its picture", "solvers = mine\npicture = 9\n" + COMMAND),
            ("[small] leaves out jps", "", "--solvers", "fast,jps"),
            ("[rink] leaves out --tiles", ON_ICE, "--tiles"),
            ("'seed' in [text] has no effect", f"[text]\nfiles = {EXAMPLE}\nseed = 3\n"),
            ("'turn-cost' in [rink]", ON_ICE + "set = turn-cost=3\n"),
            ("'map' on the command line", "", "--map", "any.map"),
        ]:
            with self.subTest(expected):
                self.assertIn(expected, self.warnings(ending, *flags))

    def test_a_default_that_some_study_heeds_is_no_omission(self):
        told = self.warnings(ON_MAP + ON_ICE + "optional = absent\n", "--turn-cost", 5)
        self.assertNotRegex(told, "leaves out|no effect|no case")

    def test_an_old_hyperfine_is_named_first_and_the_other_cases_are_reported(self):
        self.write("bin/hyperfine", "#!/bin/sh\necho hyperfine 1.9.0\n")
        (self.here / "bin/hyperfine").chmod(0o755)
        self.env["PATH"] = f"{self.here}/bin:{self.env['PATH']}"
        told = self.bench("run", suite=SUITE + "processes = 7\nrepeated = astar\n", status=3)
        self.assertRegex(told.stderr, r"warning: .*hyperfine 1\.13 or later.*1\.9\.0")
        self.assertEqual(len(self.ids("run")), 4)
        self.mb("report", "run")
        for expected in "1 case of whole processes", "repeats of astar", "work growth", "caches":
            self.assertIn(expected, self.read("run/report.md"))
            self.assertIn(expected, self.read("run/report.html"))

    def test_a_merge_of_many_cases_keeps_each_once_and_in_order(self):
        self.bench("run")
        header, first, *_ = self.records("run")
        ids = [f"small/{number}" for number in range(500)]
        lines = [dict(header, cases=ids), *(dict(first, id=name) for name in reversed(ids))]
        self.write("many/results.jsonl", "".join(json.dumps(line) + "\n" for line in lines))
        self.mb("merge", "many", "--out", "whole")
        self.assertEqual(self.ids("whole"), ids)


unittest.main()
