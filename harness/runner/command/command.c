/* The runner of a shell command, which is run once for each maze. */
#include "harness/runner/command/hyperfine.h"
#include "harness/runner/command/lanes.h"
#include "harness/runner/profile.h"

static void take_answer(void *context, size_t index, const job *ended)
{
    runner *self = context;
    const query *asked = &self->work->queries.items[index];
    outcome result = outcome_of_job(context, asked, ended);
    result.cpu_ns = job_cpu_ns(ended);
    note_duration(self, ended);
    settle_query(self, index, copy_outcome(&self->for_batch, result));
}

static bool answer(runner *self, size_t index, mb_error *error)
{
    (void)index;
    for (size_t i = 0; i < self->work->queries.count; i++)
        if (self->work->queries.items[i].why_unjudged)
            settle_query(self, i, unjudged(&self->work->queries.items[i]));
    return run_lanes((command_runner *)self, self->work, self->is_pending, take_answer, self,
                     error);
}

static bool time_process(runner *self, timing_request request, timing *result, mb_error *error)
{
    const command_runner *own = (command_runner *)self;
    mb_arena *arena = &self->for_batch;
    job task;
    if (!stage_maze(own, own->lanes, request.asked, &task, error))
        return false;
    if (own->command.words.count > 0) {
        strings argv = {0};
        EACH (word, own->command.words)
            PUSH(arena, argv, fill_in(arena, *word, task.input, &request.asked->maze));
        PUSH(arena, argv, task.input);
        PUSH(arena, argv, NULL);
        task.argv = argv.items;
        task.input = NULL;
    }
    if (request.stage == WHOLE_PROCESS)
        return clock_command(arena, &task, request, result, error);
    *result = (timing){ANSWERED};
    return weigh_job(&task, arena, &result->peak_bytes, error);
}

static bool profile(runner *self, const query *asked, profiler *watcher, mb_error *error)
{
    const command_runner *own = (command_runner *)self;
    job task;
    if (!stage_maze(own, own->lanes, asked, &task, error))
        return false;
    attach_profiler(watcher, &task);
    return run_job(&task, watcher->arena, error);
}

static void close_command(runner *self)
{
    command_runner *own = (command_runner *)self;
    close_lanes(own);
    free_batch(&own->trials.work);
    if (own->filter)
        free_pattern(own->filter);
}

static const runner_kind command_kind = {
    .relies_on_promises = true,
    .follows_style = true,
    .batch_size = 16,
    .most_hangs = 16,
    .learn = learn_from_trial_runs,
    .answer = answer,
    .time = time_process,
    .profile = profile,
    .close = close_command,
};

static bool take_pattern(command_runner *self, mb_error *error)
{
    pattern *filter = NEW(&self->base.lasting, pattern, 1);
    self->filter = compile_pattern(filter, self->command.pattern, error) ? filter : NULL;
    return self->filter != NULL;
}

runner *open_command(outside_options command, const mb_ruleset *rules, answer_options options,
                     mb_error *error)
{
    command_runner *own = new_outside_runner(sizeof *own, &command_kind, &command, rules, options);
    runner *self = &own->base;
    own->command = command;
    self->name = "the program";
    self->promised.is_told_ends = strstr(command.line, "{from}") && strstr(command.line, "{to}");
    self->promised.how_to_tell_ends = "put {from} and {to} in the command";
    self->told_settings = settings_shown(&command.style);
    EACH_SETTING (setting, rules)
        if (strstr(command.line, format(&self->lasting, "{%s}", setting->key)))
            self->told_settings |= 1U << (setting - rules->settings);
    self->stages = 1U << WHOLE_PROCESS | 1U << PEAK_MEMORY;
    if ((!command.pattern || take_pattern(own, error)) && open_lanes(own, error))
        return self;
    close_runner(self);
    return NULL;
}
