/* Timing an entry. Its preparation is on our clock, and its queries are on its own, which must fit
 * the time that its process took. No timed process of it is asked a query twice. */
#include <math.h>

#include "harness/runner/gppc/entry.h"
#include "maze/base/limits.h"

enum { MOST_TRIES = 3, MOST_LINES = MB_MAX_QUERIES };

/* A run of it that has ended. */
typedef struct entry_run {
    entry_results rows;
    lap taken;
    timing result; /* only how it went */
} entry_run;

static bool is_sound(const timing *result)
{
    return result->ending == ANSWERED && !result->has_false_clock;
}

static bool ended_well(mb_arena *arena, const job *ended, timing *result)
{
    if (!job_succeeded(ended)) {
        const outcome failure = failure_of_job(arena, ended);
        *result = (timing){failure.ending, failure.detail};
    }
    return job_succeeded(ended);
}

static bool run_afresh(entry_runner *self, site *where, index_list queries, job *task,
                       mb_error *error)
{
    mb_arena *arena = &self->base.for_batch;
    return restore_site(self, where, error) &&
           stage_queries(self, where, queries, "-run", arena, task, error) &&
           run_entry(task, arena, error);
}

static bool run_queries(entry_runner *self, site *where, index_list queries, entry_run *ended,
                        mb_error *error)
{
    mb_arena *arena = &self->base.for_batch;
    job task;
    if (!run_afresh(self, where, queries, &task, error))
        return false;
    *ended = (entry_run){take_results(&task, arena), task.taken, {ANSWERED}};
    const double reported = reported_ns(ended->rows);
    if (!ended_well(arena, &task, &ended->result))
        return true;
    if (ended->rows.count != queries.count)
        ended->result =
            (timing){UNREADABLE, format(arena, "its result.csv has %zu good lines for %zu queries",
                                        ended->rows.count, queries.count)};
    else if (reported == 0 || reported > 1e9 * task.elapsed)
        ended->result = false_clock(arena, reported, 1e9 * task.elapsed);
    where->query_ns = reported / (double)queries.count;
    return true;
}

/* Much honest work is off its clock: loading, reading and writing a line for each query, and a
 * JIT's compiling. So this only suspects a clock in the wrong unit, or one that leaves out most of
 * a slow search. */
static bool seems_too_little(const site *where, size_t lines, double taken_ns)
{
    static const double line_ns = 1e6, compiling_ns = 1e9;
    const double reported = where->query_ns * (double)lines;
    return taken_ns > 500 * reported ||
           taken_ns > 4 * reported + line_ns * (double)lines + compiling_ns + 5 * where->loading_ns;
}

/* The warm-ups over and over; a tiny map may have none. */
static index_list filler_queries(entry_runner *self, const site *where, size_t lines)
{
    const index_list pool = where->warm_ups.count > 0 ? where->warm_ups : where->queries;
    index_list queries = {0};
    while (queries.count < lines)
        PUSH(&self->base.for_batch, queries, pool.items[queries.count % pool.count]);
    return queries;
}

/* A true clock can look false beside a long start. So it gets so many queries that, if it is true,
 * no start could explain the gap. If a gap is left, a run of one query measures the start again,
 * since some load only when they are first asked. */
static bool audit_clock(entry_runner *self, site *where, timing *result, mb_error *error)
{
    static const double jitter_ns = 3e8, least_query_ns = 20;
    where->has_been_audited = true;
    for (uint32_t tries = 1;; tries++) {
        const double query_ns = fmax(where->query_ns, least_query_ns);
        const double wanted = (10 * where->loading_ns + jitter_ns) / (1000 * query_ns);
        const size_t lines = (size_t)fmin(fmax(wanted, (double)where->queries.count), MOST_LINES);
        entry_run many;
        if (!run_queries(self, where, filler_queries(self, where, lines), &many, error))
            return false;
        if (!is_sound(&many.result))
            *result = many.result;
        if (!is_sound(result) || !seems_too_little(where, lines, many.taken.ns))
            return true;
        if (tries == MOST_TRIES) {
            *result = false_clock(&self->base.for_batch, reported_ns(many.rows), many.taken.ns);
            return true;
        }
        job one_query;
        if (!run_afresh(self, where, filler_queries(self, where, 1), &one_query, error))
            return false;
        where->loading_ns = fmax(where->loading_ns, one_query.taken.ns);
    }
}

