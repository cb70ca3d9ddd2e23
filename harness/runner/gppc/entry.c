/* Has an entry answer a batch. */
#include "harness/runner/gppc/entry.h"

#include <unistd.h>

#include "harness/output/waypoints.h"
#include "harness/support/files.h"
#include "harness/support/signals.h"
#include "maze/formats/lines.h"

/* After this many runs that fail, the rest of a scenario is not asked. */
enum { MOST_FAILURES = 10 };

static void close_sites(entry_runner *self)
{
    EACH (where, self->sites)
        remove_scratch_folder(where->folder);
    mb_arena_free(&self->for_work);
    memset(&self->sites, 0, sizeof self->sites);
}

static bool load(runner *base, mb_error *error)
{
    (void)error;
    entry_runner *self = (entry_runner *)base;
    mb_arena *arena = &self->for_work;
    close_sites(self);
    self->longest_call_ns = NEW(arena, double, base->work->queries.count);
    for (size_t i = 0; i < base->work->sources.count; i++)
        PUSH(arena, self->sites, (site){format(arena, "%s/map-%zu", self->scratch, i)});
    for (size_t i = 0; i < base->work->queries.count; i++) {
        const query *asked = &base->work->queries.items[i];
        const outcome *foregone = foregone_outcome(asked, false);
        site *where = &self->sites.items[asked->source];
        where->grid = &asked->maze.grid;
        if (base->is_pending[i] && foregone)
            settle_query(base, i, *foregone);
        else if (base->is_pending[i])
            PUSH(arena, where->queries, i);
    }
    for (size_t i = base->work->queries.count; i < count_with_warm_ups(base->work); i++)
        PUSH(arena, self->sites.items[query_at(base->work, i)->source].warm_ups, i);
    return true;
}

static void take_outcome(entry_runner *self, const site *where, size_t index, outcome said)
{
    runner *base = &self->base;
    said.prepared_bytes = where->index_bytes;
    settle_query(base, index, copy_outcome(&base->for_batch, said));
}

/* Its lines come in the order of the queries, among whatever else it prints. */
static size_t take_lines(entry_runner *self, const site *where, index_list queries,
                         const job *ended)
{
    SCRATCH_ARENA(lasting);
    SCRATCH_ARENA(scratch);
    mb_lines lines = {span_of(&ended->output)};
    entry_line parsed = {0};
    size_t taken = 0;
    for (mb_span line; taken < queries.count && mb_lines_next(&lines, &line);
         mb_arena_reset(&scratch)) {
        const mb_maze *maze = &self->base.work->queries.items[queries.items[taken]].maze;
        const bool is_whole = lines.rest.bytes > line.bytes + line.length;
        if (is_whole && parse_entry_line(&lasting, line, &parsed) && is_line_for(&parsed, maze))
            take_outcome(self, where, queries.items[taken++],
                         outcome_of_waypoints(&scratch, maze, &parsed.points));
    }
    return taken;
}

/* The validator in the kit of 2023 crashes on an empty path, after its line of result.csv has been
 * written. That line is then the entry's answer, and the crash is not its fault. */
static bool take_empty_path(entry_runner *self, const site *where, index_list queries,
                            entry_results rows)
{
    if (rows.count == 0 || rows.count > queries.count || rows.items[rows.count - 1].points > 0)
        return false;
    const size_t index = queries.items[rows.count - 1];
    if (!self->base.is_pending[index])
        return false;
    take_outcome(self, where, index,
                 outcome_of_waypoints(&self->base.for_batch,
                                      &self->base.work->queries.items[index].maze,
                                      &(point_list){0}));
    return true;
}

/* Its output is buffered, and lost when it dies. So result.csv tells which query it died on, and
 * those before that are asked again. */
