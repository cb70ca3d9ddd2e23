#include "harness/timing/first_askings.h"

#include <math.h>

#include "harness/support/clock.h"

enum { PARTS = 6, LEAST_QUERIES_IN_A_PART = 4, DEAR_STARTS = 3 };

/* A pass is slow if, besides, one for each part would not fit in half of the solver's time. */
static const double least_slow_pass_seconds = 0.05, dear_start_seconds = 0.75;

/* A query that takes this much longer than it has before may have lost the core. */
static const double shortest_pause_ns = 1e5;

static index_list queries_in(const measurement *self, mb_arena *arena, shard part)
{
    return indices_in(arena, part, self->work->queries.count);
}

/* Gives a time for each query of the batch, in the arena. */
static double *ask_each(measurement *self, mb_arena *arena, runner *tested, row *entry,
                        timing_request request, timing *result, mb_error *error)
{
    request.stage = SOLVING_EACH;
    request.passes = 1;
    request.with_paths = self->result->paths;
    request.each_ns = NEW(arena, double, self->work->queries.count);
    if (!time_row(self, tested, request, entry, result, error))
        return NULL;
    if (result->ending != ANSWERED && self->work->warm_ups.count > 0)
        entry->detail = format(self->arena, "when timed, after or on some random queries%s%s",
                               *entry->detail ? ": " : "", entry->detail);
    return request.each_ns;
}

static double mean_of(const double *values, index_list indices)
{
    double sum = 0;
    EACH (index, indices)
        sum += values[*index];
    return sum / (double)indices.count;
}

/* Each query is on the wall clock, which runs on while other work has the core. Among long queries
 * that stretches all, and the runner's bound makes up for it. Among short ones it shows as a few
 * pauses, which are taken out as far as the solver really was away. */
static double share_of_own_time(askings *own, index_list asked, const double *each_ns,
                                timing *result)
{
    double wall = 0, paused = 0;
    EACH (index, asked) {
        double *least = &own->least_ns[*index];
        *least = *least > 0 ? fmin(*least, each_ns[*index]) : each_ns[*index];
        wall += each_ns[*index];
        paused += each_ns[*index] > *least + shortest_pause_ns ? each_ns[*index] - *least : 0;
    }
    const double taken = fmin(wall - fmin(paused, result->away_ns), result->pass_ns);
    result->was_descheduled = is_much_lost(wall, taken);
    return wall > 0 ? taken / wall : 1;
}

static bool add_sample(measurement *self, askings *own, shard part, mb_error *error)
{
    SCRATCH_ARENA(arena);
    row *entry = own->entry;
    timing result;
    const timing_request request = {.part = part, .is_afresh = part.index <= 1};
    const double *each_ns = ask_each(self, &arena, own->tested, entry, request, &result, error);
    if (!each_ns || !is_ok(entry))
        return each_ns != NULL;
    const index_list asked = queries_in(self, &arena, part);
    const double share = share_of_own_time(own, asked, each_ns, &result);
    PUSH(self->arena, entry->first_ns, share * mean_of(each_ns, asked));
    count_sample(self, &result);
    if (result.first_steps_ns > 0) {
        PUSH(self->arena, entry->first_steps_ns,
             share * result.first_steps_ns / (double)asked.count);
        PUSH(self->arena, entry->longest_call_ns, result.longest_call_ns);
    }
    return true;
}

/* The first part is asked as a trial. A race needs rounds that are alike, whatever they cost. A
 * solver without repeats starts again whenever it is asked, so parts would save it no starts. */
bool begin_askings(measurement *self, askings *own, mb_error *error)
{
    const size_t count = self->work->queries.count;
    const uint32_t parts = (uint32_t)MB_MIN(count, PARTS);
    row *entry = own->entry;
    own->least_ns = NEW(&self->work->arena, double, count);
    if (own->tested->waited_ns) /* so that a pause shows even in a single pass */
        memcpy(own->least_ns, own->tested->waited_ns, count * sizeof(double));
    const uint64_t start = now_ns();
    if (!add_sample(self, own, (shard){1, parts}, error))
        return false;
    if (!is_ok(entry))
        return true;
    own->query_ns = entry->first_ns.items[0];
    const double pass_seconds = 1e-9 * own->query_ns * (double)count;
    const bool is_slow =
        pass_seconds > fmax(allowance_of(self) / 2 / PARTS, least_slow_pass_seconds) &&
        count >= (size_t)PARTS * LEAST_QUERIES_IN_A_PART;
    const bool is_dear_to_start =
        seconds_since(start) - 2 * pass_seconds / parts > dear_start_seconds;
    if ((is_slow || is_dear_to_start) && !self->contest.baseline) {
        own->parts = is_slow || can_time(own->tested, SOLVING) ? parts : 0;
        own->rounds = own->parts > 0 ? parts : DEAR_STARTS;
    }
    if (own->parts == 0)
        entry->first_ns.count = entry->first_steps_ns.count = entry->longest_call_ns.count = 0;
    return true;
}

