"""What the tests of the whole program share."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("MAZEBENCH_BUILD", ROOT / "build"))
PROGRAM = BUILD / "mazebench"
SANITIZED = os.environ.get("MAZEBENCH_SANITIZED") == "1"
MAZES = ROOT / "examples" / "mazes"
EXAMPLE = MAZES / "example-15.txt"
PYTHON = shlex.quote(sys.executable) + " -S"
PUZZLE_SERVER = f"{PYTHON} {shlex.quote(str(ROOT))}/tests/support/puzzle_server.py"
# For a check whose result must not depend on how busy the machine is.
UNHURRIED = "--timeout", 600, "--patience", 600
# All the random mazes, without the search for aimed ones that would follow them.
UNAIMED = "--shard", "1/1"
# A diagnosis that has fewer mazes than these, or under 8 failures, draws its own, and far larger.
SMALL = "--size", 9, "--random", 24
# A small quarantine reuses memory sooner, which spares page faults and makes a fork cheaper.
ASAN_OPTIONS = "exitcode=99:handle_segv=0:handle_abort=0:allocator_may_return_null=1"
ASAN_OPTIONS += ":quarantine_size_mb=4:malloc_context_size=4"

IS_MAC = sys.platform == "darwin"
SHARED_LIBRARY = "libmazebench.1.dylib" if IS_MAC else "libmazebench.so.1"
PLUGIN_FLAGS = ["-shared", "-fPIC"] + ["-undefined", "dynamic_lookup"] * IS_MAC


def symbols(path, kind):
    """The names that a program or a library defines for others (T), or needs from them (U)."""
    flag = "-g" if IS_MAC or path.suffix == ".a" else "-D"
    listing = subprocess.check_output(["nm", flag, path], text=True)
    return set(re.findall(rf" {kind} {'_' * IS_MAC}(\w+)", listing))


def skip_all(reason):
    print("skipped:", reason)
    sys.exit(77)


def lines_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited a minute in vain"
        time.sleep(0.01)


def is_alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


class Case(unittest.TestCase):
    """Each test has an empty folder to work in, and must leave no scratch files."""

    program_path = PROGRAM

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.here = Path(folder.name).resolve() / "work"
        self.scratch = self.here.parent / "scratch 'é' #1"
        self.here.mkdir()
        self.scratch.mkdir()
        # The python3 on the path may be a version manager's script, ten times as slow to start.
        tools = self.here.parent / "tools"
        tools.mkdir()
        (tools / "python3").symlink_to(sys.executable)
        path = f"{tools}{os.pathsep}{os.environ['PATH']}"
        self.env = dict(os.environ, TMPDIR=str(self.scratch), PATH=path)
        self.env["ASAN_OPTIONS"] = ASAN_OPTIONS
        self.env["UBSAN_OPTIONS"] = "exitcode=99"
        # No test uses the network, and with this node takes three times as long to start.
        self.env.pop("NODE_EXTRA_CA_CERTS", None)

    def tearDown(self):
        self.assertEqual(list(self.scratch.iterdir()), [])

    def start(self, *words, **options):
        settings = dict(cwd=self.here, env=self.env, stdin=subprocess.DEVNULL)
        settings.update(stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        settings.update(encoding="utf-8", errors="surrogateescape")
        return subprocess.Popen([self.program_path, *map(str, words)], **{**settings, **options})

    def mb(self, *words, status=0, input=None, **options):
        if input is not None:
            options["stdin"] = subprocess.PIPE
        with self.start(*words, **options) as child:
            out, err = child.communicate(input)
        self.assertEqual(child.returncode, status, f"{words}\n{out}\n{err}")
        return subprocess.CompletedProcess(words, child.returncode, out, err)

    def last(self, *words, **options):
        return lines_of(self.mb(*words, "--json", **options))[-1]

    def refused(self, cause, *words, status=2, **options):
        self.assertIn(cause, self.mb(*words, status=status, **options).stderr)

    def write(self, name, content):
        path = self.here / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def read(self, name):
        return (self.here / name).read_text(encoding="utf-8")

    def gen(self, name, family, size, *more):
        self.mb("gen", family, "--size", size, "-o", name, *more)
        return name

    def records(self, folder):
        return [json.loads(line) for line in self.read(f"{folder}/results.jsonl").splitlines()]
