"""What a script stores may change no result: not on a later grid, and not within one."""

import unittest

from drive import Case, lines_of

# A walk along a row, from the first tile to the last.
WALK = """
local rules = {{ tiles = ".k#", moves = {{ "east", "west" }} }}
{top}
function rules.read(maze) {read} end
function rules.starts() return {{ {{ 0, 0 }} }} end
function rules.step(maze, move, x, y)
  local cost, to = 1, x + move.dx
  if not maze[y][to] then return end
  {step}
  return cost, to, y
end
function rules.is_goal(maze, x) {goal} return x == maze.width - 1 end
return rules
"""

# Each is a place for a number, and what puts 0 there.
PLACES = [
    ("count", "count = 0"),
    ("count", "local count = 0"),
    ("rules.count", "rules.count = 0"),
    ("deep[1].count", "local deep = { { count = 0 } }"),
    ("math.count", "math.count = 0"),
    ("string.count", "string.count = 0"),
]


class ScriptCase(Case):
    def rules(self, top="", read="", step="", goal=""):
        script = WALK.format(top=top, read=read, step=step, goal=goal)
        return "--rules", self.write("walk.lua", script)

    def costs(self, *rules):
        grid = self.write("grid.txt", "...k..#...\n")
        return [
            line["cost"]
            for line in lines_of(self.mb("solve", *[grid] * 3, *rules, "--verify", "--json"))
        ]


class BetweenGrids(ScriptCase):
    def test_each_finds_the_script_as_it_was_loaded(self):
        for place, top in PLACES:
            with self.subTest(top):
                rules = self.rules(top, f"{place} = {place} + 1", f"cost = {place}")
                self.assertEqual(self.costs(*rules), [9] * 3)

    def test_so_it_does_a_part_a_move_and_an_iterator(self):
        for top, read, step in [
            (
                "rules.parts = { { n = { 0 } } }",
                "maze.part.n[1] = maze.part.n[1] + 1",
                "cost = maze.part.n[1]",
            ),
            ("", "", "move.width = move.width or maze.width; cost = move.width - 9"),
            ("local digits = ('123456789'):gmatch('.')", "n = tonumber(digits())", "cost = n"),
        ]:
            with self.subTest(step):
                example = " rules.examples = { { text = ('.'):rep(11), answers = { %d } } }"
                top += example % (20 if "width" in step else 10)
                self.assertEqual(self.costs(*self.rules(top, read, step)), [9] * 3)

    def test_promises_and_drawing_remember_nothing(self):
        rules = self.rules(
            """local calls = 0
            local function is_first() calls = calls + 1; return calls == 1 end
            rules.promises = { { breach = "is not the first", holds = is_first } }
            function rules.generate(width) assert(is_first()); return grid(width, 1, ".") end"""
        )
        self.assertEqual(self.last("check", *rules, "--random", 5)["checked"], 5)


class WithinAGrid(ScriptCase):
    def refused_as(self, told, *rules):
        self.refused(told, "solve", self.write("grid.txt", "...k..#...\n"), *rules)

    def test_a_step_that_remembers_is_refused(self):
        picks_up = "if maze[y][to] == 'k' then {0} = 1 end "
        opens = "if maze[y][to] == '#' and {0} ~= 1 then return end"
        for top, step in [(top, (picks_up + opens).format(place)) for place, top in PLACES] + [
            ("", (picks_up + opens).format("maze.has_key")),
            ("", "if maze[y][to] == '#' then maze[y][to], cost = '.', 5 end"),
            ("local seen = {}", "if seen[to] then return end seen[to] = true"),
            ("local odd = false", "odd = not odd; cost = odd and 1 or 2"),
            ("", "if to == 7 then cost = math.random(1000) end"),
        ]:
            with self.subTest(step):
                rules = self.rules(top, step=step)
                self.refused_as("walk.lua:6: step gave two different answers for the move", *rules)

    def test_so_is_a_goal_or_an_estimate(self):
        rules = self.rules(goal="if x == 3 then seen = true end if not seen then return end")
        self.refused_as("is_goal gave two different answers for 9,0", *rules)
        rules = self.rules("function rules.estimate() n = (n or 20) - 1; return n end")
        self.refused_as("estimate gave two different answers", *rules)

    def test_a_cache_or_a_count_is_legal(self):
        for top, step in [
            ("local cache = {}", "cache[to] = cache[to] or to; cost = cache[to]"),
            ("", "maze.cache = maze.cache or {}; maze.cache[to] = to; cost = maze.cache[to]"),
            (
                "local cache = { [0] = 0 }",
                "cache[to] = cache[to] or cache[to - 1] + 1; cost = cache[to]",
            ),
            ("calls = 0", "calls = calls + 1; cost = to"),
        ]:
            with self.subTest(step):
                self.assertEqual(self.costs(*self.rules(top, step=step)), [45] * 3)

    def test_asking_again_prints_nothing(self):
        rules = self.rules(step="n = (n or 0) + 1; print(to)")
        self.assertEqual(self.mb("solve", "-", *rules, input="...\n").stderr, "1\n2\n0\n")


unittest.main()
