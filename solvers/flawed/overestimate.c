/* A* with a heuristic that claims too much. The search reaches the goal by a greedy route before it
 * has looked at a better one. The variants are the estimates that people write, at several
 * strengths, with and without a closed set. */
#include "maze/rules/rules.h"
#include "solvers/flawed/careless.h"

static mb_point way_left(const mb_maze *maze, mb_state state)
{
    const mb_point way = mb_way_to_goal(maze, mb_state_cell(maze, state));
    return (mb_point){abs(way.x), abs(way.y)};
}

/* Too high wherever one move can cover two steps: diagonally, or on ice. */
static double manhattan(const mb_maze *maze, mb_state state)
{
    return (double)mb_unit_cost(maze) * (double)mb_manhattan(way_left(maze, state));
}

static double squared_distance(const mb_maze *maze, mb_state state)
{
    const mb_point way = way_left(maze, state);
    return (double)mb_unit_cost(maze) * ((double)way.x * way.x + (double)way.y * way.y);
}

/* The diagonal steps are counted twice: it should be 0.4 times the lesser side. */
static double lopsided_octile(const mb_maze *maze, mb_state state)
{
    const mb_point way = way_left(maze, state);
    return (double)mb_unit_cost(maze) * (1.4 * MB_MIN(way.x, way.y) + MB_MAX(way.x, way.y));
}

/* A turn for each axis on which the goal lies elsewhere, whatever the heading. */
static double turn_for_each_axis(const mb_maze *maze, mb_state state)
{
    const mb_point way = way_left(maze, state);
    return manhattan(maze, state) + (double)maze->turn_cost * ((way.x > 0) + (way.y > 0));
}

static const mb_slips estimates[] = {
    {mb_safe_estimate, 3}, {mb_safe_estimate, 2}, {mb_safe_estimate, 1.5}, {mb_safe_estimate, 1.2},
    {manhattan, 1},        {manhattan, 1.5},      {manhattan, 2},          {manhattan, 3},
    {manhattan, 5},        {manhattan, 10},       {manhattan, 100},        {manhattan, 500},
    {manhattan, 1000},     {squared_distance, 1}, {lopsided_octile, 1},    {turn_for_each_axis, 1},
};

static void search_greedily(mb_search *search)
{
    mb_slips slips = estimates[mb_take_variant(search, MB_COUNT(estimates))]; /* the flaw */
    slips.reopens = mb_take_variant(search, 2) == 0;
    mb_careless_search(search, slips);
}

static void solve(mb_search *search)
{
    mb_with_either_turning(search, search_greedily);
}

const mb_mistake mb_mistake_overestimate = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-overestimate",
    .solver.summary = "A* with a heuristic that overestimates",
    .solver.rules = MB_UNDER_ANY_RULES,
    .solver.fix = "The estimate must never exceed the true cost still to come.\n"
                  "Try an estimate of 0, which makes it Dijkstra: if that is right, this was it.",
    .solver.tie_orders = MB_WAYS_TO_TURN * MB_COUNT(estimates) * 2 * 6,
    .solver.solve = solve,
    .variants = MB_WAYS_TO_TURN * MB_COUNT(estimates) * 2,
    .only_detours = true,
    .is_repeat = mb_repeats_turning,
};
