/* The formats of text. lines.c has those with a row on each line, perhaps after a line with the
 * size. code.c has grids in the text of a program, where all that surrounds one is its style.
 * Both leave that to surroundings.c. */
#ifndef FORMATS_READERS_H
#define FORMATS_READERS_H

#include "harness/formats/sheet.h"

/* Fills a blank sheet from its text. If the text is not in this reader's format at all, it fails
 * with no error, and leaves the sheet's `format` NULL. */
typedef bool text_reader(sheet *grid, mb_error *error);

/* Only rows of the rules' own tiles, with one S and one E. Since their tiles are known, more can
 * be told from them and skipped. */
text_reader read_plain_lines;

/* Where any tile will do: equally wide lines with no comment, and perhaps blank ones at either end.
 * Each character is a tile, unless a space, a comma or a tab stands in every second place. */
text_reader read_rectangle;

/* Any rows: characters side by side, or words between separators. It takes every text. */
text_reader read_lines;

/* The same, for a part of the text. The style's head and tail are not what surrounds that. */
bool read_lines_in(sheet *grid, mb_span part, mb_error *error);

/* Rows in brackets of one kind, as JSON, Python, NumPy, JavaScript, Lua, Java and C write them. */
text_reader read_matrix;

/* One string of many lines. */
text_reader read_literal;

/* Strings on one line each, in a list or joined by +, in which \n also ends a row. */
text_reader read_strings;

#endif
