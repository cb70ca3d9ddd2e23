"""bench FILE --queries N."""

import itertools
import json
import shutil
import unittest

from drive import MAZES, PYTHON, ROOT, Case
from plugins import TEMPLATE, build_plugin

# Regions of five tiles, two and one.
ROWS = ["#######", "#...#.#", "#..##.#", "#######", "#.#####", "#######"]
REGIONS = [[(1, 1), (2, 1), (3, 1), (1, 2), (2, 2)], [(5, 1), (5, 2)]]
WEIGHTS = "1,9,1,1\n1,0,5,1\n2,1,1,7\n"
QUICK = "--seconds", 0.001

NOTING_SERVER = """import served
usual = served.solve
def solve(rows, request):
    print(*request["from"], *request["to"], file=open("asked", "a"))
    return usual(rows, request)
served.solve = solve
served.serve()"""

# It solves the query that it was prepared for.
BOUND_TO_ITS_ENDS = """static void *keep_maze(mb_search *search, mb_arena *keep)
{
    mb_maze *copy = mb_allocate(keep, 1, sizeof *copy);
    *copy = *search->maze;
    return copy;
}
static void solve_kept(mb_search *search)
{
    search->maze = search->prepared;
    solve(search);
}
static const mb_solver mine"""


def spelled(wall, floor, between=""):
    return "".join(between.join(wall if t == "#" else floor for t in row) + "\n" for row in ROWS)


def image(side):
    rows = [[255 * (t == ".") for t in row for _ in range(side)] for row in ROWS]
    pixels = bytes(value for row in rows for _ in range(side) for value in row)
    return f"P5\n{7 * side} {6 * side}\n255\n".encode() + pixels


class QueriesCase(Case):
    def bench(self, file, *flags, queries=10, solvers="astar"):
        """The case's record, and what was said on standard error."""
        flags = *flags, *QUICK, "--solvers", solvers, "--out", "run"
        told = self.mb("bench", file, "--queries", queries, *flags).stderr
        record = self.records("run")[1]
        shutil.rmtree(self.here / "run")
        return record, told


class Reading(QueriesCase):
    def test_every_format_gives_the_same_map_and_queries(self):
        files = {
            "level.txt": spelled("#", "."),
            "marked.txt": spelled("#", ".").replace(".", "S", 1).replace(".", "E", 1),
            "spaces.txt": spelled("#", " ").replace(" ", "S", 1).replace(" ", "E", 1),
            "goals.txt": spelled("#", ".").replace(".", "E", 2),
            "level.csv": spelled("1", "0", ","),
            "inverse.csv": spelled("0", "1", ","),
            "level.json": json.dumps([[int(t == "#") for t in row] for row in ROWS]),
            "level.map": "type octile\nheight 6\nwidth 7\nmap\n" + spelled("@", "."),
            "small.pgm": image(1),
            "large.pgm": image(8),
        }
        inputs = set()
        for name, content in files.items():
            record, told = self.bench(self.write(name, content))
            self.assertEqual((record["rules"], record["maps"], record["mazes"]), ("octile", 1, 10))
            self.assertIn("the queries are under the octile rules", told)
            self.assertNotIn("ends", told)
            inputs.add(record["inputs"])
        self.assertEqual(len(inputs), 1)

    def test_without_a_border_the_commoner_number_is_floor(self):
        told = self.bench(self.write("a.csv", "1,1,1\n1,0,1\n1,1,0\n"))[1]
        self.assertIn("took 1 for floor, since it is the commoner", told)
        unclear = self.write("b.csv", "0,1,1\n1,1,1\n1,1,0\n")
        self.refused("choose with --wall", "bench", unclear, "--queries", 2)
        self.bench(unclear, "--wall", 0)

    def test_each_rule_set_with_free_ends_is_taken(self):
        level, weights = self.write("a.txt", spelled("#", ".")), self.write("b.csv", WEIGHTS)
        for file, flags, rules in [
            (level, "--rules grid4", "grid4"),
            (level, "--set corners=any", "octile"),
            (weights, "", "weighted"),
            (weights, "--rules weighted --set moves=8", "weighted"),
        ]:
            record, told = self.bench(file, *flags.split(), solvers="astar,fast")
            self.assertEqual((record["rules"], record["maps"]), (rules, 1))
            self.assertEqual({row["status"] for row in record["rows"]}, {"ok"})
            self.assertEqual(f"queries are under the {rules}" in told, "--rules" not in flags)

    def test_a_suite_makes_a_case_of_each_grid_in_a_folder(self):
        self.write("levels/a.txt", spelled("#", "."))
        self.gen("levels/b.map", "rooms", 15, "--queries", 3)
        suite = (
            "[game]\nfiles = levels\nqueries = 7\nseed = 2\nsolvers = fast\nto = 1,1\nfrom = 1,1"
        )
        told = self.mb("bench", self.write("s.ini", suite), *QUICK, "--out", "run").stderr
        cases = [(record["id"], record["mazes"]) for record in self.records("run")[1:]]
        self.assertEqual(cases, [("game/a.txt", 7), ("game/b.map", 7)])
        self.assertIn("'from' in [game] has no effect", told)
        self.assertNotIn("'seed'", told)

    def test_what_cannot_be_asked_is_refused(self):
        level = self.write("level.txt", spelled("#", "."))
        self.gen("m.map", "rooms", 15, "--queries", 3)
        cells = self.write("cells.txt", "+--+--+\n|     |\n+--+  +\n|     |\n+--+--+\n")
        rinks = self.write("s.ini", "family = ice\nsizes = 12\n")
        for cause, *words in [
            ("only 22 different queries have a path, and 23", level, "--queries", 23),
            ("from 1 to 1000000", level, "--queries", 1000001),
            ("no path joins two open tiles", self.write("dots.txt", ".#.\n"), "--queries", 1),
            ("a scenario has its own queries", "m.map.scen", "--queries", 2),
            ("makes no mazes for the octile rules", rinks, "--queries", 2),
            ("walls between its cells", cells, "--queries", 2),
            *(
                (f"the {rules} rules cannot take random", level, "--queries", 2, "--rules", rules)
                for rules in ("reindeer", "ice", "crucible")
            ),
        ]:
            self.refused(cause, "bench", *words)


