"""Several programs in one check, and the check that comes before timing."""

import csv
import os
import shutil
import signal
import threading
import unittest

from drive import EXAMPLE, PYTHON, ROOT, SMALL, UNHURRIED, lines_of, wait_until
from programs import C_SOURCE, ProgramCase
from runs import RunCase, case_of, timed

QUICK = *SMALL, "--no-shrink"
CHITON = "import sys, puzzles\nparts = [*puzzles.chiton(sys.stdin.read())]\n"
WALLED_SEARCH = """text = open("input.txt").read()
rows, row = text.split(), text.index("\\n") + 1
assert set(rows[0] + rows[-1] + "".join(each[0] + each[-1] for each in rows)) == {"#"}
steps, queue = {text.index("S"): 0}, [text.index("S")]
for at in queue:
    for to in at - 1, at + 1, at - row, at + row:
        if text[to] != "#" and to not in steps:
            steps[to] = steps[at] + 1
            queue.append(to)
print(steps.get(text.index("E"), -1))
"""


class ClassCase(ProgramCase):
    def suite(self, commands, head="", name="class.ini"):
        """Each command is a line to run, or else the keys of its section."""
        sections = (
            f"[command {title}]\n{keys if ' = ' in keys else 'run = ' + keys}\n"
            for title, keys in commands.items()
        )
        return self.write(name, head + "\n" + "".join(sections))

    def grades(self, out="mazebench-out"):
        rows = csv.DictReader(self.read(f"{out}/grades.csv").splitlines())
        self.assertEqual(rows.fieldnames[:2], ["solver", "verdict"])
        return {row["solver"]: row for row in rows}

    def verdicts(self, out="mazebench-out"):
        return {name: row["verdict"] for name, row in self.grades(out).items()}

    def right(self, name="right", **options):
        return self.printing("{cost} {tiles}", name=name, **options)

    def wrong(self, name="wrong"):
        return self.printing("{cost + 1}", name=name)


