/* Each file here is a libFuzzer target for one parser. scripts/fuzz builds and runs them. */
#ifndef FUZZ_H
#define FUZZ_H

#include <stdlib.h>

#include "harness/support/console.h"

static void try_input(mb_arena *arena, mb_span input);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* NOLINTNEXTLINE(misc-definitions-in-headers): each target is a program of its own */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    mb_arena arena = {0};
    mute_notes(true);
    try_input(&arena, (mb_span){(const char *)bytes, length});
    mb_arena_free(&arena);
    return 0;
}

static inline void require(bool holds)
{
    if (!holds)
        abort();
}

#endif
