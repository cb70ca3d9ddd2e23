/* A plain file is one in the rule set's own tiles, as `gen` writes it. The harness reads all other
 * formats, and turns them into this one for timing. */
#ifndef MB_PLAIN_H
#define MB_PLAIN_H

#include "maze/formats/rows.h"

/* The part of mb_read_text() that is quick: false for all but a tidy file, which is a rectangle of
 * tiles and nothing else. */
bool mb_read_tidy_text(const mb_reader *reader, mb_span file, mb_maze *maze);

/* The trimmed rows of any other file, and the rules: the reader's, or else those that the rows
 * suggest. It warns of nothing, and the rows may still have characters that are no tiles. */
bool mb_find_plain_rows(const mb_reader *reader, mb_lines text, mb_account *account,
                        const mb_rules **rules, mb_error *error);

/* The grid of a plain file, which need not mark its ends. The reader must have rules. */
bool mb_read_plain_grid(const mb_reader *reader, mb_span file, mb_grid *grid, mb_error *error);

/* False for any other file, and without memory. */
bool mb_read_plain_weights(mb_span file, mb_arena *arena, mb_grid *grid);

#endif
