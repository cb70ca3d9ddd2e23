"""Rule sets in Lua: the sandbox, and every command under a user's own script."""

import re
import unittest

from drive import PYTHON, ROOT, Case, lines_of
from plugins import TEMPLATE as PLUGIN, build_plugin

TEMPLATE = (ROOT / "examples/template.lua").read_text()
GRID = "S~~~E\nb####\n"
IN_STEP = "  local cost = (tile"
LINE = 1 + TEMPLATE[: TEMPLATE.index(IN_STEP)].count("\n")
STEP = 1 + TEMPLATE[: TEMPLATE.index("function rules.step")].count("\n")

# Belts carry for nothing, so there are cycles that cost 0. A path may start in any row, at a price.
BELTS = """
local belts = { [">"] = "east", v = "south", ["<"] = "west", ["^"] = "north" }
return {
  tiles = ".>v<^",
  starts = function(maze)
    local starts = {}
    for y = 0, maze.height - 1 do starts[y + 1] = { 0, y, cost = y % 3 } end
    return starts
  end,
  step = function(maze, move, x, y)
    if maze[y + move.dy][x + move.dx] then
      return belts[maze[y][x]] == move.name and 0 or 2, x + move.dx, y + move.dy
    end
  end,
  is_goal = function(maze, x) return x == maze.width - 1 end,
}
"""


