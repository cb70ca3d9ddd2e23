"""Finds a path, shuts a door on it, and finds another: python3 door.py build/libmazebench.so"""

import sys
from ctypes import CDLL, POINTER, c_char_p, c_double, c_int, c_void_p

mb = CDLL(sys.argv[1])
mb.mb_pathfinder_create.restype, mb.mb_pathfinder_error.restype = c_void_p, c_char_p
mb.mb_pathfinder_points.restype, mb.mb_pathfinder_cost.restype = POINTER(c_int), c_double

tiles = (c_int * 9)(1, 1, 1, 1, 9, 1, 1, 2, 1)  # 3x3 weights, row by row; 0 is wall
finder = c_void_p(mb.mb_pathfinder_create())
if mb.mb_pathfinder_load(finder, b"weighted", 3, 3, tiles) < 0:
    sys.exit(mb.mb_pathfinder_error(finder).decode())
for door in 1, 0:
    mb.mb_pathfinder_set_tile(finder, 1, 0, door)
    count = mb.mb_pathfinder_find(finder, 0, 0, 2, 2)
    xy = mb.mb_pathfinder_points(finder)
    points = [(xy[2 * i], xy[2 * i + 1]) for i in range(count)]
    print(points, "costs", mb.mb_pathfinder_cost(finder))
mb.mb_pathfinder_free(finder)
