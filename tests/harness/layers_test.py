"""The source keeps to what docs/architecture.md says about it."""

import re
import unittest

from drive import ROOT

ARCHITECTURE = (ROOT / "docs/architecture.md").read_text()
HARNESS = sorted((ROOT / "harness").glob("*/**/*.[ch]"))


def included(path):
    return re.findall(r'#include "(.*)"', path.read_text())


class Layers(unittest.TestCase):
    def test_each_folder_of_the_harness_uses_only_those_above_it(self):
        table = ARCHITECTURE.split("| `harness/` | Job |")[1].split("\n\n")[0]
        order = re.findall(r"^\| `(\w+)/`", table, re.M)
        self.assertEqual({path.relative_to(ROOT).parts[1] for path in HARNESS}, set(order))
        for path in HARNESS:
            own = order.index(path.relative_to(ROOT).parts[1])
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
        self.assertEqual(knowing, {"defaults.c", "script.c"})  # which makes rule sets


unittest.main()
