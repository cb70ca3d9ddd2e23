#include "harness/runner/runner.h"

#include <stdlib.h>

#include "harness/support/escape.h"
#include "solvers/registry.h"

void *new_runner(size_t size, const runner_kind *kind, const mb_solver *solver,
                 answer_options options)
{
    runner *self = must(calloc(1, size));
    *self = (runner){kind, .solver = solver, .options = options};
    if (solver) {
        self->promised.style.heaviest = MB_MAX_WEIGHT;
        self->name = self->identifier = solver->name;
        self->flags =
            format(&self->lasting, " --solvers %s", for_shell(&self->lasting, solver->name));
    }
    return self;
}

timing false_clock(mb_arena *arena, double reported_ns, double our_ns)
{
    return (timing){ANSWERED,
                    format(arena, "its clock is false: it reported %s for work that took %s",
                           as_duration(reported_ns).text, as_duration(our_ns).text),
                    .has_false_clock = true};
}

void note_duration(runner *self, const job *ended)
{
    self->has_been_stopped |=
        ended->ending == JOB_OUT_OF_TIME || ended->ending == JOB_OUT_OF_MEMORY;
    if (ended->ending != JOB_EXITED)
        return;
    if (self->quickest_seconds == 0 || ended->elapsed < self->quickest_seconds)
        self->quickest_seconds = ended->elapsed;
    self->slowest_seconds = MB_MAX(self->slowest_seconds, ended->elapsed);
}

double ample_seconds(const runner *self)
{
    const double budget = self->options.request.seconds;
    return self->slowest_seconds > 0 ? MB_MIN(budget, 1 + 4 * self->slowest_seconds) : budget;
}

/* It goes by the quickest run, since work that blows up fills any budget with slower ones. */
double hurried_seconds(const runner *self)
{
    const hurry when = self->options.hurry;
    const double budget = self->options.request.seconds;
    const bool hurries =
        self->quickest_seconds > 0 &&
        (when == ONCE_IT_ANSWERS || (when == ONCE_IT_IS_STOPPED && self->has_been_stopped));
    const double short_time =
        MB_MIN(0.5 + 10 * self->quickest_seconds, 2 + 2 * self->quickest_seconds);
    return hurries ? MB_MIN(budget, short_time) : budget;
}

double seconds_for(const runner *self, const query *asked)
{
    return asked->file ? self->options.request.seconds : hurried_seconds(self);
}

static size_t count_hangs(const runner *self)
{
    size_t hangs = 0;
    for (size_t i = 0; i < self->work->queries.count; i++)
        hangs += self->outcomes[i].ending == HUNG;
    return hangs;
}

/* Unmarks the later queries whose mazes have at least this area. */
static void leave_out(runner *self, size_t index, size_t area)
{
    for (size_t i = index + 1; i < self->work->queries.count; i++)
        self->is_pending[i] &= area_of(&self->work->queries.items[i].maze) < area;
}

void settle_query(runner *self, size_t index, outcome result)
{
    self->outcomes[index] = result;
    self->is_pending[index] = false;
    if (result.ending != ANSWERED && self->options.stops_early)
        leave_out(self, index, 0);
    else if (result.ending == HUNG && count_hangs(self) >= HANGS_BORNE)
        leave_out(self, index, area_of(&self->work->queries.items[index].maze));
}

/* Water cannot be entered from the ground, so it is as good as wall unless the start is in it. */
const outcome *foregone_outcome(const query *asked, bool knows_water)
{
    static const outcome in_water = {NOT_ASKED,
                                     .detail = "the start is in water, which it takes for wall"};
    const mb_maze *maze = &asked->maze;
    const uint64_t *water = knows_water ? NULL : maze->grid.water;
    if (water && mb_bit(water, maze->start))
        return &in_water;
    const bool is_blocked = mb_has_end_in_wall(maze) || (water && mb_bit(water, maze->goal));
    return is_blocked ? &no_path : NULL;
}

index_list indices_in(mb_arena *arena, shard part, size_t count)
{
    index_list indices = {0};
    for (size_t i = 0; i < count; i++)
        if (is_in_shard(part, i))
            PUSH(arena, indices, i);
    return indices;
}

void close_runner(runner *self)
{
    if (!self)
        return;
    self->kind->close(self);
    mb_arena_free(&self->for_batch);
    mb_arena_free(&self->lasting);
    free(self);
}

bool runner_knows(const runner *self, const mb_ruleset *rules)
{
    return self->solver ? mb_can_solve(self->solver, rules) : same_rules(self->rules, rules);
}

bool learn_output(runner *self, extent like, trial_findings *found, mb_error *error)
{
    *found = (trial_findings){.ending = ANSWERED};
    return !self->kind->learn || self->kind->learn(self, like, found, error);
}

bool load_batch(runner *self, const batch *work, size_t too_large, mb_error *error)
{
    mb_arena_reset(&self->for_batch);
    self->work = work;
    self->is_pending = NEW(&self->for_batch, bool, work->queries.count);
    self->outcomes = NEW(&self->for_batch, outcome, work->queries.count);
    bool has_any = false;
    for (size_t i = 0; i < work->queries.count; i++) {
        const query *asked = &work->queries.items[i];
        self->is_pending[i] = runner_knows(self, asked->rules) &&
                              (too_large == 0 || area_of(&asked->maze) < too_large);
        has_any |= self->is_pending[i];
    }
    return !has_any || !self->kind->load || self->kind->load(self, error);
}

bool get_answer(runner *self, size_t index, outcome *result, mb_error *error)
{
    if (self->is_pending[index] && !self->kind->answer(self, index, error))
        return false;
    *result = self->outcomes[index];
    result->claim.bound = MB_MAX(result->claim.bound, self->bound);
    return true;
}

outcome *get_answers(runner *self, mb_arena *arena, mb_error *error)
{
    outcome *all = NEW(arena, outcome, self->work->queries.count);
    for (size_t i = 0; i < self->work->queries.count; i++) {
        if (!get_answer(self, i, &all[i], error))
            return NULL;
        all[i] = copy_outcome(arena, all[i]);
    }
    return all;
}

bool time_stage(runner *self, timing_request request, timing *result, mb_error *error)
{
    if (self->outcomes) {
        self->judged = NEW(&self->lasting, mb_answer, self->work->queries.count);
        for (size_t i = 0; i < self->work->queries.count; i++)
            self->judged[i] = self->outcomes[i].claim.answer;
    }
    mb_arena_free(&self->for_batch); /* the paths in it may be large, and have been judged */
    self->is_pending = NULL;
    self->outcomes = NULL;
    return self->kind->time(self, request, result, error);
}
