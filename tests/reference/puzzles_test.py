"""The catalogue against the reference, on random inputs: the scripts' own, which are like the real
ones, merely legal or with no path; and for those that compute an answer, others drawn here."""

import random
import unittest

from answers import flags_for
from drive import PUZZLE_SERVER, UNHURRIED, Case, lines_of
from puzzles import PUZZLES

SIZES = "3x3", "4x9", "7x4", "6x6", "11x8"


def lines(rows):
    return "".join("".join(map(str, row)) + "\n" for row in rows)


def field(draw, tiles, least=1, most=7):
    width, height = draw.randint(least, most), draw.randint(least, most)
    return [draw.choices(tiles, k=width) for _ in range(height)]


def any_bytes(draw, side, fallen):
    """A point may come twice, and the last corner may be hit."""
    points = [divmod(draw.randrange(1, side * side), side) for _ in range(draw.randint(1, 40))]
    return "".join("%d,%d\n" % point for point in points)


def any_office(draw, to, steps):
    return f"{draw.randrange(10 ** draw.randint(2, 12))}\n"


def any_track(draw, saving):
    """It has loops, dead ends and no border, and may be longer than a cheat."""
    rows = field(draw, "." * 15 + "#", 2, 15)
    for row in rows[1::2]:
        row[:] = draw.choices("####.", k=len(row))
    cells = [(row, x) for row in rows for x in range(len(row))]
    for mark, (row, x) in zip("SE", draw.sample(cells, 2)):
        row[x] = mark
    return lines(rows)


def any_heights(draw):
    """Slopes from a few points, so that trails fork and join."""
    rows = field(draw, [0], 4, 12)
    pits = [(draw.randrange(12), draw.randrange(12)) for _ in range(draw.randint(1, 3))]
    for y, row in enumerate(rows):
        for x in range(len(row)):
            height = min(abs(x - pit_x) + abs(y - pit_y) for pit_x, pit_y in pits)
            row[x] = height % 10 if draw.random() < 0.9 else draw.randrange(10)
    return lines(rows)


def any_forest(draw):
    """It has open ground, and slopes at forks and bends."""
    rows = field(draw, "." * 12 + "###>v<^", 1, 5)
    first, last = (["#"] * len(rows[0]) for _ in range(2))
    first[draw.randrange(len(first))] = last[draw.randrange(len(last))] = "."
    return lines([first, *rows, last])


# How to draw an input, and the settings to try.
DRAWN = {
    "bytes": (any_bytes, [dict(side=side, fallen=side + 1) for side in (3, 4, 6, 7)]),
    "cubicles": (any_office, [dict(to="7,4", steps=50), dict(to="0,3", steps=6)]),
    "cheats": (any_track, [dict(saving=saving) for saving in (1, 2, 4)]),
    "trails": (any_heights, [{}]),
    "hike": (any_forest, [{}]),
}


class Catalogue(Case):
    def check(self, puzzle, count, *flags):
        flags = *flags, "--rules", puzzle, "--random", count, *UNHURRIED, "--json"
        told = lines_of(self.mb("check", "--serve", PUZZLE_SERVER, *flags))
        self.assertEqual({line["right"] for line in told if "right" in line}, {count})

    def test_random_grids_match_the_reference(self):
        for puzzle in [puzzle for puzzle in PUZZLES if puzzle not in DRAWN]:
            for seed, size in enumerate(SIZES):
                budget = ["--set", f"k={seed}"] if puzzle == "breach" else []
                self.check(puzzle, 100, "--size", size, "--seed", seed, *budget)

    def test_computed_answers_match_at_the_real_settings(self):
        for puzzle in DRAWN:
            self.check(puzzle, 4 if puzzle == "bytes" else 12, "--size", 9)

    def test_computed_answers_match_on_inputs_that_no_script_drew(self):
        draw = random.Random(1)
        for puzzle, (any_input, all_settings) in DRAWN.items():
            for settings in all_settings:
                texts = [any_input(draw, **settings) for _ in range(360 // len(all_settings))]
                files = [self.write(f"{i}.txt", text) for i, text in enumerate(texts)]
                flags = "--rules", puzzle, *flags_for(settings), "--verify", "--json"
                told = lines_of(self.mb("solve", *files, *flags))
                given = [line.get("cost", line.get("answer")) for line in told]
                self.assertEqual(len(given), 2 * len(texts))
                self.assertGreater(len(set(given[1::2])), 4, puzzle)
                for i, text in enumerate(texts):
                    right = list(PUZZLES[puzzle](text, **settings))
                    self.assertEqual(given[2 * i : 2 * i + 2], right, f"{flags}\n{text}")


unittest.main()
