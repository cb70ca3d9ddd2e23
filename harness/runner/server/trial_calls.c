/* A function's first few calls, on trial mazes. They show what form its answer has, or else why it
 * cannot be checked. */
#include "harness/runner/server/function.h"
#include "harness/support/escape.h"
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
    return (outcome){CRASHED, .detail = format(arena, "it raised an error:%s",
                                               outer_lines(arena, span_from(raised)))};
}

typedef struct attempt {
    function_runner *tested;
    json_t *replies; /* null for a call that got none */
    outcome *outcomes;
    trial_output_list outputs;
    learning_result learning;
} attempt;

static void make_calls(attempt *made, bool is_each_fresh)
{
    host *server = &made->tested->server;
    mb_arena *arena = &server->base.lasting;
    const trial_mazes *trials = &made->tested->trials;
    take_up_batch(server, &trials->work);
    for (size_t i = 0, hangs = 0; i < TRIALS && hangs < FIRST_TRIALS && !stop_signal(); i++) {
        if (is_each_fresh)
            stop_session(&server->link);
        const json_t *reply = ask_query(server, i);
        json_array_append_new(made->replies, reply ? json_deep_copy(reply) : json_null());
        made->outcomes[i] = reply ? (outcome){0} : copy_outcome(arena, server->link.failure);
        hangs += made->outcomes[i].ending == HUNG;
        if (text_in(reply, "returned"))
            PUSH(arena, made->outputs,
                 output_of_trial(trials, i,
                                 span_from(format(arena, "%s", text_in(reply, "returned")))));
    }
}

/* Tells whether every answer was right. */
static bool try_calls(attempt *made, bool is_each_fresh)
{
    function_runner *tested = made->tested;
    runner *self = &tested->server.base;
    *made = (attempt){tested, json_array(), NEW(&self->lasting, outcome, TRIALS),
                      .learning = NO_ANSWER_FOUND};
    make_calls(made, is_each_fresh);
    tested->format = (output_format){0};
    if (made->outputs.count >= FEWEST_OUTPUTS)
        made->learning = learn_from_trials(self, made->outputs, &tested->format);
    bool is_right = made->learning == LEARNT;
    for (size_t i = 0; i < json_array_size(made->replies); i++) {
        const query *asked = &tested->trials.work.queries.items[i];
        const json_t *reply = json_array_get(made->replies, i);
        if (text_in(reply, "raised") || (!json_is_null(reply) && made->learning == LEARNT))
            made->outcomes[i] = read_returned(&self->lasting, &tested->format, asked, reply);
        is_right &= fault_of(asked, &made->outcomes[i]) == NO_FAULT;
    }
    json_decref(made->replies);
    return is_right;
}

static bool refuse_returns(const attempt *made, const char *how_called, trial_findings *found,
                           mb_error *error)
{
    runner *self = &made->tested->server.base;
    found->ending = UNREADABLE;
    found->lacks_answer = made->learning == NO_ANSWER_FOUND;
    found->unchecked = made->tested->format.unused;
    return mb_fail(
        error, MB_CANNOT_FINISH, "unreadable output: %s. It returned %.200s for the first. %s",
        made->learning == NEVER_CHANGES ? "the function returns the same for every trial maze"
                                        : "no answer was found in what the function returns",
        printable(&self->lasting, made->outputs.items->output.bytes), how_called);
}

/* State that leaks would spoil what is learnt, so after any failure each call gets a new process.
 */
bool learn_from_trial_calls(runner *base, extent like, trial_findings *found, mb_error *error)
{
    (void)like;
    function_runner *tested = (function_runner *)base;
    attempt made = {tested};
    if (!start_host(&tested->server, &found->ending, error) ||
        !add_trial_mazes(&tested->trials, base, TRIALS, error))
        return false;
    if (!try_calls(&made, false) && made.outcomes[1].ending != HUNG)
        try_calls(&made, true);
    if (!may_go_on(error))
        return false;
    const char *how_called =
        format(&base->lasting,
               "It is called with (%s), under the %s rules; --args and --rules choose others.",
               tested->shape.spelled, base->rules->core.name);
    if (made.outputs.count >= FEWEST_OUTPUTS && made.learning != LEARNT)
        return refuse_returns(&made, how_called, found, error);
    if (made.learning != LEARNT && made.outcomes[0].ending != CRASHED) {
        found->ending = HUNG;
        return mb_fail(error, MB_CANNOT_FINISH,
                       "the function passed its time or its memory on the trial mazes, so nothing "
                       "was checked; see --timeout and --memory. %s",
                       how_called);
    }
    if (made.learning == LEARNT && !check_tiles_are_given(base, &tested->format, found, error))
        return false;
    found->mazes = &tested->trials.work;
    found->outcomes = made.outcomes;
    if (made.learning == LEARNT)
        found->summary = format(&base->lasting, "it takes (%s), and in what it returns %s",
                                tested->shape.spelled, tested->format.summary);
    else
        found->always_crashes =
            format(&base->lasting, "It crashes on the trial mazes. %s", how_called);
    return true;
}