class Checks(ClassCase):
    def test_twenty_programs_in_three_languages_each_get_their_own_verdict(self):
        source = C_SOURCE.format(source="stdin", body='solve_reindeer(NONE); printf("%ld", cost);')
        self.write("c/good.c", source)
        self.write("c/bad.c", source.replace("cost);", "cost)"))
        for name in "puzzler.c", "puzzler.h":
            shutil.copy(ROOT / "tests/support" / name, self.here / "c")
        right, wrong = self.right(), self.wrong()
        python = self.python_program("print(reindeer(text)[0])")
        self.write("f.py", "from oracle import *\ndef cost(text): return reindeer(text)[0]\n")
        self.write("g.py", "from oracle import *\ndef cost(text): return reindeer(text)[0] - 1\n")
        expected = [
            ("passed", "dir = c\nbuild = cc good.c puzzler.c -o good\nrun = ./good"),
            ("build failed", "dir = c\nbuild = cc bad.c puzzler.c -o bad\nrun = ./bad"),
            ("build failed", "build = sleep 999\nbuild-timeout = 0.1\nrun = ./right"),
            ("build failed", "build = yes\nrun = ./right"),
            ("build failed", "dir = absent\nbuild = true\nrun = ./right"),
            ("passed", right),
            ("passed", f"input-file = in.txt\nrun = {right} < in.txt"),
            ("passed", f"cat {{}} | {right} | sed 's/^/Score: /'"),
            ("passed", python),
            ("passed", "call = f.py:cost"),
            ("wrong answer", "call = g.py:cost"),
            ("wrong answer", wrong),
            ("wrong answer", self.printing("{cost}", "free-turns", name="turns")),
            ("wrong tiles", self.printing("Part 1: {cost}\nPart 2: {tiles + 1}", name="tiles")),
            ("crash", "cat > /dev/null; exit 4"),
            ("not checked", "cat > /dev/null; echo to do"),
            ("not checked", "yes"),
            ("not checked", "call = absent.py:cost"),
            ("not checked", "dir = absent\nrun = ./right"),
            ("passed", f"build = echo once >> builds\nrun = {right}"),
        ]
        names = [f"s{number:02}" for number in range(1, 21)]
        suite = self.suite({name: keys for name, (_, keys) in zip(names, expected)})
        shown = self.mb("check", suite, *QUICK, "--timeout", 600, status=1).stdout
        self.assertEqual(self.verdicts(), {n: verdict for n, (verdict, _) in zip(names, expected)})
        self.assertIn("7 of 20 programs passed, 5 FAILED, 8 could not be checked in full.", shown)
        self.assertEqual(self.read("builds"), "once\n")
        self.assertIn("error", self.read("mazebench-out/s02/build.log"))
        self.assertIn("bad.c", self.grades()["s02"]["detail"])
        for name in names:
            self.assertRegex(shown, rf"\n{name} ")
            report = self.read(f"mazebench-out/{name}/report.txt")
            self.assertEqual([other for other in names if other in report], [name])

    def test_a_report_is_what_a_single_check_prints(self):
        wrong = self.wrong()
        self.mb("check", self.suite({"a": wrong}), *SMALL, status=1)
        report = self.read("mazebench-out/a/report.txt")
        self.assertTrue((self.here / "mazebench-out/a/counterexample.svg").exists())
        shutil.rmtree(self.here / "mazebench-out")
        words = "--cmd", wrong, *SMALL, "--out", "mazebench-out/a"
        self.assertIn(self.mb("check", *words, status=1).stdout, report)

    def test_all_get_the_same_mazes_however_quick_they_are(self):
        skating = self.skating()
        commands = [f"tee -a {log} | {skating}" for log in ("one", "other")]
        words = "--cmd", commands[0], "--cmd", f"sleep 0.001; {commands[1]}"
        self.mb("check", *words, "--rules", "ice", "--jobs", 1, *UNHURRIED)
        self.assertEqual(self.read("one"), self.read("other"))

    def test_a_row_says_when_its_mazes_differ(self):
        commands = {"a": self.right(), "b": "./right", "c": f"rules = ice\nrun = {self.skating()}"}
        commands["d"] = self.right("fixed", first="assert(width >= 141)")
        shown = self.mb("check", self.suite(commands), "--random", 2).stdout
        self.assertRegex(shown, r"\nc .*its mazes: ice rules\n")
        self.assertRegex(shown, r"\nd .*its mazes: reindeer rules, only 141x141\n")
        self.assertIn("Mazes, unless a row says: reindeer rules, seed 1.", shown)

    def test_flags_of_both_forms_mix_and_each_takes_the_options_that_suit_it(self):
        skating, function = self.skating(), f"{ROOT}/examples/ice.py:solve"
        words = "check", "--cmd", skating, "--call", function, "--rules", "ice", *QUICK
        first, second, end = lines_of(self.mb(*words, "--args", "text", "--json"))
        self.assertEqual([first["solver"], second["solver"]], [skating, function])
        self.assertEqual((first["verdict"], first["parts"][0]["checked"]), ("passed", 24))
        self.assertEqual((end["programs"], end["passed"], end["complete"]), (2, 2, True))
        self.refused("--args needs --call", *"check --cmd a --cmd b --args text".split())

    def test_the_rules_come_from_the_flags_or_else_the_suite_or_its_study(self):
        commands = {"a": self.skating()}
        for head, flags in [
            ("rules = ice", []),
            ("rules = grid4", ["--rules", "ice"]),
            ("[rink]\nfamily = ice\nsizes = 9", []),
            (f"[mine]\nfiles = {self.gen('rink.txt', 'ice', 12)}", []),
        ]:
            self.mb("check", self.suite(commands, head), *QUICK, *flags)
            self.assertEqual(self.verdicts(), {"a": "passed"})
            self.assertIn("ice rules", self.grades()["a"]["mazes"])

    def test_files_replace_the_random_mazes_and_solvers_chooses_commands(self):
        suite = self.suite({"a": self.right(), "b": "false"})
        line, _ = lines_of(self.mb("check", suite, EXAMPLE, "--solvers", "a", "--json"))
        self.assertEqual((line["solver"], line["right"]), ("a", 1))

    def test_each_part_of_a_puzzle_is_judged_and_one_that_is_absent_is_said(self):
        self.write("one.py", CHITON + "print(parts[0])")
        self.write("both.py", CHITON + "print('Part 1:', parts[0], 'Part 2:', parts[1] + 1)")
        suite = self.suite({name: f"{PYTHON} {name}.py" for name in ("one", "both")})
        flags = "--rules", "chiton", "--size", 5, "--random", 2, "--no-shrink"
        self.mb("check", suite, *flags, status=1)
        self.assertEqual(self.verdicts(), {"one": "passed", "both": "wrong answer"})
        self.assertEqual(self.grades()["one"]["unchecked"], "part 2")
        self.assertIn("part 2", self.grades()["both"]["first_failure"])
        self.write("one.py", CHITON + "print(parts[0], 0)")
        words = "check", suite, *flags, "--solvers", "one"
        shutil.rmtree(self.here / "mazebench-out")
        self.mb(*words)
        self.assertEqual(self.verdicts(), {"one": "incomplete"})
        self.mb(*words, "--strict", status=3)

    def test_flags_change_the_settings_of_a_puzzle_that_only_the_suite_names(self):
        self.write("two.py", CHITON + "print(parts[1])")
        commands = {"two": f"{PYTHON} two.py", "none": "cat > /dev/null; echo to do"}
        suite = self.suite(commands, "rules = chiton")
        self.mb("check", suite, "--part", 2, "--size", 5, "--random", 2, status=3)
        self.assertEqual(self.verdicts(), {"two": "passed", "none": "not checked"})
        self.assertRegex(self.grades()["none"]["detail"], "^part 2: ")
        self.refused("no setting called 'q'", "check", suite, "--set", "q=2")
        study = self.write("k.ini", "family = breach\nsizes = 5\nsolvers = astar\nseconds = 0.001")
        self.mb("bench", study, "--set", "k=2", "--out", "run")
        self.assertIn('"k=2"', self.read("run/results.jsonl"))

    def test_a_bound_holds_on_the_trial_mazes_too(self):
        source = "from oracle import *\ndef cost(text): return reindeer(text)[0] + 1\n"
        self.write("f.py", source)
        commands = {"a": f"bound = 2\nrun = {self.wrong()}", "b": "bound = 2\ncall = f.py:cost"}
        self.mb("check", self.suite(commands), *QUICK)
        self.assertEqual(self.verdicts(), {"a": "passed", "b": "passed"})

    def test_a_plain_example_with_a_wall_all_round_gives_such_mazes(self):
        self.write("own/input.txt", "#####\n#..E#\n#.#.#\n#S..#\n#####\n")
        self.write("own/a.py", WALLED_SEARCH)
        commands = {"a": f"dir = own\ninput-file = input.txt\nrun = {PYTHON} a.py"}
        self.mb("check", self.suite(commands, "rules = grid4"), "--random", 20, "--no-shrink")
        self.assertEqual(self.grades()["a"]["mazes"], "grid4 rules, a wall all round")
        drawn = self.mb("gen", "field", "--size", 9, "--anywhere", "--like", "own/input.txt").stdout
        self.assertRegex(drawn, r"^#{9}\n(#.{7}#\n){7}#{9}\n$")

    def test_the_row_of_a_crash_has_the_message_and_no_frame_of_the_stack(self):
        said = {
            "lua: a.lua:1: no way": "{}\nstack traceback:\n\t[C]: in function 'error'\n",
            "KeyError: 3": 'Traceback:\n File "a", in on_error\n  raise KeyError(3)\n{}\n',
        }
        for message, whole in said.items():
            self.write("said", whole.format(message))
            suite = self.suite({"a": f"cat > /dev/null; cat {self.here}/said >&2; exit 1"})
            self.mb("check", suite, *QUICK, status=1)
            self.assertTrue(self.grades()["a"]["detail"].endswith(message))

    def test_the_exit_status_is_that_of_the_gravest_single_check(self):
        right = self.right()
        suite = self.suite({"a": right, "b": "build = false\nrun = ./right"})
        end = self.last("check", suite, *QUICK, status=3)
        self.assertEqual((end["complete"], end["unchecked"][0]["what"]), (False, "b"))
        self.mb("check", self.suite({"a": "sleep 999"}), "--timeout", 0.05, status=3)
        self.assertEqual(self.verdicts(), {"a": "hang"})

    def test_mistakes_of_the_user_are_refused(self):
        suite = self.suite({"a": "true", "b": "false"})
        self.refused("bad.txt:1", "check", suite, self.write("bad.txt", "S?E\n"))
        self.refused("only once", "check", suite, "-")
        self.refused("no [command fast]", "check", suite, "--solvers", "fast")
        self.refused("--shard is not for", "check", suite, "--shard", "1/2")
        self.refused("no count of tiles", "check", suite, "--rules", "ice", "--tiles")
        self.refused("no [command NAME]", "check", ROOT / "bench/quick.ini")
        self.refused("nothing to time", "bench", suite)

    def test_ctrl_c_keeps_the_grades_so_far(self):
        commands = {
            "a": self.right(),
            "b": "touch began; sleep 999",
            "c": "build = touch c\nrun = c",
        }
        with self.start("check", self.suite(commands), *QUICK, "--timeout", 600) as child:
            wait_until((self.here / "began").exists)
            child.send_signal(signal.SIGINT)
            child.communicate()
        self.assertEqual(child.returncode, -signal.SIGINT)
        self.assertEqual(self.verdicts(), {"a": "passed", "b": "not checked", "c": "not checked"})
        self.assertFalse((self.here / "c").exists())


