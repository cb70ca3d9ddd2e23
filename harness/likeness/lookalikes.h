/* Grids that keep the promises of an example. */
#ifndef LIKENESS_LOOKALIKES_H
#define LIKENESS_LOOKALIKES_H

#include "harness/likeness/inferred.h"

/* One whose inside is about this size, and has room for the marks. */
mb_maze_shape shape_round(const inferred_promises *like, int32_t width, int32_t height);

/* Most are small, and the last of each so many is as large as the example. */
enum { FULL_SIZE_EVERY = 24 };
mb_maze_shape shape_like(const inferred_promises *like, uint64_t index, mb_random *random);

/* Fills the board with tiles that are no marks: a piece of the example, or independent draws. */
void draw_ground_like(const inferred_promises *like, const mb_board *board, mb_random *random);

/* Each is false if the board has no room for the border and the marks. */

bool draw_like(mb_arena *arena, const inferred_promises *like, const mb_board *board,
               mb_random *random);

/* Adds them to a board that has only ground. */
bool finish_like(mb_arena *arena, const inferred_promises *like, const mb_board *board,
                 mb_random *random);

/* Restores them after an edit, but for the dispensable marks. */
bool mend_like(mb_arena *arena, const inferred_promises *like, const mb_board *before,
               const mb_board *edited);

#endif
