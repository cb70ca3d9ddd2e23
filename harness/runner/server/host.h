/* What the runners of a server and of a function share: a long-lived process that holds the grids
 * of a batch, and is started again whenever it fails. */
#ifndef HOST_H
#define HOST_H

#include "harness/runner/outside.h"
#include "harness/runner/server/session.h"

typedef struct host host;

/* How the two differ. Each writer gives the fields of a request but its "op" and its "grid". */
typedef struct dialect {
    json_t *(*write_load)(const host *self, mb_arena *arena, const query *asked);
    json_t *(*write_solve)(const host *self, const query *asked, bool wants_path);
    /* A reply that makes no sense is UNREADABLE. */
    outcome (*read_answer)(const host *self, mb_arena *arena, const query *asked,
                           const json_t *reply);
    void (*read_greeting)(host *self, const json_t *reply); /* optional */
    /* One of our clients prepares nothing, and keeps its clock from the copying of arguments. */
    bool is_our_client;
} dialect;

/* What a host has learnt of timing one stage, in its present process and batch. */
typedef struct stage_pace {
    bool is_warm;
    size_t least_passes; /* with which the requests' own cost is small */
    double pass_seconds;
} stage_pace;

struct host {
    runner base;
    const dialect *speaks;
    session link;
    const char *argv[4], *scratch;
    bool has_grid_for_each_query; /* since the ends are marked on it */

    /* Of the batch. */
    mb_arena for_work;
    bool *is_held; /* each grid, by the present process */
    uint64_t prepared_bytes;
    double answering_seconds;
    stage_pace preparing, solving;
};

/* `line` is for the shell. */
bool open_host(host *self, const outside_options *given, const char *line, mb_error *error);
void close_host(runner *base);

/* Makes sure that the process runs, and has been told the rules. False if the link has failed. */
bool greet(host *self);

/* The same as a runner's first step: if that fails, nothing can be checked. */
bool start_host(runner *base, ending *end, mb_error *error);

size_t grid_of_query(const host *self, size_t index);

/* Whole requests, for a query or a warm-up of the batch. */
json_t *request_to_load(const host *self, size_t index);
json_t *request_to_prepare(const host *self, size_t index);
json_t *request_to_solve(const host *self, size_t index, bool wants_path);

/* Makes sure that the process runs, and has this query's grid. False if the link has failed. */
bool hand_over_grid(host *self, size_t index);

/* Does whatever is needed for the outcome of this query, which is wholly in the arena. */
typedef outcome outcome_finder(runner *base, mb_arena *arena, size_t index);
outcome_finder outcome_of_query;

/* For the kinds' tables. */
bool load_host(runner *base, mb_error *error);
bool answer_in_turn(host *self, outcome_finder *find, mb_error *error);
bool time_host(runner *base, timing_request request, timing *result, mb_error *error);
bool profile_host(runner *base, const query *asked, profiler *watcher, mb_error *error);

#endif