class Feedback(ClassCase):
    def files(self):
        out = self.here / "mazebench-out"
        return {str(path.relative_to(out)) for path in out.rglob("*") if path.is_file()}

    def test_any_name_gets_a_folder_of_its_own_and_stays_text(self):
        names = ["../up", "up", "UP", '=1+1,"x"', "grades.csv", "...", "é" * 200, "my_v1.2"]
        self.mb("check", self.suite(dict.fromkeys(names, "build = false\nrun = a")), status=3)
        folders = ["up-2", "up", "UP-3", "1-1-x", "grades.csv-2", "unnamed", "é" * 30, "my_v1.2"]
        grades = self.grades()
        self.assertEqual(list(grades), [name.replace("=", "'=") for name in names])
        self.assertEqual([row["feedback"].split("/")[1] for row in grades.values()], folders)

    def test_a_name_that_can_be_a_folder_s_is_its_own(self):
        names = "a b", "a-b", "a-b-2"
        self.mb("check", self.suite(dict.fromkeys(names, "build = false\nrun = a")), status=3)
        folders = [row["feedback"].split("/")[1] for row in self.grades().values()]
        self.assertEqual(folders, ["a-b-3", "a-b", "a-b-2"])

    def test_a_rerun_loses_nothing_before_it_has_something_to_put_in_its_place(self):
        def contents():
            return {
                name: (self.here / "mazebench-out" / name).read_bytes() for name in self.files()
            }

        stall = f"if [ -e {self.here}/stall ]; then touch {self.here}/began; sleep 3; fi"
        commands = {"a": f"{stall}; {self.wrong()}", "b": "build = false\nrun = b"}
        words = "check", self.suite(commands), *QUICK
        self.mb(*words, status=1)
        before = contents()
        self.refused("choose another --out", *words, "--solvers", "a")
        self.refused("no count of tiles", *words, "--rules", "grid4", "--tiles")
        self.mb(*words, "--pattern", "((", status=3)
        self.assertEqual(contents(), before)
        self.write("stall", "")
        for stop in signal.SIGINT, signal.SIGKILL:
            with self.start(*words) as child:
                wait_until((self.here / "began").exists)
                child.send_signal(stop)
                child.communicate()
            (self.here / "began").unlink()
            self.assertEqual(contents(), before)
        for left_by_kill in self.scratch.iterdir():
            shutil.rmtree(left_by_kill)
        marked = self.read("mazebench-out/grades.csv").replace("\n", ",mark\n")
        self.write("mazebench-out/grades.csv", marked)
        self.refused("is in the way", *words)

    def test_nothing_of_an_earlier_run_is_left_but_what_the_user_added(self):
        wrong = self.wrong()
        suite = self.suite({"a": f"build = true\nrun = {wrong}", "b": wrong})
        self.mb("check", suite, *QUICK, status=1)
        self.refused("is an input", "check", suite, "mazebench-out/a/counterexample.txt")
        self.write("mazebench-out/a/comments.txt", "")
        self.mb("check", self.suite({"a": self.right()}), *QUICK)
        self.assertEqual(self.files(), {"grades.csv", "a/report.txt", "a/comments.txt"})
        self.assertFalse((self.here / "mazebench-out/b").exists())

    def test_the_files_of_others_are_left_alone(self):
        suite = self.suite({"a": "true"})
        for name in "one/a/slow.py", "other/grades.csv":
            self.write(name, "solver,verdict,mark\n")
            self.refused("is in the way", "check", suite, "--out", name.split("/")[0])
            self.assertEqual(self.read(name), "solver,verdict,mark\n")


