/* A file can be read without a fault and still not be the question that its owner has in mind. */
#ifndef INPUT_WARNINGS_H
#define INPUT_WARNINGS_H

#include "harness/input/batch.h"

/* Gives the query its other reading, which these flags choose, and notes the answer to that. */
void tell_other_reading(mb_arena *arena, const char *name, query *asked, const query *other,
                        const char *flags, doubt had);

/* Warns of a blocked end, a setting that the rules lack, and spaces that may not be ice. */
void warn_of_other_readings(mb_arena *arena, const char *name, query *asked,
                            const input_options *how);

/* Warns of an end on a blocked tile. */
void warn_of_blocked_ends(const char *name, const mb_maze *maze);

#endif
