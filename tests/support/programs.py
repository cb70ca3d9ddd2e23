"""Writes small programs for mazebench to check."""

import json
import os
import py_compile
import re
import subprocess

from drive import BUILD, PYTHON, ROOT, Case

C_SOURCE = """
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include "puzzler.h"
int main(int argc, char **argv)
{{
    read_maze({source});
    {body}
}}
"""


def plausible(failure):
    return [suspect["name"] for suspect in failure["suspects"] if suspect["plausible"]]


class ProgramCase(Case):
    def c_program(self, body, file=None, name="solve"):
        """The command that runs `body` with what puzzler.h declares. The maze comes from standard
        input, unless `file` is an expression for its path."""
        source = C_SOURCE.format(source=f'fopen({file}, "r")' if file else "stdin", body=body)
        (self.here / name).parent.mkdir(exist_ok=True)
        words = [os.environ.get("CC", "cc"), f"-I{ROOT}/tests/support", "-o", self.here / name]
        words += ["-xc", "-", "-xnone", BUILD / "tests/libpuzzler.a"]
        subprocess.run(words, input=source, text=True, check=True)
        return f"./{name}"

    def printing(self, line, bug="none", first="", **options):
        """One that solves a reindeer maze, does `first`, and prints `line`, in which braces hold
        expressions in C: "Part 1: {cost + 1}"."""
        values = "".join(f", (long)({value})" for value in re.findall(r"{(.*?)}", line))
        form = json.dumps(re.sub(r"{.*?}", "%ld", line) + "\n")
        body = f"solve_reindeer({constant(bug)}); {first}; printf({form}{values});"
        return self.c_program(body, **options)

    def skating(self, bug="none"):
        return self.c_program(f"print_ice_moves({constant(bug)});")

    def python_program(self, body, maze="sys.stdin.read()", name="solve.py"):
        """The command that runs `body` with the maze as `text`, and with what oracle.py has."""
        self.write(name, f"import os, sys\nfrom oracle import *\ntext = {maze}\n{body}\n")
        compiled = (self.here / name).with_name("oracle.pyc")
        py_compile.compile(ROOT / "tests/reference/oracle.py", compiled, doraise=True)
        return f"{PYTHON} {name}"

    def check(self, command, *flags, mazes=6, status=0):
        return self.last("check", "--cmd", command, "--random", mazes, *flags, status=status)

    def shape(self, line):
        rows = self.read(line["counterexample"]).splitlines()
        return len(rows[0]), len(rows)


def constant(bug):
    return bug.upper().replace("-", "_")
