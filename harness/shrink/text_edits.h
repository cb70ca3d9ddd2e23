/* Ways to make an input that is a text simpler. Each returns a new board, whose tiles are NULL if
 * the puzzle takes no such input. */
#ifndef TEXT_EDITS_H
#define TEXT_EDITS_H

#include "harness/likeness/text_layout.h"
#include "harness/puzzle/puzzle.h"

/* These point into a board's text, in its order. */
typedef LIST(mb_span) piece_list;

typedef enum piece_kind {
    WHOLE_LINES,
    PARTS_OF_LINES /* each character of a word, and the later numbers of a long line */
} piece_kind;

/* Only whole lines are taken from a grid, which has edits of its own. */
piece_list pieces_of(mb_arena *arena, const mb_ruleset *rules, mb_board maze, piece_kind kind);
text_number_list numbers_of(mb_arena *arena, const mb_ruleset *rules, mb_board maze);

mb_board without_pieces(mb_arena *arena, const mb_ruleset *rules, mb_board maze, piece_list gone);
mb_board with_numbers(mb_arena *arena, const mb_ruleset *rules, mb_board maze,
                      text_number_list changed);

/* Towards 0, and by less at each step: to 0, to 1, by a half, by a quarter, and in the end by 1.
 * After that the number stays as it is. */
int64_t lowered_number(int64_t value, uint32_t step);

#endif
