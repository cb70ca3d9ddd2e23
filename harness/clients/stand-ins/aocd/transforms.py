"""The stand-in for `aocd.transforms`, which the package had before its version 2."""

from __future__ import annotations


def lines(data: str) -> list[str]:
    return data.splitlines()


def numbers(data: str) -> object:
    """A list for each line that has any; but one number to a line, or one line, is not nested."""
    import re

    found = ([int(n) for n in re.findall(r"-?\d+", line)] for line in data.splitlines())
    rows = [row for row in found if row]
    is_column = all(len(row) == 1 for row in rows)
    items = [row[0] if is_column else row for row in rows]
    return items[0] if len(items) == 1 else items
