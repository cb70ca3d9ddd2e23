/* The one interface of all solvers, built in or plugged in. */
#ifndef MB_SOLVER_H
#define MB_SOLVER_H

#include "maze/maze.h"

/* Rises when solvers may count on something new. Plugins of every earlier version still load. */
#define MB_SOLVER_INTERFACE 2

#define MB_UNDER(rules_id) (1U << (rules_id))
#define MB_UNDER_ALL_RULES (MB_UNDER(MB_RULES_COUNT) - 1) /* the four with an id of their own */
/* Those and every other, for a solver that knows only the state graph and asks mb_is_goal(). */
#define MB_UNDER_ANY_RULES (MB_UNDER_ALL_RULES | MB_UNDER(MB_OTHER_RULES))

typedef enum mb_status { MB_UNSOLVABLE, MB_SOLVED, MB_TIMEOUT, MB_MEMORY } mb_status;

typedef struct mb_request {
    bool want_path, want_tiles;
    double seconds; /* the time budget; 0 for none */
    uint64_t work;  /* a time budget in states expanded, the same on any machine; 0 for none */
    size_t bytes;   /* the memory budget; 0 for none */
    uint32_t ties;  /* chooses among the ways in which a flawed solver may break ties */
    /* Told of each state as it is expanded. May be NULL. */
    void (*observe)(void *context, mb_state state, mb_cost cost);
    void *context;
} mb_request;

/* Work done, in units that do not depend on the machine. */
typedef struct mb_counters {
    uint64_t expanded, relaxed, peak_frontier, peak_bytes;
} mb_counters;

typedef struct mb_result {
    mb_status status;
    mb_cost cost;   /* MB_INFINITE unless solved */
    uint64_t tiles; /* if wanted */
    mb_path path;   /* if wanted; valid until the workspace is used again */
    /* Optional: a plane of the grid with the tiles that were counted; valid as long as the path. */
    const uint64_t *counted;
    mb_counters counters;
} mb_result;

/* Memory that is reused from query to query. No knowledge carries over in it. */
typedef struct mb_workspace mb_workspace;

/* One query in progress. The result starts as "unsolvable". A solver that runs out of time or
 * memory just returns: the status is set for it. */
typedef struct mb_search {
    const mb_maze *maze;
    mb_request request;
    const void *prepared; /* what `prepare` returned */
    mb_arena *arena;      /* scratch memory, taken back before the next query */
    mb_result result;

    /* Private. */
    mb_workspace *workspace;
    struct mb_label *labels;
    uint32_t stamp;
    uint64_t next_check;
    double deadline;
    bool timed_out, pays_dearest;
} mb_search;

typedef struct mb_solver {
    uint32_t interface; /* MB_SOLVER_INTERFACE */
    const char *name, *summary;
    uint32_t rules; /* MB_UNDER(...) for each rule set that it works under */
    bool counts_tiles;
    bool is_slow; /* on purpose, so it is given a short time unless asked otherwise */
    double bound; /* if above 1, its cost may be that many times the best */
    /* Set only for flawed solvers: how to mend the mistake, in two lines. */
    const char *fix;
    uint32_t tie_orders; /* if above 1, `ties` below this number give different answers */

    /* Optional. Studies a grid once for all its queries, and returns what `solve` will get as
     * `prepared`, or NULL on failure. That may live in `keep`. Under the rules that read maps it
     * must not depend on the start or the goal; other rules prepare for each query. */
    void *(*prepare)(mb_search *search, mb_arena *keep);
    void (*solve)(mb_search *search);
    /* Optional. Frees what `prepare` holds outside `keep`. */
    void (*release)(void *prepared);
} mb_solver;

/* A plugin names its solvers once, by their addresses: MB_PLUGIN(&one, &another); */
#define MB_PLUGIN(...) MB_API const mb_solver *const mb_plugin[] = {__VA_ARGS__, NULL}
MB_API extern const mb_solver *const mb_plugin[];

/* The built-in solvers, flawed ones last. NULL past the end, or for an unknown name. */
MB_API const mb_solver *mb_solver_at(size_t index);
MB_API const mb_solver *mb_solver_find(const char *name);

static inline bool mb_solver_knows(const mb_solver *solver, const mb_rules *rules)
{
    const bool is_too_old = solver->interface < 2 && rules->id == MB_OTHER_RULES;
    return (solver->rules & MB_UNDER(rules->id)) != 0 && !is_too_old;
}

MB_API const char *mb_status_name(mb_status status);

/* A workspace serves one solver on one thread. NULL without memory. */
MB_API mb_workspace *mb_workspace_create(const mb_solver *solver);
MB_API void mb_workspace_free(mb_workspace *workspace);

/* Call once for each new grid, before mb_solve(). Gives MB_SOLVED when the solver is ready, and
 * the memory that it keeps as `peak_bytes`. If it is never called, a solver that prepares does so
 * for every query, which is slow. If it fails, mb_solve() gives the same status. */
MB_API mb_result mb_prepare(mb_workspace *workspace, const mb_maze *maze,
                            const mb_request *request);

/* The solver must know the maze's rules, and count tiles if they are wanted. Under rules that do
 * not read maps, it is first prepared again if the ends have moved. */
MB_API mb_result mb_solve(mb_workspace *workspace, const mb_maze *maze, const mb_request *request);

#endif
