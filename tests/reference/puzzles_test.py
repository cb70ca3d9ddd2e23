"""The catalogue against the reference, on random grids: like the real ones, merely legal, and
with no path."""

import unittest

from drive import PUZZLE_SERVER, UNHURRIED, Case, lines_of
from puzzles import PUZZLES

SIZES = "3x3", "4x9", "7x4", "6x6", "11x8"
COUNT = 100  # of each size


class Catalogue(Case):
    def test_random_grids_match_the_reference(self):
        for puzzle in PUZZLES:
            for seed, size in enumerate(SIZES):
                flags = ["--rules", puzzle, "--size", size, "--seed", seed, "--random", COUNT]
                flags += ["--set", f"k={seed}"] if puzzle == "breach" else []
                lines = lines_of(
                    self.mb("check", "--serve", PUZZLE_SERVER, *flags, *UNHURRIED, "--json")
                )
                self.assertEqual({line["right"] for line in lines if "right" in line}, {COUNT})


unittest.main()
