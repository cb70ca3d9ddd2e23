"""Runs every console block of the README and the manual, and compares what it prints.

A line "..." in a block stands for any lines. Standard error is shown only if the command says so.
"""

import re
import subprocess
import unittest

from drive import BUILD, PYTHON, ROOT, Case

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


class Manual(Case):
    def run_page(self, page):
        folder = self.here / page.stem
        (folder / "bin").mkdir(parents=True)
        (folder / "examples").symlink_to(ROOT / "examples")
        (folder / "build").symlink_to(BUILD)
        (folder / "bin/python3").write_text(f'#!/bin/sh\nexec {PYTHON} "$@"\n')  # quicker to start
        (folder / "bin/python3").chmod(0o755)
        env = dict(self.env, PATH=f"{folder}/bin:{BUILD}:{self.env['PATH']}")
        steps = []
        for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
            steps += [step.split("\n", 1) for step in re.split(r"^\$ ", block, flags=re.M)[1:]]
        for command, shown in steps:
            done = subprocess.run(
                command, shell=True, cwd=folder, env=env, capture_output=True, text=True
            )
            self.assertIn(done.returncode, (0, 1), done.stderr)
            pattern = "(?:.*\n)*".join(map(re.escape, shown.split("...\n")))
            self.assertRegex(done.stdout, f"^{pattern}\\Z", f"{page.name}: {command}")
        return len(steps)

    def test_the_examples_print_what_is_shown(self):
        self.assertGreater(self.run_page(ROOT / "README.md"), 1)
        self.assertGreater(sum(map(self.run_page, (ROOT / "docs").glob("*.md"))), 5)

    def test_every_link_leads_somewhere(self):
        for page in *PAGES, ROOT / "results/reference/README.md":
            for name, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", page.read_text()):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page}: {name}")
                if anchor:
                    self.assertIn(anchor, anchors_of(target), f"{page}: {name}")

    def test_the_manual_stays_short(self):
        self.assertLessEqual(sum(len(page.read_text().split()) for page in PAGES), 18_700)
        glossary = (ROOT / "docs/architecture.md").read_text().split("## Glossary")[1]
        self.assertIn(len(re.findall(r"^\| [a-z]", glossary, re.M)), range(1, 29))


unittest.main()
