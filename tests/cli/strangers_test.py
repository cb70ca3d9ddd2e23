"""Ordinary files of every kind, odd paths, and a machine that runs out of things."""

import os
import resource
import shutil
import subprocess
import unittest

from drive import EXAMPLE, ROOT, SANITIZED
from programs import ProgramCase
from runs import SUITE, RunCase

SAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "blank lines": lambda text: f"\n\n{text}\n\n".encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "title": lambda text: f"What I measured on Tuesday\n{text}".encode(),
    "fence": lambda text: f"```\n{text.rstrip()}\n```\n".encode(),
    "padded": lambda text: "".join(f"  {line} \n" for line in text.splitlines()).encode(),
}


class OrdinaryFiles(RunCase):
    def test_each_kind_of_file_reads_the_same_however_it_was_saved(self):
        self.gen("clean.map", "rooms", 16, "--queries", 5)
        self.bench("clean")
        self.mb("report", "clean")
        self.env["PATH"] = ""  # no gnuplot: the tables are enough here

        def answers(*words):
            return [line.split(": ")[1] for line in self.mb("solve", *words).stdout.splitlines()]

        for name, save in SAVINGS.items():
            with self.subTest(name):
                self.assertEqual(
                    answers(self.write("m.txt", save(EXAMPLE.read_text()))), answers(EXAMPLE)
                )
                self.write("m.map", save(self.read("clean.map")))
                self.write("m.scen", save(self.read("clean.map.scen")))
                self.assertEqual(answers("m.scen", "--map", "m.map"), answers("clean.map"))
                self.bench("clean", "--resume", suite=save(SUITE))  # which refuses another plan
                self.write("saved/results.jsonl", save(self.read("clean/results.jsonl")))
                self.mb("report", "saved", status=3)
                self.assertEqual(self.read("saved/results.csv"), self.read("clean/results.csv"))

    def test_a_decimal_comma_in_the_locale_changes_nothing(self):
        made = shutil.which("localedef") and subprocess.run(
            ["localedef", "-i", "de_DE", "-f", "UTF-8", self.here / "de"], capture_output=True
        )
        if not made or made.returncode != 0:
            self.skipTest("no German locale can be made here")
        self.env.update(LOCPATH=str(self.here), LC_ALL="de")
        self.assertIn(
            "length 1.41421356", self.mb("solve", "-", "--rules", "octile", input="S.\n.E\n").stdout
        )
        self.bench("run", suite=SUITE + "timeout = 0.5\nprocesses = 7")
        self.mb("report", "run")
        self.assertRegex(self.read("run/plots/small-time.svg"), r"M\d+\.\d+,\d+\.\d+")

    def test_results_of_format_1_open_whole(self):
        samples = {"format-1": 1, "format-1-release-1.1": 0, "format-1-release-1.2": 0}
        for name, status in samples.items():
            stored = shutil.copytree(ROOT / "tests/stored" / name, self.here / name)
            self.mb("report", name, "--out", "again")
            for table in stored.glob("*.csv"):
                self.assertEqual(self.read(f"again/{table.name}"), table.read_text())
            self.mb("merge", name, "--out", f"{name}-copy", status=status)
            self.assertEqual(self.records(f"{name}-copy"), self.records(name))


class OddPaths(RunCase, ProgramCase):
    def test_any_name_works_everywhere(self):
        for name in '-it\'s #1 "größe" $x', "<\udcff>":
            maze = self.gen(f"{name}.txt", "trap-uturn", 9)
            self.assertEqual(
                self.mb("solve", "--json", "--picture", f"{name}.svg", "--", maze).stdout.count(
                    "cost"
                ),
                1,
            )
            self.printing("{cost}", "no-uturn", file="argv[1]", name=f"{name}/solve")
            flags = "--cmd", "./solve {}", "--dir", name, "--input-file", maze, "--no-shrink"
            self.mb("check", *flags, "--out", f"{name} out", "--", maze, status=1)
            self.assertTrue((self.here / f"{name} out/counterexample.png").exists())
            study = f"[a]\nfiles = ../{maze}\nsolvers = fast\nseconds = 0.001\nprocesses = yes\n"
            suite = self.write(f"{name}/{name}.ini", os.fsencode(study))
            self.mb("bench", "--out", f"{name} run", "--", suite)
            self.mb("report", "--", f"{name} run")
            self.mb("compare", "--", f"{name} run", f"{name} run")


