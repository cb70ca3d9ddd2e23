/* A grid's habits are what a program may rely on, as far as one file can show it: its rare marks,
 * its border and its shape. A disagreement on a grid without them would be a false alarm. */
#ifndef AGAINST_HABITS_H
#define AGAINST_HABITS_H

#include "harness/against/grid.h"

/* The tiles that a mark may stand on, along one axis. */
typedef struct mark_range {
    enum { ANY_PLACE, FROM_FIRST, FROM_LAST, IN_MIDDLE } kind;
    int32_t offset;
} mark_range;

/* One occurrence of a rare character, or one gap in the border. */
typedef struct rare_mark {
    glyph character;
    mark_range across, down;
    bool is_gap;
    bool is_dispensable; /* one letter of many, such as a key, which shrinking may take away */
} rare_mark;

typedef struct glyph_count {
    glyph character;
    size_t count;
} glyph_count;

typedef struct grid_habits {
    char_grid model;
    LIST(glyph_count) ground; /* the other characters inside the border, commonest first */
    LIST(rare_mark) marks;
    int32_t border; /* its thickness: 0 or 1 */
    glyph wall;     /* of the border */
    bool is_square, has_odd_sides;
} grid_habits;

grid_habits habits_of(mb_arena *arena, const char_grid *sample);

/* Whether it is the character of a mark, and so occurs nowhere else. */
bool is_mark(const grid_habits *habits, glyph character);

/* Paints the border, and gives the grid each mark once, in its range. A mark stays as near as it
 * can to where the grid has it, or else to its item in `fallbacks`. False if there is no room. */
bool impose_habits(mb_arena *arena, const grid_habits *habits, char_grid *grid,
                   const mb_point *fallbacks);

#endif
