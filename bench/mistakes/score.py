#!/usr/bin/env python3
"""Scores the diagnosis of `mazebench check` on folders of programs with planted mistakes.

    bench/mistakes/score.py MAZEBENCH FOLDER... [-- FLAGS FOR CHECK]

A program's docstring gives its rules and its mistakes. These are model-labelled, from the code and
before any diagnosis was seen. `other` is a mistake with no name, and `a/b` is one that fits both.
Exits 1 if a diagnosis is false, or if true and hedged are under 80% of the programs with a named
mistake, and 2 if it could not score.
"""

import ast
import json
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any, NoReturn

RESULTS = ["true", "hedged", "missed", "false", "rightly silent", "not caught"]
LEAST_PERCENT = 80


def give_up(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(2)


def labels(program: Path) -> tuple[str, list[str]]:
    """The rules and the planted mistakes."""
    lines = (ast.get_docstring(ast.parse(program.read_text(encoding="utf-8"))) or "").splitlines()
    match [line.split() for line in lines[:2]]:
        case [["rules:", rules], ["mistakes:", *mistakes]] if mistakes:
            return rules, mistakes
    give_up(f"{program}: the docstring must begin with 'rules:' and 'mistakes:' lines")


def check(mazebench: str, program: Path, rules: str, flags: list[str]) -> dict[str, Any]:
    """The last JSON line that `check` prints."""
    command = shlex.join([sys.executable, "-S", str(program.resolve())])
    with tempfile.TemporaryDirectory() as out:
        words = [mazebench, "check", "--rules", rules, "--cmd", command, "--json", "--out", out]
        try:
            done = subprocess.run(words + flags, capture_output=True, text=True)
        except OSError as error:
            give_up(f"{mazebench}: {error.strerror}")
    lines = [line for line in done.stdout.splitlines() if line.startswith("{")]
    report: dict[str, Any] = json.loads(lines[-1]) if lines else {}
    if "wrong" not in report:
        give_up(f"{program}: check exited {done.returncode} with no summary\n{done.stderr}")
    return report


def judge(planted: set[str], report: dict[str, Any]) -> tuple[str, str]:
    """The result, and what was named."""
    if report["wrong"] == 0:
        return "not caught", ""
    failures = report.get("failures", [])
    diagnoses = [failure["diagnosis"] for failure in failures if failure["diagnosis"]]
    suspects = [s["name"] for failure in failures for s in failure["suspects"] if s["plausible"]]
    if diagnoses:
        return "true" if planted.issuperset(diagnoses) else "false", listed(diagnoses)
    offered = f"suspects offered: {listed(suspects)}" if suspects else ""
    if planted.intersection(suspects):
        return "hedged", offered
    return "missed" if planted else "rightly silent", offered


def listed(names: list[str]) -> str:
    return ", ".join(dict.fromkeys(names))


def main(arguments: list[str]) -> int:
    split = arguments.index("--") if "--" in arguments else len(arguments)
    if split < 2:
        give_up(__doc__)
    mazebench, *folders = arguments[:split]
    programs = []
    for folder in folders:
        found = sorted(Path(folder).glob("*.py"))
        if not found:
            give_up(f"{folder}: no programs")
        programs += [(program, *labels(program)) for program in found]

    print("| Program | Planted | Result | Named | Seconds |\n|---|---|---|---|--:|")
    counts: Counter[str] = Counter()
    times = []
    named = 0
    for program, rules, mistakes in programs:
        planted = {name for mistake in mistakes for name in mistake.split("/")} - {"other"}
        began = time.monotonic()
        report = check(mazebench, program, rules, arguments[split + 1 :])
        times.append(time.monotonic() - began)
        result, said = judge(planted, report)
        counts[result] += 1
        named += bool(planted)
        cells = program.stem, " ".join(mistakes), result, said, f"{times[-1]:.1f}"
        print("|", " | ".join(cells), "|", flush=True)

    good = counts["true"] + counts["hedged"]
    tally = ", ".join(f"{counts[result]} {result}" for result in RESULTS)
    share = f" ({good / named:.1%})" if named else ""
    print(f"\n{len(programs)} model-labelled programs: {tally}.")
    print(f"True or hedged: {good} of the {named} with a named mistake{share}.")
    print(f"Seconds: median {statistics.median(times):.1f}, longest {max(times):.1f}.")
    return int(counts["false"] > 0 or 100 * good < LEAST_PERCENT * named)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
