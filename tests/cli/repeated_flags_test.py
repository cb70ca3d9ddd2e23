"""bench takes several outside solvers of one form, and a command for one refuses a second."""

import shutil
import sys
import unittest

from drive import EXAMPLE, PYTHON, ROOT, Case, lines_of


class OutsideSolvers(Case):
    def assert_both_timed(self, file, flag, values, names):
        flags = [word for value in values for word in (flag, value)]
        result = self.mb("bench", *file, *flags, "--solvers", "fast", "--seconds", 0.001, "--json")
        statuses = {line["solver"]: line["status"] for line in lines_of(result)}
        self.assertEqual(statuses, dict.fromkeys(["fast", *names], "ok"))

    def test_bench_times_each_entry(self):
        for folder in "one", "other":
            run = self.write(f"{folder}/run", f"#!{sys.executable} -S\nimport entry\nentry.run()\n")
            (self.here / run).chmod(0o755)
            for name in "entry.py", "served.py":
                shutil.copy(ROOT / "tests/support" / name, self.here / folder)
        scenario = self.gen("m.map", "rooms", 15, "--queries", 3) + ".scen"
        self.assert_both_timed([scenario], "--gppc", ["one/run", "other/run"], ["one", "other"])

    def test_bench_times_each_server(self):
        shutil.copy(ROOT / "tests/support/served.py", self.here)
        source = "import served\nserved.serve()\n"
        servers = [f"{PYTHON} {self.write(name, source)}" for name in ("one.py", "other.py")]
        self.assert_both_timed([EXAMPLE, "--rules", "grid4"], "--serve", servers, servers)

    def test_bench_times_each_function(self):
        source = (ROOT / "examples/ice.py").read_text()
        functions = [f"{self.write(name, source)}:solve" for name in ("one.py", "other.py")]
        self.assert_both_timed([self.gen("m.txt", "ice", 12)], "--call", functions, functions)

    def test_a_command_for_one_solver_refuses_a_second(self):
        for flag in "--cmd", "--call", "--serve", "--gppc":
            self.refused(f"{flag} is given twice", "shrink", EXAMPLE, flag, "a", flag, "b")
        self.refused("is given twice", "check", EXAMPLE, *"--cmd a --cmd b --against c".split())


if __name__ == "__main__":
    unittest.main()
