/* A maze's grid as the text of a JSON value. */
#ifndef RUNNER_GRIDS_H
#define RUNNER_GRIDS_H

#include "harness/input/batch.h"

/* The style gives the spelling of the tiles, and says whether the ends are marked. */
typedef const char *grid_writer(mb_arena *arena, const file_style *style, const mb_maze *maze);

grid_writer grid_as_text;   /* one string, with no newline at its end */
grid_writer grid_as_lines;  /* a string for each line of that */
grid_writer grid_as_rows;   /* a string for each row */
grid_writer grid_as_chars;  /* for each row, a string for each tile */
grid_writer grid_as_matrix; /* for each row, a number for each tile: unless told, 1 for a wall */

static inline bool has_numeric_tiles(const mb_ruleset *rules)
{
    const mb_alphabet *own = puzzle_of(rules)->tiles;
    return own ? mb_is_numeric(own) : rules->has_weights;
}

const char *setting_as_json(mb_arena *arena, const mb_setting *setting);

#endif
