"""Sees that the user's code gets checkpoints, whether it is run, imported or loaded by call.py."""

from __future__ import annotations

import ast
import builtins
import linecache
import os
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any

from .checkpoints import with_checkpoints

LIBRARIES = {Path(os.__file__).parent, Path(__file__).parents[2]}  # Python's, and our clients
PACKAGES = {"site-packages", "dist-packages"}

users_files: dict[str, str] = {}  # the absolute path for each name that code was compiled under
usual_compile, usual_get_code = compile, SourceFileLoader.get_code


def is_users(name: str) -> bool:
    path = Path(os.path.abspath(name))
    has_source = os.path.isfile(path) or name in linecache.cache  # as a notebook's cell is
    return has_source and LIBRARIES.isdisjoint(path.parents) and PACKAGES.isdisjoint(path.parts)


def compile_any(source: Any, filename: Any, mode: str, flags: int = 0, *_: Any, **more: Any) -> Any:
    name = os.fsdecode(filename)
    more["dont_inherit"] = True
    if mode == "exec" and not flags & ast.PyCF_ONLY_AST and is_users(name):
        users_files[name] = os.path.abspath(name)
        tree = usual_compile(source, name, mode, flags | ast.PyCF_ONLY_AST, **more)
        source = with_checkpoints(tree)
    return usual_compile(source, name, mode, flags, **more)


def get_code(loader: SourceFileLoader, module: str) -> Any:
    """The user's __pycache__ is neither read nor written."""
    if is_users(loader.path):
        return loader.source_to_code(loader.get_data(loader.path), loader.path)
    return usual_get_code(loader, module)


def run_script(event: str, arguments: tuple[Any, ...]) -> None:
    """Python would not call compile() for the script on its command line, so we run it first."""
    if event == "cpython.run_file" and is_users(script := arguments[0]):
        main = sys.modules["__main__"]
        main.__file__ = script
        exec(compile_any(Path(script).read_bytes(), script, "exec"), vars(main))
        sys.exit()


def take_over() -> None:
    setattr(builtins, "compile", compile_any)
    setattr(SourceFileLoader, "get_code", get_code)
    sys.addaudithook(run_script)
