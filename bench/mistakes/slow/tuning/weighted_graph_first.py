"""rules: weighted
mistakes: none
Parses with a regular expression and builds a graph of objects, then runs Dijkstra on a heap."""

import re
import sys
from dataclasses import dataclass, field
from queue import PriorityQueue


@dataclass
class Vertex:
    weight: int
    edges: list[str] = field(default_factory=list)
    distance: float = float("inf")


def parse(text: str) -> tuple[dict[str, Vertex], str]:
    rows = [[int(digit) for digit in re.findall(r"\d", line)] for line in text.splitlines()]
    graph = {f"{r}:{c}": Vertex(n) for r, row in enumerate(rows) for c, n in enumerate(row) if n}
    for name, vertex in graph.items():
        r, c = map(int, re.split(":", name))
        around = f"{r - 1}:{c}", f"{r + 1}:{c}", f"{r}:{c - 1}", f"{r}:{c + 1}"
        vertex.edges.extend(other for other in around if other in graph)
    return graph, f"{len(rows) - 1}:{len(rows[0]) - 1}"


def dijkstra(graph: dict[str, Vertex], source: str, target: str) -> int | None:
    waiting: PriorityQueue[tuple[int, str]] = PriorityQueue()
    graph[source].distance = 0
    waiting.put((0, source))
    while not waiting.empty():
        distance, name = waiting.get()
        if name == target:
            return distance
        if distance > graph[name].distance:
            continue
        for other in graph[name].edges:
            offer = distance + graph[other].weight
            if offer < graph[other].distance:
                graph[other].distance = offer
                waiting.put((offer, other))
    return None


cave, corner = parse(sys.stdin.read())
print(dijkstra(cave, "0:0", corner))