class Scripts(Case):
    def solve(self, old="", new="", status=0):
        self.assertIn(old, TEMPLATE)
        self.write("mine.lua", TEMPLATE.replace(old, new, 1))
        return self.mb("solve", self.write("grid.txt", GRID), "--rules", "mine.lua", status=status)

    def in_step(self, code, status):
        return self.solve(IN_STEP, code + IN_STEP, status).stderr

    def test_a_fault_is_told_with_its_line(self):
        for old, new, told in [
            (IN_STEP, "local = 3" + IN_STEP, f"mine.lua:{LINE}: <name> expected"),
            (IN_STEP, "error({})" + IN_STEP, f"mine.lua:{LINE}: an error without a message"),
            ("and 5 or 1", "and -5 or 1", f"mine.lua:{STEP}: the cost of a step must be a whole"),
            ("and 5 or 1", "and 1.5 or 1", "but is 1.5"),
            ("and 5 or 1", "and '5' or 1", "but is string"),
            ("cost, x, y, tile", "cost, x + 9, y, tile", f"mine.lua:{STEP}: to be on the grid"),
            ("{ { x, y, 0 } }", "{ x, y, 0 }", "starts must give a list of states"),
            ("{ { x, y, 0 } }", "{ { x, y } }", "boots must be a whole number"),
            ("rules.is_goal", "rules.goal", "'is_goal' must be a function, but is missing"),
            ("\nreturn rules\n", "\n", "must end by returning its table"),
            ("{ 4 }", "{ 7 }", "the script gives 4, but the example says 7"),
            ("-- All the rest", "function rules.estimate(_, x) return 9 * (4 - x) end --", "falls"),
        ]:
            with self.subTest(new):
                self.assertIn(told, self.solve(old, new, status=2).stderr)

    def test_it_has_no_way_out(self):
        names = "io os require package load loadfile dofile debug pcall xpcall coroutine _G"
        names += " setmetatable getmetatable rawset collectgarbage next string.dump ('').dump"
        for name in names.split():
            self.in_step(f"assert({name} == nil)", status=0)
        self.write("binary.lua", b"\x1bLuaT\n")
        self.refused("binary chunk", "solve", "grid.txt", "--rules", "binary.lua")

    def test_it_is_the_same_on_every_run(self):
        code = "for k in pairs({ b = 1, a = 1, c = 1 }) do print(k, math.random(1 << 29), {}) end"
        first = self.in_step(code, status=0)
        self.assertRegex(first, r"^a \d+ table\nb \d+ table\nc \d+ table\n")
        self.assertEqual(self.in_step(code, status=0), first)

    def test_the_library_does_as_lua_s_own(self):
        code = """assert(("%d%%passed"):format(5) == "5%passed")
            local items, seen = { a = 1, b = 2, c = 3 }, ""
            for key in pairs(items) do items.b, seen = nil, seen .. key end
            assert(seen == "ac" and math.type(math.random(1.0, 9.0)) == "integer")"""
        self.in_step(code, status=0)
        for pattern in "%p", "%%%-5p":
            self.assertIn("an address", self.in_step(f"string.format('{pattern}', maze)", 2))

    def test_a_whole_float_is_a_tile(self):
        for tiles in '"0123"', "{ 0, 3 }":
            script = f"""return {{ tiles = {tiles}, starts = function() return {{ {{ 0, 0 }} }} end,
                step = function() end, is_goal = function() return true end,
                generate = function(w, h) return grid(w, h, 6 / 2) end }}"""
            drawn = self.mb("gen", self.write("a.lua", script), "--size", 5).stdout
            self.assertEqual(re.findall(r"[\d.]", drawn), ["3"] * 25)
            self.write("a.lua", script.replace("6 / 2", "5 / 2"))
            self.refused("generate gave '2.5'", "gen", "a.lua", "--size", 5)

    def test_the_name_of_a_setting_may_begin_with_a_digit(self):
        script = BELTS.replace("return {", 'return { settings = { ["2nd"] = 3 },', 1)
        rules = self.write("belts.lua", script)
        self.mb("check", "--rules", rules, "--solver", "dijkstra", "--random", "5")

    def test_no_start_means_no_path(self):
        script = BELTS.replace(
            "  local starts", "if maze[0][0] == '.' then return {} end local starts"
        )
        rules = "--rules", self.write("belts.lua", script)
        grid = self.write("grid.txt", ".>\n>>\n")
        self.assertIn(
            "no path", self.mb("solve", grid, *rules, "--verify", "--show", status=0).stdout
        )
        self.mb("solve", grid, *rules, "--picture", "a.svg", "--dot", "a.dot", "--trace", status=0)
        self.mb("verify", grid, *rules, "--answer", 2, status=1)
        result = self.mb("check", grid, grid, *rules, "--json")
        self.assertEqual({line["right"] for line in lines_of(result)[:-1]}, {2})

    def test_time_is_capped(self):
        self.assertIn(f"mine.lua:{LINE}: this seems to loop", self.in_step("repeat until false", 3))
        pattern = "string.find(('a'):rep(40), ('a*'):rep(40) .. 'b')"
        self.assertIn("a match of a pattern", self.in_step(pattern, 3))

    def test_memory_is_capped(self):
        self.assertIn("the limit is 256 MiB", self.in_step("local _ = ('x'):rep(1 << 29)", 3))

    def test_states_are_capped(self):
        script = """return { tiles = ".", moves = { "wait" }, state = { "time" },
            starts = function() return { { 0, 0, 0 } } end, is_goal = function() end,
            step = function(_, _, x, y, time) return 1, x, y, time + 1 end }"""
        rules = self.write("clock.lua", script)
        self.refused("too many states", "solve", "-", "--rules", rules, input=".\n", status=3)

    def test_how_it_was_saved_does_not_matter(self):
        self.write("mine.lua", "\ufeff" + TEMPLATE.replace("\n", "\r\n"))
        grid = self.write("grid.txt", "\ufeff\r\n" + GRID.replace("\n", "\r\n"))
        self.assertEqual(self.last("solve", grid, "--rules", "mine.lua", "--verify")["cost"], 6)

    def test_a_grid_that_breaks_the_rules_is_refused(self):
        rules = self.write("mine.lua", TEMPLATE)
        self.refused(":1:2: '?' is not a tile", "solve", "-", "--rules", rules, input="S?E\n")
        self.refused("has 2 of 'E'", "solve", "-", "--rules", rules, input="SEE\n")

    def test_solvers_and_plugins_are_proved_with_free_cycles_and_many_starts(self):
        rules = self.write("belts.lua", BELTS)
        self.assertEqual(self.last("solve", "-", "--rules", rules, input=">v.\n^<.\n")["cost"], 2)
        plugin = build_plugin(self, "./mine.so", PLUGIN)
        solvers = "bfs,dijkstra,dijkstra-bidirectional,astar,fast,mine"
        flags = "--plugin", plugin, "--solvers", solvers, "--random", 300
        result = self.mb("check", "--rules", rules, *flags, "--json")
        self.assertEqual([line["right"] for line in lines_of(result)[:-1]], [300] * 6)

    def test_a_variable_left_out_of_the_visited_set_is_named(self):
        rules = self.write("mine.lua", TEMPLATE)
        program = f"{PYTHON} {ROOT}/examples/boots.py"
        found = self.last("check", "--rules", rules, "--cmd", program, status=1)
        self.assertEqual(found["diagnosis"], "flawed-forgets-boots")
        self.assertLessEqual(len(self.read(found["counterexample"]).replace("\n", "")), 12)
        self.assertIn("<svg", self.read(found["picture"]))

    def test_a_path_is_priced_and_traced_with_the_script_s_variables(self):
        grid = [self.write("grid.txt", GRID), "--rules", self.write("mine.lua", TEMPLATE)]
        self.mb("verify", *grid, "--path", "south north east east east east")
        self.assertIn("cost 16", self.mb("verify", *grid, "--path", "rrrr", status=1).stdout)
        self.assertEqual(self.last("verify", *grid, "--path", "dr", status=1)["illegal_move"], 2)
        self.assertIn("expand 0,1 boots=1", self.mb("solve", *grid, "--trace").stdout)

    def test_a_suite_finds_its_script_and_times_the_graph_apart(self):
        self.write("work/mine.lua", TEMPLATE)
        study = "[mud]\nfamily = mine.lua\nsizes = 8 12\nsolvers = bfs astar\nseconds = 0.02\n"
        table = self.mb("bench", self.write("work/mine.ini", study), "--out", "run").stdout
        self.assertIn("(building the graph)", table)
        self.assertEqual([case["graph_ns"] > 0 for case in self.records("run")[1:]], [True] * 2)
        (self.here / "work/mine.lua").unlink()
        self.mb("report", "run")
        self.assertIn("once its graph is built", self.read("run/report.html"))


unittest.main()
