"""A program for tolls.lua. It takes the two ends and the toll, and prints both parts."""

import sys

from search import tolls

start, goal = (tuple(map(int, word.split(","))) for word in sys.argv[1:3])
rows = sys.stdin.read().split()
for part in 1, 2:
    print(f"Part {part}:", tolls(rows, start, goal, int(sys.argv[3]), part == 2))
