/* The stages of the tuned ice solver, and the rink that they share. ice.c tells the story. */
#ifndef MB_FAST_ICE_H
#define MB_FAST_ICE_H

#include "solvers/fast/blocks.h"
#include "solvers/search.h"

typedef struct mb_ice_block {
    uint64_t can_move[4]; /* by direction: the tile and the next one are open */
    uint64_t sent[4];     /* by direction: the tiles on that edge from which a slide has gone on */
    uint64_t inward[4];   /* by direction: the tiles that a slide into the block comes to */
    uint64_t open;
    uint64_t slippery; /* neither rough nor the goal */
    uint64_t reached;  /* some slide has ended here */
    uint64_t fresh;    /* first reached by the last move, and not yet among those */
    uint64_t traced;   /* lies on a path of fewest moves */
} mb_ice_block;

/* Some tiles of one block. */
typedef struct mb_patch {
    uint64_t tiles;
    uint32_t block;
    uint32_t moves; /* in the history: how many it takes to reach them */
} mb_patch;

/* The history lists what each move first reached, in order, on pages that are never copied. */
typedef struct mb_history_page {
    struct mb_history_page *previous;
    size_t count, capacity;
    mb_patch patches[];
} mb_history_page;

typedef struct mb_rink {
    mb_search *search;
    mb_ice_block *blocks;
    mb_block_layout layout;
    uint32_t start, goal; /* places */
    mb_history_page *history;
} mb_rink;

/* Slides everywhere at once, move by move, until the goal is reached. Returns the number of moves,
 * or 0 if it never is or the search must give up. */
uint32_t mb_flood_slides(mb_rink *rink);

/* Finds the least distance among the paths of that many moves, and fills in the result. */
void mb_trace_slides(mb_rink *rink, uint32_t moves);

#endif
