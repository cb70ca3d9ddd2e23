"""The stand-in for `aocd.get`. Every day of every year has the same input: the maze."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .models import Puzzle


def get_data(*_when: object, **_options: object) -> str:
    """From the start of the file, whatever the program has read of it."""
    return os.pread(0, os.fstat(0).st_size, 0).decode().rstrip("\r\n")


def get_puzzle(
    session: object = None, day: int | None = None, year: int | None = None, block: object = False
) -> Puzzle:
    from .models import Puzzle  # which imports this module

    return Puzzle(year or most_recent_year(), day or current_day())


def most_recent_year() -> int:
    """Not from the clock, so that a program does the same on every run."""
    return 2024


def current_day() -> int:
    return 1


def get_day_and_year() -> tuple[int, int]:
    return current_day(), most_recent_year()
