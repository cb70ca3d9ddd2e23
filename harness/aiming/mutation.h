/* Random changes to a maze, of the kinds by which the puzzle's random mazes differ. */
#ifndef MUTATION_H
#define MUTATION_H

#include "harness/check/experiment.h"

enum { MOST_KINDS_OF_TILE = 16 };

typedef struct kind_of_tile {
    mb_value tile;
    size_t fewest, most; /* in one maze that has any */
} kind_of_tile;

/* What has been seen to vary among some mazes of one size. A zeroed one has seen none. */
typedef struct variety {
    mb_board first;
    bool *varies; /* for each tile */
    bool ends_vary;
    kind_of_tile kinds[MOST_KINDS_OF_TILE];
    size_t kind_count;
} variety;

void note_variety(mb_arena *arena, variety *seen, const mb_board *maze);

/* A tile that is always scarce, such as a key, or that comes in a fixed number, may do so by rule.
 * This tells whether the two mazes have as many of each such tile. */
bool keeps_counted_tiles(const variety *seen, const mb_board *one, const mb_board *other);

/* A changed copy, which may break a promise; or one without tiles. A coarse change is to a whole
 * box of tiles, for where a small gain could not be measured. */
mb_board mutated(mb_arena *arena, const experiment *test, const variety *seen, mb_board maze,
                 bool is_coarse, mb_random *random);

#endif
