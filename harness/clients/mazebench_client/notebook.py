"""The cells of a Jupyter notebook as plain Python, for call.py."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterator

# What IPython adds to a line: `%magic`, `!command`, either after `names =`, and `name?`.
MAGIC = re.compile(r"(\s*)([\w.,\s()\[\]]+=\s*)?(?:%(\w+)|!|(?=\?|[\w.*]+\?\??\s*$))(.*)")
# These run the code that they are given, once, and leave its variables behind.
WRAPPERS = "time", "prun", "capture"
# Leaving these out changes nothing that a function could see.
HARMLESS = "timeit matplotlib load_ext reload_ext autoreload config html markdown latex".split()


class Notebook:
    def __init__(self, path: str) -> None:
        self.path = path
        self.left_out: list[str] = []  # the lines that might have mattered

    def cells(self) -> Iterator[tuple[str, str]]:
        """The name and the code of each, counted among the cells of code."""
        with open(self.path, "rb") as file:
            cells = [cell for cell in json.load(file)["cells"] if cell["cell_type"] == "code"]
        for number, cell in enumerate(cells, 1):
            yield f"{self.path}, cell {number}", self.translate("".join(cell["source"]))

    def leave_out(self, magic: str | None, line: str) -> None:
        if magic not in HARMLESS:
            self.left_out.append(line.strip())

    def translate(self, source: str) -> str:
        """A line is IPython's only if Python refuses it: `% 2` may go on from the line above."""
        whole = re.match(r"\s*%%(\w+).*", source)
        if whole and whole[1] not in WRAPPERS:
            self.leave_out(whole[1], whole[0])
            return ""
        lines = (source[whole.end() :] if whole else source).split("\n")
        while (at := refused_line(lines)) is not None and (found := MAGIC.match(lines[at])):
            end = at + 1
            while end < len(lines) and lines[end - 1].endswith("\\"):
                end += 1
            lines[at:end] = [self.translate_line(found)] + [""] * (end - at - 1)
        return "\n".join(lines)

    def translate_line(self, found: re.Match[str]) -> str:
        indent, target, magic, rest = found.groups("")
        if magic in WRAPPERS and not rest.strip().startswith("-"):
            return indent + target + (rest.strip() or "pass")
        if magic == "run" and re.fullmatch(r"\s*(-i\s+)?[^-\s].*\.(py|ipynb)['\"]?\s*", rest):
            path = re.sub(r"^\s*(-i\s+)?", "", rest).strip("'\" ")
            return f"{indent}__run__({path!r})"
        if magic or "!" in found[0]:
            self.leave_out(magic, found[0])
        return indent + (f"{target}[]" if target else "pass")


def refused_line(lines: list[str]) -> int | None:
    try:
        ast.parse("\n".join(lines))
    except SyntaxError as error:
        return min(error.lineno or 1, len(lines)) - 1
    return None
