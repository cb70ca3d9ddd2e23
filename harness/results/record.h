/* What a run leaves behind. Measuring writes these, and everything else only reads them. The fields
 * are those of the stored format, which docs/results.md describes. Strings are never NULL. */
#ifndef RECORD_H
#define RECORD_H

#include "harness/support/json.h"
#include "harness/support/name_index.h"

enum { RESULTS_FORMAT = 1, MOST_CASES = 10000, MOST_ROWS = 1000 };

typedef LIST(double) series;

typedef enum row_role {
    AS_SOLVER,
    AS_PROGRAM,
    AS_TWIN,   /* a second copy of the quickest solver, to show the noise */
    AS_REPEAT, /* on each maze over and over */
    AS_OTHER   /* one that this release does not know */
} row_role;

/* One solver in one case. */
typedef struct row {
    const char *solver;
    row_role role;
    const char *role_word; /* as it was read; see role_name() */
    const char *status;    /* ok, timeout, memory, wrong, crash, unreadable, unbuilt or unchecked */
    bool excluded;         /* by its build or its check, so it was not asked the case's mazes */
    const char *warning;   /* that the check before timing was not complete */
    const char *detail, *answers;
    /* A value for each round, per maze or query. */
    series parse_ns, prepare_ns, solve_ns, startup_ns;
    series first_ns; /* on a map, the same with each query asked once; `solve_ns` is for repeats */
    series length_ns, query_ns, query_expanded;
    double repeat_speedup; /* how many times as quick it is when asked again; 0 if not measured */
    bool was_cold;         /* that speed-up is over its very first call, which may set things up */
    series first_steps_ns, longest_call_ns; /* of a competition entry, for each round */
    double passes, expanded, relaxed, peak_frontier, peak_bytes, prepared_bytes, bound, cost_ratio;
    double instructions; /* per maze or query; 0 if they were not counted */
    bool waits;  /* it slept or waited in most samples, so their times include the neighbours' */
    bool plugin; /* it may use memory that the arena does not count */
    double resident_bytes;           /* of a plugin; 0 if unknown */
    const char *path, *explored;     /* in a picture */
    series explored_after, route;    /* in a small one; in a script's */
    double right, wrong, unfinished; /* in a check */
} row;

/* One case. */
typedef struct record {
    const char *id, *study, *set;
    const char *kind; /* solve, process, picture or check */
    const char *rules, *settings, *family, *inputs, *maze;
    double width, height, mazes, maps, cells, moves, timeout;
    const char *script_hash;        /* stored as "script"; or "" */
    double graph_ns;                /* to build a maze's graph from that script */
    bool unproved;                  /* its answers rest on that script's word */
    const char *characters, *walls; /* in a script's picture: its tiles, as in mb_alphabet */
    double tile_count;
    double descheduled; /* the share of samples in which other work took the core */
    bool tiles, paths;
    series calibration_ns, lengths, query_lengths;
    LIST(row) rows;
} record;

typedef struct header {
    const char *suite, *title, *command, *started;
    const char *plan, *build; /* hashes: of what is measured, and of the program and its plugins */
    const char *version, *commit, *compiler, *flags, *cpu_path, *processor, *system;
    double cores, memory_bytes, load, clock_ns, shard, shards;
    strings cases; /* the id of every case of the whole run, in order */
    strings warnings;
} header;

typedef struct run {
    header head;
    LIST(record) records; /* grown only by add_record() */
    name_index ids;
} run;

row blank_row(void);
record blank_record(void);
header blank_header(void);

json_t *json_of_header(const header *head);
json_t *json_of_record(const record *one);

/* Fields that this version does not know are ignored, and absent ones are left blank. */
bool header_from_json(mb_arena *arena, const json_t *object, header *head, mb_error *error);
bool record_from_json(mb_arena *arena, const json_t *object, record *one, mb_error *error);

/* False, with nothing added, if the run has a record of that id. */
bool add_record(mb_arena *arena, run *whole, record one);

const record *find_record(const run *whole, const char *id);  /* or NULL */
const row *find_row(const record *one, const char *solver);   /* in the role AS_SOLVER; or NULL */
const row *find_row_like(const record *one, const row *like); /* or NULL */

/* Whether they have the same solver in the same role. */
bool are_rows_alike(const row *one, const row *other);

const char *role_name(const row *entry);

strings solvers_of(mb_arena *arena, const run *whole); /* each once, in their first order */

/* The ids of the cases that belong to this run or shard, and are not in it. */
strings missing_cases(mb_arena *arena, const run *whole);

/* Of first askings, if it has those. */
static inline series solving_times(const row *entry)
{
    return entry->first_ns.count > 0 ? entry->first_ns : entry->solve_ns;
}

/* It has neither failed nor given up. */
static inline bool is_ok(const row *entry)
{
    return equal(entry->status, "ok");
}

/* False for NULL, so it can be asked of what find_row() gives. */
static inline bool is_timed(const row *entry)
{
    return entry && is_ok(entry) && entry->solve_ns.count > 0;
}

static inline bool is_timed_solver(const row *entry)
{
    return is_timed(entry) && entry->role == AS_SOLVER;
}

/* Whether other work took the core in over a fifth of the samples. */
static inline bool was_crowded(const record *one)
{
    return one->descheduled > 0.2;
}

static inline bool has_instructions(const record *one)
{
    EACH (entry, one->rows)
        if (entry->instructions > 0)
            return true;
    return false;
}

static inline bool gave_up(const row *entry)
{
    return equal(entry->status, "timeout") || equal(entry->status, "memory");
}

static inline bool is_faulty(const row *entry)
{
    return !is_ok(entry) && !gave_up(entry);
}

#endif
