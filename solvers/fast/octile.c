/* The tuned octile solver: jump point search (see jps.c) with three changes.
 *
 *   - A straight jump reads 56 cells of three rows at once, and finds in them the first wall, or
 * the first end of a wall at the side. Columns are read from the grid's mirror.
 *   - A diagonal jump never stops. The jump points that it sees to the side are queued as
 * successors of its origin, so every node is entered by a straight move.
 *   - The frontier is a ring of buckets, and not a heap.
 *
 * It is exact because it queues the same straight jump points as jps.c, at the same costs, and
 * expands each again if its cost improves. A start in water is handed over to A*.
 *
 * D. Harabor and A. Grastien, "Improving jump point search", 2014, has the first two. */
#include "solvers/fast/buckets.h"
#include "solvers/fast/fast.h"
#include "solvers/fast/rays.h"
#include "solvers/workspace.h"

typedef struct hunt {
    mb_view views[2]; /* for moves along x, and along y */
    const mb_grid *grid;
    mb_point goal;
    mb_label *labels;
    uint32_t stamp;
    mb_buckets frontier;
    mb_cost best;
    uint64_t relaxed;
    mb_cell origin; /* the node being expanded */
} hunt;

/* A tile, with its cell in both views. */
typedef struct spot {
    mb_point at;
    mb_cell cells[2];
    mb_cost cost;
} spot;

MB_ALWAYS_INLINE spot spot_at(const hunt *on, mb_point at, mb_cost cost)
{
    return (spot){at,
                  {(uint32_t)(at.y + MB_MARGIN_ROWS) * on->views[0].stride + (uint32_t)at.x,
                   (uint32_t)(at.x + MB_MARGIN_ROWS) * on->views[1].stride + (uint32_t)at.y},
                  cost};
}

/* An entry holds x as its item, and y above the direction of entry as its detail. */
MB_ALWAYS_INLINE void reach(hunt *on, mb_point at, mb_cell cell, mb_cost cost, mb_direction entry)
{
    mb_label *label = &on->labels[cell];
    on->relaxed++;
    if ((label->stamp == on->stamp) & (label->cost <= cost))
        return;
    *label = (mb_label){cost, on->origin, on->stamp};
    if (cell == on->views[0].goal)
        on->best = cost;
    else
        mb_bucket_push(&on->frontier, cost + mb_octile_between(at, on->goal),
                       (mb_waiting){cost, (uint32_t)at.x, (uint32_t)at.y << 2 | entry});
}

MB_ALWAYS_INLINE void jump_straight(hunt *on, const spot *from, int32_t dx, int32_t dy)
{
    const size_t axis = dy != 0;
    const int32_t steps =
        (int32_t)mb_steps_to_jump_point(&on->views[axis], from->cells[axis], dx + dy);
    if (steps > 0)
        reach(on, (mb_point){from->at.x + dx * steps, from->at.y + dy * steps},
              from->cells[0] +
                  (uint32_t)steps * ((uint32_t)dx + (uint32_t)dy * on->views[0].stride),
              from->cost + (mb_cost)steps * MB_OCTILE_STRAIGHT,
              dx > 0   ? MB_EAST
              : dx < 0 ? MB_WEST
              : dy > 0 ? MB_SOUTH
                       : MB_NORTH);
}

MB_ALWAYS_INLINE void jump_diagonally(hunt *on, spot here, int32_t dx, int32_t dy)
{
    while (mb_can_go_diagonally(on->grid, here.cells[0], dx, dy)) {
        here.at = (mb_point){here.at.x + dx, here.at.y + dy};
        here.cells[0] += (uint32_t)dx + (uint32_t)dy * on->views[0].stride;
        here.cells[1] += (uint32_t)dy + (uint32_t)dx * on->views[1].stride;
        here.cost += MB_OCTILE_DIAGONAL;
        if (here.cells[0] == on->views[0].goal) {
            reach(on, here.at, here.cells[0], here.cost, MB_EAST);
            return;
        }
        jump_straight(on, &here, dx, 0);
        jump_straight(on, &here, 0, dy);
    }
}

