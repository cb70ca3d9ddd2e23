"""Runs the user's file or notebook for call.py, in the surroundings that it was written for."""

from __future__ import annotations

import __future__
import builtins
import os
import symtable
import sys
from collections.abc import Callable
from types import ModuleType

TYPE_CHECKING = False  # as in call.py
if TYPE_CHECKING:
    from typing import Any

# LeetCode imports these for a solution, both by name and with all that they hold.
LEETCODE_MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json typing"
)
LEETCODE_RECURSION_LIMIT = 100_000
OUR_FILES = __file__, sys.modules["__main__"].__file__


def describe(error: BaseException) -> str:
    """The traceback, without our own frames."""
    import traceback

    told = traceback.TracebackException.from_exception(error)
    told.stack[:] = [frame for frame in told.stack if frame.filename not in OUR_FILES]
    return "".join(told.format())


def leetcode_names() -> dict[str, object]:
    modules = {name: __import__(name) for name in LEETCODE_MODULES.split()}
    names = {}
    for module in modules.values():
        public = getattr(module, "__all__", [name for name in vars(module) if name[0] != "_"])
        names.update({name: getattr(module, name) for name in public if name not in vars(builtins)})
    return {**names, **modules}


def globals_read(scope: symtable.SymbolTable) -> set[str]:
    is_top = scope.get_type() == "module"
    names = {each.get_name() for each in scope.get_symbols() if is_top or each.is_global()}
    return names.union(*map(globals_read, scope.get_children()))


def names_not_bound(source: str | bytes, place: str) -> set[str]:
    top = symtable.symtable(source, place, "exec")  # type: ignore[arg-type]  # it takes bytes too
    bound = {
        each.get_name() for each in top.get_symbols() if each.is_assigned() or each.is_imported()
    }
    return globals_read(top) - bound


class UserModule:
    """The user's module. An error at its top level is noted, and what it has defined still counts:
    the cause is most often a test that needs the puzzle's site, or the author's input."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.module = ModuleType("solution")
        self.module.__file__ = os.path.abspath(path)
        self.names: dict[str, Any] = vars(self.module)
        self.lent: dict[str, object] = {}
        self.has_leetcode_names = False
        self.flags = 0  # of the compiler, which last from cell to cell
        self.errors: list[str] = []
        self.left_out: list[str] = []
        sys.modules[self.module.__name__] = self.module
        sys.path[0], sys.argv = os.path.dirname(self.module.__file__), [path]

    def lend(self, names: dict[str, object]) -> None:
        self.lent.update(names)
        self.names.update({**names, **self.names})

    def lend_leetcode_names(self) -> None:
        if not self.has_leetcode_names:
            self.lend(leetcode_names())
        self.has_leetcode_names = True

    def run_code(self, source: str | bytes, place: str) -> None:
        try:
            code = compile(source, place, "exec", self.flags, dont_inherit=True)
            self.flags |= code.co_flags & __future__.annotations.compiler_flag
            # Importing them doubles the start-up, so it waits for a name that is missing.
            if names_not_bound(source, place).difference(self.names, vars(builtins)):
                self.lend_leetcode_names()
            exec(code, self.names)
        except BaseException as error:
            self.errors.append(describe(error))

    def run_file(self, path: str) -> None:
        if not path.endswith(".ipynb"):
            with open(path, "rb") as file:
                return self.run_code(file.read(), path)
        import linecache

        from .notebook import Notebook

        folder = os.path.dirname(path)
        self.lend(
            {"display": print, "__run__": lambda name: self.run_file(os.path.join(folder, name))}
        )
        notebook = Notebook(path)
        for place, source in notebook.cells():
            linecache.cache[place] = len(source), None, source.splitlines(True), place
            self.run_code(source, place)
        self.left_out += notebook.left_out

    def own_functions(self) -> list[str]:
        found = []
        for name, value in self.names.items():
            if getattr(value, "__module__", None) != self.module.__name__:
                continue
            if isinstance(value, type):
                found += [f"{name}.{method}" for method in vars(value) if method[0] != "_"]
            elif callable(value):
                found.append(name)
        return found or ["none"]

    def load_function(self, name: str) -> Callable[..., object]:
        """Ends the process if there is none."""
        owner, _, method = name.rpartition(".")
        if owner == "Solution":
            self.lend_leetcode_names()
            sys.setrecursionlimit(LEETCODE_RECURSION_LIMIT)
        try:
            self.run_file(self.path)
        except (ValueError, LookupError, TypeError) as error:
            sys.exit(f"{self.path} is not a notebook: {error!r}")
        found: Any = self.names.get(owner or name)
        if found is self.lent.get(owner or name):
            found = None
        if found is None and self.errors:
            sys.exit("".join(self.errors))
        if not callable(getattr(found, method, None) if owner else found):
            defined = ", ".join(self.own_functions())
            sys.exit(f"{self.path} has no function {name}; it defines: {defined}")
        if owner:
            return lambda *arguments: getattr(found(), method)(*arguments)
        function: Callable[..., object] = found
        return function
