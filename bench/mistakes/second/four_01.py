"""rules: grid4
mistakes: flawed-overflow
Step counts are masked to fit an array of unsigned shorts."""

import sys
from array import array


def main() -> None:
    rows = sys.stdin.read().split()
    stride = len(rows[0]) + 1
    cells = "#" * stride + "#".join(rows) + "#" * (stride + 1)
    blocked = bytearray(ch == "#" for ch in cells)
    depth = array("H", [0]) * len(cells)
    order = [cells.index("S")]
    blocked[order[0]] = 1
    for cell in order:
        if cells[cell] == "E":
            print(depth[cell])
            return
        for near in cell + stride, cell - stride, cell + 1, cell - 1:
            if not blocked[near]:
                blocked[near] = 1
                depth[near] = (depth[cell] + 1) & 0xFFFF
                order.append(near)
    print(-1)


main()
