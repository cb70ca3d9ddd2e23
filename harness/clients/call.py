"""The Python side of `mazebench --call FILE:FUNCTION`.

It loads the user's file, and serves its function by the line protocol: requests come on descriptor
3, and replies go to descriptor 4. runner/function/client.c says how they differ from a
server's.
"""

from __future__ import annotations

import json
import sys
import time

from mazebench_client.loading import UserModule, describe

TYPE_CHECKING = False  # importing `typing` would add a third to the start-up
if TYPE_CHECKING:
    from typing import Any

PROTOCOL = 1


def plain(value: Any) -> object:
    """For what JSON has no form of: arrays of NumPy, queues, complex points, and other objects."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, complex):
        return [int(value.real), int(value.imag)]
    if hasattr(value, "__iter__"):
        return list(value)
    return getattr(value, "__dict__", None) or repr(value)


def as_text(value: object) -> str:
    if value is False:
        return "None"
    if isinstance(value, str) and "\n" in value:
        return value
    try:
        return json.dumps(value, default=plain, ensure_ascii=False)
    except (TypeError, ValueError):
        return repr(value)


class Client:
    def __init__(self, path: str, name: str) -> None:
        self.module = UserModule(path)
        self.function = self.module.load_function(name)
        self.grids: dict[int, Any] = {}

    def fresh(self, argument: Any, grid: Any) -> object:
        if argument is None:
            return grid if isinstance(grid, str) else [row[:] for row in grid]
        if isinstance(argument, dict):
            return tuple(argument["tuple"])
        if isinstance(argument, list):
            return [self.fresh(item, grid) for item in argument]
        return argument

    def solve(self, request: dict[str, Any]) -> tuple[dict[str, Any], int]:
        """The reply, and the nanoseconds of the call alone."""
        arguments = [self.fresh(each, self.grids[request["grid"]]) for each in request["arguments"]]
        start = time.perf_counter_ns()
        try:
            value = self.function(*arguments)
            taken = time.perf_counter_ns() - start
            return {"returned": as_text(value)}, taken
        except BaseException as error:
            return {"raised": describe(error)}, 0

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        if request["op"] == "hello":
            left_out = "\n".join(self.module.left_out)
            return {"protocol": PROTOCOL, "errors": self.module.errors, "left_out": left_out}
        if request["op"] == "load":
            self.grids[request["grid"]] = request["value"]
            return {}
        if request["op"] == "solve":
            return self.solve(request)[0]
        total = 0
        for _ in range(request["passes"]):
            results = [self.solve(each) for each in request["requests"]]
            total += sum(taken for _, taken in results)
        return {"ns": total, "replies": [reply for reply, _ in results]}


def main() -> None:
    with open(3, "rb") as requests, open(4, "wb") as replies:
        client = Client(*sys.argv[1:])
        for line in requests:
            request = json.loads(line)
            reply = json.dumps({"id": request["id"], **client.answer(request)}, ensure_ascii=False)
            replies.write(reply.replace("\\u0000", " ").encode(errors="replace") + b"\n")
            replies.flush()


if __name__ == "__main__":
    main()
