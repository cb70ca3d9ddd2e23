/* Follows tight edges from the start: those along which the label falls by the edge's cost. A tight
 * step never reverses, since the label on the node just left is higher. */
#include "solvers/fast/reindeer.h"
#include "solvers/stack.h"

static inline bool has_label(const mb_network *net, uint32_t place, uint32_t axis, mb_cost label)
{
    return mb_has_label(net, place, axis) &&
           net->labels[2 * (size_t)place + axis] == (uint32_t)label;
}

/* Whether a step is tight for a walker with `left` to pay. It moves `place` either way. */
static inline bool is_tight_step(const mb_network *net, uint32_t *place, uint32_t direction,
                                 mb_cost left)
{
    return mb_follow_link(net, place, direction) &&
           has_label(net, *place, direction % 2, left - net->step_cost);
}

static bool is_best_first_step(const mb_network *net, uint32_t *place, uint32_t direction,
                               mb_cost cost)
{
    const mb_cost turn = mb_first_turn_cost(net, direction);
    *place = mb_node_place(net, net->start);
    return turn < cost && is_tight_step(net, place, direction, cost - turn);
}

void mb_trace_path(const mb_network *net, mb_cost cost)
{
    uint32_t place = 0, direction = 0;
    while (!is_best_first_step(net, &place, direction, cost))
        direction++;
    mb_cost left = cost - mb_first_turn_cost(net, direction);

    uint8_t *moves = NULL;
    size_t length = 0, capacity = 0;
    for (;;) {
        if (length + 2 > capacity)
            moves = mb_grow(net->search->arena, moves, &capacity, 1);
        if (!moves)
            return;
        moves[length] = moves[length + 1] = (uint8_t)direction; /* on the lattice, both count */
        length += net->step_cost;
        left -= net->step_cost;
        if (left == 0)
            break;
        const uint32_t from = place;
        if (is_tight_step(net, &place, direction, left))
            continue;
        left -= net->turn_cost;
        direction = (direction + 1) % 4;
        place = from;
        if (!is_tight_step(net, &place, direction, left)) {
            direction ^= 2;
            place = from;
            mb_follow_link(net, &place, direction);
        }
    }
    net->search->result.path = (mb_path){moves, length};
}

typedef struct census {
    const mb_network *net;
    uint64_t *visited; /* a bit for each state, at 2 * place + axis */
    mb_stack corners;  /* visited states from which both ways are still to be walked */
    uint64_t tiles;
} census;

/* Counts the node if this is the first of its states. False if the state was visited before. */
static inline bool visit(census *count, uint32_t place, uint32_t axis)
{
    const uint32_t state = 2 * place + axis;
    if (!mb_claim_bit(count->visited, state))
        return false;
    count->tiles += !mb_bit(count->visited, state ^ 1);
    return true;
}

/* Walks on from a state that a tight step has just reached, noting the tight turns on the way. */
MB_ALWAYS_INLINE void walk(census *count, uint32_t place, uint32_t direction)
{
    const mb_network *net = count->net;
    const uint32_t axis = direction % 2;
    for (;;) {
        count->tiles += net->step_cost - 1; /* on the lattice, the link was a tile */
        if (!visit(count, place, axis))
            return;
        const uint32_t left = net->labels[2 * (size_t)place + axis];
        if (has_label(net, place, 1 - axis, left - net->turn_cost) && visit(count, place, 1 - axis))
            mb_push(&count->corners, 2 * place + 1 - axis);
        if (!is_tight_step(net, &place, direction, left))
            return;
    }
}

MB_ALWAYS_INLINE void walk_if_tight(census *count, uint32_t state, uint32_t direction)
{
    uint32_t place = state / 2;
    if (is_tight_step(count->net, &place, direction, count->net->labels[state]))
        walk(count, place, direction);
}

void mb_trace_tiles(const mb_network *net, mb_cost cost)
{
    mb_arena *arena = net->search->arena;
    census count = {.net = net,
                    .visited = mb_allocate_zeroed(arena, net->layout.count, 2 * sizeof(uint64_t)),
                    .corners = {.arena = arena},
                    .tiles = 1};
    if (!count.visited)
        return;
    for (uint32_t direction = 0, place = 0; direction < 4; direction++)
        if (is_best_first_step(net, &place, direction, cost))
            walk(&count, place, direction);
    while (count.corners.size > 0) {
        const uint32_t state = mb_pop(&count.corners);
        if (state % 2 == MB_ACROSS) {
            walk_if_tight(&count, state, MB_EAST);
            walk_if_tight(&count, state, MB_WEST);
        } else {
            walk_if_tight(&count, state, MB_SOUTH);
            walk_if_tight(&count, state, MB_NORTH);
        }
    }
    net->search->result.tiles = count.tiles;
}
