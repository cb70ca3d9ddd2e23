/* The memory of a Lua state, which can be put back as it once was. Lua keeps nothing outside its
 * blocks, so that undoes whatever a script has done since: to a global, an upvalue, any table, or
 * an iterator that is half way. It costs far less than running the script again. */
#ifndef SCRIPT_HEAP_H
#define SCRIPT_HEAP_H

#include <stddef.h>

/* Starts as zero. */
typedef struct lua_memory {
    size_t bytes; /* that Lua holds */
    struct block *newest;

    /* Of the snapshot. Its blocks stay where they are, even when Lua frees them. */
    struct block *saved;
    char *image; /* their contents, end to end */
    size_t saved_bytes;
} lua_memory;

/* As realloc(), but that a size of 0 always frees. */
void *resize_block(lua_memory *self, void *memory, size_t size);

/* Call it once. Lua must not be running, here or when the snapshot is restored. */
void take_snapshot(lua_memory *self);
void restore_snapshot(lua_memory *self);

#endif
