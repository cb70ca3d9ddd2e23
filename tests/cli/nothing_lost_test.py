"""Only what was named as an output, or what mazebench wrote, is replaced; and never an input."""

import os
import shutil
import signal
import unittest

from drive import ROOT
from runs import SUITE, RunCase

MAZE = "S..\n.#.\n..E\n"
ONE_CHART = SUITE.replace("7 9 11 13", "7")


class NothingLost(RunCase):
    def files(self):
        return {path: path.is_file() and path.read_bytes() for path in self.here.rglob("*")}

    def untouched(self, cause, *words, **options):
        before = self.files()
        self.refused(cause, *words, **options)
        self.assertEqual(self.files(), before)

    def test_an_input_is_no_output_by_any_name(self):
        self.write("m.txt", MAZE)
        os.symlink("m.txt", self.here / "soft.svg")
        os.link(self.here / "m.txt", self.here / "hard.svg")
        shutil.copy(ROOT / "examples/formats/maze.png", self.here)
        shutil.copy(ROOT / "examples/template.lua", self.here)
        self.gen("t.txt", "template.lua", 9)
        self.gen("x.map", "rooms", 16, "--queries", 1)
        indexed = "solve", "x.map", "--solver", "fast-indexed", "--index", "x.index"
        self.mb(*indexed)
        for words in (
            ("solve", "m.txt", "--dot", "m.txt"),
            ("solve", ".//m.txt", "--picture", "new.svg", "--dot", self.here / "m.txt"),
            ("solve", "soft.svg", "--dot", "m.txt"),
            ("solve", "m.txt", "--animate", "soft.svg"),
            ("solve", "m.txt", "--picture", "hard.svg"),
            ("solve", "maze.png", "--picture", "maze.png"),
            ("solve", "t.txt", "--rules", "template.lua", "--dot", "template.lua"),
            ("solve", "x.map.scen", "--dot", "x.map"),
            (*indexed, "--dot", "x.index"),
            ("verify", "maze.png", "--answer", 18, "--picture", "maze.png"),
            ("gen", "field", "--size", 5, "--like", "maze.png", "-o", "maze.png"),
            ("gen", "template.lua", "--size", 9, "-o", "template.lua"),
        ):
            self.untouched("is an input", *words)
        with open(self.here / "m.txt") as maze:
            self.untouched("is an input", "solve", "-", "--dot", "m.txt", stdin=maze)

    def test_no_output_is_written_if_another_cannot_be(self):
        words = "solve", self.write("m.txt", MAZE), "--dot", "a.svg", "--picture"
        self.untouched("two outputs", *words, "./a.svg")
        self.untouched("cannot write", *words, "none/b.svg", status=3)
        self.write("m.txt", "S" + "." * 600 + "E\n")
        self.untouched("--animate takes sides", *words, "b.svg", "--animate", "c.svg")

    def test_a_named_output_is_replaced(self):
        self.mb("solve", self.write("m.txt", MAZE), "--dot", self.write("old", "old"))
        self.assertIn("digraph", self.read("old"))

    def test_gen_replaces_only_its_own_scenario(self):
        self.gen("x.map", "rooms", 16, "--queries", 9)
        self.gen("x.map", "field", 20, "--queries", 5, "--seed", 2)
        head, *lines = self.read("x.map.scen").splitlines(keepends=True)
        self.assertEqual(len(lines), 5)
        for theirs in (
            "my notes\n",
            head + "0 x.map 20 20 1 1 2 1 1\n",
            head + "".join(reversed(lines)),
            head + "".join(lines).replace("x.map", "maps/x.map"),
        ):
            self.write("x.map.scen", theirs)
            self.untouched("x.map.scen is in the way", "gen", "rooms", "--size", 16, "-o", "x.map")

    def test_a_report_replaces_only_its_own_files(self):
        shutil.copytree(ROOT / "tests/stored/release-1.1/run", self.here / "run")
        self.env["PATH"] = ""  # which spares the charts
        self.refused("gnuplot", "report", "run", status=3)
        self.refused("gnuplot", "report", "run", "--baseline", "astar", status=3)
        table = next((self.here / "run/tables").iterdir()).relative_to(self.here / "run")
        for name in "report.md", "report.html", "results.csv", "queries.csv", table:
            self.write(f"out/{name}", "# mazebench: my notes\n")
            self.untouched(f"{name} is in the way", "report", "run", "--out", "out")
            shutil.rmtree(self.here / "out")
        shutil.copy(self.here / "run/results.jsonl", self.here / "report.md")
        self.untouched("is an input", "report", "report.md")

    def test_plot_replaces_only_its_own_charts(self):
        self.bench("run", suite=ONE_CHART)
        self.bench("other", suite=ONE_CHART)
        for run in "run", "other":
            self.mb("plot", run, "--out", "plots", "--png", "--pdf")
        chart = next((self.here / "plots").glob("*.png"))
        shutil.copy(ROOT / "examples/formats/maze.png", chart)
        self.untouched("is in the way", "plot", "run", "--out", "plots", "--png")
        chart.with_suffix(".svg").write_text("<svg/>")
        self.untouched("is in the way", "plot", "run", "--out", "plots")

    def test_a_counterexample_takes_a_name_that_no_file_has(self):
        maze = ROOT / "examples/mazes/more-turns-cheaper.txt"
        mine = [
            self.write(f"mazebench-out/counterexample{ending}", "mine")
            for ending in (".svg", "-2.json", "-3.png")
        ]
        found = self.last("shrink", maze, "--solver", "flawed-fewest-turns", status=1)
        self.assertEqual(found["counterexample"], "mazebench-out/counterexample-4.txt")
        self.assertEqual(list(map(self.read, mine)), ["mine"] * 3)

    def test_ctrl_c_leaves_no_draft(self):
        words = "gen", "field", "--size", 5000, "-o", "big.txt"
        with self.start(*words) as child:
            while not os.listdir(self.here) and child.poll() is None:
                continue
            child.send_signal(signal.SIGINT)
        self.assertEqual(os.listdir(self.here), ["big.txt"])


unittest.main()
