#include "harness/support/name_index.h"

enum { FIRST_CAPACITY = 16 };

typedef struct name_slot {
    const char *name; /* NULL while it is free */
    size_t place;
    size_t copies; /* that add_unique_name() has numbered */
} name_slot;

/* The slot that has the name, or else the free one where it belongs. */
static name_slot *slot_for(const name_index *index, const char *name)
{
    size_t at = hash_bytes(HASH_START, name, strlen(name)) % index->capacity;
    while (index->slots[at].name && !equal(index->slots[at].name, name))
        at = (at + 1) % index->capacity;
    return &index->slots[at];
}

static void grow(mb_arena *arena, name_index *index)
{
    const name_index old = *index;
    index->capacity = MB_MAX(2 * old.capacity, FIRST_CAPACITY);
    index->slots = NEW(arena, name_slot, index->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].name)
            *slot_for(index, old.slots[i].name) = old.slots[i];
}

size_t find_name(const name_index *index, const char *name)
{
    const name_slot *slot = index->capacity > 0 ? slot_for(index, name) : NULL;
    return slot && slot->name ? slot->place : NO_PLACE;
}

size_t place_name(mb_arena *arena, name_index *index, const char *name)
{
    if (index->count >= index->capacity / 2)
        grow(arena, index);
    name_slot *slot = slot_for(index, name);
    if (!slot->name)
        *slot = (name_slot){name, index->count++};
    return slot->place;
}

bool add_name(mb_arena *arena, name_index *index, const char *name)
{
    const size_t next = index->count;
    return place_name(arena, index, name) == next;
}

const char *add_unique_name(mb_arena *arena, name_index *index, const char *name,
                            const char *before, const char *after)
{
    const char *unique = name;
    while (!add_name(arena, index, unique))
        unique =
            format(arena, "%s%s%zu%s", name, before, 1 + ++slot_for(index, name)->copies, after);
    return unique;
}
