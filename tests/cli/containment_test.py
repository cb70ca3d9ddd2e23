"""Nothing that a user's program, plugin or text does gets out of its place."""

import os
import shutil
import signal
import subprocess
import sys
import unittest

from drive import PLUGIN_FLAGS, BUILD, EXAMPLE, PROGRAM, ROOT, is_alive, lines_of, wait_until
from programs import ProgramCase

DAEMON = """
import time
def daemon(work):
    # Returns its id, once it is an orphan with no environment, in a session of its own.
    read, write = os.pipe()
    if os.fork() == 0:
        os.setsid()
        child = os.fork()
        if child == 0:
            os.execve(sys.executable, [sys.executable, '-S', '-c', work], {})
        os.write(write, b'%d\\n' % child)
        os._exit(0)
    os.wait()
    pid = os.read(read, 99)
    with open('pids', 'ab') as pids: pids.write(pid)
    return int(pid)
SLEEP = 'import time; time.sleep(99)'
HOARD = 'hoard = b"x" * (200 << 20); ' + SLEEP
"""


@unittest.skipUnless(sys.platform == "linux", "needs /proc and subreapers")
class Processes(ProgramCase):
    def assert_all_dead(self):
        pids = self.read("pids").split()
        self.assertTrue(pids)
        self.assertEqual([pid for pid in pids if os.path.exists(f"/proc/{pid}")], [])

    def check_with_daemons(self, body, *flags):
        command = self.python_program(f"{DAEMON}{body}\nprint(reindeer(text)[0])")
        self.check(command, "--size", 9, *flags)

    def assert_too_heavy(self, body):
        words = (
            "--cmd",
            self.python_program(DAEMON + body),
            "--memory",
            100,
            "--timeout",
            60,
            "--jobs",
            2,
        )
        self.refused("memory limit", "check", *words, status=3)

    def test_memory_counts_a_child_of_another_thread(self):
        self.assert_too_heavy(
            "import subprocess, threading\n"
            "threading.Thread(target=subprocess.run, args=[[sys.executable, '-c', HOARD]]).start()"
        )

    def test_memory_counts_a_daemon(self):
        self.assert_too_heavy("daemon(HOARD); time.sleep(99)")
        self.assert_all_dead()

    def test_a_daemon_and_its_children_end_with_the_run(self):
        self.check_with_daemons("daemon('import os; os.fork(); ' + SLEEP)")
        self.assert_all_dead()

    def test_a_daemon_ends_at_the_timeout(self):
        command = "(setsid sleep 99 & echo $! >> pids); sleep 99"
        self.refused("hangs", "check", "--cmd", command, "--timeout", 0.3, status=3)
        self.assert_all_dead()

    def test_a_daemon_ends_at_ctrl_c(self):
        command = self.python_program(DAEMON + "daemon(SLEEP); time.sleep(99)")
        with self.start("check", "--cmd", command, "--jobs", 2) as child:
            wait_until(lambda: (self.here / "pids").exists() and self.read("pids"))
            child.send_signal(signal.SIGINT)
            child.communicate()
        self.assertEqual(child.returncode, -signal.SIGINT)
        self.assert_all_dead()

    def test_nothing_outlives_kill_9(self):
        body = "daemon(SLEEP); print(os.getpid(), file=open('pids', 'a')); time.sleep(99)"
        command = self.python_program(DAEMON + body, maze="''") + "; true"
        self.write("call.py", f"import os, sys\n{DAEMON}def solve(text): {body}")
        for solver in ("--cmd", command), ("--serve", command), ("--call", "call.py:solve"):
            self.write("pids", "")
            with self.start("check", *solver, "--jobs", 1, start_new_session=True) as child:
                wait_until(lambda: self.read("pids").count("\n") == 2)
                os.killpg(child.pid, signal.SIGKILL)
            wait_until(lambda: not any(map(is_alive, self.read("pids").split())))
        for left in self.scratch.iterdir():
            shutil.rmtree(left)

    def test_a_daemon_is_spared_while_another_job_runs(self):
        """Run 5 waits until run 6 has left a daemon and run 7 has begun."""
        body = """
for run in range(1, 999):
    try: os.mkdir(str(run)); break
    except FileExistsError: pass
if run == 5:
    while not os.path.exists('7'): time.sleep(0.01)
    open('state', 'w').write(open(f"/proc/{int(open('pids').read())}/stat").read())
if run == 6:
    daemon(SLEEP)"""
        self.check_with_daemons(body, "--jobs", 2, "--timeout", 60)
        self.assertIn(self.read("state").split()[2], "RSD")
        self.assert_all_dead()

    def test_a_program_sees_its_daemon_vanish(self):
        body = """
if not os.path.exists('pids'):
    pid = daemon('pass')
    while os.path.exists(f'/proc/{pid}'): time.sleep(0.01)
    open('vanished', 'w')"""
        self.check_with_daemons(body, "--jobs", 1, "--timeout", 60)
        self.read("vanished")

    def test_a_child_that_the_shell_left_us_is_not_ours_to_end(self):
        script = 'sleep 99 >&- 2>&- & echo $! > other; exec "$@"'
        words = PROGRAM, "check", "--cmd", self.printing("{cost}"), "--random", "1"
        run = dict(cwd=self.here, env=self.env, capture_output=True, check=True)
        subprocess.run(["sh", "-c", script, "sh", *words], **run)
        other = int(self.read("other"))
        self.assertTrue(is_alive(other))
        os.kill(other, signal.SIGKILL)