bool ask_first(measurement *self, askings *own, size_t round, mb_error *error)
{
    const bool has_had_trial = own->entry->first_ns.count > round;
    const uint64_t start = now_ns();
    const bool ok = has_had_trial || add_sample(self, own, part_for_round(own, round), error);
    own->spent += seconds_since(start);
    return ok;
}

static void scale(series values, double factor)
{
    EACH (value, values)
        *value *= factor;
}

/* Makes the means of a pass's parts into estimates of the whole pass. Each is set against the work
 * of its own queries, if that is counted, and their median is made the true mean. */
static void join_parts(const measurement *self, const askings *own, series means)
{
    SCRATCH_ARENA(arena);
    const series work = own->entry->query_expanded;
    double total = 0;
    for (size_t round = 0; round < means.count; round++) {
        const index_list asked = queries_in(self, &arena, part_for_round(own, round));
        total += means.items[round] * (double)asked.count;
        if (work.count > 0)
            means.items[round] /= 1 + mean_of(work.items, asked);
    }
    if (median_of(means) > 0)
        scale(means, total / self->result->mazes / median_of(means));
}

void end_askings(measurement *self, askings *own)
{
    SCRATCH_ARENA(arena);
    row *entry = own->entry;
    if (own->parts > 0) {
        join_parts(self, own, entry->first_ns);
        join_parts(self, own, entry->solve_ns);
    }
    const double headline = median_of(entry->first_ns);
    if (entry->solve_ns.count == 0)
        entry->solve_ns = entry->first_ns;
    else if (median_of(entry->solve_ns) > 0)
        entry->repeat_speedup = headline / median_of(entry->solve_ns);
    const index_list all = queries_in(self, &arena, (shard){0});
    const double least = mean_of(own->least_ns, all);
    scale((series){own->least_ns, all.count}, least > 0 ? headline / least : 0);
}

/* A few mazes are asked of a new process, and then again. A solver that remembers gains on them
 * all, and one that is merely cold on the earliest, so only the later half counts. Each is forgiven
 * a few page faults, or many if its workspace is new, as every prepared one is. */
static bool probe_once(measurement *self, runner *tested, row *entry, mb_error *error)
{
    enum { MOST_MAZES = 8 };
    static const double new_pages_ns = 2e4, new_workspace_ns = 2e5;
    SCRATCH_ARENA(arena);
    const shard part = {1, (uint32_t)((self->work->queries.count + MOST_MAZES - 1) / MOST_MAZES)};
    const double *times[2];
    for (size_t asking = 0; asking < 2; asking++) {
        const timing_request request = {.part = part, .is_afresh = asking == 0};
        times[asking] = ask_each(self, &arena, tested, entry, request, &(timing){0}, error);
        if (!times[asking] || !is_ok(entry))
            return times[asking] != NULL;
    }
    const index_list asked = queries_in(self, &arena, part);
    series speedups = {0};
    for (size_t i = asked.count / 2; i < asked.count; i++) {
        const double first = times[0][asked.items[i]], second = times[1][asked.items[i]];
        const bool is_new = i == 0 || (tested->solver && tested->solver->prepare);
        if (second > 0)
            PUSH(&arena, speedups,
                 fmax((first - (is_new ? new_workspace_ns : new_pages_ns)) / second, 1));
    }
    entry->repeat_speedup = median_of(speedups);
    entry->was_cold = asked.count == 1;
    return true;
}

/* A pause in one call can look like remembering, so a suspect is probed again. */
bool probe_repeats(measurement *self, runner *tested, row *entry, mb_error *error)
{
    enum { MOST_PROBES = 3 };
    for (uint32_t i = 0; i < MOST_PROBES && (i == 0 || gains_on_repeats(entry)); i++)
        if (!probe_once(self, tested, entry, error))
            return false;
    return true;
}