/* Of a run of so many queries, which took this long. */
static bool check_clock(entry_runner *self, site *where, size_t lines, double taken_ns,
                        timing *result, mb_error *error)
{
    return !is_sound(result) || where->has_been_audited ||
           !seems_too_little(where, lines, taken_ns) || audit_clock(self, where, result, error);
}

/* What it costs us to start any program and to see it end, which grows with our own size. */
static bool time_empty_process(mb_arena *arena, double *taken_ns, mb_error *error)
{
    job task = {(const char *[]){"true", NULL}, .seconds = 1, .is_timed = true};
    const bool ok = run_job(&task, arena, error);
    *taken_ns = task.taken.ns;
    return ok;
}

/* Many entries do part of their preparing as they load, so a run without queries is added. The
 * index that was made for the judged answers gives the first sample, since making one can take
 * minutes. */
static bool time_preparing(entry_runner *self, site *where, timing *result, mb_error *error)
{
    mb_arena *arena = &self->base.for_batch;
    job task = {0};
    double overhead_ns;
    if (where->indexing_ns == 0 && !make_index(self, where, arena, &task, error))
        return false;
    if (!ended_well(arena, &task, result))
        return true;
    if (!run_afresh(self, where, (index_list){0}, &task, error) ||
        !time_empty_process(arena, &overhead_ns, error))
        return false;
    where->loading_ns = task.taken.ns;
    if (ended_well(arena, &task, result))
        result->pass_ns += fmax(where->indexing_ns + where->loading_ns - 2 * overhead_ns, 1);
    where->indexing_ns = 0;
    return check_clock(self, where, where->queries.count, where->loading_ns, result, error);
}

/* A call counts at its least in any run, which leaves out the pauses that other work caused. */
static void add_result(entry_runner *self, size_t index, const entry_result *row,
                       timing_request request, timing *result)
{
    const runner *base = &self->base;
    double *longest_ns = &self->longest_call_ns[index];
    *longest_ns = *longest_ns > 0 ? fmin(*longest_ns, row->longest_call_ns) : row->longest_call_ns;
    const mb_answer judged = base->judged[index];
    const double length = judged.cost == MB_INFINITE ? 0 : figure_of(base->rules, judged, 0).real;
    result->has_changed |= fabs(row->length - length) > 1e-4;
    result->first_steps_ns += row->first_steps_ns;
    result->longest_call_ns = fmax(result->longest_call_ns, *longest_ns);
    request.each_ns[index] = row->total_ns;
}

static bool time_each(entry_runner *self, site *where, timing_request request, timing *result,
                      mb_error *error)
{
    mb_arena *arena = &self->base.for_batch;
    index_list queries = {0};
    EACH (index, where->warm_ups)
        if ((double)queries.count * where->query_ns < WARM_UP_NS)
            PUSH(arena, queries, *index);
    const size_t warm_ups = queries.count;
    EACH (index, where->queries)
        if (is_in_shard(request.part, *index))
            PUSH(arena, queries, *index);
    if (queries.count == warm_ups)
        return true;
    entry_run ended;
    if (!run_queries(self, where, queries, &ended, error))
        return false;
    if (!is_sound(&ended.result)) {
        *result = ended.result;
        return true;
    }
    for (size_t i = warm_ups; i < queries.count; i++)
        add_result(self, queries.items[i], &ended.rows.items[i], request, result);
    result->pass_ns += ended.taken.ns;
    result->away_ns += ended.taken.away_ns;
    return check_clock(self, where, queries.count, ended.taken.ns, result, error);
}

bool time_entry(runner *base, timing_request request, timing *result, mb_error *error)
{
    entry_runner *self = (entry_runner *)base;
    *result = (timing){ANSWERED};
    EACH (where, self->sites)
        if (where->queries.count > 0 && is_sound(result) &&
            !(request.stage == PREPARING ? time_preparing(self, where, result, error)
                                         : time_each(self, where, request, result, error)))
            return false;
    return true;
}
