"""Optional parts, and programs or files that differ from part to part."""

import random
import re
import unittest

import second_parts
from drive import PYTHON, ROOT, UNHURRIED, Case, lines_of

HEAD = f"""import sys
sys.path.insert(0, {str(ROOT / "tests/reference")!r})
import puzzles, second_parts
"""
SERVER = f"""{HEAD}sys.path.insert(0, {str(ROOT / "tests/support")!r})
import served
def solve(rows, _):
    answer = getattr(second_parts, served.greeting["rules"])("\\n".join(rows))
    return dict(cost=answer, answer=answer)
served.solve = solve
served.serve()
"""
MISTAKES = [
    (puzzle, mistake)
    for puzzle in ("keys", "portals")
    for mistake in re.findall(
        r'name = "(.*?)",\s+in_part = 2', (ROOT / f"puzzles/{puzzle}.lua").read_text()
    )
]
VAULT = "#######\n#a.#Cb#\n##...##\n##.@.##\n##...##\n#c.#A.#\n#######\n"

# The answers are the steps along a row, and 100 more than the count of x.
SCRIPT = """return {
  tiles = ".x", starts = function() return { { 0, 0 } } end,
  step = function(maze, move, x, y) return move.dx == 1 and maze[y][x + 1] and 1, x + 1, y end,
  is_goal = function(maze, x) return x == maze.width - 1 end,
  generate = function(width) return grid(width, 2, function() return pick(".x") end) end,
  parts = { {}, { %s answer = function(maze) return 100 + #maze:find_all("x") end } },
}"""
FIRST = "awk 'NR == 1 { print length - 1 }' %s"
SECOND = """awk '{ n += gsub("x", "") } END { print 100 + n }' %s"""
FEW = "--random", 4, "--no-shrink"


class PartsCase(Case):
    def checked(self, *words, status=0):
        """The parts that were judged, and the names of what was not."""
        lines = lines_of(self.mb("check", *words, "--json", status=status))
        ends = [line for line in lines if "checked" in line]
        return [end["part"] for end in ends], [
            left["what"] for left in ends[-1].get("unchecked", [])
        ]

    def script(self, fields=""):
        return "--rules", self.write("rows.lua", SCRIPT % fields)

    def python(self, body):
        return f"{PYTHON} {self.write('day.py', HEAD + body)}"


class OptionalParts(PartsCase):
    def setUp(self):
        super().setUp()
        self.rules = self.script("optional = true,")

    def test_it_is_solved_only_when_asked_for(self):
        grid = self.write("grid.txt", ".x.\nx..\n")
        told = self.mb("solve", grid, *self.rules).stdout
        self.assertRegex(told, r"\Agrid.txt: cost 2 .*\n\Z")
        self.assertEqual(self.last("solve", grid, *self.rules, "--part", 2)["answer"], 102)

    def test_it_is_checked_only_for_a_program_that_prints_it(self):
        both = f"{FIRST % '{}'}; {SECOND % '{}'}"
        for command, expected in (
            (FIRST % "{}", ([1], [])),
            (both, ([1, 2], [])),
            (SECOND % "{}", ([2], ["part 1"])),
        ):
            self.assertEqual(self.checked(*self.rules, "--cmd", command, *FEW), expected)
        self.assertEqual(self.checked(*self.rules, "--cmd", both, "--part", 1, *FEW), ([1], []))

    def test_a_wrong_answer_to_it_is_caught_beside_a_right_first_part(self):
        command = f"{FIRST % '{}'}; {SECOND.replace('100', '101') % '{}'}"
        self.assertEqual(self.checked(*self.rules, "--cmd", command, *FEW, status=1)[0], [1, 2])

    def test_numbers_that_are_near_a_part_s_by_chance_are_not_taken_for_it(self):
        noise = 'for (i = 0; i < 13; i++) printf "%d, ", length + length % 5 - 3 + i * 9'
        command = f"awk 'NR == 1 {{ {noise} }}' {{}}; echo; {SECOND % '{}'}"
        self.assertEqual(self.checked(*self.rules, "--cmd", command, *FEW)[0], [2])

    def test_a_lone_wrong_number_is_not_taken_for_it(self):
        command = SECOND.replace("100", "101") % "{}"
        told = self.mb("check", *self.rules, "--cmd", command, *FEW, status=1)
        self.assertIn("If it is meant for part 2, give --part 2", told.stderr)
        told = self.mb("check", *self.rules, "--cmd", command, "--part", 1, *FEW, status=1)
        self.assertNotIn("--part 2", told.stderr)

    def test_it_can_be_timed_on_the_script_s_family(self):
        suite = "family = portals\npart = 2\nsizes = 9\nmazes = 1\nseconds = 0.001\nsolvers = bfs\n"
        self.mb("bench", self.write("s.ini", suite), "--out", "run")
        self.assertEqual(self.records("run")[-1]["settings"], "part=2")

    def test_it_can_be_checked_on_that_family(self):
        flags = "--family", "portals", "--part", 2, "--solvers", "bfs", "--size", 9
        self.assertEqual(self.checked(*flags, *FEW), ([2], []))

    def test_faults_in_the_script_are_named(self):
        grid = self.write("grid.txt", ".x\n")
        for cause, script in {
            "must come last": (SCRIPT % "").replace("{ {}, {", "{ { optional = true }, {"),
            "cannot change 'tiles'": SCRIPT % "optional = true, changes = { tiles = '.' },",
            "did you mean 'optional'": SCRIPT % "optionl = true,",
        }.items():
            self.refused(cause, "solve", grid, "--rules", self.write("bad.lua", script))

    def test_a_script_may_have_its_own_use_for_the_name(self):
        script = (SCRIPT % "optional = true,").replace("100 +", "(maze.part.optional and 100) +")
        grid = self.write("grid.txt", ".x\n")
        solved = self.mb("solve", grid, "--rules", self.write("own.lua", script), "--json")
        self.assertEqual([line["part"] for line in lines_of(solved)], [1, 2])


