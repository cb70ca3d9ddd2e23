"""The commands, flags, JSON fields and exit statuses of each release.

The files in calls/ between them use every flag of every command, each in the release that added it.
A call there is a line `$ ARGUMENTS`, followed by what must come of it:

    exit N              its status
    {...}               the next line of its output has these fields, and perhaps more
    prints TEXT         its output has this in it
    writes FILE         it makes this file
    writes FILE SHA256  with these bytes
"""

import hashlib
import json
import os
import re
import resource
import shlex
import sys
import unittest

from drive import PYTHON, lines_of
from release import ReleaseCase, differences

COMMANDS = "solve gen check shrink verify bench plot report compare merge list".split()
PLUGINS = r"(sound|faulty)\.so$"


class Calls(ReleaseCase):
    def replay(self, name):
        calls = self.read(f"calls/{name}.txt").split("\n$ ")[1:]
        self.assertTrue(calls)
        for call in calls:
            with self.subTest(call.splitlines()[0]):
                self.replay_call(*call.splitlines())

    def replay_call(self, arguments, exit_line, *outcomes):
        words = [
            re.sub(PLUGINS, lambda found: str(self.plugin(found[1])[1]), word)
            for word in shlex.split(arguments)
        ]
        result = self.mb(*words, status=int(exit_line.removeprefix("exit ")))
        expected = [json.loads(line) for line in outcomes if line.startswith("{")]
        if expected:
            self.assert_keeps(expected, lines_of(result))
        for kind, _, rest in (line.partition(" ") for line in outcomes):
            if kind == "prints":
                self.assertIn(rest, result.stdout)
            elif kind == "writes":
                name, _, digest = rest.partition(" ")
                content = (self.here / name).read_bytes()
                self.assertTrue(content, name)
                if digest:
                    self.assertEqual(hashlib.sha256(content).hexdigest(), digest, name)
            else:
                self.assertIn(kind[:1], ("", "#", "{"))

    def test_solve_keeps_its_flags_fields_and_statuses(self):
        self.replay("solve")

    def test_gen_keeps_its_flags_bytes_and_statuses(self):
        self.replay("gen")

    def test_check_keeps_its_flags_fields_and_statuses(self):
        self.replay("check")

    def test_shrink_keeps_its_flags_fields_and_statuses(self):
        self.replay("shrink")

    def test_verify_keeps_its_flags_fields_and_statuses(self):
        self.replay("verify")

    def test_bench_and_merge_keep_their_flags_fields_and_statuses(self):
        self.replay("bench")

    def test_plot_report_and_compare_keep_their_flags_fields_and_statuses(self):
        self.replay("results")

    def test_list_still_has_all_that_it_had(self):
        today = lines_of(self.mb("list", "--json"))
        for line in map(json.loads, self.read("list.jsonl").splitlines()):
            self.assertTrue(any(not list(differences(line, each)) for each in today), line)


class CallsOf11(Calls):
    release = "1.1"

    def test_against_keeps_its_flags_fields_and_statuses(self):
        self.replay("against")


class Surroundings(ReleaseCase):
    def test_every_command_gives_help_and_refuses_an_unknown_flag(self):
        self.assertRegex(self.mb("--version").stdout, r"^mazebench \d+\.\d+\.\d+")
        for words in ["--help"], ["-h"], ["help"]:
            self.assertIn("solve", self.mb(*words).stdout)
        for words in [], ["no-such-command"]:
            self.mb(*words, status=2)
        for command in COMMANDS:
            for words in (command, "--help"), (command, "-h"), ("help", command):
                self.assertIn(command, self.mb(*words).stdout)
            self.mb(command, "--no-such-flag", status=2)

    def test_a_dash_is_standard_input_and_two_end_the_flags(self):
        self.assert_keeps({"file": "-", "cost": 1002}, self.last("solve", "-", input="S.\n#E\n"))
        result = self.mb("solve", "--json", "--", self.write("-a.txt", "S.E\n"))
        self.assert_keeps([{"file": "-a.txt", "cost": 2}], lines_of(result))

    def test_bad_input_exits_2_and_names_the_file_line_and_column(self):
        self.refused("bad.txt:2:3", "solve", self.write("bad.txt", "S...\n..?.\n...E\n"))
        self.refused("bad.ini:3", "bench", self.write("bad.ini", "[a]\nfamily=ice\nsizes=big\n"))

    def test_a_missing_tool_exits_3(self):
        self.env["PATH"] = str(self.here)
        self.refused("gnuplot", "plot", "run", status=3)
        self.refused("gnuplot", "report", "run", status=3)
        self.write("whole.ini", self.read("defaults-only.ini") + "processes = 7\n")
        self.refused("hyperfine", "bench", "whole.ini", status=3)

    def test_a_full_disk_or_a_closed_pipe_exits_3(self):
        def small_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        self.mb("gen", "puzzle", "--size", 99, "-o", "a.txt", status=3, preexec_fn=small_disk)
        self.mb("bench", "defaults-only.ini", "--out", "full", status=3, preexec_fn=small_disk)
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.mb("gen", "puzzle", "--size", 99, status=3, stdout=writer)

    def check_misbehaving(self, action, *flags, status):
        """The program does `action` on bend.txt, and is right on other mazes."""
        script = self.write(
            "program/moody.sh",
            f'if grep -qx "S..#" "$1"; then {action}; else sh program/answer.sh "$1"; fi\n',
        )
        mazes = "inputs/more/ties.txt", "inputs/bend.txt"
        words = "--cmd", f"sh {script} {{}}", "--no-shrink", "--timeout", 600, *flags
        return self.last("check", *mazes, *words, status=status)

    def test_each_verdict_on_a_program_has_its_name_and_exits_1(self):
        for action, verdict in [
            ("echo best=3006 seats=6", "wrong answer"),
            ("echo best=3005 seats=7", "wrong tiles"),
            ("exit 5", "crash"),
            ("kill -TERM $$", "crash"),
            ("echo hm", "unreadable output"),
            ("head -c 17000000 /dev/zero", "unreadable output"),
        ]:
            line = self.check_misbehaving(action, status=1)
            self.assert_keeps({"checked": 2, "wrong": 1, "verdict": verdict}, line)

    @unittest.skipUnless(sys.platform == "linux", "memory is watched only on Linux")
    def test_a_program_past_its_budget_exits_0_or_3_if_it_never_answers(self):
        hoard = f"""{PYTHON} -c 'import time; a = b"x" * (150 << 20); time.sleep(999)'"""
        line = self.check_misbehaving(hoard, "--memory", 120, status=0)
        self.assert_keeps({"checked": 1, "wrong": 0, "unfinished": 1}, line)
        self.mb("check", "--cmd", hoard, "--memory", 20, "--timeout", 600, status=3)


unittest.main()
