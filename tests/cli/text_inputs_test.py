"""Inputs that are texts are drawn, shrunk and compared, with a script or with a second program."""

import shlex
import unittest

from drive import ROOT, Case, lines_of

# A line `n m k`, and then a grid. The answer is k times the number of walls.
HEADED = """
return {
  tiles = ".#S", marks = "S", walls = "#",
  parse = function(text)
    local head, rows = text:match("^(.-)\\n(.*)")
    local maze, stated = grid(rows), numbers(head)
    if stated[1] ~= maze.height or stated[2] ~= maze.width then return nil, "bad size" end
    maze.k = stated[3]
    return maze
  end,
  write = function(maze)
    return ("%d %d %d\\n"):format(maze.height, maze.width, maze.k) .. maze:as_text()
  end,
  answer = function(maze) return maze.k * #maze:find_all("#") end,
  examples = { { text = "4 5 9\\n.#...\\n..S#.\\n#....\\n..#..\\n", answers = { 36 } } },
}
"""
WALLS = 'NR == 1 { k = $3 } { n += gsub(/#/, "#") }'

# A count, and then so many points. The answer is the sum of their x.
POINTS = """
return {
  tiles = ".",
  parse = function(text)
    local maze, all = grid(2, 2, "."), numbers(text)
    if #all ~= 1 + 2 * all[1] then return nil, "bad count" end
    maze.all = all
    return maze
  end,
  write = function(maze)
    local all = maze.all
    return all[1] .. "\\n" .. ("%%d,%%d\\n"):rep(all[1]):format(table.unpack(all, 2))
  end,
  answer = function(maze)
    local sum = 0
    for i = 2, #maze.all, 2 do sum = sum + maze.all[i] end
    return sum
  end,
  %s
}
"""
LIST = "5\n40,7\n12,9\n33,20\n25,3\n90,14\n"
GENERATOR = 'generate = function() return "3 1,1 2,1 " .. math.random(50) .. ",1" end,'
SUM = "NR > 1 { n += $1 }"
SUM_OF_SMALL = "NR > 1 && $1 < 77 { n += $1 }"

# The size, a start and a goal, which differ, and then the grid. The answer is the start's row.
ENDS = """
return {
  tiles = ".#", walls = "#",
  parse = function(text)
    local maze, n = grid({ table.unpack(lines(text), 4) }), numbers(text)
    if n[1] ~= maze.height or n[2] ~= maze.width then return nil, "bad size" end
    if n[3] == n[5] and n[4] == n[6] then return nil, "same ends" end
    maze.ends = ("%%d %%d\\n%%d %%d\\n"):format(table.unpack(n, 3))
    return maze
  end,
  write = function(m) return m.height .. " " .. m.width .. "\\n" .. m.ends .. m:as_text() end,
  answer = function(maze) return numbers(maze.ends)[1] end,
  %s
}
"""
ROAD = "4 5\n1 2\n2 5\n#.###\n####.\n#..##\n#..##\n"

MOVES = "######\n#..O.#\n#@.#.#\n#.O..#\n#..O.#\n######\n\n<^^>>>vv<v>>v<<\n>>^^<\n"


def awk(program, printed="n + 0"):
    return "awk " + shlex.quote("%s END { print %s }" % (program, printed))


class TextCase(Case):
    def shrunk(self, *words):
        """The saved text, after its command has been seen to fail on it again."""
        found = self.last(*words, status=1)
        again = self.last(*shlex.split(found["repeat"])[1:], status=1)
        self.assertEqual(self.read(again["counterexample"]), self.read(found["counterexample"]))
        return self.read(found["counterexample"])


