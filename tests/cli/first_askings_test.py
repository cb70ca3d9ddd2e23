"""The solvers here sleep on a query that is new to them. A sleep never ends early, so a time well
below it proves that an answer was remembered, however busy the machine is."""

import shutil
import statistics
import sys
import unittest
from collections import Counter

from drive import PYTHON, ROOT, SANITIZED, Case
from plugins import TEMPLATE, build_plugin

NAP_NS = 5_000_000

# It answers from its memory, and notes in files when it prepares and when it is asked.
REMEMBERING_PLUGIN = """
#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static unsigned long long seen[4096];
static size_t seen_count;

static void jot(const char *name, unsigned long long key)
{
    FILE *file = fopen(name, "a");
    fprintf(file, "%llu\\n", key);
    fclose(file);
}

static void remembering(mb_search *search)
{
    const mb_maze *maze = search->maze;
    unsigned long long key = (unsigned long long)maze->start << 32 | maze->goal;
    for (mb_cell cell = 0; cell < mb_cell_count(&maze->grid); cell++)
        key = key * 31 + mb_bit(maze->grid.open, cell);
    size_t place = 0;
    while (place < seen_count && seen[place] != key)
        place++;
    if (place == seen_count) {
        seen[seen_count++] = key;
        nanosleep(&(struct timespec){0, NAP_NS}, NULL);
    }
    ON_ASKING;
    solve(search);
}

static void *idle(void *nothing)
{
    pause();
    return nothing;
}

static void *prepare(mb_search *search, mb_arena *keep)
{
    ON_PREPARING;
    return seen;
}

static const mb_solver mine"""

REMEMBERING_SCRIPT = f"""
def remembering(search, memory):
    def answer(*query, **how):
        key = repr(query)
        if key not in memory:
            time.sleep({NAP_NS / 1e9})
            memory[key] = search(*query, **how)
        return memory[key]
    return answer
"""


class AskingCase(Case):
    def setUp(self):
        super().setUp()
        self.scenario = self.gen("rooms.map", "rooms", 12, "--queries", 6) + ".scen"
        for name in "entry.py", "served.py":
            shutil.copy(ROOT / "tests/support" / name, self.here)

    def plugin(self, asking="", preparing=None):
        wrapper = REMEMBERING_PLUGIN.replace("NAP_NS", str(NAP_NS)).replace("ON_ASKING", asking)
        source = TEMPLATE.replace("static const mb_solver mine", wrapper)
        source = source.replace("ON_PREPARING", preparing or "")
        prepares = ", .prepare = prepare" if preparing else ""
        source = source.replace("= solve,", f"= remembering{prepares},")
        return "--plugin", build_plugin(self, "mine.so", source), "--solvers", "mine"

    def server(self, body="", memory="{}"):
        body += f"\nserved.best_path = remembering(served.best_path, {memory})\nserved.serve()\n"
        self.write("mine.py", f"import time, served\n{REMEMBERING_SCRIPT}{body}")
        return "--serve", f"{PYTHON} mine.py", "--rules", "grid4"

    def entry(self, body="", memory="{}"):
        body += f"\nentry.find_path = remembering(entry.find_path, {memory})\nentry.run()\n"
        source = f"#!{sys.executable} -S\nimport sys, time, entry\n{REMEMBERING_SCRIPT}{body}"
        (self.here / self.write("mine", source)).chmod(0o755)
        return "--gppc", "./mine"

    def row(self, *words, seconds=0.01):
        ours = [] if "--solvers" in words else ["--solvers", "astar"]
        shutil.rmtree(self.here / "run", ignore_errors=True)
        self.mb("bench", *words, *ours, "--seconds", seconds, "--out", "run")
        rows = self.records("run")[1]["rows"]
        return next(row for row in rows if row["solver"] != "astar")

    def assert_nothing_remembered(self, row):
        self.assertGreaterEqual(len(row["first_ns"]), 3)
        self.assertGreater(statistics.median(row["first_ns"]), NAP_NS / 2)


