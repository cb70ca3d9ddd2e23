/* A maze's index is a number in mixed bases. Its digits are the place of S, the place of E, and the
 * kind of each other tile. */
#include "harness/check/exhaustive.h"

#include <math.h>

/* Those that only maps have come last in a rule set's list. */
static uint64_t count_kinds(const mb_ruleset *rules)
{
    uint64_t count = 1;
    while (count < rules->tile_count && !rules->tiles[count].is_map_only)
        count++;
    return count;
}

double count_every_maze(extent size, const mb_ruleset *rules)
{
    const double cells = (double)size.width * size.height;
    return cells * (cells - 1) * pow((double)count_kinds(rules), cells - 2);
}

static uint64_t take_digit(uint64_t *number, uint64_t base)
{
    const uint64_t digit = *number % base;
    *number /= base;
    return digit;
}

bool add_nth_maze(batch *work, extent size, const mb_ruleset *rules, uint64_t index,
                  mb_error *error)
{
    mb_canvas canvas;
    if (!mb_canvas_create(&canvas, size.width, size.height, '#', &work->arena, error))
        return false;
    const uint64_t kinds = count_kinds(rules);
    const int32_t cells = size.width * size.height;
    const int32_t start = (int32_t)take_digit(&index, (uint64_t)cells);
    const int32_t goal = (start + 1 + (int32_t)take_digit(&index, (uint64_t)cells - 1)) % cells;
    for (int32_t cell = 0; cell < cells; cell++)
        *mb_canvas_at(&canvas, cell % size.width, cell / size.width) =
            (char)(cell == start  ? 'S'
                   : cell == goal ? 'E'
                                  : rules->tiles[take_digit(&index, kinds)].character);
    return add_maze(work, (source){mb_canvas_text(&canvas)}, &(input_options){rules}, error);
}
