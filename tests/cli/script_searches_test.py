"""What a script can ask for beyond a cheapest sum, each against a plain search in Python."""

import heapq
import itertools
import random
import unittest

from drive import Case, lines_of

STRAIGHT = [(1, 0), (0, 1), (-1, 0), (0, -1)]
LEAPS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if x or y]

CORNERS = """
local rules = { tiles = { -9, 99 } }
function rules.starts() return { { 0, 0 } } end
function rules.step(maze, move, x, y)
  x, y = x + move.dx, y + move.dy
  local tile = maze:at(x, y)
  if tile and tile >= 0 then return tile, x, y end
end
function rules.is_goal(maze, x, y) return x == maze.width - 1 and y == maze.height - 1 end
%s
return rules
"""

ENDLESS = """
local rules = { tiles = "." }
function rules.parse(text)
  local maze = endless(function() return "." end)
  maze.far = numbers(text)[1]
  return maze
end
function rules.write(maze) return maze.far end
function rules.starts() return { { 0, 0 } } end
function rules.step(_, move, x, y) return 1, x + move.dx, y + move.dy end
function rules.is_goal(maze, x, y) return x == maze.far and y == maze.far end
%s
return rules
"""


def costs_of(grid, after=lambda cost, tile: cost + tile, moves=STRAIGHT):
    costs, queue = {}, [(0, 0, 0)]
    while queue:
        cost, x, y = heapq.heappop(queue)
        if (x, y) not in costs:
            costs[x, y] = cost
            for u, v in ((x + dx, y + dy) for dx, dy in moves):
                if 0 <= v < len(grid) and 0 <= u < len(grid[0]) and grid[v][u] >= 0:
                    heapq.heappush(queue, (after(cost, grid[v][u]), u, v))
    return costs


def corner_cost(grid, *how):
    return costs_of(grid, *how).get((len(grid[0]) - 1, len(grid) - 1))


def count_best_paths(grid):
    costs = costs_of(grid)
    counts = {(0, 0): 1}
    for (x, y), cost in list(costs.items())[1:]:
        before = ((x + dx, y + dy) for dx, dy in STRAIGHT)
        counts[x, y] = sum(counts[at] for at in before if costs.get(at) == cost - grid[y][x])
    return sum(counts.values())


