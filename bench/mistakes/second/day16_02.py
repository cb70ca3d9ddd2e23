"""rules: reindeer
mistakes: flawed-mark-on-push
A tile and heading is flagged when it goes into a bucket, and a turn is joined with a step."""

import sys
from collections import defaultdict

data = sys.stdin.read().split()
W = len(data[0])
area = "".join(data)
JUMP = {"^": -W, "v": W, "<": -1, ">": 1}
CHOICES = {"^": "<^>", "v": ">v<", "<": "v<^", ">": "^>v"}


def part1() -> int | None:
    buckets = defaultdict(list)
    buckets[0].append((area.find("S"), ">"))
    flagged = {arrow: [False] * len(area) for arrow in JUMP}
    while buckets:
        now = min(buckets)
        for i, arrow in buckets.pop(now):
            if area[i] == "E":
                return now
            for choice in CHOICES[arrow]:
                j = i + JUMP[choice]
                if area[j] == "#" or flagged[choice][j]:
                    continue
                flagged[choice][j] = True
                buckets[now + (1 if choice == arrow else 1001)].append((j, choice))
    return None


print(part1())
