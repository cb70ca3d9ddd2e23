"""Plugins that were compiled against the header of a release work in today's program."""

import hashlib
import json
import unittest

from drive import UNAIMED, lines_of
from release import RULES, ReleaseCase

COUNT_TILES = "labels", "own-moves", "prepares", "every-bit"
SOUND = *COUNT_TILES, "backwards"
SCENARIO = "inputs/rooms.map.scen"


class PluginCase(ReleaseCase):
    def ask(self, *words, solvers=SOUND):
        chosen = "--solvers", ",".join(solvers)
        return lines_of(self.mb(*words, *self.plugin("sound"), *chosen, "--json"))

    def check(self, *words, mazes=40, solvers=SOUND):
        supply = [] if SCENARIO in words else ["--random", mazes]
        expected = [{"solver": name, "right": mazes, "wrong": 0} for name in solvers]
        self.assert_keeps(expected, self.ask("check", *words, *supply, solvers=solvers)[:-1])

    def solve(self, *words, solvers=SOUND, **answer):
        expected = [{"solver": name, "verified": True, **answer} for name in solvers]
        self.assert_keeps(expected, self.ask("solve", *words, "--verify", solvers=solvers))

    def listed(self):
        return {
            line["name"]: line
            for line in lines_of(self.mb("list", *self.plugin("sound"), "--json"))
            if line["kind"] == "solver"
        }


class Plugins(PluginCase):
    def test_they_pass_the_check_under_each_rule_set(self):
        for rules in RULES:
            self.check("--rules", rules)

    def test_they_pass_the_check_that_mixes_rule_sets(self):
        self.check(mazes=150)

    def test_they_pass_the_check_with_tiles_and_any_turn_cost_and_facing(self):
        for cost, way in (0, "south"), (1, "west"), (7, "north"), (1000000000, "east"):
            self.check("--tiles", "--turn-cost", cost, "--facing", way, solvers=COUNT_TILES)
            self.check("--rules", "reindeer", "--turn-cost", cost, "--facing", way, mazes=10)

    def test_they_pass_the_check_on_maps(self):
        for rules in "grid4", "octile":
            self.check(SCENARIO, "--rules", rules, mazes=12)

    def test_they_are_not_asked_under_rules_that_they_did_not_claim(self):
        listed = self.listed()
        self.assertEqual(listed["own-moves"]["rules"], list(RULES))
        self.assertEqual(listed["ice-only"]["rules"], ["ice"])
        self.check(solvers=["ice-only"])
        self.mb("solve", "inputs/bend.txt", *self.plugin("sound"), "--solver", "ice-only", status=2)
        for line in self.ask("check", "--random", 100, solvers=["fast", "own-moves"])[:-1]:
            self.assertEqual((line["wrong"], line["unfinished"]), (0, 0))

    def test_one_that_claims_every_bit_is_right_under_all_that_it_is_listed_for(self):
        claimed = self.listed()["every-bit"]["rules"]
        self.assertLessEqual(set(RULES), set(claimed))
        for rules in claimed:
            self.check("--rules", rules, solvers=["every-bit"])

    def test_they_solve_with_the_same_answers_and_paths(self):
        self.solve("inputs/bend.txt", cost=3005, path="rrdrd")
        self.solve("inputs/bend.txt", "--turn-cost", 7, "--facing", "west", cost=40, path="rrdrd")
        self.solve("inputs/bend.txt", "--rules", "grid4", cost=5, path="rrdrd")
        self.solve("inputs/rink.txt", moves=7, distance=19)
        self.solve("inputs/more/shut.txt", status="unsolvable", cost=None)
        self.solve("inputs/more/ties.txt", "--tiles", solvers=COUNT_TILES, cost=5020, tiles=31)
        query = "inputs/rooms.map", "--from", "9,2", "--to", "22,21"
        self.solve(*query, length=18 + 7 * 2**0.5)
        self.solve(*query, "--rules", "grid4", cost=32)

    def test_their_counters_and_their_trace_reach_the_user(self):
        words = "inputs/bend.txt", "--rules", "grid4"
        self.solve(*words, solvers=["labels"], expanded=6, relaxed=10, peak_frontier=1)
        trace = self.mb(
            "solve", *words, *self.plugin("sound"), "--solver", "labels", "--trace"
        ).stdout
        for point in "0,0", "1,0", "2,0", "2,1", "3,1":
            self.assertIn(point, trace)

    def test_they_are_timed_with_the_answers_of_a_built_in_solver(self):
        self.write(
            "plugins.ini",
            "[suite]\nseconds = 0.001\ntimeout = 600\nmazes = 2\nsizes = 15\npaths = yes\n"
            "[reindeer]\nfamily = puzzle\nturn-cost = 7\nfacing = north\ntiles = yes\n"
            "[ice]\nfamily = ice\n"
            "[grid4]\nfamily = field\nrules = grid4\n"
            "[octile]\nfamily = rooms\nrules = octile\nqueries = 10\n",
        )
        self.ask("bench", "plugins.ini", "--out", "timed", solvers=["dijkstra", *SOUND])
        cases = [record for record in self.records("timed") if record["record"] == "case"]
        self.assertEqual([case["rules"] for case in cases], list(RULES))
        for case in cases:
            rows = [row for row in case["rows"] if row["role"] == "solver"]
            expected = [
                {"solver": name, "status": "ok", "answers": rows[0]["answers"]}
                for name in ("dijkstra", *(COUNT_TILES if case.get("tiles") else SOUND))
            ]
            self.assert_keeps(expected, rows)


