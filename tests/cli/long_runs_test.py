import resource
import shutil
import subprocess
import unittest

from drive import PROGRAM, ROOT, is_alive, wait_until
from runs import SUITE, RunCase

IDS = [f"small/{side}x{side}" for side in (7, 9, 11, 13)]


class Resume(RunCase):
    def test_a_file_cut_anywhere_loses_only_the_case_in_progress(self):
        self.bench("whole")
        content = self.read("whole/results.jsonl")
        second = content.index("\n", content.index("\n") + 1)
        for cut in 0, 5, 40, second - 1, second, second + 1, len(content) - 9, len(content):
            self.write(f"{cut}/results.jsonl", content[:cut])
            self.bench(cut, "--resume")
            self.assertEqual(self.ids(cut), IDS)
            kept = content[: cut + 1].rpartition("\n")[0]
            self.assertTrue(self.read(f"{cut}/results.jsonl").startswith(kept))

    def test_kill_9_takes_the_workers_along_and_frees_the_folder(self):
        suite = SUITE + "[slow]\nfamily = field\nsizes = 60\nsolvers = dfs\ntimeout = 1.5\n"
        with self.start("bench", self.write("s.ini", suite), "--out", "run") as child:
            wait_until(
                lambda: (self.here / "run/results.jsonl").exists()
                and self.read("run/results.jsonl").count("\n") == 5
            )
            self.assertIn("in use", self.bench("run", "--resume", suite=suite, status=2).stderr)
            listing = ["pgrep", "-P", str(child.pid)]
            workers = subprocess.run(listing, capture_output=True, text=True).stdout.split()
            child.kill()
        wait_until(lambda: not any(map(is_alive, workers)))
        self.bench("run", "--resume", suite=suite)
        self.assertEqual(self.ids("run"), IDS + ["slow/60x60"])

    def test_a_full_disk_keeps_what_was_measured(self):
        def small_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))

        self.assertIn("--resume", self.bench("run", status=3, preexec_fn=small_disk).stderr)
        self.assertIn(self.ids("run"), (IDS[:1], IDS[:2]))
        self.bench("run", "--resume")
        self.assertEqual(self.ids("run"), IDS)

    def test_other_results_are_never_overwritten_or_continued(self):
        self.bench("run", "--resume")
        before = self.read("run/results.jsonl")
        self.assertIn("never overwritten", self.bench("run", status=2).stderr)
        self.assertIn(
            "the suite", self.bench("run", "--resume", suite=SUITE + "seed = 2", status=2).stderr
        )
        self.assertIn(
            "another shard", self.bench("run", "--resume", "--shard", "1/2", status=2).stderr
        )
        self.bench("run", "--resume", suite="; only a comment is new\n" + SUITE)
        self.assertEqual(self.read("run/results.jsonl"), before)
        self.altered("run", "old", lambda record: None, {"build": "0"})
        self.assertIn("the build", self.bench("old", "--resume", status=2).stderr)
        self.write("notes/results.jsonl", "my notes")
        self.bench("notes", "--resume", status=2)
        self.assertEqual(self.read("notes/results.jsonl"), "my notes")


class Shards(RunCase):
    def test_merge_joins_shards_and_names_what_is_amiss(self):
        for index in range(1, 6):
            self.bench(index, "--shard", f"{index}/5", "--resume")
        self.assertEqual((self.ids(2), self.ids(5)), (IDS[1:2], []))
        self.bench("other", "--shard", "3/5", suite=SUITE + "seed = 2")
        told = self.mb("merge", "other", 1, 2, 2, 4, 5, "--out", "all", status=2).stderr
        for problem in "shard 3/5 is missing", "shard 2/5 is doubled", "other is foreign":
            self.assertIn(problem, told)
        self.assertFalse((self.here / "all").exists())
        self.mb("merge", 5, 4, 3, 2, 1, "--out", "all")
        self.assertEqual(self.records("all")[1:], [self.records(index)[1] for index in range(1, 5)])
        self.refused("never overwritten", "merge", 1, 2, 3, 4, 5, "--out", "all")

    @unittest.skipUnless(shutil.which("parallel"), "GNU parallel is not installed")
    def test_gnu_parallel_runs_the_shards(self):
        self.env.update(MAZEBENCH=str(PROGRAM), ENGINE_FLAGS="--jobs 2", TMPDIR=str(self.here))

        def sharded(*words):
            script = ROOT / "scripts/shard-parallel"
            return subprocess.run(
                [script, "3", *words], cwd=self.here, env=self.env, capture_output=True, text=True
            )

        self.assertEqual(
            sharded("it's all", "bench", self.write("my suite.ini", SUITE)).returncode, 0
        )
        self.assertEqual(self.ids("it's all"), IDS)
        done = sharded("checked", "check", "--solvers", "flawed-no-uturn", "--no-shrink")
        self.assertEqual((done.returncode, "DISAGREEMENT" in done.stdout), (1, True))


