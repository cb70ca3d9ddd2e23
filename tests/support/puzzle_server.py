"""Serves the reference's answers to any puzzle of the catalogue: puzzle_server.py [MISTAKE]"""

import json
import sys

import served
from puzzles import answer_to

mistake = sys.argv[1] if len(sys.argv) > 1 else None


def solve(rows, request):
    puzzle, given = served.greeting["rules"], dict(served.greeting["settings"])
    part = given.pop("part")
    if "from" in request:
        given.update(start=request["from"], goal=request["to"])
    text = rows if isinstance(rows, str) else json.dumps(rows)
    return {"cost": answer_to(puzzle, part, text, mistake=mistake, **given)}


served.solve = solve
served.serve()
