/* The batch that a worker holds, and the solver that it holds it for. */
#ifndef HELD_BATCH_H
#define HELD_BATCH_H

#include "harness/runner/worker/protocol.h"
#include "harness/support/stopwatch.h"

typedef struct held_source {
    mb_span text;
    bool is_map;
    const mb_maze *first;    /* of its queries; NULL if it has none */
    mb_workspace *workspace; /* prepared for it alone, for timing; or NULL */
    mb_result preparation;   /* of that */
} held_source;

typedef struct held_query {
    mb_maze maze;
    held_source *origin;
    mb_answer answer; /* as sent to the parent, who has judged it */
} held_query;

typedef LIST(held_query) held_query_list;

typedef struct held_batch {
    const mb_solver *solver;
    mb_workspace *workspace;
    heartbeat *heart;
    mb_arena arena;   /* lasts for the batch */
    mb_arena scratch; /* lasts for one order */
    LIST(held_source) sources;
    held_query_list queries, warm_ups;
    double first_preparation_ns; /* of all the sources, if that served the answers */
} held_batch;

/* Only the worker writes its heartbeat, so these are plain stores. */
static inline void beat(const held_batch *held, size_t index)
{
    const uint64_t beats = atomic_load_explicit(&held->heart->beats, memory_order_relaxed);
    atomic_store_explicit(&held->heart->beats, beats + 1, memory_order_relaxed);
    atomic_store_explicit(&held->heart->query, index, memory_order_relaxed);
}

/* Appends the payload of a LOAD order. */
void pack_batch(text *out, const batch *work);

/* The addresses in a payload hold only in a fork of its maker. Any other process replaces them. */
void set_packed_rules(char *bytes, const mb_rules *rules);

/* Takes up the payload of a LOAD order, which must be in the batch's arena. */
void unpack_batch(held_batch *held, const char *bytes);
void drop_batch(held_batch *held);
void free_held_batch(held_batch *held); /* with its workspace */

/* Reads a source that the parent has read before. */
mb_grid parse_source(const held_source *origin, mb_arena *arena);

mb_result prepare_source(const held_batch *held, const held_source *origin, mb_workspace *workspace,
                         mb_request request);

/* Prepares a workspace for each source, up to the first that fails, if the solver prepares. */
mb_status prepare_each(held_batch *held, mb_request request);

/* Carries out a TIME order. */
timing run_timed(held_batch *held, timing_request timed, mb_request request);

#endif
