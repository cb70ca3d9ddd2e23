import os
import unittest

from drive import EXAMPLE, lines_of
from plugins import TEMPLATE, build_plugin
from runs import SUITE, RunCase

REPORT = "mb_report_labels(search);"


class Plugins(RunCase):
    def plugin(self, old="", new=""):
        self.assertIn(old, TEMPLATE)
        return "--plugin", build_plugin(self, "mine.so", TEMPLATE.replace(old, new))

    @unittest.skipUnless(os.path.exists("/proc/self/clear_refs"), "only Linux tells")
    def test_memory_outside_the_arena_is_measured_or_else_called_unknown(self):
        hoard = """void *malloc(size_t), free(void *);
            volatile char *own = malloc(8 << 20);
            for (size_t i = 0; i < 8 << 20; i += 512) own[i] = 1;
            free((char *)own);"""
        plugin = self.plugin(REPORT, REPORT + "{" + hoard + "}")
        self.assertGreater(self.last("solve", EXAMPLE, *plugin)["resident_bytes"], 7 << 20)
        self.bench("run", *plugin)
        ours, _, mine, *_ = self.records("run")[1]["rows"]
        self.assertNotIn("resident_bytes", ours)
        self.assertGreater(mine["resident_bytes"], 7 << 20)
        self.mb("report", "run")
        self.assertRegex(self.read("run/report.html"), r">~[\d.]+ MiB<")
        self.mb(
            "report", self.altered("run", "blind", lambda c: c["rows"][2].pop("resident_bytes"))
        )
        self.assertIn(">unknown<", self.read("blind/report.html"))
        self.assertIn("unknown for mine", self.read("blind/plots/small-memory.svg"))

    def test_the_template_is_checked_timed_and_drawn_like_ours(self):
        plugin = self.plugin()
        line = self.last("check", *plugin, "--solvers", "mine", "--random", 100)
        self.assertEqual(line["checked"], 100)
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


class NamedPlugins(RunCase):
    def build(self, library, error=0):
        """Every build exports the same function, which decides whether its answers are right."""
        source = TEMPLATE.replace(REPORT, REPORT + "search->result.cost += cost_error();")
        return build_plugin(self, library, f"int cost_error(void) {{ return {error}; }}\n{source}")

    def flags(self, *plugins):
        return [f"--plugin={plugin}" for plugin in plugins]

    def costs(self, names, *plugins):
        result = self.mb("solve", EXAMPLE, *self.flags(*plugins), "--solvers", names, "--json")
        return [(line["solver"], line["cost"]) for line in lines_of(result)]

    def test_each_build_runs_its_own_code(self):
        right, wrong = self.build("right.so"), self.build("wrong.so", error=1)
        plugins = self.flags(f"a={right}", f"b={wrong}", f"c={right}", right)
        words = "--solvers", "a,b,c,mine", "--seconds", 0.001, "--json"
        lines = lines_of(self.mb("bench", EXAMPLE, *plugins, *words, status=1))
        self.assertEqual([line["status"] for line in lines], ["ok", "wrong", "ok", "ok"])
        told = self.mb("check", EXAMPLE, *plugins, "--solvers", "b", status=1).stdout
        self.assertIn("b=wrong.so", told)

    def test_a_name_goes_before_each_of_several_solvers(self):
        other = 'static const mb_solver other = {1, "other", "", 1, .solve = solve};'
        source = TEMPLATE.replace("MB_PLUGIN(&mine)", other + "MB_PLUGIN(&mine, &other)")
        plugin = "v2=" + build_plugin(self, "two.so", source)
        self.assertEqual(
            self.costs("v2-mine,v2-other", plugin), [("v2-mine", 7036), ("v2-other", 7036)]
        )

    def test_a_path_may_hold_an_equals_sign(self):
        self.build("O=2.so")
        self.assertEqual(self.costs("mine,x", "O=2.so", "x=O=2.so"), [("mine", 7036), ("x", 7036)])

    def test_names_reach_processes_and_are_part_of_the_build(self):
        one, two = self.build("one.so"), build_plugin(self, "two.so", TEMPLATE)
        suite = SUITE.replace("dijkstra fast", "a b").replace(" 9 11 13", "") + "processes = yes"
        plugins = self.flags(f"a={one}", f"b={two}")
        self.bench("run", *plugins, suite=suite)
        rows = self.records("run")[-1]["rows"]
        self.assertEqual([(r["solver"], r["status"]) for r in rows], [("a", "ok"), ("b", "ok")])
        self.bench("run", "--resume", *plugins, suite=suite)
        self.bench("run", "--resume", *self.flags(f"b={one}", f"a={two}"), suite=suite, status=2)
        self.build(two)
        self.bench("run", "--resume", *plugins, suite=suite, status=2)

    def test_bad_and_clashing_names_are_refused(self):
        self.build("mine.so")
        for cause, *plugins in [
            ("--plugin NAME=mine.so", "mine.so", "mine.so"),
            ("already a solver called 'fast'", "fast=mine.so"),
            ("already a solver called 'a'", "a=mine.so", "a=mine.so"),
            ("letters, digits", "=mine.so"),
            ("letters, digits", "a,b=mine.so"),
            ("letters, digits", "a" * 65 + "=mine.so"),
            ("a library must follow", "a="),
            ("absent.so", "a=absent.so"),
        ]:
            self.refused(cause, "list", *self.flags(*plugins))


unittest.main()
