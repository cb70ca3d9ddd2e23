/* Follows tight edges from the start: those along which the label falls by the edge's cost. A tight
 * step never reverses, since the label on the node just left is higher. */
#include "solvers/fast/reindeer.h"
#include "solvers/stack.h"

static inline bool has_label(const mb_board *board, uint32_t place, uint32_t axis, mb_cost label)
{
    return mb_has_label(board, place, axis) &&
           board->labels[2 * (size_t)place + axis] == (uint32_t)label;
}

/* Whether a step is tight for a walker with `left` to pay. It moves `place` either way. */
static inline bool is_tight_step(const mb_board *board, uint32_t *place, uint32_t direction,
                                 mb_cost left)
{
    return mb_follow_link(board, place, direction) &&
           has_label(board, *place, direction % 2, left - board->step_cost);
}

static bool is_best_first_step(const mb_board *board, uint32_t *place, uint32_t direction,
                               mb_cost cost)
{
    const mb_cost turn = mb_first_turn_cost(board, direction);
    *place = mb_node_place(board, board->start);
    return turn < cost && is_tight_step(board, place, direction, cost - turn);
}

void mb_trace_path(const mb_board *board, mb_cost cost)
{
    uint32_t place = 0, direction = 0;
    while (!is_best_first_step(board, &place, direction, cost))
        direction++;
    mb_cost left = cost - mb_first_turn_cost(board, direction);

    uint8_t *moves = NULL;
    size_t length = 0, capacity = 0;
    for (;;) {
        if (length + 2 > capacity)
            moves = mb_grow(board->search->arena, moves, &capacity, 1);
        if (!moves)
            return;
        moves[length] = moves[length + 1] = (uint8_t)direction; /* on the lattice, both count */
        length += board->step_cost;
        left -= board->step_cost;
        if (left == 0)
            break;
        const uint32_t from = place;
        if (is_tight_step(board, &place, direction, left))
            continue;
        left -= board->turn_cost;
        direction = (direction + 1) % 4;
        place = from;
        if (!is_tight_step(board, &place, direction, left)) {
            direction ^= 2;
            place = from;
            mb_follow_link(board, &place, direction);
        }
    }
    board->search->result.path = (mb_path){moves, length};
}

typedef struct census {
    const mb_board *board;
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
    const mb_board *board = count->board;
    const uint32_t axis = direction % 2;
    for (;;) {
        count->tiles += board->step_cost - 1; /* on the lattice, the link was a tile */
        if (!visit(count, place, axis))
            return;
        const uint32_t left = board->labels[2 * (size_t)place + axis];
        if (has_label(board, place, 1 - axis, left - board->turn_cost) &&
            visit(count, place, 1 - axis))
            mb_push(&count->corners, 2 * place + 1 - axis);
        if (!is_tight_step(board, &place, direction, left))
            return;
    }
}

MB_ALWAYS_INLINE void walk_if_tight(census *count, uint32_t state, uint32_t direction)
{
    uint32_t place = state / 2;
    if (is_tight_step(count->board, &place, direction, count->board->labels[state]))
        walk(count, place, direction);
}

void mb_trace_tiles(const mb_board *board, mb_cost cost)
{
    mb_arena *arena = board->search->arena;
    census count = {.board = board,
                    .visited = mb_allocate_zeroed(arena, board->layout.count, 2 * sizeof(uint64_t)),
                    .corners = {.arena = arena},
                    .tiles = 1};
    if (!count.visited)
        return;
    for (uint32_t direction = 0, place = 0; direction < 4; direction++)
        if (is_best_first_step(board, &place, direction, cost))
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
    board->search->result.tiles = count.tiles;
}
