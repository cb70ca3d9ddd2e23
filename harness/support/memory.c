#include "harness/support/memory.h"

#include <stdlib.h>
#include <string.h>

static void (*out_of_memory)(void) = abort;

void on_out_of_memory(void (*handler)(void))
{
    out_of_memory = handler;
}

void *must(void *memory)
{
    if (memory)
        return memory;
    out_of_memory();
    abort();
}

bool keep_ends(void *items, size_t *count, size_t size, size_t kept)
{
    if (*count < 3 * kept)
        return false;
    *count = 2 * kept;
    memcpy((char *)items + kept * size, (char *)items + *count * size, kept * size);
    return true;
}

/* An empty list has no items, and qsort() takes no NULL. */
void sort_items(void *items, size_t count, size_t size, int (*order)(const void *, const void *))
{
    if (count > 0)
        qsort(items, count, size, order);
}

void *duplicate(mb_arena *arena, const void *bytes, size_t length)
{
    void *copy = must(mb_allocate(arena, length, 1));
    return length > 0 ? memcpy(copy, bytes, length) : copy;
}
