/* The promises that one text seems to make, whatever it means, and random texts that keep them.
 * Its grid, if it has one, is left to lookalikes.h. */
#ifndef LIKENESS_TEXT_PATTERN_H
#define LIKENESS_TEXT_PATTERN_H

#include "harness/formats/reading.h"
#include "harness/likeness/inferred.h"
#include "harness/likeness/text_layout.h"

typedef struct text_pattern {
    text_layout layout;
    struct passage_traits *traits; /* for each passage */
    grid_file grid;                /* its board has no tiles if the text has no grid */
    inferred_promises like;        /* of that board */
} text_pattern;

static inline bool has_grid(const text_pattern *like)
{
    return like->grid.board.tiles != NULL;
}

/* The layout and its text must last as long as the pattern. */
text_pattern *learn_text(mb_arena *arena, text_layout layout);

/* A copy that keeps little but the layout. Its numbers may have either sign. */
const text_pattern *widen_text(mb_arena *arena, const text_pattern *like);

/* A board as the pattern's grid is written. */
const char *rows_like(mb_arena *arena, const text_pattern *like, const mb_alphabet *tiles,
                      const mb_board *board);

/* How many lines a random text should have, if it has no grid. */
size_t draw_line_count(const text_pattern *like, mb_random *random);

/* `rows` take the place of its grid; without one, it has about so many lines. NULL if the numbers
 * found no room. */
const char *draw_text(mb_arena *arena, const text_pattern *like, const char *rows, size_t lines,
                      mb_random *random);

/* Of another text that follows its layout. */
bool keeps_traits(mb_arena *arena, const text_pattern *like, const text_layout *other);

/* In words: "the range of each number", "no line twice". */
strings traits_of_text(mb_arena *arena, const text_pattern *like);

#endif
