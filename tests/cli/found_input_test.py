"""Programs that do not read the maze from their standard input."""

import shlex
import shutil
import subprocess
import unittest

from drive import EXAMPLE, PYTHON
from programs import ProgramCase

ANSWER = "print(reindeer(text)[0])"

# Both flood a grid4 maze, a step at a time, until they touch E.
RUST = """
fn main() {
    let mut now = include_bytes!("../data/day7.txt").to_vec();
    let row = now.iter().position(|&c| c == b'\\n').unwrap() + 1;
    for steps in 1..now.len() {
        let old = now.clone();
        for i in (0..old.len()).filter(|&i| old[i] == b'S') {
            for j in [i + 1, i + row, i.wrapping_sub(1), i.wrapping_sub(row)] {
                match old.get(j) {
                    Some(b'E') => return println!("{}", steps),
                    Some(b'.') => now[j] = b'S',
                    _ => {}
                }
            }
        }
    }
    println!("None");
}
"""
GO = """package main

import ("bytes"; _ "embed"; "fmt")

//go:embed data/day7.txt
var now []byte

func main() {
    row := bytes.IndexByte(now, '\\n') + 1
    for steps := 1; steps < len(now); steps++ {
        for i, tile := range append([]byte{}, now...) {
            for _, j := range []int{i + 1, i + row, i - 1, i - row} {
                if tile != 'S' || j < 0 || j >= len(now) { continue }
                if now[j] == 'E' { fmt.Println(steps); return }
                if now[j] == '.' { now[j] = 'S' }
            }
        }
    }
    fmt.Println("None")
}
"""


class Files(ProgramCase):
    def assumed(self, command):
        return self.mb("check", "--cmd", command, "--random", 3, "--size", 9).stderr

    def test_a_mistyped_script_is_not_taken_for_an_input_file(self):
        self.refused("cannot be run", "check", "--cmd", f"{PYTHON} nosuch.py", status=3)

    def test_the_name_is_taken_from_the_error(self):
        command = self.python_program(ANSWER, maze="open('data/my maze.txt').read()")
        self.assertIn("Assumed --input-file 'data/my maze.txt'", self.assumed(command))
        self.assertFalse((self.here / "data").exists())

    def test_the_file_is_found_in_the_folder_and_is_left_as_it_was(self):
        for name in "example.txt", "inputs/15.txt", "inputs/16.txt":
            self.write(name, EXAMPLE.read_text())
        command = self.python_program(ANSWER, maze="open('inputs/16.txt').read()", name="day16.py")
        self.assertIn("Assumed --input-file inputs/16.txt", self.assumed(command))
        self.assertEqual(self.read("inputs/16.txt"), EXAMPLE.read_text())

    def test_a_file_is_not_assumed_unless_it_changes_the_answer(self):
        self.write("logo.txt", "###\n#.#\n###\n")
        for first in "open('settings.txt')", "assert open('logo.txt').read(4)[3] == '\\n'":
            command = self.python_program(f"{first}\nprint('Part 1:', 7036)", maze="''")
            told = self.mb("check", "--cmd", command, "--size", 9, status=3).stderr
            self.assertNotIn("Assumed", told)
            self.assertIn("--input-file", told)

    def test_a_file_that_only_lets_it_get_to_its_standard_input_is_not_assumed(self):
        command = "cat settings.txt >/dev/null && " + self.printing("{cost}")
        told = self.mb("check", "--cmd", command, status=3).stderr
        self.assertIn("for want of a file", told)
        self.assertNotIn("Assumed", told)


