/* The index of `fast-indexed`: what it prepares for a map, which takes long enough to be worth
 * watching and saving. */
#ifndef MB_INDEX_H
#define MB_INDEX_H

#include "maze/formats/read.h"
#include "solvers/solver.h"

MB_API bool mb_solver_has_index(const mb_solver *solver);

/* Is told now and then how far a stage of a built-in solver's preparation has come. */
typedef void mb_watcher(const char *stage, uint64_t done, uint64_t total);
MB_API void mb_watch_preparation(mb_workspace *workspace, mb_watcher *watcher);

/* The index of a prepared workspace, as the content of a file. Its bytes are NULL without memory,
 * or if the solver has no index. */
MB_API mb_span mb_save_index(const mb_workspace *workspace, mb_arena *arena);

/* Takes the place of mb_prepare(). Refuses an index that is damaged, or that is for another map,
 * another version of the format or another byte order.
 *
 * Loading is safe on any bytes. But only a checksum vouches for the tables inside, and queries
 * trust them: a file that was forged to pass it can make mb_solve() answer wrongly, hang or corrupt
 * memory. Load only indexes that you trust. */
MB_API bool mb_load_index(mb_workspace *workspace, const mb_maze *maze, mb_span saved,
                          mb_error *error);

#endif
