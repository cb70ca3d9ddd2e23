/* How an input that is a text seems to be laid out, whatever it means: in passages, such as a line
 * of numbers, a grid and a list, and with numbers that state the size of a later passage. */
#ifndef LIKENESS_TEXT_LAYOUT_H
#define LIKENESS_TEXT_LAYOUT_H

#include "harness/support/text.h"
#include "harness/support/units.h"

typedef struct text_number {
    mb_span spelling; /* within its line */
    int64_t value;    /* which is written in its place, and so may be changed */
} text_number;

typedef LIST(text_number) text_number_list;

typedef struct text_line {
    mb_span whole;
    text_number_list numbers;
} text_line;

typedef LIST(text_line) line_list;

/* They point into the input. Digits with a leading 0, or more than 15, are no number. */
line_list lines_of(mb_arena *arena, const char *input);

/* Whether its numbers make two pairs or more, with none left over. */
bool has_several_points(const text_line *line);

const char *text_of_lines(mb_arena *arena, line_list lines);

/* The input, with new values for some of its numbers. Those must be in its order. */
const char *with_values(mb_arena *arena, const char *input, text_number_list changed);

typedef enum passage_kind {
    FIXED_LINE,  /* blank, or a title */
    NUMBER_LINE, /* unlike the next */
    MIXED_LINES, /* with numbers, of several kinds in no order */
    RECORDS,     /* lines with numbers, all alike */
    WORDS,       /* lines with neither numbers nor spaces, such as moves */
    CHARACTER_GRID,
    NUMBER_GRID
} passage_kind;

typedef struct passage {
    passage_kind kind;
    line_list lines;
} passage;

/* Each is the index of a passage, or of a number in its line. */
typedef struct stated_size {
    size_t in, place, of;
    bool is_width; /* in characters or numbers; or else it counts lines */
} stated_size;

typedef struct text_layout {
    LIST(passage) passages; /* at most one is a grid */
    size_t grid;            /* which that is, from 1; or 0 */
    LIST(stated_size) sizes;
} text_layout;

/* Rows of digits or numbers may be a grid or a list. If the caller knows the size that a grid would
 * have, that decides; otherwise it gives zero. */
text_layout find_layout(mb_arena *arena, const char *input, extent grid_size);

/* Divides another input into the same passages. False if it has not just those. Its grid ends after
 * `rows`, unless that is 0. */
bool follow_layout(mb_arena *arena, const text_layout *model, const char *input, size_t rows,
                   text_layout *found);

/* Corrects the numbers that state sizes, in the layout itself, and then writes it. */
const char *write_layout(mb_arena *arena, const text_layout *layout);

/* Whether it is a list, a number or a word, or has such data beside a grid. Where a reader of grids
 * takes it too, that must be plain: a title, a size or code round a grid is no data. */
bool is_more_than_grid(mb_arena *arena, const char *input, bool reads_as_grid);

size_t count_lines(const text_layout *layout);
extent size_of_passage(const passage *one);

/* The number that states this size. */
text_number *statement_of(const text_layout *layout, stated_size size);

/* Whether the number at this place in the passage states a size. */
bool states_size(const text_layout *layout, const passage *in, size_t place);

/* Or NULL. */
static inline passage *grid_in(const text_layout *layout)
{
    return layout->grid > 0 ? &layout->passages.items[layout->grid - 1] : NULL;
}

#endif
