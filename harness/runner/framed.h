/* A runner for a solver that takes mazes of one size only. It sets each smaller maze in the top
 * right corner of a frame of wall, and gives the answer as if to the small maze. */
#ifndef FRAMED_H
#define FRAMED_H

#include "harness/runner/runner.h"

typedef struct frame {
    extent size;
    /* If not NULL, S is where this promise has it, and a corridor leads from there into the maze:
     * up or down, and then along the row of the maze's own S, heading east. */
    const mb_promise *ends;
} frame;

/* The first that places the ends, of this many or up to a NULL; or NULL. */
const mb_promise *promise_on_ends_among(const mb_promise *const *promises, size_t most);

/* The maze as the solver gets it. One that does not fit is left as it is. */
mb_board put_in_frame(mb_arena *arena, mb_board maze, frame around);

/* `inner` stays the caller's, and must outlive this. */
runner *open_framed(runner *inner, frame around);

#endif
