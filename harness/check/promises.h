/* What the real puzzle's inputs have in common. A program may rely on any of it. */
#ifndef PROMISES_H
#define PROMISES_H

#include "harness/input/batch.h"

typedef enum promise {
    SOLVABLE = 1,
    SQUARE = 2,
    ODD_SIDES = 4,
    WALLED = 8,
    POSTS = 16, /* every tile at even x and even y is wall */
    NODES = 32, /* every tile at odd x and odd y is open */
    CORNERS = 64
} promise;

/* Those that a puzzle under these rules makes. */
uint32_t promises_made(const mb_rules *rules);

/* Those of them that this proved query keeps. */
uint32_t promises_kept(const query *asked);

/* What is so when these are broken: "is not square, has no path". */
const char *broken_promises_text(mb_arena *arena, uint32_t broken);

#endif
