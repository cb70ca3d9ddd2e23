"""rules: octile
mistakes: slow-copies-path
call: itinerary matrix,from,to
Dijkstra's search in which every heap entry has its own copy of the route that led to it."""

from heapq import heappop, heappush
from itertools import product
from math import dist, inf

Point = tuple[int, int]


def itinerary(occupancy: list[list[int]], origin: Point, target: Point) -> list[Point]:
    def free(x: int, y: int) -> bool:
        return 0 <= y < len(occupancy) and 0 <= x < len(occupancy[y]) and not occupancy[y][x]

    shortest = {origin: 0.0}
    pending = [(0.0, origin, [origin])]
    while pending:
        travelled, here, route = heappop(pending)
        if here == target:
            return route
        if travelled > shortest[here]:
            continue
        x, y = here
        for there in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if not (free(*there) and free(there[0], y) and free(x, there[1])):
                continue
            further = travelled + dist(here, there)
            if further < shortest.get(there, inf):
                shortest[there] = further
                longer = route.copy()
                longer.append(there)
                heappush(pending, (further, there, longer))
    return []