class Asking(QueriesCase):
    def test_all_the_queries_that_there_are_can_be_asked(self):
        shutil.copy(ROOT / "tests/support/served.py", self.here)
        server = "--serve", f"{PYTHON} {self.write('server.py', NOTING_SERVER)}"
        self.bench(self.write("a.txt", spelled("#", ".")), *server, "--rules", "grid4", queries=22)
        asked = {tuple(map(int, line.split())) for line in self.read("asked").splitlines()}
        pairs = (pair for tiles in REGIONS for pair in itertools.permutations(tiles, 2))
        self.assertEqual(asked, {(*start, *goal) for start, goal in pairs})

    def test_the_seed_chooses_the_queries(self):
        level = MAZES / "example-15.txt"
        one, same, other = (self.bench(level, "--seed", seed)[0]["inputs"] for seed in (1, 1, 2))
        self.assertEqual(one, same)
        self.assertNotEqual(one, other)

    def test_the_usual_solvers_are_timed_on_first_askings(self):
        self.mb("bench", MAZES / "example-15.txt", "--queries", 20, *QUICK, "--out", "run")
        timed = {row["solver"] for row in self.records("run")[1]["rows"] if row.get("first_ns")}
        self.assertLessEqual({"dijkstra", "astar", "jps", "fast", "fast-prepared"}, timed)

    def test_a_preparation_may_depend_on_the_ends_only_where_it_always_could(self):
        source = TEMPLATE.replace("static const mb_solver mine", BOUND_TO_ITS_ENDS)
        source = source.replace("= solve,", "= solve_kept, .prepare = keep_maze,")
        plugin = "--plugin", build_plugin(self, "./mine.so", source)
        record, told = self.bench(self.write("a.csv", WEIGHTS), *plugin, solvers="mine")
        self.assertEqual(record["rows"][0]["status"], "ok")
        self.assertIn("mine is prepared again within the time of each query", told)

        words = "bench", self.write("a.txt", spelled("#", ".")), "--queries", 9, *plugin, *QUICK
        failed = self.mb(*words, "--solvers", "mine", status=1)
        self.assertRegex(failed.stdout + failed.stderr, r"on a\.txt from \d,\d to \d,\d: ")


if __name__ == "__main__":
    unittest.main()