class Plugins(ProgramCase):
    def plugin(self, at_load="", at_solve="", at_exit="", name='"mine"'):
        source = (ROOT / "examples/plugin.c").read_text().replace('"mine"', name)
        source = source.replace("mb_report_labels(search);", "mb_report_labels(search);" + at_solve)
        self.write(
            "plugin.c",
            "".join(f"#include <{header}.h>\n" for header in ("stdio", "stdlib", "unistd"))
            + f"{source}static void end(void) {{ {at_exit} }}\n"
            + f"__attribute__((constructor)) static void begin(void) {{ atexit(end); {at_load} }}",
        )
        flags = *PLUGIN_FLAGS, f"-I{BUILD}/include", "plugin.c", "-o", "mine.so"
        subprocess.run([os.environ.get("CC", "cc"), *flags], cwd=self.here, check=True)
        return "--plugin", "mine.so"

    def test_nothing_that_one_prints_reaches_standard_output(self):
        plugin = self.plugin(
            'printf("NOISE at load"); write(1, "NOISE", 5);',
            'puts("NOISE at solve");',
            'printf("NOISE at exit");',
        )
        mine = *plugin, "--solvers", "mine"
        for words in [
            ("solve", EXAMPLE, *mine, "--trace"),
            ("solve", EXAMPLE, *mine, "--dot", "-"),
            ("solve", EXAMPLE, *mine, "--json"),
            ("check", EXAMPLE, *mine, "--json"),
            ("bench", EXAMPLE, *mine, "--seconds", 0.001, "--json"),
        ]:
            result = self.mb(*words)
            self.assertTrue(lines_of(result) if "--json" in words else result.stdout)
            self.assertNotIn("NOISE", result.stdout)
            for moment in "load", "solve", "exit":
                self.assertIn(f"NOISE at {moment}", result.stderr)
        self.assertIn("digraph", self.mb("solve", EXAMPLE, *mine, "--dot", "/dev/stdout").stdout)

    def test_one_that_fails_on_loading_is_named_with_the_cause(self):
        for cause, fault in [
            ("signal 6.*\n    no licence", dict(at_load='fputs("no licence", stderr); abort();')),
            ("signal 11", dict(name="(char *)8")),
            ("exit status 0", dict(at_load="_exit(0);")),
            ("exit status", dict(at_load="exit(1);")),
        ]:
            told = self.mb("list", *self.plugin(**fault), status=2).stderr
            self.assertRegex(told, "mine.so: cannot load the plugin: it ended with " + cause)

    def test_ctrl_c_ends_one_that_hangs(self):
        hang = 'fclose(fopen("stuck", "w")); for (;;) pause();'
        for place in "at_load", "at_solve":
            with self.start("solve", EXAMPLE, *self.plugin(**{place: hang}), "--trace") as child:
                wait_until((self.here / "stuck").exists)
                child.send_signal(signal.SIGINT)
                child.communicate()
            self.assertEqual(child.returncode, -signal.SIGINT)
            os.remove(self.here / "stuck")


class Text(ProgramCase):
    def test_both_ends_of_a_long_error_are_shown(self):
        command = "(echo the cause; seq 99999; echo the end) >&2; exit 127"
        told = self.mb("check", "--cmd", command, status=3).stderr
        self.assertRegex(told, r"(?s)\n    the cause\n.*\n    \.\.\.\n.*\n    the end\n")

    def test_every_seed_is_exact_in_json(self):
        for seed in 2**63 - 1, 2**63, 2**64 - 1:
            line = self.last("check", "--solvers", "fast", "--random", 1, "--seed", seed)
            self.assertEqual(repr(line["seed"]), str(seed))

    def test_a_name_is_never_taken_for_a_number(self):
        name = self.write('"\\u00001', EXAMPLE.read_text())
        self.assertEqual(self.last("solve", name)["file"], name)

    def test_no_control_character_reaches_the_terminal(self):
        odd = "é\033[31m\a\r\x7f\x9b"
        name = self.write(odd, EXAMPLE.read_text())
        suite = self.write("s.ini", "[suite]\ntitle = \033[2J\n[\x9b]\nfamily = \033c\n")
        command = f"echo '{odd}' >&2; exit 127"
        for status, *words in [
            (0, "solve", name, "--show"),
            (0, "solve", name, "--json"),
            (0, "bench", name, "--solvers", "fast", "--seconds", 0.001),
            (1, "verify", name, "--answer", 1),
            (2, "solve", name + "\udc9b" + "x" * 3000),
            (2, "solve", name, "--solver", odd),
            (2, "bench", suite),
            (2, odd),
            (3, "check", "--cmd", command),
        ]:
            result = self.mb(*words, status=status)
            self.assertNotRegex(result.stdout + result.stderr, "[\a\033\x7f-\x9f\udc9b]", words)
        self.assertIn(r"é\u001b[31m\u0007\u000d\u007f\u009b: ", self.mb("solve", name).stdout)
        self.assertEqual(self.last("solve", name)["file"], name)

    def test_our_own_colours_do(self):
        self.env.pop("NO_COLOR", None)
        screen, terminal = os.openpty()
        self.mb("solve", self.write("m.txt", "S.E\n"), "--show", stdout=terminal)
        shown = b""
        while b"found" not in shown:
            shown += os.read(screen, 4096)
        os.close(screen)
        os.close(terminal)
        self.assertIn(b"\033[0;1mS", shown)


unittest.main()
