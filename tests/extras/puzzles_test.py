"""The catalogue against outside data and references, in the folder that MAZEBENCH_EXTRAS names."""

import csv
import os
import random
import re
import sys
import unittest
from pathlib import Path

from drive import ROOT, Case, lines_of, skip_all

EXTRAS = Path(os.environ.get("MAZEBENCH_EXTRAS", ROOT.parent / "shared"))
if not (EXTRAS / "puzzles.py").exists():
    skip_all(f"there is no outside data in {EXTRAS}")
sys.path.insert(0, str(EXTRAS))
import puzzles  # noqa: E402

COUNT = 500


def flags_for(settings):
    return [
        word
        for key, value in settings.items()
        for word in ((f"--{key}", value) if key in ("from", "to") else ("--set", f"{key}={value}"))
    ]


class Catalogue(Case):
    def costs(self, file, puzzle, settings):
        flags = ["--rules", puzzle, *flags_for(settings), "--verify", "--json"]
        return [line["cost"] for line in lines_of(self.mb("solve", file, *flags))]

    def test_the_listed_answers_hold(self):
        with open(EXTRAS / "cases/puzzles/answers.tsv") as table:
            for case in csv.DictReader(table, delimiter="\t"):
                settings = dict(re.findall(r"(\w+)=(\S+)", case["settings"]))
                costs = self.costs(EXTRAS / "cases/puzzles" / case["file"], case["rules"], settings)
                self.assertEqual(" ".join(map(str, costs)).lower(), case["costs"], case)

    def test_random_grids_match_the_reference(self):
        rng = random.Random(1)
        for puzzle in sorted(puzzles.PUZZLES.keys() - {"weighted"}):
            longest = 7 if puzzle == "chiton" else 11  # whose second part is 25 times as large
            for seed in range(COUNT):
                size = f"{rng.randint(3, longest)}x{rng.randint(3, longest)}"
                kind = ["--anywhere"] * (seed % 2) + ["--unsolvable"] * (seed % 5 == 0)
                made = self.mb("gen", puzzle, "--size", size, "--seed", seed, *kind)
                settings = dict(re.findall(r"--(from|to) (\d+,\d+)", made.stderr))
                settings.update({"k": str(seed % 4)} if puzzle == "breach" else {})
                self.assertEqual(
                    self.costs(self.write("grid.txt", made.stdout), puzzle, settings),
                    puzzles.PUZZLES[puzzle](made.stdout, **settings),
                    f"{puzzle} {settings}\n{made.stdout}",
                )


unittest.main()
