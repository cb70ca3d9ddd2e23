/* A maze's index is a number in mixed bases. Its digits are the place of S, the place of E, and the
 * kind of each other tile. */
#include "harness/check/exhaustive.h"

#include <math.h>

static const mb_weight weights[] = {1, 0, 2, 5};

/* Those that only maps have come last in a rule set's list. */
static uint64_t count_kinds(const mb_ruleset *rules)
{
    if (rules->has_weights)
        return MB_COUNT(weights);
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

bool add_nth_maze(batch *work, extent size, const mb_ruleset *rules, const input_promises *promised,
                  uint64_t index, mb_error *error)
{
    mb_board board;
    if (!mb_board_create(&board, size.width, size.height, &work->arena, error))
        return false;
    const uint64_t kinds = count_kinds(rules);
    const int32_t cells = size.width * size.height;
    const int32_t start = (int32_t)take_digit(&index, (uint64_t)cells);
    const int32_t goal = (start + 1 + (int32_t)take_digit(&index, (uint64_t)cells - 1)) % cells;
    board.start = (mb_point){start % size.width, start / size.width};
    board.goal = (mb_point){goal % size.width, goal / size.width};
    for (int32_t cell = 0; cell < cells; cell++) {
        const uint64_t kind = cell == start || cell == goal ? 0 : take_digit(&index, kinds);
        board.tiles[cell] = rules->has_weights ? weights[kind] : (mb_weight)rules->tiles[kind].tile;
    }
    fit_to_style(promised, rules, &board);
    return add_board(work, &board, rules, (source){0}, error);
}
