/* A file can be read without a fault and still not be the question that its owner has in mind. */
#ifndef DOUBTS_H
#define DOUBTS_H

#include "harness/input/batch.h"

/* Notes each such doubt on standard error, and sets the query's `other_reading`. */
void voice_doubts(mb_arena *arena, const char *name, query *asked, const input_options *how);

/* Warns of an end on a blocked tile. */
void warn_of_blocked_ends(const char *name, const mb_maze *maze);

#endif
