/* Answers a query from the labels. A path leaves each end by a gate: the end itself if it has a
 * label, and else one of its jump points. The start's gates write, for each of their hubs, how near
 * it is. The goal's gates then look their own hubs up.
 *
 * It is exact because every tile is either in view of an end, which means that a jump from there
 * passes it, or has a best path from that end through one of its jump points. So some best path
 * passes a gate of the start, and from there it either passes a gate of the goal or is in view of
 * the goal. A gate is left out only if it would be no better on open ground than a known path. */
#include "solvers/fast/prepared/hub_query.h"

typedef struct gate {
    mb_point at;
    uint32_t label;
    uint32_t cost;  /* from its end */
    uint32_t bound; /* on the cost of a whole path through it */
} gate;

typedef struct end {
    mb_point at;
    gate *gates;
    size_t count;
    int32_t diagonals[4]; /* the free steps along each, if the gates are jump points */
} end;

/* The two halves of the best path so far, each as the entry at which its hops begin. */
typedef struct meeting {
    uint64_t cost;
    uint32_t from_start, from_goal;
} meeting;

/* Writes a gate either way, and counts it only if there is a jump point. */
MB_ALWAYS_INLINE gate *jump(const mb_grid *grid, const mb_jumps *table, mb_point from, mb_cell cell,
                            mb_direction way, gate *next)
{
    const int32_t steps = mb_jump_straight(table, cell, way, mb_cell_offset(grid, way));
    const mb_point step = mb_step((mb_point){0, 0}, way);
    next->at = (mb_point){from.x + steps * step.x, from.y + steps * step.y};
    return next + (steps > 0);
}

/* There must be room for most_gates(). */
static void find_jump_points(const mb_grid *grid, const mb_jumps *table, end *own)
{
    const mb_cell origin = mb_cell_at(grid, own->at);
    gate *next = own->gates;
#pragma GCC unroll 4
    for (mb_direction way = 0; way < 4; way++) {
        const mb_point step = mb_step((mb_point){0, 0}, way + 4);
        next = jump(grid, table, own->at, origin, way, next);
        int32_t gone = 0;
        mb_cell cell = origin;
        while (table[cell].steps[way + 4] > 0) {
            gone += table[cell].steps[way + 4];
            cell = origin + (uint32_t)gone * mb_cell_offset(grid, way + 4);
            const mb_point stop = {own->at.x + gone * step.x, own->at.y + gone * step.y};
            next = jump(grid, table, stop, cell, way, next);
            next = jump(grid, table, stop, cell, (way + 1) % 4, next);
        }
        own->diagonals[way] = gone - table[cell].steps[way + 4];
    }
    own->count = (size_t)(next - own->gates);
}

static size_t most_gates(const mb_grid *grid)
{
    return 4 * (size_t)MB_MIN(grid->width, grid->height) + 5;
}

size_t mb_count_jump_points(const mb_subgoals *graph, const mb_hubs *hubs, mb_point tile,
                            mb_arena *scratch)
{
    end own = {tile, mb_allocate(scratch, most_gates(&graph->grid), sizeof(gate))};
    if (own.gates)
        find_jump_points(&graph->grid, hubs->jumps, &own);
    return own.count;
}

/* The likeliest gate goes first. Returns whether the end has a label of its own. */
MB_ALWAYS_INLINE bool find_gates(const mb_grid *grid, const mb_hubs *hubs, end *own, mb_point other)
{
    gate *gates = own->gates;
    gates[0] = (gate){own->at, hubs->label_of[mb_cell_at(grid, own->at)]};
    own->count = 1;
    if (gates[0].label)
        return true;
    find_jump_points(grid, hubs->jumps, own);
    uint64_t least = (uint64_t)UINT32_MAX << 32;
    for (size_t i = 0; i < own->count; i++) {
        gates[i].label = hubs->label_of[mb_cell_at(grid, gates[i].at)];
        gates[i].cost = mb_short_cost(own->at, gates[i].at);
        gates[i].bound = gates[i].cost + mb_short_cost(gates[i].at, other);
        least = MB_MIN(least, (uint64_t)gates[i].bound << 32 | i);
    }
    const gate likeliest = gates[(uint32_t)least];
    gates[(uint32_t)least] = gates[0];
    gates[0] = likeliest;
    return false;
}

