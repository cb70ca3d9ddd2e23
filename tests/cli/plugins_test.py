import os
import subprocess
import unittest

from drive import BUILD, EXAMPLE, ROOT, lines_of
from runs import SUITE, RunCase

TEMPLATE = (ROOT / "examples/plugin.c").read_text()
REPORT = "mb_report_labels(search);"


class Plugins(RunCase):
    def plugin(self, old="", new=""):
        self.assertIn(old, TEMPLATE)
        source = self.write("plugin.c", TEMPLATE.replace(old, new))
        flags = "-O1", "-shared", "-fPIC", f"-I{BUILD}/include"
        subprocess.run(
            [os.environ.get("CC", "cc"), *flags, source, "-o", "mine.so"], cwd=self.here, check=True
        )
        return "--plugin", "mine.so"

    def test_the_template_is_checked_timed_and_drawn_like_ours(self):
        plugin = self.plugin()
        self.assertEqual(self.last("check", *plugin, "--solvers", "mine")["checked"], 300)
        line = self.last("solve", EXAMPLE, *plugin, "--tiles")
        self.assertEqual((line["solver"], line["cost"], line["tiles"]), ("mine", 7036, 45))
        self.bench("run", *plugin, suite=SUITE + "processes = 7")
        self.assertEqual([row["status"] for row in self.records("run")[-1]["rows"]], ["ok"] * 3)
        self.mb("plot", "run")
        self.assertIn("mine", self.read("run/plots/small-time.svg"))

    def test_a_wrong_plugin_is_shrunk(self):
        plugin = self.plugin(
            REPORT, REPORT + "search->result.cost += search->result.path.length == 5;"
        )
        line = self.last("check", *plugin, "--solvers", "mine", "--rules", "grid4", status=1)
        self.assertLessEqual(sum(map(self.read(line["counterexample"]).count, ".SE")), 6)

    def test_right_answers_with_an_empty_path_are_blamed_on_no_search(self):
        plugin = self.plugin(REPORT, REPORT + "search->result.path.length = 0;")
        words = "--solvers", "mine", "--rules", "reindeer"
        told = self.mb("check", *plugin, *words, status=1).stdout
        self.assertIn("look at how the path is built", told)
        self.assertNotIn("flawed-", told)

    def test_a_plugin_that_misbehaves_costs_one_row(self):
        for fault, status, exit_status in [
            ("__builtin_trap();", "crash", 1),
            ("for (;;);", "timeout", 0),
            ("search->result.path.moves = (uint8_t *)8;", "crash", 1),
            ("search->result.path.length = -1;", "wrong", 1),
            ("search->result.path.length--;", "wrong", 1),
            ("static int calls; search->result.cost += calls++ > 5;", "wrong", 1),
        ]:
            words = *self.plugin(REPORT, REPORT + fault), "--solvers", "mine,fast", "--timeout", 0.1
            result = self.mb(
                "bench", EXAMPLE, *words, "--seconds", 0.001, "--json", status=exit_status
            )
            self.assertEqual([line["status"] for line in lines_of(result)], [status, "ok"], fault)

    def test_a_crash_is_blamed_on_its_own_maze_and_the_rest_are_answered(self):
        plugin = self.plugin(REPORT, REPORT + "if (maze->grid.width == 13) __builtin_trap();")
        files = [self.gen(f"{side}.txt", "puzzle", side) for side in (11, 13, 15)]
        line = self.last("check", *files, *plugin, "--solvers", "mine", "--no-shrink", status=1)
        self.assertEqual((line["checked"], line["wrong"], line["first_failure"]), (3, 1, "13.txt"))
        self.refused("mine crashed: signal", "solve", "13.txt", *plugin, status=1)

    def test_what_is_no_plugin_of_this_version_is_refused(self):
        self.refused("version 99", "list", *self.plugin("= MB_SOLVER_INTERFACE", "= 99"))
        self.refused("already a solver", "list", *self.plugin('"mine"', '"fast"'))
        self.refused("not a plugin", "list", *self.plugin("MB_PLUGIN(&mine);"))
        self.refused("cannot load", "list", "--plugin", "absent.so")


unittest.main()
