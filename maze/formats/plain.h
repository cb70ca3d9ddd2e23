/* A plain file is one in the rule set's own tiles, as `gen` writes it. The harness reads all other
 * formats, and turns them into this one for timing. */
#ifndef MB_PLAIN_H
#define MB_PLAIN_H

#include "maze/formats/read.h"

/* The grid of a plain file, which need not mark its ends. The reader must have rules. */
bool mb_read_plain_grid(const mb_reader *reader, mb_span file, mb_grid *grid, mb_error *error);

/* False for any other file, and without memory. */
bool mb_read_plain_weights(mb_span file, mb_arena *arena, mb_grid *grid);

#endif