MB_ALWAYS_INLINE bool is_in_view(const mb_grid *grid, const mb_hubs *hubs, const end *own,
                                 mb_point tile)
{
    const int32_t dx = tile.x - own->at.x, dy = tile.y - own->at.y;
    const mb_direction across = dx > 0 ? MB_EAST : MB_WEST, down = dy > 0 ? MB_SOUTH : MB_NORTH;
    const int32_t quadrant = dy > 0 ? dx <= 0 : 2 + (dx > 0); /* clockwise from the south-east */
    if (MB_MIN(abs(dx), abs(dy)) > own->diagonals[quadrant])
        return false;
    const mb_direction way = abs(dx) > abs(dy) ? across : down;
    const mb_cell bend = mb_cell_at(grid, mb_bend_between(own->at, tile));
    return abs(abs(dx) - abs(dy)) <=
           abs(mb_jump_straight(hubs->jumps, bend, way, mb_cell_offset(grid, way)));
}

/* At one of the start's jump points, which is its own last hub. */
static meeting meet_in_view(const mb_grid *grid, const mb_hubs *hubs, const end *start,
                            const end *goal)
{
    meeting best = {UINT32_MAX};
    for (const gate *own = start->gates; own < start->gates + start->count; own++)
        if (own->bound < best.cost && is_in_view(grid, hubs, goal, own->at)) {
            const uint32_t itself = own->label + hubs->entries[own->label].hub;
            best = (meeting){own->bound, itself, itself};
        }
    return best;
}

/* A word of `nearness` is the complement of cost << 32 | entry, so that a blank one is far. */
MB_ALWAYS_INLINE void write_nearness(const mb_hub_entry *entries, gate from, uint64_t *nearness)
{
    for (uint32_t i = from.label + 1, last = from.label + entries[from.label].hub; i <= last; i++) {
        const uint64_t own = ~((uint64_t)(from.cost + entries[i].cost) << 32 | i);
        nearness[entries[i].hub] = MB_MAX(own, nearness[entries[i].hub]);
    }
}

MB_ALWAYS_INLINE void erase_nearness(const mb_hub_entry *entries, gate from, uint64_t *nearness)
{
    for (uint32_t i = from.label + 1, last = from.label + entries[from.label].hub; i <= last; i++)
        nearness[entries[i].hub] = 0;
}

MB_ALWAYS_INLINE void look_up(const mb_hub_entry *entries, gate from, const uint64_t *nearness,
                              meeting *best)
{
    enum { ENTRY_BITS = 30 };
    uint64_t least = (uint64_t)UINT32_MAX << ENTRY_BITS;
    for (uint32_t i = from.label + 1, last = from.label + entries[from.label].hub; i <= last; i++) {
        const uint64_t cost = (~nearness[entries[i].hub] >> 32) + entries[i].cost;
        least = MB_MIN(least, cost << ENTRY_BITS | i);
    }
    const uint32_t entry = least % (1U << ENTRY_BITS);
    if ((least >> ENTRY_BITS) + from.cost < best->cost)
        *best = (meeting){(least >> ENTRY_BITS) + from.cost,
                          (uint32_t)~nearness[entries[entry].hub], entry};
}

static void drop_hopeless_gates(end *own, uint64_t cost)
{
    size_t kept = 1;
    for (size_t i = 1; i < own->count; i++) {
        own->gates[kept] = own->gates[i];
        kept += own->gates[i].bound < cost;
    }
    own->count = kept;
}

