/* A row on each line, perhaps after a line with the size. A row is characters side by side, or else
 * words between separators, as in CSV. */
#ifndef FORMATS_LINES_H
#define FORMATS_LINES_H

#include "harness/formats/sheet.h"

/* Only rows of the rules' own tiles, with one S and one E. Since their tiles are known, more can
 * be told from them and skipped. */
text_reader read_plain_lines;

/* Where any tile will do: lines that are all as wide, but for blank ones at either end. Each
 * character is a tile, unless a space, a comma or a tab stands in every second place. */
text_reader read_rectangle;

/* Any rows. It takes every text for its format. */
text_reader read_lines;

/* The same, for a part of the text. The style's head and tail are not what surrounds that. */
bool read_lines_in(sheet *grid, mb_span part, mb_error *error);

#endif