class Timing(ClassCase):
    STUDY = "[s]\nfamily = puzzle\nsizes = 9 11\nseconds = 0.001\nsolvers = fast"

    def test_a_program_that_fails_the_check_is_not_ranked_though_right_on_the_timed_mazes(self):
        source = "def cost(text): return reindeer(text)[0] + (len(text) > 400)\n"
        self.write("f.py", "from oracle import *\n" + source)
        commands = {
            "good": f"build = echo once >> builds\nrun = {self.right()}",
            "lucky": self.printing("{cost + (width > 20)}", name="lucky"),
            "function": "call = f.py:cost",
            "broken": "build = echo no luck; false\nrun = ./right",
        }
        suite = self.suite(commands, self.STUDY)
        shown = self.mb("bench", suite, "--random", 20, "--out", "run", status=1).stdout
        self.assertEqual(self.read("builds"), "once\n")
        self.assertRegex(shown, r"\ngood +[\d.]+x")
        self.assertRegex(shown, r"\nbroken +unranked +build failed")
        self.mb("report", "run")
        for name in "lucky", "function":
            self.assertRegex(shown, rf"\n{name} +unranked +failed check")
            for told in shown, self.read("run/report.html"), self.read("run/report.md"):
                self.assertEqual(told.count(f"{name} is not ranked, since it failed its check"), 1)
        rows = {
            row["solver"]: row for row in csv.DictReader(self.read("run/results.csv").split("\n"))
        }
        self.assertEqual((rows["lucky"]["status"], rows["lucky"]["median_ns"]), ("wrong", ""))
        self.assertEqual(rows["broken"]["excluded_for"], "no luck")

    def test_a_program_that_cannot_be_started_loses_only_its_row_unless_it_is_alone(self):
        bad = {
            "folder": "dir = absent\nrun = ./right",
            "file": "call = absent.py:f",
            "example": "like = absent.txt\nrun = ./right",
            "pattern": "pattern = ((\nrun = ./right",
            "program": "./absent",
        }
        suite = self.suite({"good": self.right(), **bad}, self.STUDY)
        shown = self.mb("bench", suite, "--random", 2, "--out", "run", status=1).stdout
        self.assertRegex(shown, r"\ngood +[\d.]+x")
        for name in bad:
            self.assertRegex(shown, rf"\n{name} +unranked +not checked")
        self.assertRegex(shown, r"were timed agree: .* 5 programs FAILED")
        alone = self.suite({"example": bad["example"]}, self.STUDY)
        self.refused("absent.txt", "bench", alone, "--random", 0, "--out", "alone")

    def test_a_build_may_not_replace_another_s_program(self):
        self.right()
        self.wrong()
        for lines in ("./a.out", "./a.out -v"), ("exec ./a.*", "exec ./a.*"):
            builds = zip(("right", "wrong"), lines)
            commands = {name: f"build = cp {name} a.out\nrun = {line}" for name, line in builds}
            suite = self.suite(commands, self.STUDY)
            self.refused("replaces the program of [command right]", "bench", suite, "--out", "run")
            self.assertFalse((self.here / "run").exists())

    def test_a_build_that_commands_share_replaces_nothing(self):
        self.right()
        build = "build = cp right a.out && echo $$ >>a.out\nrun = ./a.out"
        suite = self.suite({"one": build, "other": build + " -v"}, self.STUDY)
        self.mb("bench", suite, "--random", 0, "--out", "run")

    def test_the_report_ranks_the_commands_and_tells_of_a_hang_in_the_check(self):
        slow = self.right("slow", first="if (width > 20) pause()")
        suite = self.suite({"good": self.right(), "slow": slow}, self.STUDY)
        self.mb("bench", suite, "--random", 12, "--timeout", 0.1, "--out", "run")
        self.mb("report", "run")
        page = self.read("run/report.html")
        self.assertRegex(
            page, r"<li>slow could not be checked in full under the reindeer rules: on "
        )
        self.assertRegex(
            page, r"s: commands, per process</a></t.>(<td>(good|slow) [\d.]+x</td>){2}"
        )

    def test_bench_takes_commands_as_flags_and_can_do_without_the_check(self):
        right, lucky = self.right(), self.printing("{cost + (width > 20)}", name="lucky")
        words = "bench", EXAMPLE, "--cmd", right, "--cmd", lucky, "--solvers", "greedy", "--json"
        for mazes, status in (20, "wrong"), (0, "ok"):
            done = self.mb(*words, "--seconds", 0.001, "--random", mazes, status=int(mazes > 0))
            lines = {line["solver"]: line for line in lines_of(done)}
            statuses = {name: line["status"] for name, line in lines.items()}
            self.assertEqual(statuses, {"greedy": "ok", right: "ok", lucky: status})
        self.assertIn("startup_ns", lines[right])
        self.assertNotIn("startup_ns", lines["greedy"])


