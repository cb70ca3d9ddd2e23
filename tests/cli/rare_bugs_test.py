"""Bugs that 300 random mazes let through: aimed mazes, and real ones after unreal failures."""

import unittest

from drive import PUZZLE_SERVER, PYTHON, ROOT, UNHURRIED
from programs import ProgramCase

# Its walls are too few for a best path ever to turn back.
KING = """
local rules = { tiles = "01", walls = "1", arguments = "matrix", moves = {
  "east", "south", "west", "north", "south-east", "south-west", "north-west", "north-east" } }
function rules.starts() return { { 0, 0 } } end
function rules.step(maze, move, x, y)
  x, y = x + move.dx, y + move.dy
  if maze[y][x] == 0 then return 1, x, y end
end
function rules.is_goal(maze, x, y) return x == maze.width - 1 and y == maze.height - 1 end
function rules.generate(width, height, is_real)
  return grid(width, height, function(x, y) return x + y > 0 and math.random() < 0.2 and 1 or 0 end)
end
return rules
"""

WALKER = """
def solve(m):
    moves = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if (a, b) != {missing}]
    layer, seen, steps = {{(0, 0)}}, {{(0, 0)}}, 0
    while layer and (len(m) - 1, len(m[0]) - 1) not in layer:
        layer = {{(r + a, c + b) for r, c in layer for a, b in moves}} - seen
        layer = {{(r, c) for r, c in layer if 0 <= r < len(m) and 0 <= c < len(m[0])}}
        layer = {{(r, c) for r, c in layer if not m[r][c]}}
        seen |= layer
        steps += 1
    return steps + ({slip}) if layer else -1
"""

NO_WALLS = """
import heapq
def solve(m):
    heap, done = [(0, 0, 0)], {}
    while heap:
        cost, r, c = heapq.heappop(heap)
        if (r, c) not in done:
            done[r, c] = cost
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= y < len(m) and 0 <= x < len(m[0]) and (y, x) not in done:
                    heapq.heappush(heap, (cost + m[y][x], y, x))
    return done[len(m) - 1, len(m[0]) - 1]
"""

RIGHT_AND_DOWN = """
def solve(m):
    best = {(0, 0): 0}
    for r, c in [(r, c) for r in range(len(m)) for c in range(len(m[0]))][1:]:
        best[r, c] = m[r][c] + min(best.get(at, 10**9) for at in ((r - 1, c), (r, c - 1)))
    return best[len(m) - 1, len(m[0]) - 1]
"""


class Aimed(ProgramCase):
    def king(self, missing=None, slip=0, script=KING, mazes=300):
        self.write("king.lua", script)
        self.write("king.py", WALKER.format(missing=missing, slip=slip))
        flags = "--rules", "king.lua", "--call", "king.py:solve", "--random", mazes
        return "check", *flags, "--no-shrink", *UNHURRIED

    def test_a_move_that_no_random_maze_needs_is_asked_for(self):
        self.assertEqual(self.last(*self.king((-1, -1), mazes=299))["wrong"], 0)
        told = self.mb(*self.king((-1, -1)), status=1).stdout
        self.assertIn("the move north-west is missing", told)
        self.assertIn("Real inputs are very unlikely to be like it", told)

    def test_a_pass_counts_the_mistakes_that_it_rules_out(self):
        line = self.last(*self.king())
        self.assertEqual((line["checked"], line["more"]), (300, 0))
        self.assertGreater(line["aimed"], 0)
        self.assertLess(line["mistakes_ruled_out"], line["mistakes_known"])
        self.assertNotIn("flawed-missing-move", line["mistakes_left"])
        self.assertIn("flawed-overflow", line["mistakes_left"])

    def test_an_edit_keeps_the_count_of_a_scarce_tile(self):
        script = KING.replace('"01"', '"012"').replace("  return grid(", "  local made = grid(")
        pair = "for y = 1, 2 do made[y][math.random(width - 1)] = 2 end return made"
        script = script.replace("1 or 0 end)", f"1 or 0 end) {pair}")
        line = self.last(*self.king(slip="sum(m, []).count(2) - 2", script=script))
        self.assertGreater(line["aimed"], 0)

    def test_a_script_may_refuse_an_edited_grid_by_an_error(self):
        read = """function rules.read(maze)
          local walls = 0
          for _, _, tile in maze:cells() do walls = walls + tile end
          assert(walls <= maze.width * maze.height * 0.2 + 4)
        end return rules"""
        fussy = KING.replace("return rules", read)
        fussy = fussy.replace("math.random() < 0.2", "(x + 2 * y + math.random(2)) % 7 == 0")
        self.assertEqual(self.last(*self.king(script=fussy))["checked"], 300)

    def test_no_maze_is_edited_where_only_real_ones_are_wanted(self):
        line = self.last(*self.king((-1, -1)), "--real")
        self.assertIn("flawed-missing-move", line["mistakes_left"])

    # A wall at the top right marks a grid as unreal, and one beside the start a few real ones.
    MARKED = KING.replace(
        "  return grid(width, height, function(x, y) return",
        """  return grid(width, height, function(x, y)
    if y == 0 and x == width - 1 then return is_real and 0 or 1 end
    if y == 0 and x == 1 then return math.random() < 0.015 and 1 or 0 end
    return""",
    )

    def test_failures_on_unreal_grids_do_not_hide_one_on_a_real_grid(self):
        words = self.king(slip="m[0][-1] or m[0][1:2] == [1]", script=self.MARKED)
        told = self.mb(*words[:5], "--no-shrink", *UNHURRIED, status=1).stdout
        self.assertRegex(told, r"It fails on [1-9]\d* of \d+ inputs like the real ones")
        self.assertNotIn("may never show", told)

    def test_real_inputs_are_cleared_only_after_as_many_as_were_asked_for(self):
        told = self.mb(*self.king(slip="m[0][-1]", script=self.MARKED), status=1).stdout
        self.assertRegex(told, r"It fails on 0 of 3\d\d inputs like the real ones")
        self.assertIn("So a real input may never show this", told)

    def test_a_maze_that_is_built_round_a_tie_is_called_unlikely(self):
        program = self.printing("Part 1: {cost}\nPart 2: {tiles}", first="tiles += width == 53")
        words = "check", "--cmd", program, "--random", 4, "--no-shrink"
        told = self.mb(*words, status=1).stdout
        self.assertRegex(told, "gen puzzle-detour .*\n.*\nThat maze was built to bring out")
        self.assertTrue(self.last(*words, status=1)["unlikely"])


