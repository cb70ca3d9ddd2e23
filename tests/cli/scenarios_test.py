import unittest

from drive import Case, lines_of

MAP = "type octile\nheight 3\nwidth 4\nmap\n.G@S\n.T..\n...W\n"


def line(*numbers, name="tiny.map"):
    return "\t".join(map(str, [0, name, 4, 3, *numbers])) + "\n"


class Scenarios(Case):
    def setUp(self):
        super().setUp()
        self.write("tiny.map", MAP)

    def lengths(self, *words):
        return [
            answer["length"] and round(answer["length"], 3)
            for answer in lines_of(self.mb("solve", *words, "--json"))
        ]

    def test_an_index_is_saved_and_loaded_and_is_refused_once_it_is_stale(self):
        words = "tiny.map", "--from", "1,0", "--to", "3,0", "--index", "tiny.index"
        self.refused("needs --solver fast-indexed", "solve", *words)
        words = *words, "--solver", "fast-indexed"
        self.assertIn("Saved the index", self.mb("solve", *words).stderr)
        self.assertEqual(self.mb("solve", *words).stderr, "")
        self.assertEqual(self.lengths(*words), [8])
        self.write("tiny.map", MAP.replace("T", "."))
        self.refused("tiny.index: the index is stale", "solve", *words)
        self.write("tiny.index", "mine")
        self.refused("no index of mazebench", "solve", *words)
        self.assertEqual(self.read("tiny.index"), "mine")

    def test_the_indexed_solver_runs_only_when_it_is_named(self):
        self.write("tiny.scen", "version 1\n" + line(1, 0, 3, 0, 8))
        for words in ["check"], ["bench", "--seconds", 0.001]:
            said = self.mb(*words, "tiny.scen").stdout
            self.assertIn("fast-prepared", said)
            self.assertNotIn("fast-indexed", said)

    def test_a_map_takes_its_ends_from_flags(self):
        self.assertEqual(self.lengths("tiny.map", "--from", "1,0", "--to", "3,0"), [8])
        self.assertEqual(self.lengths("tiny.map", "--from", "3,2", "--to", "2,1"), [1.414])
        self.assertEqual(self.lengths("tiny.map", "--from", "2,1", "--to", "3,2"), [None])
        self.assertEqual(
            self.last("solve", "tiny.map", "--from=0,0", "--to=0,0", "--rules=grid4")["cost"], 0
        )
        self.refused("off the map", "solve", "tiny.map", "--from", "0,0", "--to", "4,0")
        self.refused("--from X,Y", "solve", "tiny.map")

    def test_maps_are_found_despite_stale_paths(self):
        self.write("set/maps/dao/far away.map", MAP.replace("\n", "\r\n"))
        self.write("set/scenarios/dao/near.map", MAP.replace("T", "."))
        lines = line(0, 0, 2, 2, "4.00", name="old/far away.map").replace("\t", " ")
        lines += line(0, 0, 2, 2, "2.82843", name="C:\\old\\near.map")
        self.write("set/scenarios/dao/both.scen", "version 1.0\n" + lines)
        self.assertEqual(self.lengths("set"), [4, 2.828])
        self.assertEqual(self.mb("check", "set").stderr, "")
        self.assertEqual(self.lengths("set", "--map", "tiny.map"), [4, 4])

    def test_maps_are_found_in_the_mapf_layout_and_in_a_given_folder(self):
        self.write("maps/mapf/far.map", MAP)
        text = "version 1\n" + line(0, 0, 2, 2, 4, name="far.map")
        self.assertEqual(self.lengths(self.write("scenarios/mapf/scen-even/a.scen", text)), [4])
        self.assertEqual(self.lengths(self.write("a.scen", text), "--map", "maps/mapf"), [4])
        self.refused("cannot find the map far.map in", "solve", "a.scen", "--map", "maps")

    def test_a_map_is_scaled_to_the_size_that_a_scenario_gives(self):
        self.write("a.scen", "version 1\n0 tiny.map 8 6 3 0 6 0 13.2426\n")
        result = self.mb("check", "a.scen", "--solvers", "fast,jps")
        self.assertRegex(result.stderr, "^.*tiny.map: note: scaled from 4x3 to 8x6.*\n$")

    def test_a_wrong_published_length_is_the_fault_of_its_line(self):
        self.write(
            "a.scen",
            "version 1\n" + line(0, 0, 2, 2, 4) + line(0, 0, 2, 2, 3.41) + line(0, 0, 1, 1, 1.41),
        )
        result = self.mb("check", "a.scen", "--json")
        self.assertEqual((lines_of(result)[-1]["checked"], lines_of(result)[-1]["wrong"]), (3, 0))
        self.assertRegex(
            result.stderr, "^a.scen:3: .*at fault.*3.41.*\na.scen:4: .*blocked tile\n$"
        )

    def test_bad_lines_are_refused_by_number(self):
        for bad, cause in [
            (line(0, 0, 4, 0, 4), "a.scen:3:20: the goal x, 4, is off the map"),
            (line(0, 0, 2, 2), "a.scen:3:1: expected 9 fields"),
            (line(0, 0, 2, 2, "far"), "a.scen:3:24: the length is not a number"),
            (line(0, 0, 2, 2, 4, name="lost.map"), "a.scen:3: cannot find the map lost.map"),
            (
                line(0, 0, 2, 2, 4).replace("4\t3", "5\t3"),
                "a.scen:3: this line is for a map of 5x3",
            ),
        ]:
            self.write("a.scen", "version 1\n" + line(0, 0, 2, 2, 4) + bad)
            for command in "solve", "check", "bench":
                self.refused(cause, command, "a.scen")

    def test_bad_maps_are_refused_by_line(self):
        for bad, cause in [
            (MAP.replace(".T..", ".T."), "bad.map:6:4: this row has 3 tiles"),
            (MAP.replace("T", "?"), "bad.map:6:2: stray character"),
            (MAP + "....\n", "bad.map:8:1: more rows"),
            (MAP.replace("height 3", "height 4"), "ends after 3 rows"),
        ]:
            self.refused(cause, "solve", self.write("bad.map", bad), "--from=0,0", "--to=0,1")

    def test_a_generated_scenario_is_timed_with_its_preparation(self):
        self.gen("rooms.map", "rooms", 48, "--queries", 30)
        self.assertEqual(self.mb("check", "rooms.map.scen").stderr, "")
        words = (
            "--solvers",
            "astar-weighted,dijkstra,fast-prepared",
            "--seconds",
            0.001,
            "--out",
            "run",
        )
        weighted, _, prepared = lines_of(self.mb("bench", "rooms.map.scen", *words, "--json"))
        self.assertTrue(1 < weighted["cost_ratio"] <= 1.5)
        self.assertEqual(prepared["mazes"], 30)
        self.assertTrue(prepared["prepared_bytes"] and prepared["cases"][0]["prepare_ns_per_map"])
        charts = self.mb("plot", "run").stdout
        for chart in "length", "payback", "tradeoff":
            self.assertIn(f"-{chart}.svg", charts)

    def test_greedy_runs_when_it_is_named_and_is_shown_with_its_cost_over_the_best(self):
        self.assertNotIn("greedy", self.mb("check", "--random", 4, "--size", 9).stdout)
        self.assertEqual(self.last("check", "--solvers", "greedy", "--random", 40)["wrong"], 0)
        self.write("a.ini", "family = rooms\nsizes = 24 32\nqueries = 20\nseconds = 0.001\n")
        shown = self.mb("bench", "a.ini", "--solvers", "greedy,astar", "--out", "run").stdout
        self.assertRegex(shown, r"cost ratio\n(.*\n)?greedy \(inexact\) .* 1\.\d{4}\n")
        self.mb("report", "run")
        self.assertIn("(no bound)", self.read("run/report.html"))


unittest.main()
