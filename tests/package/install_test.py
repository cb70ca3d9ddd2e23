"""Installs this build, moves it, and uses it from elsewhere."""

import ctypes
import re
import shlex
import shutil
import subprocess
import sys
import unittest

from drive import BUILD, ROOT, SANITIZED, SHARED_LIBRARY, Case, skip_all, symbols

if SANITIZED:
    skip_all("a sanitized build is not for installing")
EXAMPLE = ROOT / "examples/library"
DOOR = "0,0 1,0 2,0 2,1 2,2 costs 4\n0,0 0,1 0,2 1,2 2,2 costs 5\n"


class Installed(Case):
    def setUp(self):
        super().setUp()
        self.env["TMPDIR"] = str(self.here)
        self.prefix = self.here / "moved"
        self.shell("cmake", "--install", BUILD, "--prefix", self.here / "first")
        (self.here / "first").rename(self.prefix)

    def shell(self, *words):
        done = subprocess.run(
            [str(word) for word in words],
            cwd=self.here,
            env=self.env,
            capture_output=True,
            text=True,
        )
        self.assertEqual(done.returncode, 0, f"{words}\n{done.stdout}\n{done.stderr}")
        return done.stdout + done.stderr

    def test_a_program_builds_by_pkg_config_as_c_and_as_cpp(self):
        folder = next(self.prefix.rglob("mazebench.pc")).parent
        self.env.update(PKG_CONFIG_PATH=str(folder), LD_LIBRARY_PATH=str(folder.parent))
        self.env.update(DYLD_LIBRARY_PATH=str(folder.parent))
        flags = shlex.split(self.shell("pkg-config", "--cflags", "--libs", "mazebench"))
        for compiler in ["cc", "-std=c11"], ["c++", "-std=c++11", "-xc++"]:
            if shutil.which(compiler[0]):
                for name, said in ("prove.c", "the answer is right"), ("door.c", DOOR):
                    self.shell(*compiler, "-Wall", "-Wpedantic", "-Werror", EXAMPLE / name, *flags)
                    self.assertIn(said, self.shell("./a.out"))
        self.shell("cc", EXAMPLE / "prove.c", flags[0], folder.parent / "libmazebench.a", "-lm")
        self.assertIn("the answer is right", self.shell("./a.out"))

    def test_a_program_builds_by_find_package(self):
        self.shell("cmake", "-S", EXAMPLE, "-B", "example", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.shell("cmake", "--build", "example")
        self.assertIn("the answer is right", self.shell("example/prove"))
        self.assertEqual(self.shell("example/door"), DOOR)

    def test_python_calls_the_pathfinder_through_ctypes(self):
        library = next(self.prefix.rglob(SHARED_LIBRARY))
        self.assertEqual(
            self.shell(sys.executable, EXAMPLE / "door.py", library).splitlines(),
            [
                "[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)] costs 4.0",
                "[(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)] costs 5.0",
            ],
        )

    def test_the_pathfinder_refuses_in_the_words_of_the_command_line(self):
        mb = ctypes.CDLL(str(next(self.prefix.rglob(SHARED_LIBRARY))))
        mb.mb_pathfinder_create.restype = ctypes.c_void_p
        mb.mb_pathfinder_error.restype = ctypes.c_char_p
        maze, floor = self.write("maze.txt", "S.E\n"), (ctypes.c_int * 1)(1)
        for rules, solver in ("chess", "fast"), ("grid4", "quick"), ("grid4", "jps"):
            finder = ctypes.c_void_p(mb.mb_pathfinder_create())
            self.assertTrue(
                mb.mb_pathfinder_load(finder, rules.encode(), 1, 1, floor) < 0
                or mb.mb_pathfinder_use(finder, solver.encode()) < 0
                or mb.mb_pathfinder_find(finder, 0, 0, 0, 0) < 0
            )
            words = self.prefix / "bin/mazebench", "solve", maze, "--rules", rules
            done = subprocess.run(
                [*words, "--solver", solver], cwd=self.here, env=self.env, capture_output=True
            )
            self.assertIn(mb.mb_pathfinder_error(finder), done.stderr)
            mb.mb_pathfinder_free(finder)

    def test_the_library_exports_just_what_its_header_declares_and_keeps_to_itself(self):
        header = (self.prefix / "include/mazebench.h").read_text()
        declared = set(re.findall(r"^MB_API [^(;]*?(mb_\w+)\(", header, re.M))
        library = next(self.prefix.rglob(SHARED_LIBRARY))
        self.assertEqual(symbols(library, "[A-TV-Z]"), declared)
        self.assertNotRegex(
            " ".join(symbols(library, "U")), r"\b(f?printf|f?puts|fwrite|_?exit|abort)\b"
        )

    def test_the_clients_are_found_beside_the_program(self):
        self.write("maze.txt", "S  E\n")
        self.write("ice.py", (ROOT / "examples/ice.py").read_text())
        words = "check", "maze.txt", "--rules", "ice", "--call", "ice.py:solve"
        self.assertIn("Passed", self.shell(self.prefix / "bin/mazebench", *words))
        self.assertTrue(list(self.prefix.rglob("call.cjs")))
        self.assertTrue(list(self.prefix.rglob("aocd/models.py")))

    def test_the_manual_page_and_the_completion_know_the_flags(self):
        page = self.prefix / "share/man/man1/mazebench.1"
        self.assertIn("input\\-file", page.read_text())
        if shutil.which("groff"):
            self.assertEqual(self.shell("groff", "-man", "-ww", "-z", page), "")
        script = self.prefix / "share/bash-completion/completions/mazebench"
        for typed, expected in [
            ("ch", "check"),
            ("check --inp", "--input-file"),
            ("bench qu", "quick"),
            ("solve --solver bfs,jp", "bfs,jps"),
        ]:
            words = (
                f"COMP_WORDS=({self.prefix}/bin/mazebench {typed}); COMP_CWORD={len(typed.split())}"
            )
            self.assertEqual(
                self.shell(
                    "bash", "-c", f". {script}; {words}; _mazebench; echo ${{COMPREPLY[*]}}"
                ).strip(),
                expected,
            )


unittest.main()
