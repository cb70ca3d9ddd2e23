/* A pathfinder holds a grid that may change, and finds paths on it. It is all that a game needs,
 * and takes only ints, strings and pointers, so that other languages can call it.
 *
 * A function that returns an int gives -1 on failure, and mb_pathfinder_error() says why. The grid,
 * the settings and the solver are then as they were. Nothing that the caller passes is kept. A
 * pathfinder serves one thread at a time. */
#ifndef MB_PATHFINDER_H
#define MB_PATHFINDER_H

#include "maze/base/error.h"

typedef struct mb_pathfinder mb_pathfinder;

/* It has no grid yet. NULL without memory, which the other functions take as a failure. */
MB_API mb_pathfinder *mb_pathfinder_create(void);
MB_API void mb_pathfinder_free(mb_pathfinder *finder);

/* Why the last call to fail did so; "" if none has. The text belongs to the pathfinder. */
MB_API const char *mb_pathfinder_error(const mb_pathfinder *finder);

/* Takes a new grid of `width * height` tiles, row by row, under built-in rules with their usual
 * settings. A tile is an mb_tile that the rules have, or under "weighted" a weight up to 65535.
 * Either way 0 is wall and 1 is floor. */
MB_API int mb_pathfinder_load(mb_pathfinder *finder, const char *rules, int width, int height,
                              const int *tiles);

/* Changes a setting of the rules, as `--set KEY=VALUE` does. */
MB_API int mb_pathfinder_set(mb_pathfinder *finder, const char *key, const char *value);

/* Chooses a built-in solver that is not flawed, in place of "fast". If it does not work under the
 * rules, mb_pathfinder_find() fails. */
MB_API int mb_pathfinder_use(mb_pathfinder *finder, const char *solver);

/* Makes a search fail that needs more than this. 0, as at first, is no limit. Preparing and proving
 * are not limited. */
MB_API int mb_pathfinder_limit(mb_pathfinder *finder, int milliseconds, int mebibytes);

/* (0, 0) is top left. A change takes constant time. After any number of them, the next search first
 * passes once over the weights, if there are any, and a solver that prepares does so again. */
MB_API int mb_pathfinder_tile(mb_pathfinder *finder, int x, int y);
MB_API int mb_pathfinder_set_tile(mb_pathfinder *finder, int x, int y, int tile);

/* The number of points on the path, with both its ends; 0 if there is none, as when an end is in a
 * wall. Each move adds a point: on ice, the one where the slide stops. */
MB_API int mb_pathfinder_find(mb_pathfinder *finder, int from_x, int from_y, int to_x, int to_y);

/* The x and the y of each point in turn, or NULL without a path. They belong to the pathfinder, and
 * last until its next search. */
MB_API const int *mb_pathfinder_points(const mb_pathfinder *finder);

/* The cost of that path, or on ice its number of moves. Infinite without a path. */
MB_API double mb_pathfinder_cost(const mb_pathfinder *finder);

/* Asks the referee about the last answer. 1 if it is proved to be a best path, or that there is no
 * path; otherwise 0, with the verdict as the error. Fails if the grid, a setting or the solver has
 * changed since. */
MB_API int mb_pathfinder_prove(mb_pathfinder *finder);

#endif
