/* The tuned octile solver: jump point search (see jps.c) with four changes.
 *
 *   - A straight jump reads 56 cells of three rows at once, and finds in them the first wall,
 *     or the first end of a wall at the side. Columns are read from the grid's mirror.
 *   - A diagonal jump does not stop at a jump point. Those that it sees to the side are queued
 *     as successors of its origin, so every node is entered by a straight move.
 *   - A jump that goes much further than the goal is put back in the queue, to go on in its turn.
 *   - The frontier is a ring of buckets, and not a heap.
 *
 * It is exact because it queues the same straight jump points as jps.c, at the same costs, and
 * expands each again if its cost improves. A start in water is handed over to A*.
 *
 * Among pillars, diagonal jumps would cross the same tiles again and again. A careful search pauses
 * them sooner, and has them mark what they cross. That slows the usual query, so on a map it begins
 * only once a query has proved long.
 *
 * A scout goes first (see scout.h). On a map, which has its mirror, only a near goal needs one.
 *
 * D. Harabor and A. Grastien, "Improving jump point search", 2014, has the first two. */
#include "solvers/fast/octile.h"
#include "solvers/fast/buckets.h"
#include "solvers/fast/fast.h"
#include "solvers/workspace.h"

enum { FIXED_DEBT = 256, DEBT_A_SQUARE = 8, NEAR_STEPS = 8 };
enum { CAREFUL_REACH = 16, TILES_A_CARELESS_ARRIVAL = 8 };

typedef struct jump_search {
    mb_view views[2]; /* for moves along x, and along y */
    const mb_grid *grid;
    mb_point goal;
    mb_label *labels;
    uint32_t stamp;
    mb_buckets frontier;
    mb_cost best;
    uint64_t relaxed;
    uint32_t reach;
    bool is_careful;
    mb_cell origin; /* the node being expanded */
} jump_search;

/* A tile, with its cell in both views. */
typedef struct spot {
    mb_point at;
    mb_cell cells[2];
    mb_cost cost;
} spot;

MB_ALWAYS_INLINE spot spot_at(const jump_search *on, mb_point at, mb_cost cost)
{
    return (spot){at,
                  {(uint32_t)(at.y + MB_MARGIN_ROWS) * on->views[0].stride + (uint32_t)at.x,
                   (uint32_t)(at.x + MB_MARGIN_ROWS) * on->views[1].stride + (uint32_t)at.y},
                  cost};
}

/* An entry holds x as its item, and y above the direction as its detail. It has an origin only if
 * it is a jump to go on with, and not a node. */
MB_ALWAYS_INLINE void enqueue(jump_search *on, mb_point at, mb_cost cost, mb_direction direction,
                              mb_cell origin)
{
    mb_bucket_push(&on->frontier, cost + mb_octile_between(at, on->goal),
                   (mb_waiting){cost, (uint32_t)at.x, (uint32_t)at.y << 3 | direction, origin});
}

MB_ALWAYS_INLINE void arrive(jump_search *on, mb_point at, mb_cell cell, mb_cost cost,
                             mb_direction entry)
{
    mb_label *label = &on->labels[cell];
    on->relaxed++;
    if ((label->stamp == on->stamp) & (label->cost <= cost))
        return;
    *label = (mb_label){cost, on->origin, on->stamp};
    if (cell == on->views[0].goal)
        on->best = cost;
    else
        enqueue(on, at, cost, entry, 0);
}

MB_ALWAYS_INLINE void jump_straight(jump_search *on, const spot *from, int32_t dx, int32_t dy)
{
    const size_t axis = dy != 0;
    const mb_direction direction = dx > 0   ? MB_EAST
                                   : dx < 0 ? MB_WEST
                                   : dy > 0 ? MB_SOUTH
                                            : MB_NORTH;
    const uint32_t found =
        mb_steps_to_jump_point(&on->views[axis], from->cells[axis], dx + dy, on->reach);
    if (found == 0)
        return;
    const uint32_t steps = MB_MIN(found, on->reach);
    const mb_point at = {from->at.x + dx * (int32_t)steps, from->at.y + dy * (int32_t)steps};
    const mb_cost cost = from->cost + steps * MB_OCTILE_STRAIGHT;
    if (__builtin_expect(found > steps, 0))
        enqueue(on, at, cost, direction, on->origin);
    else
        arrive(on, at, from->cells[0] + steps * ((uint32_t)dx + (uint32_t)dy * on->views[0].stride),
               cost, direction);
}

