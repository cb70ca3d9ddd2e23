/* Writes a board in a file's style. The bytes are followed by a NUL, unless they are an image. */
#ifndef FORMATS_WRITE_H
#define FORMATS_WRITE_H

#include "harness/formats/style.h"

/* Under built-in rules. An end is marked only if it is on plain floor, and the goal only if it is
 * not the start. */
mb_span write_board(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
                    const mb_board *board);

/* The style must be one of text. A plain one has characters side by side, and commas between
 * numbers or names. The settings may be NULL if the style has no slot for one. */
mb_span write_in_alphabet(mb_arena *arena, const file_style *style, const mb_alphabet *tiles,
                          const mb_setting *settings, const mb_board *board);

/* A Moving AI map of this size. If that is not the grid's own, each tile is the one that its top
 * left corner falls on. */
void put_map(text *out, const mb_grid *grid, extent size);

#endif
