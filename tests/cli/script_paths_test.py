"""Under a script, a path is judged if it is in the script's terms, and else is not checked."""

import unittest

from drive import Case, lines_of

# A step costs its tile, to the right in part 2 twice over, and the start counts.
SCRIPT = """
return {
  tiles = { 1, 9 },
  real_size = { 8, 8 },
  parts = { { east = 1 }, { east = 2 } },
  moves = { "east", "south", "west", "north" },
  starts = function(maze) return { { 0, 0, cost = maze[0][0] } } end,
  step = function(maze, move, x, y)
    x, y = x + move.dx, y + move.dy
    return maze[y][x] and maze[y][x] * (move.dx == 1 and maze.part.east or 1), x, y
  end,
  is_goal = function(maze, x, y) return x == maze.width - 1 and y == maze.height - 1 end,
  generate = function(w, h) return grid(w, h, function() return math.random(9) end) end,
  %s
}
"""
SOLVER = """
import heapq, json, re, sys

def best(rows, east=1, add=lambda a, b: a + b):
    queue, seen = [(rows[0][0], [(0, 0)])], set()
    while queue:
        cost, path = heapq.heappop(queue)
        x, y = path[-1]
        if (x, y) == (len(rows[0]) - 1, len(rows) - 1):
            return cost, path
        for u, v in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)] * ((x, y) not in seen):
            if 0 <= v < len(rows) and 0 <= u < len(rows[0]):
                heapq.heappush(queue, (add(cost, rows[v][u] * east ** (u > x)), path + [(u, v)]))
        seen.add((x, y))

def moves(path):
    return "".join("?rd?ul"[u - x + 2 * (v - y)] for (x, y), (u, v) in zip(path, path[1:]))

def solve(text):
    rows = [[int(tile) for tile in re.findall("[1-9]", row)] for row in re.split("]|\\n", text)]
    rows = [row for row in rows if row]
    (cost, path), (cost_2, path_2) = best(rows), best(rows, 2)
    edge = [(0, 0), (len(rows[0]) - 1, 0), path[-1]]
    return %s

if __name__ == "__main__":
    for line in sys.stdin:
        asked = json.loads(line)
        reply = solve(str(asked["rows"])) if "rows" in asked else globals().get("reply", {})
        print(json.dumps(dict(reply, id=asked["id"], protocol=1)), flush=True)
"""


class Programs(Case):
    def check(self, returned, *flags, fields="", status=0, serves=False):
        solver = self.write("solver.py", SOLVER % returned)
        form = ("--serve", f"python3 {solver}") if serves else ("--call", f"{solver}:solve")
        rules = "--rules", self.write("risk.lua", SCRIPT % fields)
        words = (
            "check",
            *rules,
            *form,
            "--random",
            10,
            "--size",
            "6x7",
            "--no-shrink",
            "--strict",
        )
        return self.mb(*words, *flags, status=status)

    def assert_wrong(self, returned, shown, *flags, **options):
        self.assertIn(shown, self.check(returned, *flags, status=1, **options).stdout)

    def assert_unjudged(self, returned, why, *flags, **options):
        last = lines_of(self.check(returned, "--json", *flags, status=3, **options))[-1]
        self.assertIn(why, {each["what"]: each["why"] for each in last["unchecked"]}["path"])

    def test_a_best_path_passes_in_any_spelling(self):
        for returned in (
            "cost, moves(path)",
            "cost, [(y, x) for x, y in path[:0:-1]]",
            "path",
        ):
            with self.subTest(returned):
                self.assertIn("its path is a list", self.check(returned, "--part", 1).stderr)

    def test_a_bad_path_beside_the_right_cost_fails(self):
        self.assert_wrong("cost, edge", "does not cost what is claimed")
        self.assert_wrong("cost, path[:-1]", "does not end on the goal")
        self.assert_wrong("{'cost': cost, 'path': moves(path)[:2] + 'lll'}", "illegal move")

    def test_a_path_is_held_only_against_its_own_part(self):
        self.assertIn("for another part", self.check("cost, cost_2, path").stdout)
        self.check("cost, path, cost_2, path_2")
        self.assert_wrong("cost, cost_2, path_2 if cost % 8 else edge", "path", "--part", 2)

    def test_a_list_in_other_terms_is_not_blamed(self):
        self.assert_unjudged("cost, [(x - 1, y - 1) for x, y in path]", "no best one")

    def test_a_path_may_cost_its_dearest_move(self):
        dearest = dict(fields="objective = 'max'")
        self.check("best(rows, add=max)", "--part", 1, **dearest)
        self.assert_wrong("best(rows, add=max)[0], edge", "does not cost", "--part", 1, **dearest)

    def test_a_path_is_not_checked_where_a_move_sees_the_cost(self):
        self.assert_unjudged("cost, path", "cost so far", "--part", 1, fields="sees_cost = true")

    def test_a_server_s_path_is_judged(self):
        for path in "path", "moves(path)", "[]":
            self.check(f"dict(cost=cost, path={path})", "--part", 1, serves=True)
        self.assert_wrong("dict(cost=cost, path=path[1:])", "no start", "--part", 1, serves=True)
        self.assert_unjudged("dict(cost=cost, path=[1])", "neither", "--part", 1, serves=True)


