/* What solvers are built from: the budgets, the counters, and a table of labels. */
#ifndef MB_SEARCH_H
#define MB_SEARCH_H

#include "maze/base/heap.h"
#include "solvers/solver.h"

/* Reads the clock. False once the time or the memory budget is spent. */
MB_API bool mb_within_budget(mb_search *search);

/* Counts `states` more as expanded. False when the search must give up. */
static inline bool mb_count_work(mb_search *search, uint64_t states)
{
    search->result.counters.expanded += states;
    return search->result.counters.expanded < search->next_check || mb_within_budget(search);
}

static inline void mb_note_frontier(mb_search *search, size_t size)
{
    if (size > search->result.counters.peak_frontier)
        search->result.counters.peak_frontier = size;
}

/* Counts one state as expanded, and shows it to the observer. False if the search must stop. */
static inline bool mb_visit(mb_search *search, mb_state state, mb_cost cost)
{
    if (search->request.observe)
        search->request.observe(search->request.context, state, cost);
    return mb_count_work(search, 1);
}

typedef struct mb_successors {
    size_t count;
    mb_edge edges[MB_MAX_SUCCESSORS];
} mb_successors;

/* Visits a state and lists the edges out of it. Where a path costs its dearest move, each has what
 * it adds to `cost`. False when the search must give up. */
static inline bool mb_expand(mb_search *search, mb_state state, mb_cost cost, mb_successors *out)
{
    out->count = search->maze->rules->successors(search->maze, state, out->edges);
    for (size_t i = 0; search->pays_dearest && i < out->count; i++)
        out->edges[i].cost = out->edges[i].cost > cost ? out->edges[i].cost - cost : 0;
    search->result.counters.relaxed += out->count;
    return mb_visit(search, state, cost);
}

static inline void mb_report_cost(mb_search *search, mb_cost cost)
{
    search->result.status = MB_SOLVED;
    search->result.cost = cost;
}

/* Reports the path through these states, from start to goal, if one is wanted. Two states in a row
 * may be many steps apart in one direction. */
MB_API void mb_report_states(mb_search *search, const mb_state *states, size_t count);

/* Reports the path through these points, with a straight or diagonal line from each to the next; on
 * ice, the stops. The start may be left out. The points are copied, and become moves only after the
 * solver has returned and the clock has stopped. If no cost is reported, the path's is taken. Not
 * for puzzles in Lua, whose states are more than points. */
MB_API void mb_report_waypoints(mb_search *search, const mb_point *points, size_t count);

/* A label counts only if it bears this query's stamp, so the table is never cleared, and a short
 * query on a large map stays short. */
typedef struct mb_label {
    mb_cost cost;
    mb_state parent;
    uint32_t stamp;
} mb_label;

/* Gives states below `count` an infinite label. False without memory. */
MB_API bool mb_open_labels(mb_search *search, size_t count);

/* Makes every label infinite again, in constant time. */
MB_API void mb_clear_labels(mb_search *search);

/* Opens labels for the maze's states, with label 0 on the start. */
MB_API bool mb_start_labels(mb_search *search);

static inline mb_cost mb_label_of(const mb_search *search, mb_state state)
{
    const mb_label *label = &search->labels[state];
    return label->stamp == search->stamp ? label->cost : MB_INFINITE;
}

/* Lowers a state's label to `cost`, by way of `parent`. False if it is that low already. */
static inline bool mb_relax(mb_search *search, mb_state state, mb_cost cost, mb_state parent)
{
    if (cost >= mb_label_of(search, state))
        return false;
    const mb_label label = {cost, parent, search->stamp};
    search->labels[state] = label;
    return true;
}

/* The goal state with the lowest label. Its label is infinite if no goal has been reached. */
MB_API mb_state mb_best_goal(const mb_search *search);

/* Reports the cost, the path and the tiles that the labels imply. For the tiles, every state on any
 * best path must have its final label. */
MB_API void mb_report_labels(mb_search *search);

#endif