/* Both ends must have gates. */
static void compare_labels(const mb_hub_entry *entries, end *start, end *goal, uint64_t *nearness,
                           meeting *best)
{
    write_nearness(entries, start->gates[0], nearness);
    look_up(entries, goal->gates[0], nearness, best);
    drop_hopeless_gates(start, best->cost);
    drop_hopeless_gates(goal, best->cost);
    for (size_t i = 1; i < start->count; i++)
        write_nearness(entries, start->gates[i], nearness);
    for (size_t i = start->count == 1; i < goal->count; i++)
        look_up(entries, goal->gates[i], nearness, best);
    for (size_t i = 0; i < start->count; i++)
        erase_nearness(entries, start->gates[i], nearness);
}

/* Writes the waypoints after `at` up to the hub, going `way` in memory. Returns the next place. */
MB_ALWAYS_INLINE mb_point *walk_to_hub(const mb_hop *hops, mb_point at, uint32_t entry,
                                       mb_point *next, ptrdiff_t way)
{
    for (; entry; entry = hops[entry].next) {
        const mb_point to = {hops[entry].x, hops[entry].y};
        const int32_t across = abs(to.x - at.x), down = abs(to.y - at.y);
        *next = mb_bend_between(at, to);
        next += way * ((across != 0) & (down != 0) & (across != down));
        *next = at = to;
        next += way * ((across | down) != 0);
    }
    return next;
}

/* The goal's half is written backwards from the far end of the array, and then moved up. */
static void report_path(mb_search *search, const mb_hubs *hubs, mb_point start, mb_point goal,
                        meeting best)
{
    const size_t room = 4 * (size_t)hubs->most_hops + 16;
    mb_point *points = mb_allocate(search->arena, room, sizeof *points);
    if (!points)
        return;
    points[0] = start;
    points[room - 1] = goal;
    mb_point *middle = walk_to_hub(hubs->hops, start, best.from_start, points + 1, 1);
    const mb_point *hub = walk_to_hub(hubs->hops, goal, best.from_goal, points + room - 2, -1) + 1;
    const size_t rest = (size_t)(points + room - 1 - hub);
    memmove(middle, hub + 1, rest * sizeof *points);
    mb_hand_over_waypoints(search, points, (size_t)(middle - points) + rest);
}

static mb_cost full_cost(uint64_t short_cost)
{
    const mb_step_counts steps = mb_steps_in(short_cost, MB_SHORT_COSTS);
    return steps.straight * MB_OCTILE_STRAIGHT + steps.diagonal * MB_OCTILE_DIAGONAL;
}

void mb_meet_at_hub(mb_search *search, const mb_subgoals *graph, const mb_hubs *hubs,
                    mb_point start, mb_point goal)
{
    const mb_grid *grid = &graph->grid;
    uint64_t *nearness = mb_borrow_blank_words(search, (size_t)graph->count + 1);
    gate *gates = mb_allocate(search->arena, 2 * most_gates(grid), sizeof *gates);
    if (!nearness || !gates)
        return;
    end first = {start, gates}, last = {goal, gates + most_gates(grid)};
    const bool start_has_label = find_gates(grid, hubs, &first, goal),
               goal_has_label = find_gates(grid, hubs, &last, start);
    if (!goal_has_label && is_in_view(grid, hubs, &last, start)) {
        mb_report_one_bend(search, start, mb_bend_between(goal, start), goal);
        return;
    }
    meeting best = start_has_label || goal_has_label ? (meeting){UINT32_MAX}
                                                     : meet_in_view(grid, hubs, &first, &last);
    if (first.count > 0 && last.count > 0)
        compare_labels(hubs->entries, &first, &last, nearness, &best);
    search->result.counters.expanded = first.count + last.count;
    if (best.cost == UINT32_MAX)
        return;
    mb_report_cost(search, full_cost(best.cost));
    if (search->request.want_path)
        report_path(search, hubs, start, goal, best);
}
