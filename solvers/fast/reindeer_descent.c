/* Labels states backwards from the goal, guided by the flood.
 *
 * From the start to a state costs at least its round in turns plus its Manhattan distance in steps.
 * A state whose label plus that bound exceeds the cost of a known path is on no best path.
 *
 * The first pass turns only into the round before, and so finds the best path among those with the
 * fewest turns. If one more turn costs more than that path even without a wasted step, it is best
 * of all, ties included. Otherwise a second pass admits every state that the bound allows.
 *
 * There is no heap. Corners wait in a queue, so they come up in order of turns made, and a label
 * that is improved later is simply spread again. The descent has credit for about two passes over
 * what was flooded, and then borrows. If a cost might pass 32 bits, it leaves the search to the
 * scout. */
#include <stdlib.h>

#include "solvers/fast/reindeer.h"
#include "solvers/queue.h"

enum { CORNER_PRICE = 4, VISIT_PRICE = 2, FIRST_CREDIT = 32, CREDIT_A_TILE = 5 };

typedef struct descent {
    const mb_network *net;
    uint32_t goal_round, start;
    mb_cost best;
    uint64_t visits;
    int64_t credit;
    mb_queue corners; /* two items each: place and round; then the node */
} descent;

/* A state that has just been turned into. Its axis follows from its round. */
typedef struct corner {
    uint32_t place, round;
    mb_point node;
} corner;

static uint32_t axis_of_round(const descent *down, uint32_t round)
{
    return (round + down->net->search->maze->facing) % 2;
}

static mb_cost least_cost_to(const descent *down, mb_point node, uint32_t round)
{
    const mb_network *net = down->net;
    const uint32_t steps = (uint32_t)(abs(node.x - net->start.x) + abs(node.y - net->start.y));
    return (mb_cost)round * net->turn_cost + (mb_cost)steps * net->step_cost;
}

static bool improve(const mb_network *net, uint32_t place, uint32_t axis, uint32_t cost)
{
    if (mb_has_label(net, place, axis) && net->labels[2 * (size_t)place + axis] <= cost)
        return false;
    mb_set_label(net, place, axis, cost);
    return true;
}

static void turn_into(descent *down, corner at, uint32_t axis, uint32_t cost)
{
    if (!improve(down->net, at.place, axis, cost))
        return;
    mb_enqueue(&down->corners, (uint64_t)at.round << 32 | at.place);
    mb_enqueue(&down->corners, (uint64_t)at.node.y << 32 | (uint32_t)at.node.x);
}

/* Whether the node's state on the other axis is one round before `round`. If not, it is one round
 * after; or it was not flooded, and then the least round of the right parity stands in. */
static inline bool crosses_earlier(const mb_network *net, uint32_t place, uint32_t axis,
                                   uint32_t round)
{
    const mb_reindeer_block *block = &net->blocks[place / 64];
    const uint64_t other_phase = (round - 1) & 2 ? 0 : UINT64_MAX;
    return (block->flooded[1 - axis] & (block->phase[1 - axis] ^ other_phase)) >> (place % 64) & 1;
}

static inline bool has_crossing(const mb_network *net, uint32_t place, uint32_t axis)
{
    uint32_t ahead = place, behind = place;
    return mb_follow_link(net, &ahead, 1 - axis) | mb_follow_link(net, &behind, 3 - axis);
}

MB_ALWAYS_INLINE void walk(descent *down, corner at, uint32_t direction, bool has_slack)
{
    const mb_network copy = *down->net, *net = &copy;
    const uint32_t axis = direction % 2;
    const uint32_t later = at.round <= down->goal_round ? at.round + 1 : at.round - 1;
    uint32_t cost = net->labels[2 * (size_t)at.place + axis];
    while (mb_follow_link(net, &at.place, direction)) {
        mb_approach(down->net, at.place / 64);
        at.node = mb_step(at.node, direction);
        cost += net->step_cost;
        down->visits++;
        if (at.place == down->start) {
            down->best = MB_MIN(down->best, cost + mb_first_turn_cost(net, direction ^ 2));
            return;
        }
        if (has_slack && cost + least_cost_to(down, at.node, at.round) > down->best)
            return;
        if (!improve(net, at.place, axis, cost))
            return;

        const uint32_t turned = cost + net->turn_cost;
        if (crosses_earlier(net, at.place, axis, at.round))
            turn_into(down, (corner){at.place, at.round - 1, at.node}, 1 - axis, turned);
        else if (has_slack && turned + least_cost_to(down, at.node, later) <= down->best &&
                 has_crossing(net, at.place, axis))
            turn_into(down, (corner){at.place, later, at.node}, 1 - axis, turned);
    }
}

/* False if it gave up. */
MB_ALWAYS_INLINE bool run_pass(descent *down, bool has_slack)
{
    const mb_network *net = down->net;
    for (uint32_t round = down->goal_round; round <= down->goal_round + has_slack; round++)
        turn_into(down, (corner){mb_node_place(net, net->goal), round, net->goal},
                  axis_of_round(down, round), 0);

    while (down->corners.size >= 2) {
        if (down->credit < 0 && mb_scout_reindeer(net->scout, mb_borrow(&down->credit)))
            return false;
        const uint64_t visits = down->visits;
        const uint64_t state = mb_dequeue(&down->corners), node = mb_dequeue(&down->corners);
        const corner at = {(uint32_t)state,
                           (uint32_t)(state >> 32),
                           {(int32_t)(node & UINT32_MAX), (int32_t)(node >> 32)}};
        if (axis_of_round(down, at.round) == MB_ACROSS) {
            walk(down, at, MB_EAST, has_slack);
            walk(down, at, MB_WEST, has_slack);
        } else {
            walk(down, at, MB_SOUTH, has_slack);
            walk(down, at, MB_NORTH, has_slack);
        }
        down->credit -= CORNER_PRICE + VISIT_PRICE * (int64_t)(down->visits - visits);
        if (net->search->arena->exhausted)
            return false;
    }
    return true;
}

mb_cost mb_descend(const mb_network *net, mb_flood flood)
{
    const uint32_t goal_round = flood.goal_round;
    const mb_cost most_steps = (mb_cost)net->layout.count * 128 * net->step_cost;
    if (((mb_cost)goal_round + 4) * net->turn_cost + most_steps > UINT32_MAX) {
        mb_scout_reindeer(net->scout, MB_ENDLESS_DEBT);
        return MB_INFINITE;
    }
    descent down = {.net = net,
                    .goal_round = goal_round,
                    .start = mb_node_place(net, net->start),
                    .best = MB_INFINITE,
                    .credit = FIRST_CREDIT + CREDIT_A_TILE * (int64_t)flood.tiles,
                    .corners = {.arena = net->search->arena}};
    bool finished = run_pass(&down, false);
    if (finished && least_cost_to(&down, net->goal, goal_round + 1) <= down.best) {
        mb_clear_marks(net);
        finished = run_pass(&down, true);
    }
    net->search->result.counters.relaxed += down.visits;
    net->search->result.counters.expanded += down.visits;
    return finished ? down.best : MB_INFINITE;
}
