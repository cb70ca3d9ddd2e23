"""What scripts/setup.sh, the build and the example workflow find on machines unlike this one."""

import os
import re
import subprocess
import sys
import textwrap
import unittest

from drive import ROOT, Case


class Machine(Case):
    """Its programs and its Lua are made up by each test."""

    def setUp(self):
        super().setUp()
        self.env["PATH"] = f"{self.here / 'bin'}{os.pathsep}{self.env['PATH']}"
        self.env["PKG_CONFIG_LIBDIR"] = str(self.here / "lib/pkgconfig")
        self.env.pop("PKG_CONFIG_PATH", None)
        self.program("brew", f"echo '{self.here}/keg'")

    def program(self, name, body):
        (self.here / self.write(f"bin/{name}", f"#!/bin/sh\n{body}\n")).chmod(0o755)

    def package(self, prefix, name, version):
        self.write(
            f"{prefix}/lib/pkgconfig/{name}.pc", f"Name: x\nDescription: x\nVersion: {version}\n"
        )

    def run_here(self, *words):
        return subprocess.run(words, cwd=self.here, env=self.env, capture_output=True, text=True)

    def after_setup(self, command):
        done = self.run_here("sh", "-euc", f'. "$0"; {command}', ROOT / "scripts/setup.sh")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout.split()


class Lua(Machine):
    def configure(self):
        """Returns why it stopped. If Lua is accepted, that is the lack of the next library."""
        done = self.run_here("cmake", "-S", ROOT, "-B", "build")
        return " ".join(done.stdout.split() + done.stderr.split())

    def test_5_5_is_refused_until_homebrew_has_5_4_beside_it(self):
        self.package(".", "lua", "5.5.0")
        self.assertIn("lua@5.4", self.after_setup("missing brew build"))
        self.assertIn("needs Lua 5.4, and pkg-config found 5.5.0", self.configure())

        self.package("keg", "lua5.4", "5.4.8")
        self.assertNotIn("lua@5.4", self.after_setup("missing brew build"))
        said = self.configure()
        self.assertNotIn("needs Lua", said)
        self.assertIn("jansson", said)


class Workflow(Machine):
    def test_the_example_workflow_installs_the_libraries_of_the_build(self):
        workflow = (ROOT / "examples/race.yml").read_text()
        step = re.search(r"Install mazebench\n +run: \|\n(.*?)\n +- name", workflow, re.S)[1]
        (self.here / ".mazebench").symlink_to(ROOT)
        self.program("sudo", '[ "$1" = -n ] || "$@"')
        self.program("apt-get", 'echo "$@" >>asked')
        self.program("cmake", "")
        self.assertEqual(self.run_here("bash", "-ec", textwrap.dedent(step)).returncode, 0)
        self.assertLessEqual(
            {"liblua5.4-dev", "libjansson-dev", "libpng-dev"}, set(self.read("asked").split())
        )


@unittest.skipUnless(sys.platform == "linux", "only Linux has the mask and the groups")
class Cores(Machine):
    def test_the_affinity_mask_limits_them(self):
        script, core = ROOT / "scripts/setup.sh", str(min(os.sched_getaffinity(0)))
        taskset = "taskset", "-c", core
        done = self.run_here(*taskset, "sh", "-c", '. "$0"; echo "$cores"', script)
        self.assertEqual(done.stdout, "1\n")

    def test_each_quota_above_us_limits_them(self):
        self.program("nproc", "echo 64")
        for name, content in {
            "jobs/cpu.max": "400000 100000",
            "jobs/7/cpu.max": "max 100000",
            "jobs/7/step: 1/cpu.max": "75000 50000",
            "cpu,cpuacct/cpu.cfs_quota_us": "-1",
            "cpu,cpuacct/cpu.cfs_period_us": "100000",
            "cpu,cpuacct/pod/cpu.cfs_quota_us": "100000",
            "cpu,cpuacct/pod/cpu.cfs_period_us": "20000",
            "cpuset/pod/cpu.max": "1 1",
        }.items():
            self.write(f"sys/fs/cgroup/{name}", content + "\n")
        for membership, limits in {
            "0::/jobs/7/step: 1": ["64", "2", "4"],
            "0::/": ["64"],
            "3:cpuset:/pod\n2:cpu,cpuacct:/pod/absent": ["64", "5"],
        }.items():
            self.write("proc/self/cgroup", membership + "\n")
            self.assertEqual(self.after_setup("core_limits ."), limits)


unittest.main()