class Scripts(TextCase):
    def rules(self, script):
        return "--rules", self.write("own.lua", script)

    def test_lines_are_dropped_numbers_lowered_and_the_count_follows(self):
        words = "shrink", self.write("in.txt", LIST), *self.rules(POINTS % GENERATOR)
        self.assertEqual(self.shrunk(*words, "--cmd", awk(SUM_OF_SMALL)), "1\n77,0\n")

    def test_shrinking_keeps_habits_and_passes_over_a_text_that_breaks_the_script(self):
        habit = "habits = { { breach = 'is short', holds = function(m) return m.all[5] > 0 end } },"
        words = ("shrink", self.write("in.txt", LIST), *self.rules(POINTS % (GENERATOR + habit)))
        self.assertRegex(self.shrunk(*words, "--cmd", awk(SUM_OF_SMALL)), r"^2\n0,0\n77,1\n$")

    def test_without_a_generator_it_keeps_the_ranges_of_the_file_and_says_so(self):
        words = "shrink", self.write("in.txt", LIST), *self.rules(POINTS % "")
        told = self.mb(*words, "--cmd", awk(SUM_OF_SMALL), status=1).stdout
        self.assertIn("Shrunk from 6 lines (29 bytes) to 2 lines (7 bytes)", told)
        self.assertIn("\n    1\n    77,1\n", told)
        self.assertIn("What is legal was guessed", told)
        self.assertIn("<svg", self.read("mazebench-out/counterexample.svg"))

    def test_a_grid_in_a_text_shrinks_with_the_number_beside_it(self):
        wrong = awk(WALLS, "(k > 4 && n > 1 ? 4 : k) * n")
        small = self.shrunk("check", *self.rules(HEADED), "--cmd", wrong, "--random", 8)
        head, *rows = small.splitlines()
        self.assertEqual(head, f"{len(rows)} {len(rows[0])} 5")
        self.assertEqual(sorted("".join(rows).replace(".", "")), list("##S"))
        self.assertLessEqual(len("".join(rows)), 4)

    def test_a_right_program_passes_on_inputs_like_the_example(self):
        result = self.mb("check", *self.rules(HEADED), "--cmd", awk(WALLS, "k * n"), "--random", 20)
        self.assertIn("like the script's examples, and keep: the count of 'S'", result.stderr)
        self.assertIn("what is legal was guessed", result.stdout)

    def test_a_file_stands_in_for_examples_and_nothing_else_does(self):
        rules = self.rules(POINTS % "")
        words = "check", *rules, "--cmd", awk(SUM), "--random", 10
        self.refused("no example and no --like", *words)
        like = "--like", self.write("in.txt", LIST)
        self.assertEqual(self.last(*words, *like)["checked"], 10)
        count, *points = self.mb("gen", rules[1], *like).stdout.splitlines()
        self.assertEqual(int(count), len(points))

    def test_a_side_that_equals_the_length_of_a_list_is_not_taken_for_its_count(self):
        flood = ROOT / "examples/flood.lua"
        drawn = [self.mb("gen", flood, "--seed", seed).stdout.split() for seed in range(8)]
        self.assertTrue(any(int(side) != len(rocks) for side, *rocks in drawn), drawn)

    def test_a_size_is_found_above_points_that_look_like_it(self):
        rules = self.rules(ENDS % "")[1]
        for road in ROAD, "4 4\n1 1\n4 4\n..#.\n..#.\n.#..\n.#..\n":
            like = "--like", self.write("in.txt", road)
            head, _, _, *rows = self.mb("gen", rules, "--size", 9, *like).stdout.splitlines()
            self.assertEqual((head, len(rows)), ("9 9", 9))
        sized = awk("NR == 1 { n = $1 * $2 }")
        counted = awk("NR > 3 { n += length }")
        words = ("check", self.write("in.txt", ROAD), "--cmd", sized, "--against", counted)
        self.mb(*words, "--random", 20)

    def test_a_generated_text_that_is_refused_is_drawn_again(self):
        generator = 'generate = function() return "1 2\\n1 1\\n1 " .. %s .. "\\n..\\n" end,'
        rules = self.rules(ENDS % (generator % "math.random(2)"))[1]
        drawn = {self.mb("gen", rules, "--seed", seed).stdout for seed in range(6)}
        self.assertEqual(drawn, {"1 2\n1 1\n1 2\n..\n"})
        self.refused("same ends", "gen", self.rules(ENDS % (generator % "'1'"))[1], status=3)

    def test_anywhere_draws_other_signs_and_no_border_and_still_says_that_it_guessed(self):
        like = "--like", self.write("in.txt", "4 5 9\n#####\n#.S.#\n#...#\n#####\n")
        words = ("check", *self.rules(HEADED), *like, "--random", 20, "--no-shrink", "--cmd")
        unsigned = awk(WALLS, "(k < 0 ? -k : k) * n")
        walled = awk(WALLS + " NR == 2 && /[.]/ { n++ }", "k * n")
        for wrong in unsigned, walled:
            self.mb(*words, wrong)
            self.mb(*words, wrong, "--anywhere", status=1)
        told = self.mb(*words, awk(WALLS, "k * n"), "--anywhere").stdout
        self.assertIn("what is legal was guessed", told)

    def test_a_seed_names_one_guessed_input_for_ever(self):
        flood = self.mb("gen", ROOT / "examples/flood.lua", "--seed", 2).stdout
        self.assertEqual(flood, "16\n9,3\n7,4\n11,10\n8,12\n")
        words = "gen", self.rules(HEADED)[1], "--size", "5x3", "--seed", 2
        self.assertEqual(self.mb(*words).stdout, "3 5 18\n.#..S\n...#.\n#.#..\n")
        self.assertEqual(self.mb(*words, "--anywhere").stdout, "3 5 10\n.#...\n...#.\n#..S#\n")

    def test_worst_is_refused_where_it_has_nothing_to_go_by(self):
        self.refused("computes the answer", "worst", *self.rules(HEADED), "--cmd", "true")
        self.refused("holds no grid", "worst", "--rules", "cubicles", "--cmd", "true")

    def test_a_hang_on_a_computed_answer_is_not_called_an_endless_loop(self):
        slow = awk(WALLS + ' k == 9 && /S#/ && NR == 3 { system("sleep 9") }', "k * n")
        example = self.write("in.txt", "4 5 9\n.#...\n..S#.\n#....\n..#..\n")
        words = "check", example, *self.rules(HEADED), "--cmd", slow, "--timeout", 0.5
        told = self.mb(*words, status=3).stdout
        self.assertIn("First hang: in.txt", told)
        self.assertNotIn("loop", told)


