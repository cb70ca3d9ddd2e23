"""rules: ice
mistakes: slow-scan-minimum
call: ice_maze_solver
Dijkstra's search on moves and distance, which sorts its candidates before taking each one."""

from typing import NamedTuple


class Candidate(NamedTuple):
    moves: int
    distance: int
    place: complex
    previous: complex
    letter: str


def ice_maze_solver(ice_map: str) -> list[str] | None:
    tiles = {
        complex(x, y): ch
        for y, line in enumerate(ice_map.split("\n"))
        for x, ch in enumerate(line)
        if ch != "#"
    }
    (start,) = (place for place in tiles if tiles[place] == "S")
    candidates = [Candidate(0, 0, start, start, "")]
    fixed: dict[complex, Candidate] = {}
    while candidates:
        candidates.sort(key=lambda c: (c.moves, c.distance), reverse=True)
        best = candidates.pop()
        if best.place in fixed:
            continue
        fixed[best.place] = best
        if tiles[best.place] == "E":
            letters = []
            while best.moves:
                letters.append(best.letter)
                best = fixed[best.previous]
            return letters[::-1]
        for letter, step in zip("udlr", (-1j, 1j, -1, 1)):
            place, distance = best.place, best.distance
            while place + step in tiles:
                place += step
                distance += 1
                if tiles[place] in "xE":
                    break
            if place not in fixed:
                candidates.append(Candidate(best.moves + 1, distance, place, best.place, letter))
    return None
