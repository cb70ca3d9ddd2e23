/* Jump point search, a tile at a time.
 *
 * On open ground very many paths tie, and A* looks at all of them. Of each set of ties, keep only
 * the path that takes its diagonal steps first. Such a path turns only where a wall has just ended
 * beside it, so the search can run straight past every other tile without queueing it. The tiles
 * where it may turn are the jump points, and A* is run on those alone.
 *
 * D. Harabor and A. Grastien, "Online graph pruning for pathfinding on grid maps", 2011, and "The
 * JPS pathfinding system", 2012, for diagonals that cut no corner. */
#include "maze/rules/rules.h"
#include "solvers/algorithms.h"

/* A step: each of x and y is -1, 0 or 1. */
typedef mb_point way;

static mb_point moved(mb_point at, way step)
{
    return (mb_point){at.x + step.x, at.y + step.y};
}

static bool is_open(const mb_maze *maze, mb_point at)
{
    return mb_tile_at(&maze->grid, at) == MB_FLOOR;
}

static bool can_step(const mb_maze *maze, mb_point at, way step)
{
    return is_open(maze, moved(at, step)) && is_open(maze, moved(at, (way){step.x, 0})) &&
           is_open(maze, moved(at, (way){0, step.y}));
}

/* Whether, going straight, a wall on this side has just ended. */
static bool opens_to(const mb_maze *maze, mb_point at, way step, way side)
{
    return is_open(maze, moved(at, side)) &&
           !is_open(maze, moved(moved(at, side), (way){-step.x, -step.y}));
}

static bool is_goal(const mb_maze *maze, mb_point at)
{
    return mb_cell_at(&maze->grid, at) == maze->goal;
}

/* Each moves `at` to the next jump point that way, or returns false if a wall comes first. */
static bool jump_straight(const mb_maze *maze, mb_point *at, way step)
{
    while (is_open(maze, moved(*at, step))) {
        *at = moved(*at, step);
        if (is_goal(maze, *at) || opens_to(maze, *at, step, (way){step.y, step.x}) ||
            opens_to(maze, *at, step, (way){-step.y, -step.x}))
            return true;
    }
    return false;
}

static bool jump_diagonally(const mb_maze *maze, mb_point *at, way step)
{
    while (can_step(maze, *at, step)) {
        *at = moved(*at, step);
        mb_point across = *at, down = *at;
        if (is_goal(maze, *at) || jump_straight(maze, &across, (way){step.x, 0}) ||
            jump_straight(maze, &down, (way){0, step.y}))
            return true;
    }
    return false;
}

/* The ways on from a jump point that no other path takes as well. */
static size_t ways_on(const mb_maze *maze, mb_point from, mb_point at, way ways[8])
{
    size_t count = 0;
    if (mb_same_point(from, at)) {
        for (; count < 8; count++)
            ways[count] = mb_step((way){0, 0}, (mb_direction)count);
        return count;
    }
    const way step = ways[count++] = mb_step((way){0, 0}, mb_direction_between(from, at));
    if (step.x != 0 && step.y != 0) {
        ways[count++] = (way){step.x, 0};
        ways[count++] = (way){0, step.y};
        return count;
    }
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        const way side = {sign * step.y, sign * step.x};
        if (opens_to(maze, at, step, side)) {
            ways[count++] = side;
            ways[count++] = moved(step, side);
        }
    }
    return count;
}

static void expand(mb_search *search, mb_heap *frontier, mb_cell cell)
{
    const mb_maze *maze = search->maze;
    const mb_label label = search->labels[cell];
    const mb_point at = mb_point_of(&maze->grid, cell);
    way ways[8];
    const size_t count = ways_on(maze, mb_point_of(&maze->grid, label.parent), at, ways);
    for (const way *step = ways; step < ways + count; step++) {
        mb_point to = at;
        if (!(step->x != 0 && step->y != 0 ? jump_diagonally : jump_straight)(maze, &to, *step))
            continue;
        const mb_cell next = mb_cell_at(&maze->grid, to);
        const mb_cost total = label.cost + mb_octile_distance((way){to.x - at.x, to.y - at.y});
        search->result.counters.relaxed++;
        if (mb_relax(search, next, total, cell))
            mb_heap_push(frontier, total + maze->rules->heuristic(maze, next), next);
    }
}

static void solve(mb_search *search)
{
    const mb_maze *maze = search->maze;
    if (!mb_bit(maze->grid.open, maze->start)) {
        mb_astar(search); /* a start in water needs the full rules */
        return;
    }
    if (!mb_start_labels(search))
        return;
    mb_heap frontier = {.arena = search->arena};
    mb_heap_push(&frontier, 0, maze->start);
    while (frontier.size > 0 && frontier.entries->item != maze->goal) {
        mb_note_frontier(search, frontier.size);
        const mb_heap_entry first = mb_heap_pop(&frontier);
        const mb_cost cost = mb_label_of(search, first.item);
        if (first.priority > cost + maze->rules->heuristic(maze, first.item))
            continue; /* a better path to it came out earlier */
        if (!mb_visit(search, first.item, cost))
            return;
        expand(search, &frontier, first.item);
    }
    mb_report_labels(search);
}

const mb_solver mb_solver_jps = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "jps",
    .summary = "jump point search, a tile at a time",
    .rules = MB_UNDER(MB_OCTILE),
    .solve = solve,
};