class Against(TextCase):
    def pair(self, text, first, second, *more):
        return ("check", self.write("in.txt", text), "--cmd", first, "--against", second, *more)

    def drawn(self, text):
        log = shlex.quote(str(self.here / "log"))
        self.write("log", "")
        self.mb(
            *self.pair(text, f"(cat; echo =) >> {log}; echo 1", "echo 1", "-j1", "--random", 23)
        )
        inputs = self.read("log").split("=\n")[:-1]
        self.assertGreater(len(set(inputs)), 15)
        return [each.splitlines() for each in inputs]

    def test_points_keep_their_count_their_ranges_and_differ(self):
        for count, *points in self.drawn(LIST):
            self.assertEqual(int(count), len(set(points)))
            for x, y in (map(int, each.split(",")) for each in points):
                self.assertTrue(1 <= x <= 90 and 1 <= y <= 20, points)

    def test_segments_stay_level_or_upright(self):
        for paths in self.drawn("498,4 -> 498,6 -> 496,6\n503,4 -> 502,4 -> 502,9 -> 494,9\n"):
            for path in paths:
                points = [each.split(",") for each in path.split(" -> ")]
                for (x, y), (next_x, next_y) in zip(points, points[1:]):
                    self.assertTrue((x == next_x) != (y == next_y), path)

    def test_ends_beside_a_grid_stay_on_its_floor(self):
        for head, *rows, ends in self.drawn("4 5\n.#...\n.#.#.\n...#.\n##.#.\n1 1 4 5\n"):
            self.assertEqual(head, f"{len(rows)} {len(rows[0])}")
            row, column, last_row, last_column = (int(each) - 1 for each in ends.split())
            self.assertEqual(rows[row][column] + rows[last_row][last_column], "..")

    def test_a_word_keeps_its_letters_and_a_mixed_list_its_lines(self):
        for (word,) in self.drawn("ihgpwlah\n"):
            self.assertRegex(word, "^[ihgpwla]{8}$")
        steps = "rect 3x2\nturn x=1 by 1\nrect 1x4\nturn y=0 by 4\nrect 2x2\nturn x=5 by 2\n"
        for lines in self.drawn(steps):
            self.assertLessEqual(set(lines), set(steps.splitlines()))

    def test_a_grid_and_its_moves_both_shrink(self):
        stones = '{ n += gsub(/O/, "O") }'
        words = self.pair(MOVES, awk(stones), awk(stones + " /v</ { n *= 2 }"))
        rows, moves = self.shrunk(*words).split("\n\n")
        self.assertEqual([len(row) for row in rows.split()], [4] * 4)
        self.assertEqual((rows.count("@"), rows.count("O")), (1, 1))
        self.assertEqual(moves, "v<\n")

    def test_one_number_is_lowered(self):
        words = self.pair("1362\n", awk("{ n = $1 }"), awk("{ n = $1 % 1024 }"))
        self.assertEqual(self.shrunk(*words), "1024\n")

    def test_a_point_is_not_its_mirror_image(self):
        last = 'BEGIN { FS = "," } { x = $1; y = $2 }'
        result = self.mb(
            *self.pair(LIST, awk(last, 'x "," y'), awk(last, 'y "," x'), "--json"), status=1
        )
        found = lines_of(result)[-1]
        self.assertEqual(found["size"], "2 lines")
        self.assertEqual(
            found["answers"]["cmd"].split(", "), found["answers"]["against"].split(", ")[::-1]
        )


if __name__ == "__main__":
    unittest.main()
