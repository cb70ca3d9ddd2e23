/* A growing array of 32-bit items. Start one as `mb_stack stack = {.arena = arena}`. */
#ifndef MB_STACK_H
#define MB_STACK_H

#include <stdint.h>

#include "maze/base/arena.h"

typedef struct mb_stack {
    mb_arena *arena;
    uint32_t *items;
    size_t size, capacity;
} mb_stack;

/* Without memory the item is dropped and the arena is left exhausted. */
static inline void mb_push(mb_stack *stack, uint32_t item)
{
    if (stack->size == stack->capacity) {
        uint32_t *larger = mb_grow(stack->arena, stack->items, &stack->capacity, sizeof *larger);
        if (!larger)
            return;
        stack->items = larger;
    }
    stack->items[stack->size++] = item;
}

static inline uint32_t mb_pop(mb_stack *stack)
{
    return stack->items[--stack->size];
}

static inline void mb_reverse(mb_stack *stack)
{
    for (size_t i = 0; i < stack->size / 2; i++) {
        const uint32_t item = stack->items[i];
        stack->items[i] = stack->items[stack->size - 1 - i];
        stack->items[stack->size - 1 - i] = item;
    }
}

#endif
