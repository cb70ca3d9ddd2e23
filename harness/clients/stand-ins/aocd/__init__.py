"""Stands in for the package advent-of-code-data while mazebench runs a program.

The "puzzle input" is the maze on standard input, and `submit` only prints. Nothing here opens a
connection, so no answer to a generated maze can reach anyone's account.
"""

from __future__ import annotations

from . import examples, exceptions, get, models, post, transforms, utils
from .exceptions import AocdError, PuzzleUnsolvedError
from .get import get_data, get_puzzle
from .models import Puzzle, User
from .post import submit

# These are made when they are asked for, so that importing the package reads nothing.
data: str
lines: list[str]
numbers: object
puzzle: Puzzle

extra: dict[str, object] = {}

__all__ = [
    "AocdError",
    "Puzzle",
    "PuzzleUnsolvedError",
    "User",
    "data",
    "examples",
    "exceptions",
    "extra",
    "get",
    "get_data",
    "get_puzzle",
    "models",
    "post",
    "puzzle",
    "submit",
    "transforms",
    "utils",
]


def __getattr__(name: str) -> object:
    if name == "data":
        return get_data()
    if name in ("lines", "numbers"):
        return getattr(transforms, name)(get_data())
    if name == "puzzle":
        return get_puzzle()
    raise AttributeError(f"mazebench's stand-in for aocd has no '{name}'")