class Gate(RunCase):
    """The times are set here, so that no test depends on the machine's speed."""

    def scaled(self, name, solver=1, machine=1, header={}, **fields):
        def change(record):
            record["calibration_ns"] = [machine * 1e6] * 9
            record["descheduled"] = 0
            for row in record["rows"]:
                is_fast = row["solver"] == "fast"
                row["parse_ns"] = row["solve_ns"] = [
                    machine * (solver if is_fast else 1) * (500 + i) for i in range(9)
                ]
                row["waits"] = False
                row.update(fields if is_fast else {})

        return self.altered("run", name, change, header)

    def test_each_kind_of_regression_fails(self):
        self.bench("run")
        old = self.scaled("old")
        self.assertIn("No regression", self.mb("compare", old, self.scaled("same")).stdout)
        self.assertIn("faster", self.mb("compare", old, self.scaled("better", solver=0.5)).stdout)
        for verdict, new in {
            "slower": self.scaled("a", solver=1.25),
            "more work": self.scaled("b", expanded=1e6),
            "changed answer": self.scaled("c", answers="0"),
        }.items():
            self.assertIn(f"REGRESSION: {verdict}", self.mb("compare", old, new, status=1).stdout)
        self.assertEqual(self.last("compare", old, "a", "--threshold", 50)["regressions"], 0)
        self.refused(
            "machines differ",
            "compare",
            old,
            self.scaled("d", header={"processor": "Z80"}),
            status=0,
        )
        self.bench("other", suite=SUITE + "seed = 9")
        self.refused("nothing was compared", "compare", old, "other", status=3)

    def assert_inconclusive(self, old, new, warning=""):
        result = self.mb("compare", old, new)
        self.assertIn("Inconclusive", result.stdout)
        self.assertNotIn("No regression", result.stdout)
        self.assertIn(warning, result.stderr)
        self.assertFalse(self.last("compare", old, new, "--strict", status=3)["conclusive"])

    def test_doubt_and_gaps_are_never_called_no_regression(self):
        self.bench("run")
        old = self.scaled("old")
        self.assertTrue(self.last("compare", old, old, "--strict")["conclusive"])
        self.assert_inconclusive(old, self.scaled("near", solver=1.1))
        self.assertIn("too noisy to tell", self.mb("compare", old, "near").stdout)
        self.assert_inconclusive(old, self.scaled("drifted", solver=1.5, machine=1.23))
        self.assertRegex(
            self.mb("compare", old, "drifted").stdout,
            r"(?s)too noisy to tell: the machine was not steady.*--baseline.*--instructions",
        )
        fewer = self.altered(old, "fewer", lambda record: record.update(rows=record["rows"][:1]))
        self.assert_inconclusive(old, fewer, "fast is only in the old run")
        self.write("cut/results.jsonl", self.read("old/results.jsonl").rsplit("\n", 2)[0] + "\n")
        self.assert_inconclusive("cut", "cut", "the new run is unfinished")

    def test_stored_signs_of_a_busy_machine_are_shown(self):
        self.bench("run")
        self.scaled("old", header={"warnings": ["The machine was busy at the start."]})
        self.altered("old", "new", lambda record: record.update(descheduled=0.9))
        warnings = self.mb("compare", "old", "new").stderr
        self.assertIn("in the old run: The machine was busy at the start.", warnings)
        self.assertIn("in the new run: The machine was busy in 4 cases", warnings)

    def test_instructions_take_the_place_of_times_when_both_runs_have_them(self):
        self.bench("run")
        old = self.scaled("old", instructions=1000)
        self.mb("compare", old, self.scaled("same", solver=3, instructions=1005), "--strict")
        more = self.mb("compare", old, self.scaled("more", instructions=1020), status=1)
        self.assertRegex(more.stdout, r"1,020 instructions +\+2.0% +REGRESSION")
        self.mb("compare", old, self.scaled("uncounted", solver=3), status=1)


unittest.main()
