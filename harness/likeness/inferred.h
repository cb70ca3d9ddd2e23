/* A promise is something in its input on which a program may rely. These are the ones that one grid
 * seems to make, whatever its tiles mean: its rare marks, its border and its shape. A failure on a
 * grid without them might be a false alarm. */
#ifndef LIKENESS_INFERRED_H
#define LIKENESS_INFERRED_H

#include "harness/formats/boards.h"

/* The tiles that a mark may stand on, along one axis. */
typedef struct mark_range {
    enum { ANY_PLACE, FROM_FIRST, FROM_LAST, IN_MIDDLE } kind;
    int32_t offset;
} mark_range;

/* One occurrence of a rare tile, or one gap in the border. With no border, a gap is a corner that
 * is kept open, and two may be the same tile. */
typedef struct rare_mark {
    mb_value tile;
    mark_range across, down;
    bool is_gap;
    bool is_dispensable; /* one letter of many, such as a key, which shrinking may take away */
    bool has_any_count;  /* within a range that a script states */
} rare_mark;

typedef LIST(rare_mark) mark_list;

typedef struct ground_tile {
    mb_value tile;
    uint32_t count;
    uint32_t before; /* the sum of the earlier counts */
} ground_tile;

typedef struct inferred_promises {
    mb_board example;         /* without tiles if the promises are only stated */
    LIST(ground_tile) ground; /* the tiles inside the border that are no marks, commonest first */
    mark_list marks;
    int32_t border; /* its thickness: 0 or 1 */
    mb_value wall;  /* of the border */
    bool is_square, has_odd_sides;
} inferred_promises;

/* The result shares the board. Where the alphabet names marks and walls, it is believed. */
inferred_promises infer_promises(mb_arena *arena, const mb_board *board, const mb_alphabet *tiles);

void add_ground(mb_arena *arena, inferred_promises *like, mb_value tile, uint32_t count);

static inline uint32_t total_ground(const inferred_promises *like)
{
    const size_t kinds = like->ground.count;
    return kinds ? like->ground.items[kinds - 1].before + like->ground.items[kinds - 1].count : 0;
}

bool is_ground(const inferred_promises *like, mb_value tile);

/* Whether it is only for the border or for a mark. */
bool is_reserved(const inferred_promises *like, mb_value tile);

/* Numbers the tiles anew, in the example and in its alphabet, which must name just those. The
 * ground gets the lowest values: in its order, or if it has many numbers, from 0 outwards. */
void number_by_frequency(mb_arena *arena, inferred_promises *like, mb_alphabet *tiles);

/* In words: "a border", "the place of 'S'". */
strings traits_of_grid(mb_arena *arena, const mb_alphabet *tiles, const inferred_promises *like);

#endif
