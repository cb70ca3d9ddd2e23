"""Against outside data with known answers, in the folder that MAZEBENCH_EXTRAS names."""

import csv
import os
import re
import unittest
from pathlib import Path

from answers import FIELDS, AnswerCase, flags_for
from drive import ROOT, lines_of, skip_all

EXTRAS = Path(os.environ.get("MAZEBENCH_EXTRAS", ROOT.parent / "shared"))
if not (EXTRAS / "cases").exists():
    skip_all(f"there is no outside data in {EXTRAS}")


class Outside(AnswerCase):
    def test_every_solver_that_finishes_gives_the_listed_answers(self):
        solvers = "dfs,dfs-sorted,dfs-memo,bfs-per-path,bfs,dijkstra-scan,dijkstra,astar,fast"
        with open(EXTRAS / "cases/answers.tsv") as table:
            for case in csv.DictReader(table, delimiter="\t"):
                lines = self.solve(
                    case["rules"], solvers, "--timeout", 0.2, EXTRAS / "cases" / case["file"]
                )
                finished = [line for line in lines if line["status"] in ("solved", "unsolvable")]
                self.assertGreaterEqual(len(finished), 5)
                for line in finished:
                    answer = [str(line[field]).lower() for field in FIELDS[case["rules"]]]
                    self.assertEqual(answer, [case["first"], case["second"]], line)

    def test_every_file_in_another_format_gives_the_listed_answer(self):
        with open(EXTRAS / "cases/formats/answers.tsv") as table:
            for case in csv.DictReader(table, delimiter="\t"):
                flags = [] if case["flags"] == "-" else case["flags"].split()
                line = self.last("solve", EXTRAS / "cases/formats" / case["file"], *flags)
                answer = line.get("cost", line.get("length"))
                self.assertEqual("none" if answer is None else f"{answer:.7g}", case["answer"])

    def test_every_example_of_a_puzzle_gives_the_listed_answers(self):
        for folder, column in ("puzzles", "costs"), ("beyond", "answers"):
            with open(EXTRAS / "cases" / folder / "answers.tsv") as table:
                for case in csv.DictReader(table, delimiter="\t"):
                    settings = dict(re.findall(r"(\w+)=(\S+)", case["settings"]))
                    flags = "--rules", case["rules"], *flags_for(settings), "--verify", "--json"
                    result = self.mb("solve", EXTRAS / "cases" / folder / case["file"], *flags)
                    given = [line.get("cost", line.get("answer")) for line in lines_of(result)]
                    self.assertEqual(" ".join(map(str, given)).lower(), case[column], case)

    def test_all_public_scenarios_pass_and_only_battleground_is_at_fault(self):
        files = sorted((EXTRAS / "cases/movingai").glob("*.scen"))
        result = self.mb("check", *files, "--solvers", "astar,fast,fast-prepared", "--json")
        queries = sum(len(file.read_text().strip().splitlines()) - 1 for file in files)
        self.assertEqual([line["right"] for line in lines_of(result)[:-1]], [queries] * 3)
        warnings = [line for line in result.stderr.splitlines() if "at fault" in line]
        self.assertEqual(["battleground.map.scen:" in line for line in warnings], [True] * 9)


unittest.main()