class FilesThatAreReadOnce(ClassCase):
    def setUp(self):
        super().setUp()
        self.maze = self.mb("gen", "puzzle", "--size", 11).stdout

    def test_several_programs_take_a_folder_but_no_pipe(self):
        self.write("mazes/a.txt", self.maze)
        flags = "--cmd", self.right("one"), "--cmd", self.right("other")
        self.assertEqual(self.last("check", "mazes", *flags)["passed"], 2)
        self.refused("can be read only once", "check", "/dev/stdin", *flags, input=self.maze)

    def test_one_program_is_checked_on_a_pipe(self):
        found = self.last("check", "/dev/stdin", "--cmd", self.right(), input=self.maze)
        self.assertEqual((found["checked"], found["wrong"]), (1, 0))

    def test_bench_reads_a_named_pipe_once(self):
        os.mkfifo(pipe := self.here / "pipe")
        threading.Thread(target=pipe.write_text, args=[self.maze], daemon=True).start()
        found = self.last("bench", "pipe", "--solvers", "bfs", "--seconds", 0.001)
        self.assertEqual((found["status"], found["mazes"]), ("ok", 1))


class StartUp(RunCase):
    def test_a_net_time_is_given_only_where_it_stands_out_from_start_up(self):
        def case(side, nanoseconds):
            row = timed("java", solve_ns=nanoseconds, startup_ns=[40e6, 41e6, 42e6] * 2)
            shape = dict(family="puzzle", width=side, height=side, cells=side * side)
            return case_of(side, {**row, "role": "program"}, kind="process", **shape)

        self.mb("report", self.store(case(9, [41e6, 43e6, 44e6] * 2), case(99, [61e6] * 6)))
        self.assertIn("| java | - | 20.0 ms |", self.read("run/report.md").replace("\\", ""))
        rows = csv.DictReader(self.read("run/results.csv").splitlines())
        self.assertEqual([row["net_ns"] for row in rows], ["", "20000000"])


unittest.main()