def capped(megabytes):
    return dict(
        preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_AS, (megabytes << 20, megabytes << 20)
        )
    )


class Limits(RunCase):
    @unittest.skipIf(SANITIZED, "the sanitizers need more address space than the cap")
    def test_what_is_past_a_limit_is_refused_within_1_gib(self):
        ends = "--from=0,0", "--to=0,0"
        for cause, words in {
            "268435456 cells": ["gen", "puzzle", "--size", 100000],
            "too large": [
                "solve",
                self.write("a.map", "type octile\nheight 99999\nwidth 99999\nmap\n"),
                *ends,
            ],
            "only 2 bytes follow": [
                "solve",
                self.write("b.map", "type octile\nheight 16000\nwidth 16000\nmap\n.\n"),
                *ends,
            ],
            "1000000 on a side": ["solve", self.write("wide.txt", "S" + "." * 1000000 + "E\n")],
            "too many queries": ["solve", self.write("a.scen", "version 1\n" + "0\n" * 1000001)],
            "line is too long": ["solve", self.write("b.scen", "version 1\n" + "0" * 5000)],
            "to 1000000000": ["solve", EXAMPLE, "--turn-cost", 10**9 + 1],
            "limit is 1048576 bytes": ["bench", self.write("a.ini", ";" * 2000000)],
            "limit is 300000000 bytes": ["solve", "/dev/zero"],
        }.items():
            self.refused(cause, *words, **capped(1024))
        with subprocess.Popen(["yes", "#.#"], stdout=subprocess.PIPE) as endless:
            self.refused(
                "standard input: too large", "solve", "-", stdin=endless.stdout, **capped(1024)
            )

    def test_the_dearest_turns_overflow_nothing(self):
        maze = self.gen("long.txt", "perfect", 301)
        steps, turns = (self.last("solve", maze, "--turn-cost", cost)["cost"] for cost in (0, 1))
        line = self.last("solve", maze, "--turn-cost", 10**9, "--verify")
        self.assertEqual(line["cost"], steps + (turns - steps) * 10**9)

    @unittest.skipIf(SANITIZED, "the sanitizers need more address space than the cap")
    def test_running_out_of_memory_is_said_and_blames_no_solver(self):
        maze = self.gen("big.txt", "field", 1201)
        for megabytes in range(8, 140, 24):
            for words in ["solve", maze, "--solver", "astar"], [
                "check",
                maze,
                "--solvers",
                "astar",
            ]:
                with self.start(*words, **capped(megabytes)) as child:
                    _, told = child.communicate()
                self.assertIn(child.returncode, (0, 3), told)
                self.assertTrue(child.returncode == 0 or "memory" in told or "budget" in told, told)

    def test_a_closed_pipe_a_full_disk_and_an_unwritable_folder_are_named(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.refused("Broken pipe", "gen", "puzzle", "--size", 999, status=3, stdout=writer)
        os.close(writer)
        self.write("maze.txt", "mine")
        small = dict(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99)))
        self.refused(
            "cannot write maze.txt",
            "gen",
            "puzzle",
            "--size",
            99,
            "-o",
            "maze.txt",
            status=3,
            **small,
        )
        self.assertEqual((os.listdir(self.here), self.read("maze.txt")), (["maze.txt"], "mine"))
        self.assertIn(
            "cannot make the folder maze.txt/run", self.bench("maze.txt/run", status=3).stderr
        )


unittest.main()
