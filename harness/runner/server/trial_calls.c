/* A function's trials. */
#include "harness/runner/server/function.h"
#include "harness/support/crash.h"
#include "harness/support/excerpt.h"
#include "harness/support/signals.h"

static const char *text_in(const json_t *reply, const char *key)
{
    return json_string_value(json_object_get(reply, key));
}

outcome read_returned(mb_arena *arena, const output_format *learnt, const query *asked,
                      const json_t *reply)
{
    const char *raised = text_in(reply, "raised"), *returned = text_in(reply, "returned");
    if (!raised)
        return read_answer(arena, learnt, asked, span_from(returned ? returned : ""));
    if (asked->truth.cost == MB_INFINITE && raises_no_path(span_from(raised)))
        return no_path;
    return (outcome){
        CRASHED,
        .detail = format(arena, "it raised an error:%s", outer_lines(arena, span_from(raised))),
        .crash = identify_crash(0, raised)};
}

typedef struct calls {
    function_runner *tested;
    bool is_each_fresh; /* in a process of its own */
} calls;

static bool make_calls(void *context, size_t first, mb_error *error)
{
    const calls *self = context;
    host *server = &self->tested->server;
    mb_arena *arena = &server->base.lasting;
    trial_set *set = &self->tested->trials;
    take_up_batch(server, &set->work);
    for (size_t i = first; i < end_of_round(set, first) && !stop_signal(); i++) {
        if (self->is_each_fresh)
            stop_session(&server->link);
        const json_t *reply = ask_query(server, i);
        if (!reply)
            set->each[i].said = copy_outcome(arena, server->link.failure);
        else if (text_in(reply, "returned"))
            set->each[i].output = span_from(format(arena, "%s", text_in(reply, "returned")));
        else
            set->each[i].said =
                read_returned(arena, &self->tested->format, &set->work.queries.items[i], reply);
    }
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
bool learn_from_trial_calls(runner *base, extent like, trial_findings *found, mb_error *error)
{
    (void)like;
    function_runner *tested = (function_runner *)base;
    calls manner = {tested};
    trial_learner all = {base, &tested->trials, &tested->format, make_calls, &manner};
    if (!start_host(&tested->server, &found->ending, error) || !try_calls(&all, error))
        return false;
    manner.is_each_fresh = count_trials(all.set).faults > 0 || finds_no_answer(&all);
    if (manner.is_each_fresh && !try_calls(&all, error))
        return false;
    found->ending = ending_of_trials(all.set);
    const char *how_called =
        format(&base->lasting,
               "It is called with (%s), under the %s rules; --args and --rules choose others.",
               tested->shape.spelled, base->rules->core.name);
    if (finds_no_answer(&all))
        return refuse_returns(&all, how_called, found, error);
    if (!conclude_trials(&all, how_called, found, error))
        return false;
    if (found->summary)
        found->summary = format(&base->lasting, "it takes (%s), and in what it returns %s",
                                tested->shape.spelled, found->summary);
    return true;
}
