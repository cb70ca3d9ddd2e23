/* A hash table from names to their places in some list. A zeroed one is empty. */
#ifndef NAME_INDEX_H
#define NAME_INDEX_H

#include "harness/support/text.h"

typedef struct name_index {
    struct name_slot *slots;
    size_t count, capacity;
} name_index;

#define NO_PLACE SIZE_MAX

size_t find_name(const name_index *index, const char *name); /* or NO_PLACE */

/* The name's place. A new name gets the next one, from 0 on, and must last as long as the index. */
size_t place_name(mb_arena *arena, name_index *index, const char *name);

/* Places the name, and tells whether it is new. */
bool add_name(mb_arena *arena, name_index *index, const char *name);

/* Places and returns the name or, if that is taken, the first free one of NAME`before`2`after`,
 * NAME`before`3`after` and so on. */
const char *add_unique_name(mb_arena *arena, name_index *index, const char *name,
                            const char *before, const char *after);

#endif