class Remembering(AskingCase):
    def test_a_plugin_gains_only_on_repeats(self):
        row = self.row(self.scenario, *self.plugin())
        self.assert_nothing_remembered(row)
        self.assertGreater(row["repeat_speedup"], 10)

    def test_a_plugin_with_a_thread_is_started_again(self):
        start = "static pthread_t one; if (!one) pthread_create(&one, 0, idle, 0)"
        flags = self.plugin(preparing=start)
        self.assert_nothing_remembered(self.row(self.scenario, *flags))

    def test_a_server_gains_only_on_repeats(self):
        row = self.row(self.scenario, *self.server())
        self.assert_nothing_remembered(row)
        self.assertGreater(row["repeat_speedup"], 10)

    def test_a_function_gains_only_on_repeats(self):
        source = f"import time, served\n{REMEMBERING_SCRIPT}"
        source += "cost = remembering(lambda *query: served.best_path(*query)[0], {})\n"
        call = "--call", self.write("mine.py", source) + ":cost", "--args", "rows,from,to"
        self.assert_nothing_remembered(self.row(self.scenario, *call, "--rules", "grid4"))

    def test_an_entry_gains_nothing_from_its_folder(self):
        for file in "answers", "index_data/answers", "index_data/index":
            body = f"""
import atexit, os
entry.prepare = lambda: open('index_data/index', 'w').write('{{}}')
memory = eval(open('{file}').read()) if os.path.exists('{file}') else {{}}
if sys.argv[1] != '-pre':
    atexit.register(lambda: open('{file}', 'w').write(repr(memory)))"""
            with self.subTest(file):
                self.assert_nothing_remembered(self.row(self.scenario, *self.entry(body, "memory")))

    def test_text_mazes_show_it_too(self):
        mazes = [self.gen(f"{seed}.txt", "puzzle", 9, "--seed", seed) for seed in range(3)]
        for files, is_ranked in (mazes, False), (mazes[:1], True):
            said = self.mb("bench", *files, *self.plugin(), "--seconds", 0.01)
            self.assertIn("may remember its answers", said.stderr)
            self.assertEqual("a second maze would tell" in said.stderr, is_ranked)
            self.assertEqual("unranked" not in said.stdout, is_ranked)

    def test_a_scenario_that_repeats_itself_gets_a_warning(self):
        head, *lines = self.read(self.scenario).splitlines(keepends=True)
        for count in 1, 3:
            self.write("again.scen", head + "".join(count * lines))
            said = self.mb("bench", "again.scen", "--solvers", "astar", "--seconds", 0.01).stderr
            self.assertEqual("12 of its 18 queries repeat" in said, count == 3)
            self.assertEqual("repeat" in said, count == 3)

    @unittest.skipIf(SANITIZED or not shutil.which("valgrind"), "needs valgrind, and no sanitizer")
    def test_its_repeats_are_not_counted_as_its_instructions(self):
        self.assertNotIn("instructions", self.row(self.scenario, *self.plugin(), "--instructions"))

    def test_it_wins_no_race_on_text_mazes(self):
        mazes = [self.gen(f"{seed}.txt", "puzzle", 9, "--seed", seed) for seed in range(2)]
        words = *mazes, *self.plugin()[:2], "--solvers", "astar,mine"
        for baseline in "astar", "mine":
            (heat,) = self.last("bench", *words, "--baseline", baseline)["heats"]
            self.assertEqual(heat["outcome"], "too noisy to tell")
            self.assertIn("may remember", heat["detail"])


class Costs(AskingCase):
    def test_a_long_preparation_is_not_paid_in_every_round(self):
        flags = self.plugin(preparing='jot("prepared", 0); usleep(60000)')
        row = self.row(self.scenario, *flags, seconds=100)
        self.assertGreaterEqual(len(row["first_ns"]), 15)
        self.assertLessEqual(len(self.read("prepared").split()), 5)

    def test_nor_is_the_long_start_of_a_server(self):
        flags = self.server("open('starts', 'a').write('!'); time.sleep(0.8)")
        self.assert_nothing_remembered(self.row(self.scenario, *flags))
        self.assertEqual(self.read("starts"), "!!")

    def test_nor_its_long_preparation(self):
        body = """
usual = served.answer
def answer(request):
    if request['op'] == 'prepare':
        open('prepared', 'a').write('!')
        time.sleep(0.8)
    return usual(request)
served.answer = answer"""
        self.assert_nothing_remembered(self.row(self.scenario, *self.server(body)))
        self.assertLessEqual(len(self.read("prepared")), 6)  # two to start, and four to time it

    def test_a_slow_solver_has_one_pass_spread_over_the_rounds(self):
        self.gen("large.map", "rooms", 24, "--queries", 60)
        flags = self.plugin(asking='jot("asked", key); usleep(1000)', preparing="usleep(60000)")
        row = self.row("large.map.scen", *flags)
        self.assert_nothing_remembered(row)
        self.assertEqual(len(row["query_ns"]), 60)
        askings = Counter(self.read("asked").split()).values()
        self.assertEqual(statistics.median(askings), 3)  # judged, timed, and repeated

    def timed_runs(self, body=""):
        """How often an entry finds each query in each of its runs."""
        log = f"""
if sys.argv[1] == '-run':
    print(open(sys.argv[3]).readlines(), file=open({str(self.here / "sent")!r}, 'a'))
    {body}"""
        self.assert_nothing_remembered(self.row(self.scenario, *self.entry(log)))
        real = [line.split()[4:8] for line in self.read(self.scenario).splitlines()[1:]]
        runs = [[line.split()[4:8] for line in eval(run)] for run in self.read("sent").splitlines()]
        return [[run.count(query) for query in real] for run in runs]

    def test_an_entry_is_sent_no_query_twice_in_a_run(self):
        self.assertEqual(max(map(max, self.timed_runs())), 1)

    def test_an_entry_that_is_slow_to_load_makes_three_passes(self):
        runs = self.timed_runs("time.sleep(0.8)")
        self.assertEqual(sum(map(all, runs)), 4)  # one is for its memory


if __name__ == "__main__":
    unittest.main()
