"""Serves the reference's answers to any puzzle of the catalogue: puzzle_server.py [MISTAKE]"""

import json
import sys

import served
from puzzles import PUZZLES

mistake = sys.argv[1] if len(sys.argv) > 1 else None


def solve(rows, request):
    puzzle, given = served.greeting["rules"], dict(served.greeting["settings"])
    part = given.pop("part")
    if "from" in request:
        given.update(start="%d,%d" % tuple(request["from"]), goal="%d,%d" % tuple(request["to"]))
    return {"cost": PUZZLES[puzzle](json.dumps(rows), mistake=mistake, **given)[part - 1]}


served.solve = solve
served.serve()
