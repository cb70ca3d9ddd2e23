/* The inside of a workspace, for the built-in solvers and for timing. */
#ifndef MB_WORKSPACE_H
#define MB_WORKSPACE_H

#include "maze/base/bits.h"
#include "maze/base/cpu.h"
#include "solvers/index.h"
#include "solvers/search.h"

typedef struct mb_waypoints {
    const mb_point *points;
    size_t count;
} mb_waypoints;

struct mb_workspace {
    const mb_solver *solver;
    mb_cpu_path cpu;
    mb_arena scratch, keep;
    void *prepared;
    mb_cell prepared_start, prepared_goal;
    bool is_prepared_by_caller; /* perhaps in vain */
    mb_status failure;          /* why nothing is prepared */
    mb_watcher *watcher;

    mb_waypoints reported; /* by the last query */
    /* Then mb_solve() leaves a reported path as it was given, and does not price it. */
    bool is_timed;

    mb_label *labels;
    size_t label_count;
    uint32_t stamp;

    uint64_t *blank_words;
    size_t blank_word_count;
};

/* Words that are all 0, and that the solver must leave so: it can clear just those it has used.
 * NULL without memory. */
uint64_t *mb_borrow_blank_words(mb_search *search, size_t count);

/* As mb_report_waypoints(), for points that are in the search's arena already. */
static inline void mb_hand_over_waypoints(mb_search *search, const mb_point *points, size_t count)
{
    search->workspace->reported = (mb_waypoints){points, count};
    search->result.status = MB_SOLVED;
}

mb_path mb_expand_waypoints(const mb_maze *maze, mb_waypoints route, mb_arena *arena);
mb_cost mb_price_waypoints(const mb_maze *maze, mb_waypoints route, mb_arena *arena);

/* Forgets what was prepared. */
mb_search mb_begin_preparation(mb_workspace *workspace, const mb_maze *maze,
                               const mb_request *request);

#endif
