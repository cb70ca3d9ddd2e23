/* Solvers that fail in each way that has a verdict or a status of its own. */
#include <stdlib.h>

#include <mazebench.h>

static void solve_rightly(mb_search *search)
{
    static mb_workspace *workspace;
    if (!workspace)
        workspace = mb_workspace_create(mb_solver_find("dijkstra"));
    search->result = mb_solve(workspace, search->maze, &search->request);
}

static void find_nothing(mb_search *search)
{
    (void)search;
}

static void stop_short(mb_search *search)
{
    solve_rightly(search);
    search->result.path.length -= search->result.path.length > 0;
}

static void miscount(mb_search *search)
{
    solve_rightly(search);
    search->result.tiles++;
}

static void crash(mb_search *search)
{
    (void)search;
    abort();
}

static void spend_all_time(mb_search *search)
{
    while (mb_count_work(search, 1))
        continue;
}

static void spend_all_memory(mb_search *search)
{
    mb_charge(search->arena, SIZE_MAX / 2);
}

#define SOLVER(text, function)                                                         \
    &(const mb_solver)                                                                 \
    {                                                                                  \
        .interface = MB_SOLVER_INTERFACE, .name = text, .summary = "fails on purpose", \
        .rules = MB_UNDER_ALL_RULES, .counts_tiles = true, .solve = function           \
    }

MB_PLUGIN(SOLVER("finds-nothing", find_nothing), SOLVER("stops-short", stop_short),
          SOLVER("miscounts", miscount), SOLVER("crashes", crash),
          SOLVER("endless", spend_all_time), SOLVER("hoards", spend_all_memory));
