/* The inside of the runner of --gppc: an entry of the Grid-based Path Planning Competition. It is
 * one program, which writes an index for a map, and then answers a scenario in a run of its own. */
#ifndef GPPC_ENTRY_H
#define GPPC_ENTRY_H

#include "harness/runner/gppc/result_file.h"
#include "harness/runner/outside.h"
#include "harness/support/name_index.h"

/* A folder in which the entry works on one map. */
typedef struct site {
    const char *folder;
    const mb_grid *grid;
    index_list queries, warm_ups; /* of the batch; only those that it is shown */
    double indexing_ns;           /* of the index that is there; 0 once that has been reported */
    double loading_ns;            /* of a run without queries */
    double query_ns;              /* the mean in its last run, by its own clock */
    bool has_been_audited;        /* that clock, which is done once at most */
    uint64_t index_bytes;
    name_index indexed_paths; /* all that was in the folder once the index was made */
} site;

typedef struct entry_runner {
    runner base;
    const char *program, *scratch;

    /* Of the batch. */
    mb_arena for_work;
    LIST(site) sites;
    double *longest_call_ns; /* for each query; 0 until it has been timed */
} entry_runner;

/* Runs it with -pre, in a new folder that holds the map. How that ends is no error. */
bool make_index(entry_runner *self, site *where, mb_arena *arena, job *ended, mb_error *error);

/* Takes away any answers that earlier runs have stored: removes the files that they added, and
 * makes the index again if they changed its size. */
bool restore_site(entry_runner *self, site *where, mb_error *error);

/* Writes a scenario of these queries, and gives the job that runs it. */
bool stage_queries(const entry_runner *self, const site *where, index_list queries,
                   const char *flag, mb_arena *arena, job *task, mb_error *error);

/* As run_job(). Entries built on the kit of 2023 send all that they print to files, which this
 * reads. */
bool run_entry(job *task, mb_arena *arena, mb_error *error);

entry_results take_results(const job *ended, mb_arena *arena);

bool time_entry(runner *base, timing_request request, timing *result, mb_error *error);

#endif
