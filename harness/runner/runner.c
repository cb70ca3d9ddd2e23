#include "harness/runner/runner.h"

#include <stdlib.h>

#include "harness/support/escape.h"

void *new_runner(size_t size, const runner_kind *kind, const mb_solver *solver,
                 answer_options options)
{
    runner *self = must(calloc(1, size));
    *self = (runner){kind, .solver = solver, .options = options};
    if (solver) {
        self->name = self->identifier = solver->name;
        self->flags =
            format(&self->lasting, " --solvers %s", for_shell(&self->lasting, solver->name));
    }
    return self;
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
    return self->solver ? mb_solver_knows(self->solver, &rules->core)
                        : same_rules(self->rules, rules);
}

bool add_trial_maze(batch *work, const runner *tested, int32_t index, extent size, mb_error *error)
{
    enum { FIRST_SEED = 1000 };
    const mb_ruleset *rules = tested->rules;
    mb_maze_shape shape = rules->testing->trial_maze(index);
    shape.width = size.width ? size.width : shape.width;
    shape.height = size.height ? size.height : shape.height;
    const mb_recipe recipe = mb_recipe_of(usual_family(rules), shape, FIRST_SEED + (uint64_t)index);
    return add_generated(work, &recipe, &(input_options){rules, .limits = limits_of(tested)},
                         error);
}

bool learn_output(runner *self, extent like, outcome *result, mb_error *error)
{
    *result = (outcome){ANSWERED};
    return !self->kind->learn || self->kind->learn(self, like, result, error);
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
    mb_arena_free(&self->for_batch); /* the paths in it may be large, and have been judged */
    self->is_pending = NULL;
    self->outcomes = NULL;
    return self->kind->time(self, request, result, error);
}
