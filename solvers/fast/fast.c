#include "solvers/fast/fast.h"

#include "maze/ruleset.h"
#include "solvers/algorithms.h"

/* From ground, water is as good as wall. From water the full rules are needed. */
bool mb_solve_in_water(mb_search *search)
{
    const mb_maze *maze = search->maze;
    if (!mb_bit(maze->grid.open, maze->start))
        mb_astar(search);
    return !mb_bit(maze->grid.open, maze->start) || !mb_bit(maze->grid.open, maze->goal);
}

static void solve(mb_search *search)
{
    static void (*const searches[])(mb_search *) = {
        [MB_REINDEER] = mb_fast_reindeer,    [MB_ICE] = mb_fast_ice,
        [MB_GRID4] = mb_fast_grid4,          [MB_OCTILE] = mb_fast_octile,
        [MB_OTHER_RULES] = mb_fast_weighted,
    };
    const mb_maze *maze = search->maze;
    const bool is_other = maze->rules->id == MB_OTHER_RULES;
    if (is_other && !mb_ruleset_of(maze->rules)->has_weights) {
        mb_astar(search);
    } else if (maze->start != maze->goal) {
        searches[maze->rules->id](search);
    } else {
        mb_report_cost(search, 0);
        search->result.tiles = search->request.want_tiles;
    }
}

const mb_solver mb_solver_fast = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "fast",
    .summary = "the tuned solver, specialised for each rule set",
    .rules = MB_UNDER_ANY_RULES,
    .counts_tiles = true,
    .solve = solve,
};
