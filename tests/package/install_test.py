"""Installs this build, moves it, and uses it from elsewhere."""

import re
import shlex
import shutil
import subprocess
import unittest

from drive import BUILD, ROOT, SANITIZED, SHARED_LIBRARY, Case, skip_all, symbols

if SANITIZED:
    skip_all("a sanitized build is not for installing")
EXAMPLE = ROOT / "examples/library"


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
                self.shell(*compiler, "-Wall", "-Wpedantic", "-Werror", EXAMPLE / "prove.c", *flags)
                self.assertIn("the answer is right", self.shell("./a.out"))
        self.shell("cc", EXAMPLE / "prove.c", flags[0], folder.parent / "libmazebench.a", "-lm")
        self.assertIn("the answer is right", self.shell("./a.out"))

    def test_a_program_builds_by_find_package(self):
        self.shell("cmake", "-S", EXAMPLE, "-B", "example", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.shell("cmake", "--build", "example")
        self.assertIn("the answer is right", self.shell("example/prove"))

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
