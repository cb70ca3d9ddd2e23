/* The harness takes its memory from arenas, and does not go on without it. */
#ifndef MEMORY_H
#define MEMORY_H

#include "maze/base/arena.h"
#include "maze/base/bits.h"

/* The handler must not return. Until one is set, running out of memory aborts. */
void on_out_of_memory(void (*handler)(void));

/* Returns its argument, or calls the handler if that is NULL. */
void *must(void *memory) __attribute__((returns_nonnull));

/* The same, for the result of a call that can fail only for want of memory. */
static inline void must_succeed(bool ok)
{
    must(ok ? &ok : NULL);
}

/* Declares an arena that is freed when its block is left. */
#define SCRATCH_ARENA(name) __attribute__((cleanup(mb_arena_free))) mb_arena name = {0}

/* Zeroed items. */
#define NEW(arena, type, count) ((type *)must(mb_allocate_zeroed(arena, count, sizeof(type))))

void *duplicate(mb_arena *arena, const void *bytes, size_t length);

/* A growing array. A zeroed one is empty. Its items move when it grows. */
#define LIST(type)              \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

#define PUSH(arena, list, ...)                                                        \
    do {                                                                              \
        (list).items = with_room(arena, (list).items, (list).count, &(list).capacity, \
                                 sizeof(__typeof__(*(list).items)));                  \
        (list).items[(list).count] = __VA_ARGS__;                                     \
        (list).count++;                                                               \
    } while (0)

/* Declares `item` as a pointer to each item of the list in turn. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is a name that is declared */
#define EACH(item, list)                                   \
    for (__typeof__((list).items + 0) item = (list).items; \
         (list).count > 0 && item < (list).items + (list).count; item++)
/* NOLINTEND(bugprone-macro-parentheses) */

#define APPEND(arena, list, more) \
    EACH (appended, more)         \
    PUSH(arena, list, *appended)

/* Removes the items for which the condition on `item` fails. */
#define KEEP_IF(item, list, condition)          \
    do {                                        \
        size_t kept = 0;                        \
        EACH (item, list)                       \
            if (condition)                      \
                (list).items[kept++] = *(item); \
        (list).count = kept;                    \
    } while (0)

/* Call it before each PUSH, and a list keeps at least this many of its first and its last items,
 * in three times the room. Tells whether it has dropped any. */
#define KEEP_ENDS(list, kept) keep_ends((list).items, &(list).count, sizeof *(list).items, kept)
bool keep_ends(void *items, size_t *count, size_t size, size_t kept);

#define SORT(list, order) \
    sort_items((list).items, (list).count, sizeof(__typeof__(*(list).items)), order)
void sort_items(void *items, size_t count, size_t size, int (*order)(const void *, const void *));

static inline void *with_room(mb_arena *arena, void *items, size_t count, size_t *capacity,
                              size_t size)
{
    return must(count < *capacity ? items : mb_grow(arena, items, capacity, size));
}

typedef LIST(const char *) strings;

#endif
