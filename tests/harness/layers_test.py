"""The source keeps to what docs/architecture.md says about it."""

import re
import unittest

from drive import ROOT

ARCHITECTURE = (ROOT / "docs/architecture.md").read_text()
HARNESS = sorted((ROOT / "harness").glob("*/**/*.[ch]"))
RULE_MAKERS = {"script.c", "puzzle.c", "scripted.c", "against.c"}


def folder_of(path):
    return path.relative_to(ROOT).parts[1]


def included(path):
    return re.findall(r'#include "(.*)"', path.read_text())


class Layers(unittest.TestCase):
    def test_each_folder_of_the_harness_uses_only_those_above_it(self):
        table = ARCHITECTURE.split("| `harness/` | Job |")[1].split("\n\n")[0]
        order = re.findall(r"^\| `(\w+)/`", table, re.M)
        self.assertEqual(set(map(folder_of, HARNESS)), set(order))
        for path in HARNESS:
            own = order.index(folder_of(path))
            for header in (name for name in included(path) if name.startswith("harness/")):
                self.assertLessEqual(order.index(header.split("/")[1]), own, f"{path}: {header}")

    def test_the_library_depends_one_way(self):
        for folder in "maze", "solvers", "generators":
            for path in (ROOT / folder).glob("**/*.[ch]"):
                used = {header.split("/")[0] for header in included(path)}
                self.assertLessEqual(used, {"maze", folder}, path)

    def test_only_the_defaults_know_particular_rule_sets(self):
        telltale = re.compile(
            r"\b(slides|heading_bits|turn_cost|mb_rules_\w+|(rules|core)(->|\.)id"
            r"|MB_(UNDER|REINDEER|ICE\w*|GRID4|OCTILE\w*|RULES_COUNT|OTHER_RULES))\b"
        )
        knowing = {path.name for path in HARNESS if telltale.search(path.read_text())}
        self.assertEqual(knowing, {"defaults.c"} | RULE_MAKERS)

    def test_only_the_puzzles_know_how_their_rules_are_stated(self):
        telltale = re.compile(r"(->|\.)(script|alphabet)\b|\bmb_graph_of\b|\bbuilt_in_puzzle\b")
        knowing = {folder_of(path) for path in HARNESS if telltale.search(path.read_text())}
        self.assertEqual(knowing, {"script", "puzzle"})

    def test_only_the_puzzles_reach_lua(self):
        for path in HARNESS:
            if folder_of(path) not in ("script", "puzzle"):
                self.assertNotRegex(
                    path.read_text(), r'#include ("harness/script/|<l(ua|aux))', path
                )

    def test_the_library_knows_no_type_of_the_harness(self):
        for folder in "maze", "solvers", "generators":
            for path in (ROOT / folder).glob("**/*.[ch]"):
                self.assertNotRegex(path.read_text(), r"struct (script|puzzle)\b", path)


unittest.main()
