"""A server for the tests to bend: they replace `solve`, `reply_to` or `clock`, and call serve()."""

import sys
import time
from heapq import heappop, heappush

greeting, grids = {}, {}
clock = time.perf_counter_ns


def best_path(rows, start, goal, diagonals=False):
    """The length and the points, or two Nones."""

    def is_open(x, y):
        return 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] in ".GS"

    steps = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if diagonals or x * y == 0]
    queue, sources = [(0, tuple(start), ())], {}
    while queue:
        length, (x, y), source = heappop(queue)
        if (x, y) in sources:
            continue
        sources[x, y] = source
        if (x, y) == tuple(goal):
            path = [(x, y)]
            while sources[path[-1]]:
                path.append(sources[path[-1]])
            return length, path[::-1]
        for dx, dy in steps:
            if is_open(x + dx, y + dy) and is_open(x + dx, y) and is_open(x, y + dy):
                heappush(queue, (length + (2**0.5 if dx and dy else 1), (x + dx, y + dy), (x, y)))
    return None, None


def solve(rows, request):
    cost, path = best_path(rows, request["from"], request["to"])
    return {"cost": cost, "path": path} if request["path"] else {"cost": cost}


def answer(request):
    if request["op"] == "hello":
        greeting.update(request)
        return {"protocol": 1}
    if request["op"] == "load":
        grids[request["grid"]] = request.get("text", request["rows"])
    if request["op"] == "solve":
        return solve(grids[request["grid"]], request)
    if request["op"] == "time":
        start = clock()
        for _ in range(request["passes"]):
            replies = [answer(each) for each in request["requests"]]
        return {"ns": clock() - start, "replies": replies}
    return {"bytes": 1234} if request["op"] == "prepare" else {}


def reply_to(request):
    import json  # slow to load, and an entry has no use for it

    print(json.dumps({"id": request["id"], **answer(request)}), flush=True)


def serve():
    import json

    for line in sys.stdin:
        reply_to(json.loads(line))
