/* A maze's index is a number in mixed bases. Its digits are the place of S, the place of E, and the
 * kind of each other tile. */
#include "harness/check/exhaustive.h"

#include <math.h>

static const mb_value weights[] = {1, 0, 2, 5};

/* Those that only maps have come last in a rule set's list. */
static uint64_t count_kinds(const mb_ruleset *rules)
{
    const mb_alphabet *own = puzzle_of(rules)->tiles;
    if (own)
        return (uint64_t)own->count;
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
    const double ends = puzzle_of(rules)->finds_own_ends ? 1 : cells * (cells - 1);
    return ends * pow((double)count_kinds(rules), puzzle_of(rules)->tiles ? cells : cells - 2);
}

static uint64_t take_digit(uint64_t *number, uint64_t base)
{
    const uint64_t digit = *number % base;
    *number /= base;
    return digit;
}

static mb_value tile_of_kind(const mb_ruleset *rules, uint64_t kind)
{
    return puzzle_of(rules)->tiles ? (mb_value)(kind + 1)
           : rules->has_weights    ? weights[kind]
                                   : (mb_value)rules->tiles[kind].tile;
}

mb_board nth_board(mb_arena *arena, extent size, const mb_ruleset *rules, uint64_t index)
{
    mb_board board = new_board(arena, size.width, size.height);
    if (!puzzle_of(rules)->finds_own_ends) {
        const int32_t cells = size.width * size.height;
        const int32_t start = (int32_t)take_digit(&index, (uint64_t)cells);
        const int32_t goal = (start + 1 + (int32_t)take_digit(&index, (uint64_t)cells - 1)) % cells;
        board.start = (mb_point){start % size.width, start / size.width};
        board.goal = (mb_point){goal % size.width, goal / size.width};
    }
    const uint64_t kinds = count_kinds(rules);
    EACH_POINT (at, &board) {
        const bool is_mark = !puzzle_of(rules)->tiles && mb_is_end(&board, at);
        *mb_board_at(&board, at) = tile_of_kind(rules, is_mark ? 0 : take_digit(&index, kinds));
    }
    return board;
}

bool add_nth_maze(batch *work, extent size, const mb_ruleset *rules, const input_promises *promised,
                  uint64_t index, mb_error *error)
{
    mb_board board = nth_board(&work->arena, size, rules, index);
    fit_to_style(promised, rules, &board);
    return add_board(work, &board, rules, (source){0}, error);
}
