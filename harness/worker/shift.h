/* What a worker holds while it serves one batch. */
#ifndef SHIFT_H
#define SHIFT_H

#include "harness/worker/protocol.h"

typedef struct held_source {
    mb_span text;
    bool is_map;
    const mb_maze *first;    /* of its queries; NULL if it has none */
    mb_workspace *workspace; /* prepared for it alone, for timing; or NULL */
} held_source;

typedef struct held_query {
    mb_maze maze;
    held_source *origin;
    mb_answer answer; /* as sent to the parent, who has judged it */
} held_query;

typedef struct shift {
    const mb_solver *solver;
    mb_workspace *workspace;
    pulse *heart;
    mb_arena arena;   /* lasts for the batch */
    mb_arena scratch; /* lasts for one order */
    LIST(held_source) sources;
    LIST(held_query) queries;
} shift;

/* Only the worker writes its pulse, so these are plain stores. */
static inline void beat(const shift *on, size_t index)
{
    const uint64_t beats = atomic_load_explicit(&on->heart->beats, memory_order_relaxed);
    atomic_store_explicit(&on->heart->beats, beats + 1, memory_order_relaxed);
    atomic_store_explicit(&on->heart->query, index, memory_order_relaxed);
}

/* The request as it applies to this solver under these rules. */
static inline mb_request request_for(const shift *on, const mb_rules *rules, mb_request request)
{
    request.want_tiles &= rules->has_tiles && on->solver->counts_tiles;
    return request;
}

/* Reads a source that the parent has read before. */
mb_grid parse_source(const held_source *origin, mb_arena *arena);

mb_result prepare_source(const shift *on, const held_source *origin, mb_workspace *workspace,
                         mb_request request);

/* Carries out a TIME order. `each` has room for a value for each query. */
lap run_stint(shift *on, const order *told, double *each);

#endif