class Searches(Case):
    def draw(self, tiles, count=60, largest=9):
        chance = random.Random(27)
        sizes = [(chance.randint(2, largest), chance.randint(2, largest)) for _ in range(count)]
        return [[chance.choices(tiles, k=width) for _ in range(height)] for width, height in sizes]

    def solve(self, more, grids, *flags):
        self.write("mine.lua", CORNERS % more)
        names = [self.write(f"{i}.json", str(grid)) for i, grid in enumerate(grids)]
        with self.start("solve", *names, "--rules", "mine.lua", "--json", *flags) as child:
            child.stdout, errors = child.communicate()
            answers = lines_of(child)
            child.stdout = None
        self.assertEqual(len(answers), len(grids), errors)
        return answers

    def assert_costs(self, more, grids, expected, solvers):
        for solver in solvers.split():
            with self.subTest(solver):
                answers = self.solve(more, grids, "--solver", solver, "--verify")
                self.assertEqual([answer["cost"] for answer in answers], expected)

    def assert_answers(self, body, grids, expected):
        answers = self.solve(f"function rules.answer(maze) {body} end", grids)
        self.assertEqual([answer["answer"] for answer in answers], expected)

    def refuses(self, cause, more, status=2, script=CORNERS, text="[[1,0,0],[1,1,1]]"):
        self.write("mine.lua", script % more)
        self.refused(cause, "solve", self.write("a", text), "--rules", "mine.lua", status=status)

    def test_a_path_may_cost_its_dearest_move(self):
        grids = self.draw(range(-9, 100))
        expected = [corner_cost(grid, max) for grid in grids]
        self.assert_costs('rules.objective = "max"', grids, expected, "fast dijkstra astar bfs")

    def test_the_slow_solvers_find_the_same_dearest_move(self):
        grids = self.draw(range(-9, 100), largest=4)
        expected = [corner_cost(grid, max) for grid in grids]
        solvers = "dfs dfs-sorted dfs-memo bfs-per-path dijkstra-scan"
        self.assert_costs('rules.objective = "max"', grids, expected, solvers)

    def test_a_step_may_see_the_cost_so_far(self):
        more = """rules.sees_cost = true
            local enter = rules.step
            function rules.step(maze, move, x, y, now)
              local opens, next_x, next_y = enter(maze, move, x, y)
              if opens then return math.max(opens - now, 0) + 1, next_x, next_y end
            end"""
        grids = self.draw(range(-3, 30))
        expected = [corner_cost(grid, lambda now, opens: max(now, opens) + 1) for grid in grids]
        self.assert_costs(more, grids, expected, "fast dijkstra bfs")

    def test_a_delay_that_helps_is_refused(self):
        more = """rules.sees_cost = true
            function rules.step(_, move, x, y, now)
              if move.name == "east" and x == 0 then return now < 3 and 9 or 1, 1, y end
              return 1, x, y
            end"""
        self.refuses("arriving later helps: the move east from 0,0", more)

    def test_a_gate_that_opens_late_is_refused(self):
        more = """rules.sees_cost = true
            local enter = rules.step
            function rules.step(maze, move, x, y, now)
              if x + move.dx < 2 or now >= 100 then return enter(maze, move, x, y) end
            end"""
        self.refuses("arriving later helps", more, text="[[1,1,1]]")

    def test_a_proof_that_takes_delays_on_trust_says_so(self):
        solved = self.solve("rules.sees_cost = true", [[[1, 1]]], "--verify")[0]
        self.assertTrue(solved["conditional"])
        for command in ("solve", "--verify"), ("check", "--random", 1):
            told = self.mb(*command, "0.json", "--rules", "mine.lua").stdout
            self.assertIn("if arriving later never helps", told)
        more = "function rules.answer() return #search() + #search(nil, { sees_cost = true }) end"
        self.assertEqual(self.solve(more, [[[1, 1]]])[0]["searches"], 0)

    def test_a_step_may_rely_on_the_times_that_can_occur(self):
        more = """rules.sees_cost = true
            local enter = rules.step
            function rules.step(maze, move, x, y, now)
              local opens, next_x, next_y = enter(maze, move, x, y)
              if opens then return math.max((opens - now) // 2 * 2, 0) + 1, next_x, next_y end
            end"""
        grids = self.draw(range(30))

        def paced(now, opens):
            return next(time for time in itertools.count(now + 1, 2) if time >= opens)

        self.assert_costs(more, grids, [corner_cost(grid, paced) for grid in grids], "fast")

    def test_a_state_may_have_many_moves(self):
        more = "rules.moves = " + str(LEAPS).translate(str.maketrans("[]()", "{}{}"))
        grids = self.draw(range(-9, 20))
        expected = [corner_cost(grid, int.__add__, LEAPS) for grid in grids]
        self.assert_costs(more, grids, expected, "fast dijkstra bfs dijkstra-bidirectional")
        self.refuses("250", "rules.moves = 251")

    def test_a_graph_that_is_listed_in_part_gives_the_same_cost(self):
        more = """rules.state = { "steps" }
            local enter = rules.step
            function rules.starts() return { { 0, 0, 0 } } end
            function rules.step(maze, move, x, y, steps)
              local cost, next_x, next_y = enter(maze, move, x, y)
              return cost, next_x, next_y, steps + 1
            end"""
        grids = self.draw([1, 1, 2, 40], count=10, largest=14)
        self.assert_costs(
            more,
            grids,
            list(map(corner_cost, grids)),
            "fast bfs dijkstra-bidirectional",
        )

    def test_a_search_gives_every_cost_up_to_its_limit(self):
        body = """local sum, last = 0, 0
            for _, state in ipairs(search(nil, { limit = 9 })) do
              assert(state.cost >= last)
              sum, last = sum + (state.cost + 1) * (state.x + 10 * state.y), state.cost
            end
            return sum"""
        grids = self.draw(range(-1, 5))
        expected = [
            sum((cost + 1) * (x + 10 * y) for (x, y), cost in costs_of(grid).items() if cost <= 9)
            for grid in grids
        ]
        self.assert_answers(body, grids, expected)

    def test_a_search_counts_best_paths(self):
        body = """local sum = 0
            for _, state in ipairs(search()) do sum = sum + state.paths end
            return sum"""
        grids = self.draw([-1, 1, 1, 1, 1, 2])
        self.assert_answers(body, grids, list(map(count_best_paths, grids)))

    def test_a_count_that_is_too_large_or_endless_is_refused(self):
        room = [[1] * 40] * 40
        count = "function rules.answer() return search(nil, { %s }).goal.paths end"
        self.refuses("cannot be counted", count % "", text=str(room))
        self.refuses("cannot be counted", count % "")
        ways = list(
            itertools.accumulate(range(39), lambda n, i: n * (78 - i) // (i + 1), initial=1)
        )
        answer = self.solve(count % "modulus = 1000000007", [room])[0]["answer"]
        self.assertEqual(answer, ways[-1] % 1000000007)

    def test_a_search_leads_back_along_a_best_path(self):
        body = """local state, sum = search(nil, { limit = "goal" }).goal, 0
            if not state then return nil end
            while state.before do sum, state = sum + maze[state.y][state.x], state.before end
            return sum"""
        grids = self.draw(range(-2, 9))
        self.assert_answers(body, grids, list(map(corner_cost, grids)))

    def test_only_searches_are_called_proved(self):
        for body, answer, searches, words in [
            (
                "return -#search() * #search()",
                -16,
                2,
                "computed from 2 proved searches",
            ),
            ("return { 6, 1 }", "6,1", 0, "computed by the script"),
        ]:
            told = self.solve(f"function rules.answer() {body} end", [[[1, 1], [1, 1]]], "--verify")
            self.assertEqual((told[0]["answer"], told[0]["searches"]), (answer, searches))
            self.assertNotIn("cost", told[0])
            self.assertIn(words, self.mb("solve", "0.json", "--rules", "mine.lua").stdout)

    def test_an_answer_has_limits(self):
        for value, cause in [
            ("1.5", "1.5"),
            ("1 << 54", "answer"),
            ("'a\\nb'", "one line"),
            ("{}", "a list of numbers"),
            ("pick({})", "nothing to choose"),
            ("grid(nil, 1)", "mine.lua: attempt"),
        ]:
            self.refuses(cause, f"function rules.answer() return {value} end")
        self.refuses("limit is 1000", "function rules.answer() return ('a'):rep(1001) end", 3)

    def test_what_a_search_gives_is_a_list_that_stays_as_it_is(self):
        body = """local found, count = search(), 0
            for place, state in pairs(found) do count = count + (found[place] == state and 1) end
            assert(found.goal == found:at(2, 0) and found.goal.before == found[2] and not found[4])
            return count + 10 * #search(found)"""
        self.assert_answers(body, [[[1, 1, 1]]], [33])
        self.refuses("cannot be changed", "function rules.answer() table.remove(search()) end")
        self.refuses("search() must be given a list", "function rules.answer() search({0, 0}) end")

    def test_a_world_may_have_no_walls(self):
        self.write("mine.lua", ENDLESS % "")
        solved = self.last("solve", self.write("a", "-40"), "--rules", "mine.lua", "--verify")
        self.assertEqual(solved["cost"], 80)
        self.write(
            "mine.lua",
            ENDLESS % "function rules.answer() return #search(nil, {limit=9}) end",
        )
        self.assertEqual(self.last("solve", "a", "--rules", "mine.lua")["answer"], 9**2 + 10**2)

    def test_a_report_draws_a_text_and_a_route_of_many_moves(self):
        more = "rules.moves = { %s { 1, 0 }, { 0, 1 } }" % ('"wait", ' * 12)
        more += "function rules.generate() return 2 end"
        self.write("mine.lua", ENDLESS % more)
        suite = "[far]\nfamily = mine.lua\nsizes = 9\npicture = 9\nsolvers = bfs\nseconds = 0.01\n"
        self.mb("bench", self.write("a.ini", suite), "--out", "run")
        picture = next(one for one in self.records("run") if one.get("kind") == "picture")
        self.assertEqual(set(picture["maze"]), set(".\n"))
        self.assertEqual(len(picture["rows"][0]["route"]), 5)

    def test_a_run_leaves_our_solvers_out_of_a_computed_part(self):
        self.write(
            "mine.lua",
            CORNERS % "rules.parts = { {}, { answer = function() return 1 end } }",
        )
        flags = (
            "bench",
            self.write("a", "[[1,2]]"),
            "--rules",
            "mine.lua",
            "--seconds",
            0.01,
        )
        timed = self.mb(*flags, "--solvers", "bfs")
        self.assertIn("part 2] leaves out all solvers but programs", timed.stderr)
        self.assertIn("the referee proved 1 answer right", timed.stdout)

    def test_only_a_generator_that_heeds_is_real_has_two_kinds_of_input(self):
        self.write("a.py", "def solve(text): return 99 * (len(text) % 3)")
        check = "check", "--rules", "mine.lua", "--call", "a.py:solve", "--no-shrink"
        for arguments, has_two_kinds in ("w, h", False), ("w, h, _", True):
            body = "return grid(w, h, function() return pick({ 0, 99 }) end)"
            self.write("mine.lua", CORNERS % f"function rules.generate({arguments}) {body} end")
            told = self.mb(*check, "--random", 20, status=1).stdout
            self.assertEqual("merely legal" in told, has_two_kinds)

    def test_a_mark_may_have_a_range_of_counts(self):
        more = 'rules.tiles, rules.marks, rules.answer = ".M", { M = { 2, 3 } }, function() end'
        for text, count in ("M..\n...", 1), ("MM.\n.MM", 4):
            self.refuses(f"has {count} of 'M', and needs 2 to 3", more, text=text)
        for seed in range(5):
            drawn = self.mb("gen", "mine.lua", "--size", 9, "--seed", seed).stdout
            self.assertIn(drawn.count("M"), (2, 3))


unittest.main()
