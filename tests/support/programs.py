"""Writes small programs for mazebench to check."""

from pathlib import Path

from drive import PYTHON, Case


def plausible(failure):
    return [suspect["name"] for suspect in failure["suspects"] if suspect["plausible"]]


class ProgramCase(Case):
    def program(self, body, maze="sys.stdin.read()", name="solve.py"):
        """The command that runs `body` with the maze as `text`."""
        self.write(
            Path(name).with_name("puzzler.py"), Path(__file__).with_name("puzzler.py").read_text()
        )
        self.write(name, f"import os, sys\nfrom puzzler import *\ntext = {maze}\n{body}\n")
        return f"{PYTHON} {name}"

    def printing(self, expression, bug=None, **options):
        return self.program(
            f"cost, tiles = reindeer(text, {bug!r})\nprint({expression})", **options
        )

    def check(self, command, *flags, mazes=6, status=0):
        return self.last("check", "--cmd", command, "--random", mazes, *flags, status=status)

    def shape(self, line):
        rows = self.read(line["counterexample"]).splitlines()
        return len(rows[0]), len(rows)
