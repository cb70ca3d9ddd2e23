"""A misspelt name in a script is refused, and a name of the script's own is not."""

import unittest

from drive import PYTHON, ROOT, Case

TEMPLATE = (ROOT / "examples/template.lua").read_text()
MOVES = '"east", "south", "west", "north" }'
REST = "-- All the rest is optional."
COST = "and 5 or 1"
STEP = "x, y = x + move.dx, y + move.dy"


def line_of(text):
    return 1 + TEMPLATE[: TEMPLATE.index(text)].count("\n")


class Spelling(Case):
    def solve(self, *edits, status=0):
        script = TEMPLATE
        for old, new in edits:
            self.assertIn(old, script)
            script = script.replace(old, new, 1)
        words = "solve", "-", "--rules", self.write("mine.lua", script)
        return self.mb(*words, input="S~~~E\nb####\n", status=status)

    def refused_at(self, place, meant, *edits):
        with self.subTest(edits):
            told = self.solve(*edits, status=2).stderr
            self.assertRegex(told, f"mine.lua:{line_of(place)}: .*; did you mean '{meant}'")

    def accepted(self, *edits, warning=None):
        with self.subTest(edits):
            result = self.solve(*edits)
            self.assertIn("cost 6", result.stdout)
            self.assertEqual(result.stderr.splitlines(), [f"warning: {warning}"] if warning else [])

    def test_a_direction(self):
        for name, meant in dict(North="north", nroth="north", N="north", UP="up").items():
            self.refused_at(MOVES, meant, (MOVES, MOVES.replace("north", name)))
        for name in "northeast", "north_east", "NE", "up-right":
            edit = MOVES, MOVES.replace(" }", f', "{name}" }}')
            self.refused_at(MOVES, "north-east", edit)
            self.refused_at(
                MOVES, "north-east", edit, (COST, f'{COST} + (move.name == "{name}" and 1 or 0)')
            )

    def test_a_move_that_is_no_direction_or_that_the_script_works_out(self):
        self.accepted((MOVES, MOVES.replace(" }", ', "rest", "wait", "eat", "fight" }')))
        renamed = MOVES, MOVES.replace("north", "N")
        self.accepted(renamed, (STEP, STEP + ' if move.name == "N" then y = y - 1 end'))
        self.accepted(renamed, (STEP, f"if move.number == 4 then y = y - 1 else {STEP} end"))

    def test_a_field_that_is_set(self):
        for old, new, meant in [
            ("walls =", "wall =", "walls"),
            ("state =", "State =", "state"),
            ("moves =", '["mvoes"] =', "moves"),
            ("rules.examples", "rules.example", "examples"),
            ("function rules.is_goal", "function rules.isGoal", "is_goal"),
            (REST, "function rules.estimat() return 0 end", "estimate"),
            (REST, "rules.promises = { { breach = '', hold = print } }", "holds"),
            (REST, "rules.part = { {}, {} } local _ = rules.part", "parts"),
            ("step = function", "setp = function", "step"),
            ("answers =", "setting = {}, answers =", "settings"),
            ("{ x, y, 0 }", "{ x, y, 0, cots = 2 }", "cost"),
        ]:
            self.refused_at(old, meant, (old, new))
        uses_part = COST, "and maze.part.mud or 1"
        self.refused_at(
            REST, "mud", (REST, "rules.parts = { { mud = 5 }, { mdu = 9 } }"), uses_part
        )
        edits = (REST, "rules.parts = { { mud = 5 } }"), ("fix =", "part = { Mud = 1 }, fix =")
        self.refused_at("fix =", "mud", *edits, uses_part)

    def test_a_field_or_a_variable_that_is_read(self):
        fields = REST, "rules.parts, rules.settings = { { hard = false } }, { toll = 0 }"
        for read, meant in [
            ("maze.widht", "width"),
            ("move.nmae", "name"),
            ("maze.part.hrad", "hard"),
            ("maze.settings.tol", "toll"),
            ("math.hug", "huge"),
            ("boot", "boots"),
        ]:
            self.refused_at(COST, meant, fields, (COST, f"and not {read} {COST}"))

    def test_fields_of_the_script_s_own(self):
        self.accepted((REST, "rules.wall = '#'"), ('tile == "#"', "tile == rules.wall"))
        self.accepted((REST, "rules.S = 1"), (STEP, STEP + " local _ = rules[maze[0][0]]"))
        self.accepted((STEP, STEP + " if not maze.widths then maze.widths, maze.n = {}, 0 end"))
        self.accepted((STEP, STEP + " if not tiles then tiles = {} end"))
        self.accepted((STEP, STEP + " local _ = maze['wid' .. 'ht'], unpack or table.unpack"))

    def test_a_name_that_is_near_none_gets_one_warning(self):
        told = f"mine.lua:{line_of(REST)}: 'guess' in the script's table means nothing to mazebench"
        self.accepted((REST, "rules.guess = print"), warning=told)
        told = f"mine.lua:{line_of(STEP)}: the maze has no field 'columns', so it is nil"
        self.accepted((STEP, STEP + " if x == maze.columns then return end"), warning=told)

    def test_one_in_a_mistake_is_told_when_that_is_tried(self):
        self.write("mine.lua", TEMPLATE.replace("if cost then return", "if cots then return"))
        words = "check", "--rules", "mine.lua", "--cmd", f"{PYTHON} {ROOT}/examples/boots.py"
        told = self.mb(*words, status=1).stderr
        self.assertRegex(told, "boots-last-one-step cannot be tried: .*did you mean 'cost'")

    def test_values_that_would_be_dropped(self):
        told = "mine.lua: a start has more values than x, y and those that 'state' names"
        self.accepted(("{ x, y, 0 }", "{ x, y, 0, 0 }"), warning=told)
        told = "mine.lua: step gives more values than a cost, x, y and those that 'state' names"
        self.accepted(("and 1 or boots", "and 1 or boots, 0"), warning=told)
        edit = REST, "rules.promises = { breach = 'is bad', holds = print }"
        self.assertIn("'promises' must be a list", self.solve(edit, status=2).stderr)


unittest.main()