class PluginsOf11(PluginCase):
    release = "1.1"

    def test_they_pass_the_check_that_mixes_rule_sets(self):
        self.check("--size", 15, solvers=[*SOUND, "any-rules"])

    def test_one_for_any_rules_is_right_under_weights_settings_and_scripts(self):
        for rules in (
            ["weighted"],
            ["weighted", "--set", "moves=8"],
            ["octile", "--set", "corners=any"],
            ["tolls.lua", "--part", 2],
            ["hill", "--part", 2],
            ["arrows"],
        ):
            self.check("--rules", *rules, "--size", 9, mazes=10, solvers=["any-rules"])

    def test_the_others_are_not_asked_under_those(self):
        for words in ["inputs/terrain.csv"], [SCENARIO, "--set", "corners=any"]:
            self.mb("solve", *words, *self.plugin("sound"), "--solver", "labels", status=2)


class RandomMazes(ReleaseCase):
    """A seed that found a bug with 1.0 must find it again."""

    def assert_same_mazes(self, name, *flags):
        log = self.here / "asked.log"
        self.env["MAZE_LOG"] = str(log)
        self.mb("check", *flags, "--seed", 1, "--random", 300, *self.plugin("recorder"))
        asked = b"".join(log.read_bytes().splitlines(keepends=True)[:300])  # large ones follow
        log.unlink()
        digests = json.loads(self.read("random-mazes.json"))
        self.assertEqual(asked.count(b"\n"), 300)
        self.assertEqual(hashlib.sha256(asked).hexdigest(), digests[name], flags)

    def test_a_seed_names_the_same_mazes_under_each_rule_set(self):
        for rules in RULES:
            self.assert_same_mazes(rules, "--rules", rules, "--solvers", "fast,recorder", *UNAIMED)

    def test_a_seed_names_the_same_mix_of_rule_sets_for_the_built_in_solvers(self):
        self.assert_same_mazes("mixed", *UNAIMED, "--memory", 1)  # which cuts large mazes short

    def test_a_seed_names_the_same_mix_of_rule_sets_for_a_plugin_alone(self):
        self.assert_same_mazes("mixed", "--solvers", "recorder")


unittest.main()
