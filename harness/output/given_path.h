/* A text that is nothing but a path, as a user gives one: moves, or the points visited. */
#ifndef GIVEN_PATH_H
#define GIVEN_PATH_H

#include "harness/output/walk.h"

typedef struct given_path {
    mb_path path;
    point_reading reading; /* all false for moves */
} given_path;

/* Fails at the first word or digit that spells no move. The moves need not be legal. */
bool parse_moves(mb_arena *arena, const char *spelled, const mb_maze *maze, mb_path *path,
                 mb_error *error);

/* Points are read in the likeliest way that reaches the goal, or else in the one that gets
 * furthest. */
bool parse_path(mb_arena *arena, const char *spelled, const mb_maze *maze, given_path *parsed,
                mb_error *error);

#endif
