/* Solvers as people write them, for the small programs that tests put to mazebench. They share no
 * code with it. A check runs a program hundreds of times, and C starts ten times as fast as Python.
 */
#ifndef PUZZLER_H
#define PUZZLER_H

#include <stdio.h>

typedef enum bug {
    NONE,
    FREE_TURNS,
    NO_HEADING,
    NO_UTURN,
    PRUNE_TIES,
    ANY_ARRIVAL,
    SLIDE_OVER_END,
    DISTANCE_FIRST,
    FIRST_ARRIVAL
} bug;

/* The maze, whose rows are all of one width. */
extern char text[];
extern int length, width;

/* Both are -1 if there is no path. */
extern long cost, tiles;

void read_maze(FILE *source);

/* Sets `cost` and `tiles`. */
void solve_reindeer(bug planted);

/* Prints a list of moves as Python would, or None. */
void print_ice_moves(bug planted);

#endif