/* If a wall on the side (sx, sy) has just ended, the path may turn round it. */
MB_ALWAYS_INLINE void try_turning(hunt *on, const spot *here, int32_t dx, int32_t dy, int32_t sx,
                                  int32_t sy)
{
    const mb_view *rows = &on->views[0];
    const mb_cell side = here->cells[0] + (uint32_t)sx + (uint32_t)sy * rows->stride;
    if (mb_bit(rows->open, side) >
        mb_bit(rows->open, side - (uint32_t)dx - (uint32_t)dy * rows->stride)) {
        jump_straight(on, here, sx, sy);
        jump_diagonally(on, *here, dx + sx, dy + sy);
    }
}

MB_ALWAYS_INLINE void go_on(hunt *on, const spot *here, int32_t dx, int32_t dy)
{
    jump_straight(on, here, dx, dy);
    try_turning(on, here, dx, dy, dy, dx);
    try_turning(on, here, dx, dy, -dy, -dx);
}

/* The directions are spelt out, so that each gets code of its own with constant shifts. */
MB_ALWAYS_INLINE void expand(hunt *on, const spot *here, mb_direction entry)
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

MB_ALWAYS_INLINE void run(mb_search *search, hunt *on, mb_point start)
{
    const spot first = spot_at(on, start, 0);
#pragma GCC unroll 4
    for (uint32_t direction = 0; direction < 4; direction++) {
        const mb_point straight = mb_step((mb_point){0, 0}, direction),
                       diagonal = mb_step((mb_point){0, 0}, direction + 4);
        jump_straight(on, &first, straight.x, straight.y);
        jump_diagonally(on, first, diagonal.x, diagonal.y);
    }
    while (on->frontier.size > 0) {
        mb_note_frontier(search, on->frontier.size);
        const mb_waiting next = mb_bucket_pop(&on->frontier);
        const spot here =
            spot_at(on, (mb_point){(int32_t)next.item, (int32_t)(next.detail >> 2)}, next.cost);
        if (on->best != MB_INFINITE &&
            here.cost + mb_octile_between(here.at, on->goal) >= on->best) {
            if (mb_bucket_floor(&on->frontier) >= on->best)
                break;
        } else if (on->labels[here.cells[0]].cost == here.cost) {
            if (!mb_visit(search, here.cells[0], here.cost))
                break;
            expand(on, &here, next.detail % 4);
        }
    }
}

#if MB_HAS_AVX2_PATH
MB_TARGET_AVX2 static void run_with_bmi(mb_search *search, hunt *on, mb_point start)
{
    run(search, on, start);
}
#endif

static void report_path(mb_search *search)
{
    mb_stack cells = {.arena = search->arena};
    for (mb_cell cell = search->maze->goal; cell != search->maze->start;
         cell = search->labels[cell].parent)
        mb_push(&cells, cell);
    mb_push(&cells, search->maze->start);
    mb_reverse(&cells);
    mb_report_legs(search, &cells);
}

void mb_fast_octile(mb_search *search)
{
    const mb_maze *maze = search->maze;
    const mb_grid *grid = &maze->grid;
    if (mb_solve_in_water(search))
        return;
    const mb_grid *mirror = grid->mirror ? grid->mirror : mb_grid_mirror(grid, search->arena);
    if (!mirror || !mb_start_labels(search))
        return;
    const mb_point start = mb_point_of(grid, maze->start), goal = mb_point_of(grid, maze->goal);
    hunt on = {{{grid->open, grid->stride, maze->goal},
                {mirror->open, mirror->stride, mb_cell_at(mirror, (mb_point){goal.y, goal.x})}},
               grid,
               goal,
               search->labels,
               search->stamp,
               .best = MB_INFINITE,
               .origin = maze->start};
    if (!mb_open_buckets(&on.frontier, search->arena, mb_octile_between(start, goal),
                         2 * mb_longest_leg(grid)))
        return;
#if MB_HAS_AVX2_PATH
    if (search->workspace->cpu == MB_CPU_AVX2)
        run_with_bmi(search, &on, start);
    else
#endif
        run(search, &on, start);
    search->result.counters.relaxed = on.relaxed;
    if (on.best == MB_INFINITE)
        return;
    mb_report_cost(search, on.best);
    if (search->request.want_path)
        report_path(search);
}
