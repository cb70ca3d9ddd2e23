#include "harness/formats/write.h"
#include "harness/input/queries.h"
#include "tests/fuzz/fuzz.h"

/* What is read must read the same once written out. */
static void try_input(mb_arena *arena, mb_span input)
{
    const mb_reader reader = {arena};
    mb_grid grid, again;
    mb_error error;
    mb_is_map(&reader, input);
    if (!mb_read_map(&reader, input, &grid, &error))
        return;
    text written = {.arena = arena}, rewritten = {.arena = arena};
    put_map(&written, &grid, (extent){grid.width, grid.height});
    require(mb_read_map(&reader, span_of(&written), &again, &error));
    put_map(&rewritten, &again, (extent){again.width, again.height});
    require(equal(written.bytes, rewritten.bytes));
}
