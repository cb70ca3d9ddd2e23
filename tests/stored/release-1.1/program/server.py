"""A server of protocol 1, which fails on any request that 1.1 would not have sent. An argument
makes it misbehave: `dear`; or on judge.txt, `error` or `stray`."""

import json
import sys
import time

from search import tolls, walk

SETTINGS = {
    "grid4": {},
    "octile": {"corners": "never", "diagonal": "sqrt2"},
    "weighted": {"corners": "never", "moves": "4"},
}
JUDGE = ["...#...", ".#.#.#.", ".#...#.", "...#.#."]
hello, grids = {}, {}


def solve(rows, request):
    assert type(request["path"]) is bool and request["tiles"] is False
    ends = request["from"], request["to"]
    if hello["rules"] == "tolls.lua":
        settings = hello["settings"]
        return {"cost": tolls(rows, *ends, settings["toll"], settings["part"] == 2)}
    cost, path = walk(rows, *ends, diagonals=hello["rules"] == "octile")
    if "dear" in sys.argv:
        return {"cost": cost and cost + 1}
    reply = {"length" if hello["rules"] == "octile" else "cost": cost, "expanded": 7}
    return {**reply, "path": path} if request["path"] else reply


def answer(request):
    op = request["op"]
    if op == "hello":
        assert request["protocol"] == 1
        assert SETTINGS.get(request["rules"], {}).items() <= request["settings"].items(), request
        hello.update(request)
        return {"protocol": 1}
    if op == "load":
        rows = grids[request["grid"]] = request["rows"]
        assert [len(row) for row in rows] == [request["width"]] * request["height"]
        assert type(rows[0]) is (list if hello["rules"] == "weighted" else str)
        assert hello["rules"] not in ("grid4", "octile") or set("".join(rows)) <= set(".#")
        return {}
    if op == "prepare":
        assert request["grid"] in grids
        return {"bytes": 1234}
    if op == "time":
        start = time.perf_counter_ns()
        for _ in range(request["passes"]):
            replies = [answer(each) for each in request["requests"]]
        return {"ns": time.perf_counter_ns() - start, "replies": replies}
    assert op == "solve"
    rows = grids[request["grid"]]
    if rows == JUDGE and "stray" in sys.argv:
        print("thinking")
    if rows == JUDGE and "error" in sys.argv:
        return {"error": "on purpose"}
    return solve(rows, request)


for request in map(json.loads, sys.stdin):
    print(json.dumps({"id": request["id"], **answer(request)}), flush=True)