class Lines(Case):
    """The walk is from 0,0 to the x that the input gives. There is none to -5."""

    SCRIPT = """return { tiles = ".", write = function(maze) return maze.to end,
      parse = function(text)
        local maze = endless(function() return "." end)
        maze.to = numbers(text)[1]
        return maze
      end,
      generate = function() return tostring(math.random(-5, 1)) end,
      starts = function() return { { 0, 0 } } end,
      step = function(maze, move, x, y) if maze.to ~= -5 then return 1, x + move.dx, y end end,
      is_goal = function(maze, x) return x == maze.to end }"""

    def check(self, body, status):
        solver = self.write("solver.py", f"def f(text):\n x = int(text)\n return {body}\n")
        words = "--rules", self.write("line.lua", self.SCRIPT), "--call", f"{solver}:f"
        flags = self.write("pathless.txt", "-5\n"), "--random", 10, "--no-shrink", "--strict"
        return self.mb("check", *words, *flags, status=status).stdout

    def test_a_path_may_have_negative_points(self):
        path = "[(i if x > 0 else -i, 0) for i in range(abs(x) + 1)]"
        self.check(f"None if x == -5 else (abs(x), {path})", 0)

    def test_zero_cannot_be_both_a_cost_and_no_path(self):
        self.assertIn("mean both 0 and none", self.check("abs(x) % 5", 3))
        self.assertIn("gave cost 0", self.check("-1 if x == -5 else abs(x) % 4", 1))


class Verify(Case):
    def verify(self, rules, grid, path, *flags, status=0):
        words = "verify", self.write("grid.txt", grid), "--rules", rules, "--path", path
        return self.mb(*words, *flags, status=status).stdout

    def test_a_start_may_cost_something_or_be_one_of_several(self):
        self.assertIn("legal: cost 4", self.verify("king", "[[0,0,0],[1,1,0],[1,1,0]]", "e se s"))
        sums = "path-sum", "2,2,3\n9,1,1\n5,5,5\n"
        self.assertIn("legal: cost 6", self.verify(*sums, "r d r", "--part", 2))
        self.assertIn("at its start", self.verify(*sums, "0,2 2,2", "--part", 2, status=1))
        told = self.verify(*sums, "r d l", "--part", 2, status=1)
        self.assertIn("illegal move is move 3", told)

    def test_a_wait_is_a_move(self):
        valley = "blizzard", "#.###\n#.<.#\n#...#\n###.#\n"
        self.verify(*valley, "1,0 1,0 1,1 1,2 3,2 3,3", "--part", 1)
        self.verify(*valley, "wait down down right right down", "--part", 1)
        told = self.verify(*valley, "1,0 1,1 1,2 3,2 3,3", "--part", 1, status=1)
        self.assertIn("illegal move is move 1", told)

    def test_the_tiles_that_a_move_passes_may_be_listed(self):
        for path in "0,0 2,0 2,1", "0,0 1,0 2,0 2,1":
            self.verify("roll", "[[0,0,0],[1,1,0]]", path, "--from", "0,0", "--to", "2,1")

    def test_points_count_on_through_copies_of_the_grid(self):
        told = self.verify("chiton", "11\n11\n", "0,0 9,0 9,9", "--part", 2, status=1)
        self.assertIn("The path is legal: cost 94", told)

    def test_a_path_past_the_listed_states_is_too_dear_and_not_illegal(self):
        plain = """return { tiles = ".", write = function() return 1 end,
          parse = function() return endless(function() return "." end) end,
          starts = function() return { { 0, 0 } } end,
          step = function(_, move, x, y) return 1, x + move.dx, y + move.dy end,
          is_goal = function(_, x, y) return x == -2 and y == -1 end }"""
        world = self.write("plain.lua", plain), "1\n"
        self.verify(*world, "0,0 -2,0 -2,-1")
        self.verify(*world, "0 0 -2 0 -2 -1")
        detour = "0,0 99,0 99,-1 -2,-1"
        self.assertIn("a better path exists", self.verify(*world, detour, status=1))
        self.verify(*world, detour, "--bound", 100, status=3)


unittest.main()
