#include "harness/script/heap.h"

#include <stdlib.h>

#include "harness/support/text.h"

typedef struct block {
    struct block *older;
    struct block **holder; /* the pointer to it in its list; or NULL if it is in the snapshot */
    size_t size;
    max_align_t content[];
} block;

static void link_block(lua_memory *self, block *added)
{
    added->older = self->newest;
    added->holder = &self->newest;
    if (added->older)
        added->older->holder = &added->older;
    self->newest = added;
    self->bytes += added->size;
}

static void release(lua_memory *self, block *old)
{
    self->bytes -= old->size;
    if (!old->holder)
        return;
    *old->holder = old->older;
    if (old->older)
        old->older->holder = old->holder;
    free(old);
}

void *resize_block(lua_memory *self, void *memory, size_t size)
{
    block *old = memory ? (void *)((char *)memory - offsetof(block, content)) : NULL;
    block *made = size > 0 ? malloc(sizeof *made + size) : NULL;
    if (made) {
        made->size = size;
        link_block(self, made);
        if (old)
            memcpy(made->content, old->content, MB_MIN(size, old->size));
    }
    if (old && (made || size == 0))
        release(self, old);
    return made ? made->content : NULL;
}

void take_snapshot(lua_memory *self)
{
    *self = (lua_memory){self->bytes, NULL, self->newest, must(malloc(self->bytes)), self->bytes};
    char *copy = self->image;
    for (block *each = self->saved; each; copy += each->size, each = each->older) {
        each->holder = NULL;
        memcpy(copy, each->content, each->size);
    }
}

void restore_snapshot(lua_memory *self)
{
    while (self->newest) {
        block *gone = self->newest;
        self->newest = gone->older;
        free(gone);
    }
    const char *copy = self->image;
    for (block *each = self->saved; each; copy += each->size, each = each->older)
        memcpy(each->content, copy, each->size);
    self->bytes = self->saved_bytes;
}