class OptionsByPart(PartsCase):
    def test_each_part_may_have_its_own_program(self):
        one, two = ("--cmd.1", FIRST % "{}"), ("--cmd.2=" + SECOND % "{}",)
        for rules in self.script(), self.script("optional = true,"):
            self.assertEqual(self.checked(*rules, *one, *two, *FEW), ([1, 2], []))
        self.assertEqual(self.checked(*rules, *two, *FEW), ([2], ["part 1"]))
        self.assertEqual(self.checked(*rules, *two, "--cmd", one[1], *FEW), ([1, 2], []))

    def test_a_program_for_a_part_must_answer_it(self):
        flags = *self.script(), "--cmd", FIRST % "{}", "--cmd.2", "cat {} >/dev/null"
        self.refused("part 2: unreadable output", "check", *flags, *FEW, status=3)

    def test_a_program_may_read_a_file_for_each_part(self):
        command = f"echo Part 1:; {FIRST % 'a.txt'}; echo Part 2:; {SECOND % 'b.txt'}"
        for name in "a.txt", "b.txt":
            self.write(name, ".x.\nx..\n")
        flags = (*self.script("optional = true,"), "--cmd", command, "--input-file", "a.txt", *FEW)
        self.assertIn("give --input-file.2", self.mb("check", *flags).stderr)
        self.assertEqual(self.checked(*flags, "--input-file.2", "b.txt"), ([1, 2], []))
        self.assertEqual(self.read("b.txt"), ".x.\nx..\n")

    def test_a_suite_gives_one_grade_for_both_programs(self):
        self.script()
        self.write("grid.txt", ".x.\nx..\n")
        suite = f"""rules = rows.lua\nfiles = grid.txt\n[command mine]
            run.1 = {FIRST % "{}"}\nrun.2 = {SECOND % "b.txt"}\ninput-file.2 = b.txt\n"""
        grade = lines_of(self.mb("check", self.write("s.ini", suite), *FEW, "--json"))[0]
        self.assertEqual((grade["verdict"], len(grade["parts"])), ("passed", 2))

    def test_misuse_is_refused(self):
        for cause, flags in {
            "has no such part": ("--cmd", "a", "--input-file.3", "b"),
            "no program is given for part 1": ("--cmd.2", "a", "--part", 1),
            "--cmd.2 is given twice": ("--cmd.2", "a", "--cmd.2", "b"),
            "end the flag in .1 or .2": ("--cmd", "a", "--input-file", "b", "--input-file", "c"),
            "--seed.2: it cannot differ": ("--seed.2", 1),
            "must have one form": ("--cmd.1", "a", "--call.2", "b.py:f"),
            "needs a suite": ("--cmd", "a", "--cmd", "b", "--cmd.2", "c"),
            "--input-file needs --cmd": ("--input-file.2", "b"),
            "must be a relative path": ("--cmd", "a", "--input-file.2", "../b"),
            "--cmd.2 needs a value": ("--cmd.2",),
        }.items():
            self.refused(cause, "check", *self.script(), *flags)


