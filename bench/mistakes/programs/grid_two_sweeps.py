"""rules: grid4
mistakes: other
The table is swept down and up just twice, not until it stops changing."""

import sys

FAR = 10**6


def sweep(table: dict[tuple[int, int], int], order: list[tuple[int, int]]) -> None:
    for r, c in order:
        near = [(r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)]
        table[r, c] = min(table[r, c], 1 + min(table.get(p, FAR) for p in near))


def main() -> None:
    rows = sys.stdin.read().split()
    floor = {(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row) if ch != "#"}
    table = {p: 0 if ch == "S" else FAR for p, ch in floor.items()}
    for _ in range(2):
        sweep(table, sorted(floor))
        sweep(table, sorted(floor, reverse=True))
    (steps,) = [table[p] for p in floor if floor[p] == "E"]
    print(steps if steps < FAR else -1)


if __name__ == "__main__":
    main()
