/* The form of a puzzle whose rules are unknown. A second program is its judge, and one of the
 * user's files shows what its inputs are like. */
#ifndef PUZZLE_AGAINST_H
#define PUZZLE_AGAINST_H

#include "harness/puzzle/puzzle.h"

enum { MOST_TILES_AGAINST = 1 << 22 };

/* The puzzle starts no process, so its caller provides the judge. */
typedef struct judge {
    const char *command;
    bool (*ask)(void *context, struct batch *work, mb_error *error);
    void *context;
} judge;

/* These rules can only read a file. Each file that they read gets rules of its own, with its tiles,
 * its style and its promises. All are in the arena. */
const mb_ruleset *open_against(mb_arena *arena, judge second);

#endif
