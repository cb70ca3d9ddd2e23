/* What the forms of puzzle share where an input is a text: see mb_board. */
#ifndef PUZZLE_TEXTS_H
#define PUZZLE_TEXTS_H

#include "harness/puzzle/puzzle.h"

/* With LF line ends, and no BOM or blank lines at its end. */
bool plain_text(mb_arena *arena, mb_span file, text *plain, mb_error *error);

/* The puzzle's `write`. */
mb_span write_text(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
                   const mb_board *board);

/* Whether the input is a grid or holds one, so that its tiles and its size can be edited. */
bool holds_grid(const mb_ruleset *rules, const mb_board *board);

size_t lines_in(const char *input);

/* "15x9"; or of a text, "1,025 lines (5,816 bytes)". */
const char *size_in_words(mb_arena *arena, const mb_board *board);

#endif
