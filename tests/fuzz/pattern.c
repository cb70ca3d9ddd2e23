#include <ctype.h>
#include <string.h>

#include "harness/output/pattern.h"
#include "tests/fuzz/fuzz.h"

/* The C library takes exponential time on counts, back references, anchors and stacked repeats. */
static bool is_cheap(const char *source)
{
    size_t costly = 0;
    for (const char *at = source; *at; at++) {
        if (*at == '{' || (*at == '\\' && isdigit((unsigned char)at[1])))
            return false;
        costly += strchr("+*?^$\\", *at) != NULL;
    }
    return costly <= 6;
}

/* The first line is a pattern, and the whole input is a program's output. */
static void try_input(mb_arena *arena, mb_span input)
{
    const mb_span output = {copy_span(arena, input), input.length};
    const char *source = copy_span(arena, (mb_span){output.bytes, strcspn(output.bytes, "\n")});
    pattern compiled;
    mb_error error;
    if (!is_cheap(source) || !compile_pattern(&compiled, source, &error))
        return;
    const mb_span groups = matched_groups(arena, &compiled, output);
    require(groups.length == 0 || groups.bytes[groups.length - 1] == '\n');
    free_pattern(&compiled);
}
