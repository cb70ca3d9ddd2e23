#include "solvers/fast/fast.h"

static void solve(mb_search *search)
{
    static void (*const searches[MB_RULES_COUNT])(mb_search *) = {
        [MB_REINDEER] = mb_fast_reindeer,
        [MB_ICE] = mb_fast_ice,
        [MB_GRID4] = mb_fast_grid4,
        [MB_OCTILE] = mb_fast_octile,
    };
    if (search->maze->start != search->maze->goal) {
        searches[search->maze->rules->id](search);
        return;
    }
    mb_report_cost(search, 0);
    search->result.tiles = search->request.want_tiles;
}

const mb_solver mb_solver_fast = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "fast",
    .summary = "the tuned solver, specialised for each rule set",
    .rules = MB_UNDER_ALL_RULES,
    .counts_tiles = true,
    .solve = solve,
};
