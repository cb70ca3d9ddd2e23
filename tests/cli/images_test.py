"""Images as files, and --tile in each command. tests/harness/images_test.c has the rest."""

import shlex
import struct
import unittest
import zlib

from drive import ROOT, Case

IMAGES = ROOT / "tests/images"
ENDS = "--from", "1,1", "--to", "5,3"


def size_of(png):
    return struct.unpack(">II", png.read_bytes()[16:24])


def transparent(rows, wall, floor):
    """A PNG of grey and opacity."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    head = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 4, 0, 0, 0)
    raster = b"".join(b"\0" + b"".join(wall if c == "#" else floor for c in row) for row in rows)
    bodies = b"IHDR" + head, b"IDAT" + zlib.compress(raster), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, bodies))


class Images(Case):
    def test_each_file_has_its_cost(self):
        corners = "--from", "1,19", "--to", "19,1"
        for name, flags, cost in (
            ("coloured-ends.png", (), 10),
            ("grey-floor.png", ENDS, 10),
            ("wide-gaps.png", (), 12),
            ("grid-lines.png", ("--tile", 6, *ENDS), 10),
            ("interlaced-16-bit.png", corners, 68),
            ("comment-after-maxval.pgm", corners, 68),
        ):
            self.assertEqual(self.last("solve", IMAGES / name, *flags)["cost"], cost, name)

    def test_what_is_transparent_is_white(self):
        rows = "#.###", "#...#", "###.#"
        self.write("dark.png", transparent(rows, b"\0\xff", b"\0\0"))
        self.assertEqual(self.last("solve", "dark.png")["cost"], 4)
        self.write("light.png", transparent(rows, b"\0\0", b"\xff\xff"))
        self.refused("no wall shows", "solve", "light.png", "--from", "1,0", "--to", "3,2")

    def test_every_reader_of_files_takes_a_tile(self):
        words = IMAGES / "grid-lines.png", "--tile", 6, *ENDS
        self.mb("verify", *words, "--answer", 10)
        self.mb("check", *words, "--solver", "bfs")
        suite = f"[a]\nfiles = {words[0]}\ntile = 6\nfrom = 1,1\nto = 5,3\nsolvers = bfs\n"
        timed = self.mb("bench", self.write("s.ini", suite), "--seconds", 0.001, "--out", "run")
        self.assertIn("at 6 pixels a tile, 7x5", timed.stderr)
        text = self.mb("solve", self.write("m.txt", "S.E\n"), "--tile", 2)
        self.assertIn("--tile applies only to an image", text.stderr)

    def test_gen_scales_only_when_it_is_told_to(self):
        like = "--like", IMAGES / "wide-gaps.png"
        self.assertEqual(size_of(self.here / self.gen("a.png", "puzzle", 9, *like)), (9, 9))
        self.gen("b.png", "puzzle", 9, *like, "--tile", 4)
        self.assertEqual(size_of(self.here / "b.png"), (36, 36))
        self.assertEqual(self.last("solve", "b.png", "--verify")["status"], "solved")

    def test_a_counterexample_keeps_the_tile_and_can_be_repeated(self):
        words = "check", IMAGES / "wide-gaps.png", "--cmd", "cksum", "--no-shrink"
        found = self.last(*words, "--pattern", "^([0-9]{3})", status=1)
        self.assertIn("--tile 4", found["repeat"])
        again = self.last(*shlex.split(found["repeat"])[1:], status=1)
        self.assertEqual(again["detail"], found["detail"])


unittest.main()
