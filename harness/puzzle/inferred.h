/* The promises that one grid seems to make, though its tiles mean nothing to us: its rare marks,
 * its border and its shape. A failure on a grid without them might be a false alarm. */
#ifndef PUZZLE_INFERRED_H
#define PUZZLE_INFERRED_H

#include "harness/puzzle/boards.h"

/* The tiles that a mark may stand on, along one axis. */
typedef struct mark_range {
    enum { ANY_PLACE, FROM_FIRST, FROM_LAST, IN_MIDDLE } kind;
    int32_t offset;
} mark_range;

/* One occurrence of a rare tile, or one gap in the border. */
typedef struct rare_mark {
    mb_weight tile;
    mark_range across, down;
    bool is_gap;
    bool is_dispensable; /* one letter of many, such as a key, which shrinking may take away */
} rare_mark;

typedef struct inferred_promises {
    mb_board example;
    /* The ground is the tiles inside the border that are no marks. They have the lowest values,
     * the commonest first, and this is how often each occurs. */
    LIST(uint32_t) ground;
    LIST(rare_mark) marks;
    int32_t border; /* its thickness: 0 or 1 */
    mb_weight wall; /* of the border */
    bool is_square, has_odd_sides;
} inferred_promises;

/* Numbers the tiles anew, both on the board and in its alphabet, which must have names. */
inferred_promises infer_promises(mb_arena *arena, const mb_board *board, mb_alphabet *tiles);

#endif
