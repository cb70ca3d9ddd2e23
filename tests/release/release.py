"""What the tests of the promise to users of earlier releases share.

What a release gave is frozen in tests/stored/release-VERSION. The C files here stand for its users'
code, and are compiled against its header."""

import functools
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from drive import PLUGIN_FLAGS, BUILD, ROOT, SANITIZED, Case

SOURCES = Path(__file__).resolve().parent
TODAYS_HEADERS = BUILD / "include"
RULES = "reindeer", "ice", "grid4", "octile"

SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"] if SANITIZED else []
OUTPUTS = tempfile.TemporaryDirectory()

# In an expected value, each of these stands for any value of its types.
PLACEHOLDERS = {
    "<text>": (str,),
    "<text or null>": (str, type(None)),
    "<whole>": (int,),
    "<whole or null>": (int, type(None)),
    "<list>": (list,),
    "<number>": (int, float),
}
# The last item of an expected list that may go on.
AND_MORE = "..."
# Lists to which a later release may add items.
OPEN_LISTS = "models", "rules"


def output_of(*words, **options):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{words}: exit {done.returncode}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def cc(*words, headers):
    return output_of(os.environ.get("CC", "cc"), "-std=c11", f"-I{headers}", *words)


@functools.cache
def compiled(stored, source, output, *flags):
    """Compiles against a stored header, once for all the tests of a file."""
    path = Path(OUTPUTS.name) / f"{stored.name}-{output}"
    cc(*SANITIZERS, SOURCES / source, *flags, "-o", path, headers=stored)
    return path


def differences(expected, actual, place=""):
    """Where `actual` lacks or changes something of `expected`. It may have more fields."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for name, value in expected.items():
            if name in actual:
                yield from differences(value, actual[name], f"{place}.{name}")
            else:
                yield f"{place}.{name} is missing"
    elif isinstance(expected, list) and isinstance(actual, list):
        if place.rpartition(".")[2] in OPEN_LISTS:
            yield from (f"{place} lacks {item}" for item in expected if item not in actual)
        elif expected[-1:] == [AND_MORE]:
            yield from differences(expected[:-1], actual[: len(expected) - 1], place)
        elif len(expected) != len(actual):
            yield f"{place} has {len(actual)} items, not {len(expected)}"
        else:
            for index, pair in enumerate(zip(expected, actual)):
                yield from differences(*pair, f"{place}[{index}]")
    elif not is_same_value(expected, actual):
        yield f"{place} is {actual!r}, not {expected!r}"


def is_same_value(expected, actual):
    if isinstance(expected, str) and expected in PLACEHOLDERS:
        return type(actual) in PLACEHOLDERS[expected]
    if isinstance(expected, float):
        return type(actual) in (int, float) and abs(expected - actual) < 1e-9
    return type(expected) is type(actual) and expected == actual


class ReleaseCase(Case):
    """Works in a copy of a release's stored files, with today's program on the PATH."""

    release = "1.0"
    maxDiff = None

    def setUp(self):
        super().setUp()
        self.stored = ROOT / f"tests/stored/release-{self.release}"
        shutil.copytree(self.stored, self.here, dirs_exist_ok=True)
        folders = BUILD.resolve(), Path(sys.executable).parent, self.env["PATH"]
        self.env["PATH"] = os.pathsep.join(map(str, folders))

    def plugin(self, name):
        return "--plugin", compiled(self.stored, f"{name}.c", f"{name}.so", *PLUGIN_FLAGS)

    def assert_keeps(self, expected, actual):
        self.assertEqual(list(differences(expected, actual)), [], actual)
