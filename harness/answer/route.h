/* Where a path goes, and where a search has been. */
#ifndef ROUTE_H
#define ROUTE_H

#include "harness/support/memory.h"
#include "maze/ruleset.h"

/* The tiles at which a path rests, the start first. It ends where the path stops being legal. */
typedef LIST(mb_point) route;

route route_of(mb_arena *arena, const mb_maze *maze, mb_path path);

/* A link is a state that a script's graph has only to join others: see maze/graph.h. */
bool is_on_link(const mb_maze *maze, mb_pose pose);

/* Those that are legal, and the puzzle's own: not the ones that lead through links. */
size_t count_moves(const mb_maze *maze, mb_path path);

/* A best route, which keeps to `like` for as long as any does. Empty if there is none. */
route best_route(mb_arena *arena, const mb_maze *maze, const mb_proof *proof, mb_path like);

/* The first time that a search expanded a state of some cell. */
typedef struct visit {
    mb_cell cell;
    uint64_t expanded; /* so far, that one included */
} visit;

typedef LIST(visit) trail;

#endif
