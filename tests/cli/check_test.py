import shlex
import unittest

from drive import EXAMPLE, MAZES, Case, lines_of


class Check(Case):
    def test_the_sound_solvers_pass(self):
        lines = lines_of(self.mb("check", MAZES, "--random", 200, "--json"))
        self.assertEqual((lines[-1]["checked"], lines[-1]["wrong"]), (204, 0))
        self.assertEqual({line["solver"]: line["right"] for line in lines[:-1]}["fast"], 204)
        self.assertGreater(lines[-1]["unfinished"], 0)

    def test_a_failure_gives_the_seed_both_answers_and_commands_that_repeat_it(self):
        told = self.mb("check", "--solvers", "flawed-overestimate", "--seed", 5, status=1).stdout
        self.assertIn("(seed 5)", told)
        self.assertRegex(told, r"gave \w+ [\d.]+.*\(right: \w+ [\d.]+")
        recipe, rules = told.split("First failure: mazebench ")[1].split(" rules)")[0].split(" (")
        self.mb(*recipe.split(), "-o", "first.txt")
        words = "--rules", rules, "--solver", "flawed-overestimate", "--verify"
        self.mb("solve", "first.txt", *words, status=1)
        self.mb(*shlex.split(told.split("Repeat:")[1])[1:], status=1)

    def test_exhaustion_counts_its_mazes_and_refuses_a_hopeless_number(self):
        for rules, count in ("reindeer", 9 * 8 * 2**7), ("octile", 9 * 8 * 2**7):
            result = self.mb("check", "--exhaustive", "3x3", "--rules", rules, "--json")
            self.assertIn("9,216 mazes", result.stderr)
            self.assertEqual(lines_of(result)[-1]["checked"], count)
        self.assertEqual(
            self.last("check", "--exhaustive", "3x2", "--rules", "ice")["checked"], 2430
        )
        self.refused("hopeless", "check", "--exhaustive", "9x9")

    def test_checking_nothing_is_no_agreement(self):
        (self.here / "empty").mkdir()
        self.refused("no maze", "check", "empty", status=3)
        self.refused("nothing was checked", "check", "--random", 0, status=3)
        maze = self.gen("field.txt", "field", 60)
        self.refused("nothing was", "check", maze, "--solvers", "dfs", "--timeout", 0.01, status=3)

    def test_a_solver_is_not_asked_for_what_it_cannot_do(self):
        self.refused("only under ice", "check", EXAMPLE, "--solvers", "flawed-distance-first")
        self.refused("not count tiles", "check", "--solvers", "flawed-overestimate", "--tiles")

    def test_shards_cover_the_mazes_once(self):
        for index in 1, 2, 3:
            self.mb(
                "check",
                "--random",
                100,
                "--solvers",
                "fast",
                "--shard",
                f"{index}/3",
                "--out",
                index,
            )
        self.assertIn("proved 100 answers", self.mb("merge", 1, 2, 3, "--out", "all").stdout)
        self.assertEqual(self.last("check", "--random", 1, "--shard", "2/2")["checked"], 0)


class Verify(Case):
    def setUp(self):
        super().setUp()
        self.ring = self.write("ring.txt", "..E\n.#.\nS..\n")

    def told(self, *words, status=1):
        return self.mb("verify", *words, status=status).stdout

    def test_a_right_answer_passes_in_any_form(self):
        for path in "rruu", "R, R, U, U", "east east north north", ">>^^", "(2,2) (2,0)":
            self.assertIn("legal: cost 1004", self.told(self.ring, "--path", path, status=0))
        for answer in ["7036"], ["7,036"], ["7036 45"], ["45", "--tiles"]:
            self.assertIn("Right", self.told(EXAMPLE, "--answer", *answer, status=0))
        self.told(self.write("shut.txt", "S.#E\n"), "--answer", "none", status=0)

    def test_a_wrong_path_is_told_where_it_goes_wrong(self):
        self.assertIn(
            "illegal move is move 2 (north from 1,2)", self.told(self.ring, "--path", "ru")
        )
        self.assertIn("ends at 2,1", self.told(self.ring, "--path", "rru"))
        told = self.told(self.ring, "--path", "uurr")
        self.assertIn("legal: cost 2004", told)
        self.assertIn("leaves every best path at move 1 (north from 0,2)", told)

    def test_a_wrong_number_names_the_models_that_give_it(self):
        line = self.last("verify", MAZES / "corner-31.txt", "--answer", 12090, status=1)
        self.assertEqual(line["cost"], 12070)
        self.assertIn("flawed-no-heading", line["models"])
        self.assertIn("flawed-prune-ties", self.told(EXAMPLE, "--tiles", "--answer", 37))
        self.assertIn("None of the known", self.told(EXAMPLE, "--answer", 7039))

    def test_what_is_no_answer_is_refused(self):
        self.refused("'jump', at character 3", "verify", EXAMPLE, "--path", "u jump")
        self.refused("expected one whole number", "verify", EXAMPLE, "--answer", "lots")
        self.refused("needs --answer", "verify", EXAMPLE)


unittest.main()