class NoOtherFile(ProgramCase):
    def failure(self, command, *flags):
        self.write("input.txt", EXAMPLE.read_text())
        result = self.mb("check", "--cmd", command, "--random", 2, "--no-shrink", *flags, status=1)
        self.assertNotIn("input.txt", result.stderr)
        return result.stdout

    def test_one_answer_to_every_maze_that_it_reads_is_wrong(self):
        for command in "cat >/dev/null; echo 42", "test -f {}; echo 42":
            self.assertIn("gave cost 42", self.failure(command))

    def test_so_is_no_path_to_every_maze(self):
        for words in "No path found", "-1", "None":
            told = self.failure(self.printing(words), "--rules", "grid4")
            self.assertIn("gave no path", told)

    def test_a_constant_that_is_no_answer_is_called_that(self):
        self.refused("no answer was found", "check", "--cmd", self.printing("Day 16"), status=3)

    def test_a_missing_module_is_a_crash(self):
        command = self.python_program("import absent", maze="''")
        self.assertIn("ModuleNotFoundError", self.failure(command, "--size", 9))

    def test_so_is_a_missing_file_once_it_has_the_maze(self):
        self.assertIn("No such file", self.failure("cat - absent >/dev/null", "--size", 9))


class Aocd(ProgramCase):
    def test_the_stand_in_serves_the_maze_and_the_real_one_is_never_loaded(self):
        self.write("site/aocd.py", "open('submitted', 'w')")
        self.env["PYTHONPATH"] = str(self.here / "site")
        for body in [
            "from aocd import data, submit\nsubmit(reindeer(data)[0], part='a', day=16)",
            "from aocd.models import Puzzle\nday = Puzzle(2024, 16)\n"
            "day.answer_a, day.answer_b = reindeer(day.input_data)",
        ]:
            self.assertEqual(self.check(self.python_program(body), "--size", 9)["checked"], 6)
        self.assertFalse((self.here / "submitted").exists())

    def test_the_stand_in_has_what_programs_import_and_loads_nothing_of_the_network(self):
        body = """
from aocd import *
from aocd import lines
from aocd.examples import Example
from aocd.exceptions import PuzzleLockedError
from aocd.get import current_day, get_data
from aocd.models import Puzzle, User, default_user
from aocd.post import submit
from aocd.utils import blocker
import sys
day = Puzzle(year=2024, day=16, user=User("token"))
assert (day.year, day.day, list(day.examples), extra) == (2024, 16, [], {}) and day.title
assert data == get.get_data(day=16) == puzzle.input_data == "\\n".join(lines)
assert issubclass(PuzzleLockedError, AocdError) and transforms.numbers("1,-2") == [1, -2]
assert not day.answered_a and not hasattr(day, "answer_b")
day.answers = reindeer(data)
assert day.answered("b") and day.answers == reindeer(data)
assert not {"socket", "subprocess", "webbrowser"} & set(sys.modules)
"""
        self.assertEqual(self.check(self.python_program(body), "--size", 9)["checked"], 6)


class CompiledIn(ProgramCase):
    def follow_advice(self, build, program):
        self.write("data/day7.txt", "S..E\n....\n....\n")
        self.env.update(GOCACHE=str(self.here.parent / "go"), GOFLAGS="-buildvcs=false")
        subprocess.run(build.split(), cwd=self.here, env=self.env, check=True)
        flags = "--rules", "grid4", "--random", 2, "--size", 9
        told = self.mb("check", "--cmd", program, *flags, status=3).stderr
        self.assertIn("compiles data/day7.txt in", told)
        advice = shlex.split(told.partition("for each maze:")[2])
        self.assertEqual(self.last("check", *advice, *flags)["checked"], 2)

    @unittest.skipUnless(shutil.which("cargo"), "there is no cargo")
    def test_cargo(self):
        self.write("Cargo.toml", '[package]\nname = "day7"\nversion = "0.1.0"\nedition = "2021"\n')
        self.write("src/main.rs", RUST)
        self.follow_advice("cargo build -q --offline", "target/debug/day7")

    @unittest.skipUnless(shutil.which("go"), "there is no go")
    def test_go(self):
        self.write("go.mod", "module day7\n\ngo 1.16\n")
        self.write("main.go", GO)
        self.follow_advice("go build", "./day7")


unittest.main()
