/* The trusted half of a proof on a map. A tile without an entry has an infinite label. A step is
 * tight if it is legal and gives the tile that it reaches exactly its label. With C the claimed
 * cost, the labels are accepted when:
 *
 *   1. The start has label 0, and the goal has label C.
 *   2. No step that matters improves a label: if a legal step reaches a tile at some total, and
 *      that total plus the open distance from there to the goal is C or less, the tile's label is
 *      no higher than the total.
 *   3. If C is finite, a tight step leads to the goal, to each tile that such a step leaves, and so
 *      on back; only the start needs none.
 *
 * The rest of a path costs at least the open distance. So by 1 and 2, along any path to the goal of
 * cost up to C, every step matters and no label exceeds the cost so far. The goal's label is C, so
 * no path is cheaper, and if C is infinite there is none. Labels fall along the way back in 3, so
 * it ends, and only at the start: a path of cost C exists. A path of that cost has only tight
 * steps, so the tiles met in 3 are exactly those on best paths. */
#include "maze/referee/steps.h"

static bool is_legal(const mb_proof *proof, mb_point from, uint32_t move)
{
    return proof->rules->plain->move(&proof->maze, &(mb_pose){from}, move) != MB_INFINITE;
}

/* Checks 2. Most steps improve nothing, and then it does not matter whether they are legal. */
static bool check_steps(const mb_proof *proof, mb_step_prices prices, mb_error *error)
{
    for (size_t i = 0; i < proof->count; i++) {
        if (!mb_may_go_on(proof, i, error))
            return false;
        const mb_entry from = proof->entries[i];
#pragma GCC unroll 8
        for (uint32_t move = 0; move < MB_MAX_SUCCESSORS; move++) {
            const mb_point to = mb_step(from.pose.at, move);
            const mb_cost total = from.label + mb_price_of_step(prices, move);
            if (move < proof->rules->core.directions && mb_label_at(proof, to) > total &&
                total + mb_open_distance(prices, to, proof->goal) <= proof->cost &&
                is_legal(proof, from.pose.at, move))
                return mb_reject(error, "a move improves a label");
        }
    }
    return true;
}

/* Checks 3, and marks the tiles that it meets. */
static bool walk_back(mb_proof *proof, mb_step_prices prices, mb_point start, uint32_t *queue,
                      mb_error *error)
{
    queue[0] = proof->places[mb_tile_number(proof, proof->goal)];
    proof->poses_left[queue[0]] = 1;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        if (!mb_may_go_on(proof, head, error))
            return false;
        const mb_entry to = proof->entries[queue[head]];
        bool is_reached = mb_same_point(to.pose.at, start);
        for (uint32_t move = 0; move < proof->rules->core.directions; move++) {
            const mb_point from = mb_step(to.pose.at, move ^ 2); /* the opposite direction */
            const mb_cost label = mb_label_at(proof, from);
            if (label >= to.label || to.label - label != mb_price_of_step(prices, move) ||
                !is_legal(proof, from, move))
                continue;
            is_reached = true;
            const uint32_t place = proof->places[mb_tile_number(proof, from)];
            if (proof->poses_left[place] == 0) {
                proof->poses_left[place] = proof->poses_left[queue[head]] + 1;
                queue[tail++] = place;
            }
        }
        if (!is_reached)
            return mb_reject(error, "no move gives a label");
    }
    return true;
}

bool mb_steps_check(mb_proof *proof, mb_answer *truth, mb_error *error)
{
    const mb_step_prices prices = proof->rules->plain->step_prices(&proof->maze);
    const mb_point start = mb_start_pose(&proof->maze).at;
    if (mb_label_at(proof, start) != 0)
        return mb_reject(error, "the start does not have label 0");
    if (mb_label_at(proof, proof->goal) != proof->cost)
        return mb_reject(error, "the goal's label is not the cost");
    uint32_t *queue = mb_allocate(&proof->scratch, proof->count, sizeof *queue);
    proof->poses_left = mb_allocate_zeroed(&proof->scratch, proof->count, sizeof(uint32_t));
    if (!queue || !proof->poses_left)
        return mb_fail_memory(error);
    if (!check_steps(proof, prices, error) ||
        (proof->cost != MB_INFINITE && !walk_back(proof, prices, start, queue, error)))
        return false;
    *truth = (mb_answer){proof->cost};
    return true;
}