class SecondParts(PartsCase):
    def test_they_match_the_reference(self):
        server = f"{PYTHON} {self.write('server.py', SERVER)}"
        for puzzle in "keys", "portals":
            flags = "--rules", puzzle, "--part", 2, "--serve", server, "--random", 100, "--size", 11
            self.assertEqual(self.last("check", *flags, *UNHURRIED)["checked"], 100)

    def suspects(self, puzzle, mistake):
        """Those named for the mistake's wrong answers. Ties between routes may hide it in some."""
        solve, part = getattr(second_parts, puzzle), ("--part", 2)
        for seed in range(50):
            text = self.mb("gen", puzzle, *part, "--size", 9, "--seed", seed, "--anywhere").stdout
            if (wrong := solve(text, mistake)) not in (solve(text), None):
                flags = self.write("maze.txt", text), "--rules", puzzle, *part, "--answer", wrong
                yield from self.last("verify", *flags, status=1)["models"]

    def test_their_mistakes_give_the_answers_of_programs_that_make_them(self):
        self.assertEqual(len(MISTAKES), 4)
        for puzzle, mistake in MISTAKES:
            self.assertIn(f"flawed-{mistake}", self.suspects(puzzle, mistake))

    def test_they_match_it_where_a_wall_may_leave_no_answer(self):
        draw = random.Random(1)
        for puzzle, figure in ("keys", "answer"), ("portals", "cost"):
            texts = []
            for seed in range(12):
                text = self.mb("gen", puzzle, "--part", 2, "--size", 15, "--seed", seed).stdout
                at = draw.choice(list(re.finditer(r"(?<=#\.)\.(?=\.#|\.\.\.#)", text))).start()
                texts.append(text[:at] + "#" + text[at + 1 :])
            files = [self.write(f"{i}.txt", text) for i, text in enumerate(texts)]
            solved = self.mb("solve", *files, "--rules", puzzle, "--part", 2, "--json")
            answers = [line[figure] for line in lines_of(solved)]
            self.assertEqual(answers, [getattr(second_parts, puzzle)(text) for text in texts])
            self.assertIn(None, answers)

    def test_a_vault_may_be_edited_by_hand(self):
        edited = self.write("edited.txt", second_parts.walled(VAULT))
        for name in edited, self.write("vault.txt", VAULT):
            self.assertEqual(self.last("solve", name, "--rules", "keys", "--part", 2)["answer"], 6)
        self.refused("it is one for --part 2", "solve", edited, "--rules", "keys")

    def test_a_program_gets_edited_vaults_where_its_own_file_is(self):
        self.write("vault.txt", VAULT)
        self.write("edited.txt", second_parts.walled(VAULT))
        command = self.python(
            "one, two = open('vault.txt').read(), open('edited.txt').read()\n"
            "assert one.count('@') == 1 and two.count('@') == 4\n"
            "print(puzzles.keys(one)[0], second_parts.keys(two) + ('f' in two))"
        )
        flags = ("--rules", "keys", "--cmd", command, "--size", 9, "--part", 2, "--no-shrink")
        flags += "--input-file", "vault.txt", "--input-file.2", "edited.txt"
        found = self.last("check", *flags, "--random", 1, *UNHURRIED, status=1)
        self.assertEqual(found["verdict"], "wrong answer")
        self.assertEqual(self.read(found["counterexample"]).count("@"), 4)

    def test_the_letters_of_a_printed_maze_are_no_path(self):
        for puzzle in "keys", "portals":
            command = self.python(f"print(text := sys.stdin.read(), second_parts.{puzzle}(text))")
            flags = "--rules", puzzle, "--part", 2, "--cmd", command, "--size", 9, *FEW
            self.assertEqual(self.checked(*flags), ([2], []))

    def test_part_1_alone_still_gets_vaults_if_the_program_works_out_part_2(self):
        command = self.python(
            "text = sys.stdin.read()\n"
            "assert text.index('@') == len(text) // 2 - 1\n"
            "print(puzzles.keys(text)[0], second_parts.keys(text))"
        )
        flags = "--rules", "keys", "--part", 1, "--cmd", command, "--size", 9, *FEW
        self.assertEqual(self.checked(*flags), ([1], []))

    def test_an_edited_file_asks_for_its_part_alone(self):
        edited = self.write("edited.txt", second_parts.walled(VAULT))
        command = self.python("print(second_parts.keys(sys.stdin.read()))")
        self.assertEqual(
            self.checked(edited, "--rules", "keys", "--cmd", command), ([2], ["part 1"])
        )


unittest.main()
