/* A quicker proof, for the rules of maps: a pose is a tile, and a move is a step to a neighbour at
 * a fixed cost. Its certificate has the same form as any other, but leaves out the tiles from which
 * the goal is too far even as the crow flies. */
#ifndef MB_STEPS_H
#define MB_STEPS_H

#include <stdlib.h>

#include "maze/referee/certificate.h"

static inline mb_cost mb_price_of_step(mb_step_prices prices, uint32_t move)
{
    return move < MB_SOUTH_EAST ? prices.straight : prices.diagonal;
}

/* The cost between two tiles if nothing were in the way. No path between them costs less. */
static inline mb_cost mb_open_distance(mb_step_prices prices, mb_point from, mb_point to)
{
    const mb_cost across = (mb_cost)abs(to.x - from.x), down = (mb_cost)abs(to.y - from.y);
    const mb_cost diagonals = MB_MIN(across, down);
    return diagonals * prices.diagonal + (across + down - 2 * diagonals) * prices.straight;
}

/* Of any point. MB_INFINITE if it has no entry. */
static inline mb_cost mb_label_at(const mb_proof *proof, mb_point at)
{
    if (!mb_inside(&proof->maze.grid, at))
        return MB_INFINITE;
    const uint32_t place = proof->places[mb_tile_number(proof, at)];
    const bool has_entry = place < proof->count && mb_same_point(proof->entries[place].pose.at, at);
    return has_entry ? proof->entries[place].label : MB_INFINITE;
}

/* As mb_certificate_make() and mb_certificate_check(), under rules that have `step_prices`. */
bool mb_steps_make(mb_proof *proof, mb_error *error);
bool mb_steps_check(mb_proof *proof, mb_answer *truth, mb_error *error);

#endif
