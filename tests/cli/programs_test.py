import os
import signal
import unittest

from drive import EXAMPLE, PYTHON, SMALL, is_alive, wait_until
from programs import ProgramCase


class Input(ProgramCase):
    def test_standard_input_and_an_argument(self):
        self.assertEqual(self.check(self.printing("{cost}"))["checked"], 6)
        command = self.printing("{cost}", file="argv[1]")
        for braces in "{}", "'{}'":
            self.assertEqual(self.check(f"{command} {braces}")["checked"], 6)

    def test_a_fixed_path_beside_the_script(self):
        maze = "open(os.path.dirname(__file__) + '/data/input.txt').read()"
        self.python_program("print(reindeer(text))", maze=maze, name="year/day/solve.py")
        flags = "--dir", "year", "--input-file", "./day/data/input.txt", "--size", 9
        self.check(f"{PYTHON} day/solve.py", *flags)
        self.assertFalse((self.here / "year/day/data").exists())

    def test_no_write_passes_through_a_link(self):
        self.write("outside/input.txt", "mine")
        self.write("outside/log.txt", "mine")
        logs = 'fputs("!", fopen("log.txt", "w")); fputs("!", fopen("up/log.txt", "w"))'
        self.printing("{cost}", first=logs, file='"input.txt"', name="own/solve")
        links = {"input.txt": "../outside/input.txt", "log.txt": self.here / "outside/log.txt"}
        for name, target in {**links, "up": "../outside", "loop": ".", "dead": "none"}.items():
            (self.here / "own" / name).symlink_to(target)
        self.check("./solve", "--dir", "own", "--input-file", "input.txt")
        self.assertEqual([self.read(f"outside/{name}") for name in links], ["mine", "mine"])

    def test_a_path_out_of_the_copy_and_a_huge_folder_are_refused(self):
        for path in "../input.txt", self.here / "input.txt":
            self.refused("relative path", "check", "--cmd", "true", "--input-file", path)
        with open(self.here / "film.bin", "wb") as sparse:
            sparse.truncate(600 << 20)
        self.refused("too large to copy", "check", "--cmd", "true", "--input-file", "input.txt")

    def test_a_program_that_reads_another_file_is_told_so(self):
        path = self.here / self.write("input.txt", EXAMPLE.read_text())
        command = self.printing("{cost} {getpid()} ms", file=f'"{path}"')
        self.refused("seems to read another file", "check", "--cmd", command, status=3)
        self.refused("cannot be run", "check", "--cmd", "./absent", status=3)


class Output(ProgramCase):
    def test_what_was_learnt_is_said(self):
        command = self.printing("Part 2: {tiles}\nPart 1: {cost}")
        told = self.mb("check", "--cmd", command, "--random", 3).stderr
        self.assertIn(
            "cost is the number after 'Part 1:', and tiles is the number after 'Part 2:'", told
        )

    def test_answers_on_standard_error_are_found(self):
        self.assertEqual(self.check(self.printing("{cost}") + " >&2")["checked"], 6)

    def test_a_pattern_overrides_what_would_be_learnt(self):
        command = self.printing("old {cost + 1} new {cost}")
        self.check(command)
        self.mb(
            "check", "--cmd", command, "--pattern", r"old (\d+)", *SMALL, "--no-shrink", status=1
        )
        self.refused("not a POSIX", "check", "--cmd", command, "--pattern", "(")
        self.refused("pattern finds no", "check", "--cmd", command, "--pattern", "zzz", status=3)

    def test_tiles_can_be_required(self):
        self.check(self.printing("{tiles}"), "--tiles")
        self.refused(
            "no count of tiles", "check", "--cmd", self.printing("{cost}"), "--tiles", status=3
        )

    def test_ice_moves_are_replayed(self):
        self.assertEqual(self.check(self.skating(), "--rules", "ice", mazes=60)["checked"], 60)


class Verdicts(ProgramCase):
    def misbehaving(self, statement):
        """Only on mazes larger than those from which its output is learnt."""
        return self.printing("({cost}, {tiles})", first=f"if (length > 900) {statement}")

    def test_a_program_that_relies_on_the_promises_passes_until_they_are_dropped(self):
        promises = """
            const int n = width;
            const char (*rows)[n + 1] = (void *)text;
            assert(n % 2 == 1 && length == n * (n + 1) && cost >= 0);
            assert(strspn(rows[0], "#") == n && strspn(rows[n - 1], "#") == n);
            assert(rows[n - 2][1] == 'S' && rows[1][n - 2] == 'E');
            for (int y = 0; y < n; y += 2)
                for (int x = 0; x < n; x += 2)
                    assert(rows[y][x] == '#')"""
        command = self.printing("{cost}", "no-uturn", first=promises)
        self.assertEqual(self.check(command, mazes=300)["checked"], 300)
        told = self.mb(
            "check", "--cmd", command, "--anywhere", "--random", 9, "--no-shrink", status=1
        )
        self.assertIn("only on mazes that break the real puzzle's promises", told.stdout)

    def test_a_sound_program_passes_anywhere(self):
        self.check(self.printing("{cost} {tiles}"), "--anywhere", mazes=100)

    def test_a_crash_shows_the_end_of_standard_error(self):
        line = self.check(self.misbehaving("assert(!tiles)"), "--no-shrink", status=1)
        self.assertEqual(line["verdict"], "crash")
        self.assertIn("!tiles", line["detail"])

    def test_unreadable_output_is_its_own_verdict(self):
        line = self.check(self.misbehaving('puts("hm"), exit(0)'), "--no-shrink", status=1)
        self.assertEqual(line["verdict"], "unreadable output")
        self.refused("unreadable output", "check", "--cmd", "echo hello", status=3)
        self.refused("over 16 MiB", "check", "--cmd", "yes", status=3)

    def test_a_hang_is_reported_and_is_no_wrong_answer(self):
        command = self.misbehaving("sleep(99)")
        told = self.mb("check", "--cmd", command, "--random", 6, "--timeout", 1).stdout
        self.assertIn("Incomplete", told)
        self.assertIn("First hang: mazebench gen puzzle", told)

    def test_memory_is_limited(self):
        command = self.c_program("memset(malloc(200 << 20), 1, 200 << 20); sleep(99);")
        self.refused("memory limit", "check", "--cmd", command, "--memory", 50, status=3)

    def assert_all_dead(self):
        pids = self.read("pids").split()
        self.assertTrue(pids)
        wait_until(lambda: not any(map(is_alive, pids)))

    def test_the_whole_group_dies_at_the_timeout(self):
        command = "sleep 99 & echo $! >> pids; sleep 99"
        self.refused("hangs", "check", "--cmd", command, "--timeout", 0.3, status=3)
        self.assert_all_dead()

    def test_ctrl_c_leaves_nothing_behind(self):
        with self.start("check", "--cmd", "sleep 99 & echo $! >> pids; sleep 99") as child:
            wait_until(lambda: (self.here / "pids").exists() and self.read("pids"))
            child.send_signal(signal.SIGINT)
            child.communicate()
        self.assertEqual(child.returncode, -signal.SIGINT)
        self.assert_all_dead()
        self.assertEqual(os.listdir(self.here), ["pids"])


unittest.main()