/* Marks the tile as crossed. A mark is a label with the jump's heading, which is below 4, for a
 * parent. Its cost is 1 too high, so that an arrival at the true cost still makes a node. False if
 * the jump can stop, because the tile has been reached for less, or crossed in just this way. No
 * best path is lost by that, and no mark replaces a label that is on one. */
MB_ALWAYS_INLINE bool mark_crossing(jump_search *on, const spot *here, uint32_t heading)
{
    mb_label *label = &on->labels[here->cells[0]];
    const mb_label mark = {here->cost + 1, heading, on->stamp};
    if (label->stamp != on->stamp || label->cost > mark.cost) {
        *label = mark;
        return true;
    }
    return label->cost >= here->cost && label->parent != heading;
}

MB_ALWAYS_INLINE void jump_diagonally(jump_search *on, spot here, int32_t dx, int32_t dy)
{
    const uint32_t reach = on->is_careful ? CAREFUL_REACH : on->reach;
    for (uint32_t steps = 0; mb_can_go_diagonally(on->grid, here.cells[0], dx, dy); steps++) {
        if (__builtin_expect(steps == reach, 0)) {
            enqueue(on, here.at, here.cost,
                    mb_direction_between((mb_point){0, 0}, (mb_point){dx, dy}), on->origin);
            return;
        }
        here.at = (mb_point){here.at.x + dx, here.at.y + dy};
        here.cells[0] += (uint32_t)dx + (uint32_t)dy * on->views[0].stride;
        here.cells[1] += (uint32_t)dy + (uint32_t)dx * on->views[1].stride;
        here.cost += MB_OCTILE_DIAGONAL;
        if (here.cells[0] == on->views[0].goal) {
            arrive(on, here.at, here.cells[0], here.cost, MB_EAST);
            return;
        }
        if (on->is_careful && !mark_crossing(on, &here, (uint32_t)(dx + 1 + (dy + 1) / 2)))
            return;
        jump_straight(on, &here, dx, 0);
        jump_straight(on, &here, 0, dy);
    }
}

MB_ALWAYS_INLINE void jump(jump_search *on, const spot *from, mb_direction direction)
{
    const mb_point way = mb_step((mb_point){0, 0}, direction);
    if (direction < 4)
        jump_straight(on, from, way.x, way.y);
    else
        jump_diagonally(on, *from, way.x, way.y);
}

/* If a wall on the side (sx, sy) has just ended, the path may turn round it. */
MB_ALWAYS_INLINE void try_turning(jump_search *on, const spot *here, int32_t dx, int32_t dy,
                                  int32_t sx, int32_t sy)
{
    const mb_view *rows = &on->views[0];
    const mb_cell side = here->cells[0] + (uint32_t)sx + (uint32_t)sy * rows->stride;
    if (mb_bit(rows->open, side) >
        mb_bit(rows->open, side - (uint32_t)dx - (uint32_t)dy * rows->stride)) {
        jump_straight(on, here, sx, sy);
        jump_diagonally(on, *here, dx + sx, dy + sy);
    }
}

MB_ALWAYS_INLINE void go_on(jump_search *on, const spot *here, int32_t dx, int32_t dy)
{
    jump_straight(on, here, dx, dy);
    try_turning(on, here, dx, dy, dy, dx);
    try_turning(on, here, dx, dy, -dy, -dx);
}

/* The directions are spelt out, so that each gets code of its own with constant shifts. */
MB_ALWAYS_INLINE void expand(jump_search *on, const spot *here, mb_direction entry)
{
    on->origin = here->cells[0];
    if (entry == MB_EAST)
        go_on(on, here, 1, 0);
    else if (entry == MB_SOUTH)
        go_on(on, here, 0, 1);
    else if (entry == MB_WEST)
        go_on(on, here, -1, 0);
    else
        go_on(on, here, 0, -1);
}

