"""Paths, as `verify` is given them and as programs print them."""

import json
import re
import unittest

from plugins import TEMPLATE, build_plugin
from programs import ProgramCase

HOOK = "S..#\n##.#\nE...\n"
POINTS = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2)]

# Leaves a shortest path in `path`, as (row, column); or None.
SEARCH = """
maze = Maze(text)
tiles, start = maze.tiles, maze.start
paths, queue = {start: [start[::-1]]}, [start]
for x, y in queue:
    for place in ((x + dx, y + dy) for dx, dy in HEADINGS):
        if place in tiles and place not in paths:
            paths[place] = paths[x, y] + [place[::-1]]
            queue.append(place)
path = paths.get(maze.end)
"""


class Paths(ProgramCase):
    def verify(self, path):
        return "verify", self.write("hook.txt", HOOK), "--rules", "grid4", "--path", path

    def test_a_file_of_points_is_read_and_row_column_is_told(self):
        objects = self.write("objects.json", json.dumps([{"y": y, "x": x} for x, y in POINTS]))
        line = self.last(*self.verify(objects))
        self.assertEqual((line["right"], line.get("row_column")), (True, None))
        rows = self.write("rows", json.dumps([[y, x] for x, y in POINTS], indent=2))
        self.assertIs(self.last(*self.verify(rows))["row_column"], True)
        self.assertIn("read as row, column", self.mb(*self.verify(rows)).stdout)
        self.mb(*self.verify("-"), input="rrddll\n")
        self.refused("no file has that name", *self.verify("missing.json"))

    def test_a_rounded_length_is_that_of_the_path_beside_it(self):
        words = "verify", self.write("open.txt", "S.E\n...\n"), "--rules", "octile"
        line = self.last(*words, "--path", "south-east ne", "--answer", 2.83, status=1)
        self.assertEqual(line["verdict"], "a better path exists")

    def plugin_detail(self, report, status=1):
        source = TEMPLATE.replace("mb_report_labels(search);", report)
        plugin = build_plugin(self, "./mine.so", source)
        words = "bench", self.write("open.txt", "S..\n...\n..E\n"), "--rules", "octile"
        words += "--plugin", plugin, "--solvers", "mine", "--seconds", 0.001
        return self.last(*words, status=status).get("detail")

    def test_a_cost_one_unit_off_is_told_apart_from_the_right_one(self):
        detail = self.plugin_detail("mb_report_labels(search); search->result.cost++;")
        due, given = map(int, re.search(r"the cost is (\d+), and not (\d+)", detail).groups())
        self.assertEqual(given, due + 1)

    def test_a_crooked_segment_is_named(self):
        ends = "(mb_state[]){search->maze->start, search->maze->goal - 1, search->maze->goal}"
        detail = self.plugin_detail(
            f"mb_report_labels(search); mb_report_states(search, {ends}, 3);"
        )
        self.assertIn("from 0,0 it jumps to a point that no line of moves leads to", detail)

    def test_waypoints_without_a_cost_are_priced_in_a_check_and_after_timing(self):
        points = "mb_report_waypoints(search, (mb_point[]){{0, 0}, {1, 1}, %s}, 3);"
        self.assertIn("does not end on the goal", self.plugin_detail(points % "{1, 2}"))
        self.assertIn("illegal move", self.plugin_detail(points % "{1 << 30, -5}"))
        self.assertFalse(self.plugin_detail(points % "{2, 2}", status=0))

    def test_a_right_list_of_points_passes(self):
        command = self.python_program(SEARCH + "print(path)")
        told = self.mb(
            "check", "--cmd", command, "--rules", "grid4", "--size", 9, "--random", 6
        ).stderr
        self.assertIn("its path is a list of points, as row, column", told)

    def test_a_wrong_path_beside_a_right_cost_fails_unless_a_pattern_leaves_it_out(self):
        command = self.printing("cost: {cost}\npath: uurr")
        self.assertEqual(self.check(command, "--no-shrink", status=1)["verdict"], "wrong path")
        self.check(command, "--pattern", r"cost: (\d+)")


unittest.main()
