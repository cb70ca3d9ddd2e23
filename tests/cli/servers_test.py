import os
import shutil
import subprocess
import unittest
from pathlib import Path

from drive import PYTHON, ROOT, Case, lines_of

# Only the third query of the file misbehaves.
ON_THE_THIRD = """
usual = served.solve
def solve(rows, request):
    reply = usual(rows, request)
    if request["to"] == [3, 0]:
        {}
    return reply
served.solve = solve"""


class ServerCase(Case):
    def setUp(self):
        super().setUp()
        shutil.copy(Path(ROOT, "tests/support/served.py"), self.here)
        self.mazes = [self.write(f"{n}.txt", "S" + "." * n + "E\n") for n in range(4)]

    def server(self, body=""):
        self.write("server.py", f"import os, sys, time, served\n{body}\nserved.serve()\n")
        return "--serve", f"{PYTHON} server.py", "--rules", "grid4"


class Checking(ServerCase):
    def test_a_right_server_passes_in_one_process(self):
        flags = self.server("open('starts', 'a').write('!')")
        self.assertEqual(self.last("check", *flags, "--random", 40)["checked"], 40)
        self.assertEqual(self.read("starts"), "!")

    def test_each_misbehaviour_costs_one_answer_and_names_its_cause(self):
        for deed, cause in {
            "os.abort()": "Aborted",
            "sys.exit(0)": "ended without a reply",
            "raise KeyError('lost')": "KeyError: 'lost'",
            "print('hello')": "it printed 'hello', which is no reply",
            "print('{\"cost\": ', flush=True)": "is not JSON",
            "reply['id'] = 0": 'does not have the "id"',
            "reply = {}": 'has no "cost" and no "path"',
            "reply['cost'] = '3'": '"cost" must be a whole number',
            "reply['path'] = [[0, 0.5]]": '"path" must be a list of [x, y]',
            "reply = {'error': 'no luck'}": "no luck",
            "reply = {'cost': 5}": "5",
            "reply['path'] = [[0, 0], [0, 1], [3, 1], [3, 0]]": "leaves the grid",
        }.items():
            with self.subTest(deed):
                flags = self.server(ON_THE_THIRD.format(deed))
                words = "check", *self.mazes, *flags, "--no-shrink"
                line = self.last(*words, status=1)
                self.assertEqual((line["checked"], line["wrong"]), (4, 1))
                self.assertIn(cause, line["detail"])

    def test_a_hang_costs_one_answer(self):
        flags = self.server(ON_THE_THIRD.format("time.sleep(60)"))
        line = self.last("check", *self.mazes, *flags, "--timeout", 1, "--strict", status=3)
        self.assertEqual((line["checked"], line["unfinished"]), (3, 1))

    def test_a_server_that_cannot_greet_is_refused(self):
        for body, cause in {
            "served.answer = lambda request: {'protocol': 2}": '"protocol": 1',
            "served.reply_to = lambda request: None": "must flush",
            "print('Welcome', flush=True)": "it printed 'Welcome'",
        }.items():
            self.refused(cause, "check", *self.server(body), "--timeout", 0.5, status=3)
        self.refused("cannot be run", "check", "--serve", "./absent", status=3)

    def test_a_path_alone_or_letters_are_an_answer(self):
        for reply in "{'path': [[0, 0], [3, 0]]}", "{'path': 'rrr'}", "{'cost': 3.0}":
            self.mb("check", self.mazes[2], *self.server(ON_THE_THIRD.format(f"reply = {reply}")))

    def test_a_failure_is_shrunk(self):
        body = """
usual = served.solve
served.solve = lambda rows, request: usual([row.replace('#', '.') for row in rows], request)"""
        maze = self.gen("maze.txt", "perfect", 15)
        line = self.last("shrink", maze, *self.server(body), status=1)
        self.assertLessEqual(len(self.read(line["counterexample"])), 8)

    def test_it_is_told_the_settings_and_given_numbers(self):
        body = """
usual = served.answer
def answer(request):
    print(request, file=open('log', 'a'))
    return {'length': 2 * 2 ** 0.5} if request['op'] == 'solve' else usual(request)
served.answer = answer"""
        grid = self.write("grid.txt", "19\n92\n")
        self.mb("check", grid, *self.server(body)[:2], "--rules", "weighted", "--set", "moves=8")
        self.assertIn(
            "'rules': 'weighted', 'settings': {'corners': 'never', 'moves': '8'}", self.read("log")
        )
        self.assertIn("'rows': [[1, 9], [9, 2]]", self.read("log"))

    def test_the_example_is_right(self):
        source = ROOT / "examples/server.c"
        flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "jansson"], text=True)
        compiler = os.environ.get("CC", "cc")
        subprocess.run([compiler, source, *flags.split(), "-o", self.here / "server"], check=True)
        self.mb("check", "--serve", "./server", "--rules", "grid4", "--anywhere", "--random", 50)


class Timing(ServerCase):
    def row(self, body, status=0):
        self.gen("rooms.map", "rooms", 12, "--queries", 6)
        flags = "--solvers", "astar", "--seconds", 0.1, "--json"
        result = self.mb("bench", "rooms.map.scen", *self.server(body), *flags, status=status)
        return next(row for row in lines_of(result) if "server.py" in row.get("solver", ""))

    def test_a_server_is_timed_beside_ours(self):
        row = self.row("")
        self.assertEqual((row["status"], row["prepared_bytes"]), ("ok", 1234))
        self.assertGreater(row["solve_ns"]["median"], 0)

    def test_a_false_clock_is_caught(self):
        for factor in 0.5, 2:
            row = self.row(f"served.clock = lambda: time.perf_counter_ns() * {factor}", status=1)
            self.assertIn("its clock is false", row["detail"])
            self.assertEqual(row["rounds"], 0)

    def test_a_timed_answer_must_be_the_judged_one(self):
        body = """
usual = served.answer
def answer(request):
    reply = usual(request)
    if request['op'] == 'time' and request['requests'][0]['op'] == 'solve':
        reply['replies'][0] = {'cost': 999}
    return reply
served.answer = answer"""
        self.assertIn("another answer", self.row(body, status=1)["detail"])


if __name__ == "__main__":
    unittest.main()
