/* Counting the tiles that lie on any best path, from a search's labels. */
#ifndef MB_TILES_H
#define MB_TILES_H

#include "solvers/search.h"
#include "solvers/stack.h"

/* The number of cells with a state from which tight edges lead to one of `ends`. An edge is tight
 * when it gives its head exactly its label. */
uint64_t mb_count_tiles(mb_search *search, mb_stack ends);

#endif