static bool run_check(entry_runner *self, site *where, index_list queries, size_t *failures,
                      mb_arena *arena, mb_error *error)
{
    static const outcome silence = {
        UNREADABLE,
        .detail =
            "with -check it printed no line 'sx sy gx gy valid N x y ... length' for this query"};
    job task;
    if (!stage_queries(self, where, queries, "-check", arena, &task, error) ||
        !run_entry(&task, arena, error))
        return false;
    note_duration(&self->base, &task);
    const size_t taken = take_lines(self, where, queries, &task);
    const entry_results rows = take_results(&task, arena);
    where->query_ns = reported_ns(rows) / (double)MB_MAX(rows.count, 1);
    if (job_succeeded(&task) ? taken == queries.count : take_empty_path(self, where, queries, rows))
        return true;
    const size_t culprit =
        job_succeeded(&task) ? taken : MB_MIN(MB_MAX(rows.count, taken), queries.count - 1);
    take_outcome(self, where, queries.items[culprit],
                 job_succeeded(&task) ? silence : failure_of_job(arena, &task));
    ++*failures;
    return true;
}

static index_list pending_of(const entry_runner *self, const site *where, mb_arena *arena)
{
    index_list left = {0};
    EACH (index, where->queries)
        if (self->base.is_pending[*index])
            PUSH(arena, left, *index);
    return left;
}

static bool weigh_entry(entry_runner *self, const site *where, mb_arena *arena, mb_error *error)
{
    job task;
    double bytes = 0;
    if (!stage_queries(self, where, where->queries, "-run", arena, &task, error))
        return false;
    task.seconds = task.first_seconds + 2 * self->base.slowest_seconds;
    const bool ok = weigh_job(&task, arena, &bytes, error);
    outcome *first = &self->base.outcomes[where->queries.items[0]];
    first->counters.peak_bytes = first->resident_bytes = (uint64_t)bytes;
    return ok;
}

static bool answer_at(entry_runner *self, site *where, mb_error *error)
{
    SCRATCH_ARENA(scratch);
    mb_arena *arena = &scratch;
    index_list left = pending_of(self, where, arena);
    job indexing;
    if (left.count == 0)
        return true;
    if (!make_index(self, where, arena, &indexing, error))
        return false;
    if (!job_succeeded(&indexing)) {
        outcome failure = failure_of_job(arena, &indexing);
        failure.detail = format(arena, "with -pre, %s",
                                failure.detail ? failure.detail : "it ran out of memory");
        take_outcome(self, where, left.items[0], failure);
    }
    size_t failures = job_succeeded(&indexing) ? 0 : MOST_FAILURES;
    while (left.count > 0 && failures < MOST_FAILURES) {
        if (!run_check(self, where, left, &failures, arena, error))
            return false;
        left = pending_of(self, where, arena);
    }
    EACH (index, left)
        self->base.is_pending[*index] = false;
    return failures > 0 || !self->base.options.wants_resident_bytes ||
           weigh_entry(self, where, arena, error);
}

static bool answer(runner *base, size_t index, mb_error *error)
{
    (void)index;
    entry_runner *self = (entry_runner *)base;
    EACH (where, self->sites)
        if (!answer_at(self, where, error))
            return false;
    return true;
}

static void close_entry(runner *base)
{
    entry_runner *self = (entry_runner *)base;
    close_sites(self);
    remove_scratch_folder(self->scratch);
}

static const runner_kind entry_kind = {
    .batch_size = 16,
    .most_hangs = 6,
    .load = load,
    .answer = answer,
    .time = time_entry,
    .close = close_entry,
};

static bool find_program(entry_runner *self, const outside_options *given, mb_error *error)
{
    mb_arena *arena = &self->base.lasting;
    const char *path = path_in(arena, given->folder ? given->folder : ".", given->line);
    path = is_folder(path) ? path_in(arena, path, "run") : path;
    self->program = access(path, X_OK) == 0 ? real_path(arena, path) : NULL;
    return self->program || fail_on_file(error, MB_BAD_INPUT, "run the entry", path);
}

runner *open_gppc_entry(outside_options given, const mb_ruleset *rules, answer_options options,
                        mb_error *error)
{
    entry_runner *self = new_outside_runner(sizeof *self, &entry_kind, &given, rules, options);
    runner *base = &self->base;
    base->name = "the entry";
    base->promised.style = (file_style){MOVING_AI_MAP, .ends = NOT_SHOWN};
    base->stages = 1U << PREPARING | 1U << SOLVING_EACH;
    catch_signals();
    if (find_program(self, &given, error) &&
        (self->scratch = make_scratch_folder(&base->lasting, error)))
        return base;
    close_runner(base);
    return NULL;
}
