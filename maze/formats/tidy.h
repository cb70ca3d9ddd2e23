/* The quick way through a tidy text maze: a rectangle of tiles with LF or CRLF and nothing else. */
#ifndef MB_TIDY_H
#define MB_TIDY_H

#include "maze/formats/read.h"

/* Fills the maze's grid, rules, start and goal; an end that is not marked is 0. False for any other
 * file, and without memory: the careful reader then finds the maze or the fault. */
bool mb_read_tidy(const mb_reader *reader, mb_span file, mb_maze *maze);

#endif