MB_ALWAYS_INLINE void run(mb_search *search, jump_search *on, mb_point start)
{
    const uint64_t careless_arrivals =
        on->grid->mirror ? mb_cell_count(on->grid) / TILES_A_CARELESS_ARRIVAL : 0;
    on->is_careful = careless_arrivals == 0;
    const spot first = spot_at(on, start, 0);
#pragma GCC unroll 8
    for (uint32_t direction = 0; direction < 8; direction++)
        jump(on, &first, direction);
    while (on->frontier.size > 0) {
        mb_note_frontier(search, on->frontier.size);
        on->is_careful = on->relaxed >= careless_arrivals;
        const mb_waiting next = mb_bucket_pop(&on->frontier);
        const spot here =
            spot_at(on, (mb_point){(int32_t)next.item, (int32_t)(next.detail >> 3)}, next.cost);
        if (on->best != MB_INFINITE &&
            here.cost + mb_octile_between(here.at, on->goal) >= on->best) {
            if (mb_bucket_floor(&on->frontier) >= on->best)
                break;
        } else if (next.origin) {
            on->origin = next.origin;
            jump(on, &here, next.detail % 8);
        } else if (on->labels[here.cells[0]].cost == here.cost) {
            if (!mb_visit(search, here.cells[0], here.cost))
                break;
            expand(on, &here, next.detail % 4);
        }
    }
}

#if MB_HAS_AVX2_PATH
MB_TARGET_AVX2 static void run_with_bmi(mb_search *search, jump_search *on, mb_point start)
{
    run(search, on, start);
}
#endif

void mb_report_octile_labels(mb_search *search, mb_cost cost)
{
    mb_report_cost(search, cost);
    if (!search->request.want_path)
        return;
    mb_stack cells = {.arena = search->arena};
    for (mb_cell cell = search->maze->goal; cell != search->maze->start;
         cell = search->labels[cell].parent)
        mb_push(&cells, cell);
    mb_push(&cells, search->maze->start);
    mb_reverse(&cells);
    mb_report_legs(search, &cells);
}

static void jump_to_goal(mb_search *search)
{
    const mb_maze *maze = search->maze;
    const mb_grid *grid = &maze->grid;
    const mb_grid *mirror = grid->mirror ? grid->mirror : mb_grid_mirror(grid, search->arena);
    if (!mirror || !mb_start_labels(search))
        return;
    const mb_point start = mb_point_of(grid, maze->start), goal = mb_point_of(grid, maze->goal);
    jump_search on = {
        {{grid->open, grid->stride, maze->goal},
         {mirror->open, mirror->stride, mb_cell_at(mirror, (mb_point){goal.y, goal.x})}},
        grid,
        goal,
        search->labels,
        search->stamp,
        .best = MB_INFINITE,
        .reach = mb_reach_for(start, goal),
        .origin = maze->start};
    if (!mb_open_buckets(&on.frontier, search->arena, mb_octile_between(start, goal),
                         2 * (mb_cost)on.reach * (MB_OCTILE_DIAGONAL + MB_OCTILE_STRAIGHT)))
        return;
#if MB_HAS_AVX2_PATH
    if (search->workspace->cpu == MB_CPU_AVX2)
        run_with_bmi(search, &on, start);
    else
#endif
        run(search, &on, start);
    search->result.counters.relaxed += on.relaxed;
    if (on.best != MB_INFINITE)
        mb_report_octile_labels(search, on.best);
}

void mb_fast_octile(mb_search *search)
{
    const mb_maze *maze = search->maze;
    const mb_grid *grid = &maze->grid;
    if (mb_solve_in_water(search))
        return;
    const bool needs_scout =
        !grid->mirror || mb_manhattan(mb_way_to_goal(maze, maze->start)) <= NEAR_STEPS;
    if (!needs_scout || !mb_scout_octile(search, mb_debt_for(grid, FIXED_DEBT, DEBT_A_SQUARE)))
        jump_to_goal(search);
}
