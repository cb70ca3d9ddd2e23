"""Variants of the example plugin."""

import os
import subprocess

from drive import BUILD, PLUGIN_FLAGS, ROOT

TEMPLATE = (ROOT / "examples/plugin.c").read_text()
COMPILE = [os.environ.get("CC", "cc"), "-O1", *PLUGIN_FLAGS, f"-I{BUILD}/include"]


def repeating(times):
    """The source of one that solves each maze this often."""
    wrapper = f"""static void repeat(mb_search *search)
    {{
        for (int left = {times}; left > 0; left--)
            solve(search);
    }}
    static const mb_solver mine"""
    return TEMPLATE.replace("static const mb_solver mine", wrapper).replace("= solve,", "= repeat,")


def build_plugin(case, library, source):
    words = [*COMPILE, case.write("plugin.c", source), "-o", library]
    subprocess.run(words, cwd=case.here, check=True)
    return library
