import shlex
import shutil
import subprocess
import unittest

from drive import PROGRAM, ROOT, Case, skip_all
from plugins import COMPILE, repeating

BUILD_COMMAND = shlex.join([*COMPILE, "mine.c", "-o", "mine.so"])

if not shutil.which("git"):
    skip_all("git is not installed")


class Race(Case):
    def setUp(self):
        super().setUp()
        self.env = {key: value for key, value in self.env.items() if not key.startswith("GIT_")}
        self.env["MAZEBENCH"] = str(PROGRAM)
        self.git("init")
        for tag, times in ("once", 1), ("thrice", 3):
            self.git("add", self.write("mine.c", repeating(times)))
            self.git("commit", "--no-gpg-sign", "-m", tag)
            self.git("branch", tag)
        self.gen("maze.txt", "puzzle", 41)

    def git(self, *words):
        who = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
        subprocess.run(
            ["git", *who, *words], cwd=self.here, env=self.env, check=True, capture_output=True
        )

    def race(self, old, new, build=BUILD_COMMAND):
        words = [ROOT / "examples/race.sh", old, new, build, "mine.so", "maze.txt"]
        return subprocess.run(words, cwd=self.here, env=self.env, capture_output=True, text=True)

    def test_a_revision_that_solves_everything_three_times_loses(self):
        result = self.race("once", "thrice")
        self.assertEqual(result.returncode, 1, result.stdout + result.stderr)

    def test_a_quicker_revision_passes(self):
        result = self.race("thrice", "once")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertRegex(result.stdout, "new .*fastest")

    def test_what_cannot_be_built_is_no_regression(self):
        for cause, words in [
            ("cannot read the revision absent", ("absent", "once")),
            ("cannot build once", ("once", "thrice", "false")),
            ("did not make mine.so", ("once", "thrice", "true")),
        ]:
            result = self.race(*words)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)


unittest.main()
