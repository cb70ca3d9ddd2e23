/* A function's trials. */
#include "harness/runner/function/callee.h"
#include "harness/support/signals.h"

typedef struct calls {
    callee *called;
    bool is_each_fresh; /* in a process of its own */
} calls;

static bool make_calls(void *context, size_t first, mb_error *error)
{
    const calls *self = context;
    callee *called = self->called;
    runner *tested = called->tested;
    trial_set *set = &called->trials;
    if (!load_batch(tested, &set->work, 0, error))
        return false;
    called->is_on_trial = true;
    for (size_t i = first; i < end_of_round(set, first) && !stop_signal(); i++) {
        if (self->is_each_fresh)
            called->kind->stop(tested);
        const outcome said = called->kind->call(tested, &tested->lasting, i);
        if (said.spelling)
            set->each[i].output = span_from(said.spelling);
        else
            set->each[i].said = said;
    }
    called->is_on_trial = false;
    return may_go_on(error);
}

static bool try_calls(trial_learner *all, mb_error *error)
{
    if (!run_trials(all, all->tested->options.trial_size, false, error) ||
        !run_spare_trials(all, error))
        return false;
    learn_from_trials(all);
    return true;
}

static bool refuse_returns(const trial_learner *all, const char *how_called, trial_findings *found,
                           mb_error *error)
{
    found->lacks_answer = true;
    found->unchecked = all->format->unused;
    return mb_fail(error, MB_CANNOT_FINISH,
                   "unreadable output: no answer was found in what the function returns%s. It "
                   "returned %s for the first trial maze. %s",
                   all->never_change ? ", which does not change with the maze" : "",
                   sample_output(all), how_called);
}

/* State that leaks would spoil what is learnt, so after any fault each call gets a new process. */
bool learn_from_trial_calls(callee *self, trial_findings *found, mb_error *error)
{
    runner *base = self->tested;
    calls manner = {self};
    trial_learner all = {base, &self->trials, &self->format, make_calls, &manner};
    if (!self->kind->start(base, &found->ending, error) || !try_calls(&all, error))
        return false;
    manner.is_each_fresh = count_trials(all.set).faults > 0 || finds_no_answer(&all);
    if (manner.is_each_fresh && !try_calls(&all, error))
        return false;
    found->ending = ending_of_trials(all.set);
    const char *how_called =
        format(&base->lasting,
               "It is called with (%s), under the %s rules; --args and --rules choose others.",
               self->shape.spelled, base->rules->core.name);
    if (finds_no_answer(&all))
        return refuse_returns(&all, how_called, found, error);
    if (!conclude_trials(&all, how_called, found, error))
        return false;
    if (found->summary)
        found->summary = format(&base->lasting, "it takes (%s), and in what it returns %s",
                                self->shape.spelled, found->summary);
    return true;
}