class Derived(ProgramCase):
    def test_a_turn_that_costs_one_more_is_named(self):
        program = self.printing("{cost + cost / 1000}")
        line = self.check(program, "--no-shrink", mazes=20, status=1)
        self.assertEqual(line["diagnosis"], "flawed-turn-cost-one-more")

    def test_a_mistake_in_the_scripts_own_words_has_no_derived_twin(self):
        server = "--serve", f"{PUZZLE_SERVER} one-wall-too-few"
        line = self.last("check", "--rules", "breach", *server, "--no-shrink", status=1)
        self.assertEqual(line["diagnosis"], "flawed-one-wall-too-few")

    def test_a_scripts_setting_that_is_off_by_one_is_named(self):
        script = (ROOT / "puzzles/breach.lua").read_text()
        self.write("mine.lua", script.replace("return rules", "rules.mistakes = nil return rules"))
        program = f"{PYTHON} {ROOT}/tests/reference/puzzles.py breach k=$(({{k}} + 1))"
        line = self.check(program, "--rules", "mine.lua", "--no-shrink", mazes=60, status=1)
        self.assertEqual(line["diagnosis"], "flawed-k-one-more")

    def test_a_table_of_moves_right_and_down_is_named_alone(self):
        self.write("table.py", RIGHT_AND_DOWN)
        words = "check", "--rules", "chiton", "--part", 1, "--call", "table.py:solve"
        line = self.last(*words, "--args", "matrix", "--no-shrink", status=1)
        self.assertEqual(line["diagnosis"], "flawed-right-and-down")

    def test_a_start_that_faces_away_and_turns_round_cheaply_is_named(self):
        body = "north = (reindeer(text.replace('S.', 'S#')) or [None])[0]\ncost = reindeer(text)[0]"
        program = self.python_program(f"{body}\nprint(min(north or 1e9, cost + 1000))")
        line = self.check(program, "--no-shrink", mazes=30, status=1)
        self.assertEqual(line["diagnosis"], "flawed-wrong-facing")

    def test_a_program_that_needs_crlf_gets_it(self):
        maze = "sys.stdin.buffer.read().decode()"
        program = self.python_program("text.index('\\r\\n')\nprint(reindeer(text)[0])", maze)
        self.assertEqual(self.check(program)["checked"], 6)

    def test_a_number_in_its_source_is_another_setting_and_no_bug(self):
        program = f"{PYTHON} {ROOT}/tests/reference/puzzles.py breach k=3"
        line = self.check(program, "--rules", "breach", "--no-shrink", mazes=60, status=1)
        self.assertEqual(line["right_with"], "--rules breach --set k=3")
        self.assertEqual((line["diagnosis"], line["suspects"]), (None, []))

    def test_an_inexact_solver_rules_nothing_out(self):
        told = self.mb("check", "--solvers", "greedy", "--rules", "grid4", "--random", 300).stdout
        self.assertIn("greedy is inexact", told)
        self.assertNotIn("rules out", told)

    def test_a_solver_that_knows_no_walls_is_told_how_to_say_so(self):
        self.write("sums.py", NO_WALLS)
        words = "check", "--rules", "weighted", "--call", "sums.py:solve", "--random", 40
        self.assertIn("give one of them with --like", self.mb(*words, status=1).stdout)
        self.mb(*words, "--like", self.write("real.json", "[[1, 3, 1], [1, 5, 1], [4, 2, 9]]"))


unittest.main()
