#include "harness/runner/command/hyperfine.h"
#include "harness/runner/command/lanes.h"
#include "harness/runner/command/trial_runs.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"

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

static void take_answer(void *context, size_t index, const job *ended)
{
    runner *self = context;
    const query *asked = &self->work->queries.items[index];
    const outcome result = outcome_of_job(context, asked, ended);
    note_duration(self, ended);
    self->outcomes[index] = copy_outcome(&self->for_batch, result);
    self->is_pending[index] = false;
    if (result.ending != ANSWERED && self->options.stops_early)
        leave_out(self, index, 0);
    else if (result.ending == HUNG && count_hangs(self) >= HANGS_BORNE)
        leave_out(self, index, area_of(&asked->maze));
}

static bool answer(runner *self, size_t index, mb_error *error)
{
    (void)index;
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
    return weigh_job(&task, own->command.own_path, arena, &result->peak_bytes, error);
}

static void close_command(runner *self)
{
    command_runner *own = (command_runner *)self;
    close_lanes(own);
    free_batch(&own->trials);
    if (own->filter)
        free_pattern(own->filter);
}

static const runner_kind command_kind = {
    .role = "program",
    .relies_on_promises = true,
    .batch_size = 16,
    .most_hangs = 16,
    .most_crashes = UINT64_MAX,
    .learn = learn_from_trial_runs,
    .answer = answer,
    .time = time_process,
    .close = close_command,
};

static const char *flags_of(mb_arena *arena, const command_options *command)
{
    const char *const pairs[][2] = {{"cmd", command->line},
                                    {"dir", command->dir},
                                    {"input-file", command->input_file},
                                    {"pattern", command->pattern}};
    text flags = {.arena = arena};
    for (size_t i = 0; i < MB_COUNT(pairs); i++)
        if (pairs[i][1])
            putf(&flags, " --%s %s", pairs[i][0], for_shell(arena, pairs[i][1]));
    put(&flags, command->style.flags ? command->style.flags : "");
    return string_of(&flags);
}

/* A maze that was pasted with the code round it is only a maze to a program that is given it. */
static void keep_only_tiles(file_style *style)
{
    style->head = style->tail = "";
    style->between_rows = "\n";
}

bool find_example(mb_arena *arena, const command_options *command, const char *first_file,
                  const input_options *how, example *found, mb_error *error)
{
    if (command->like)
        return read_example(arena, command->like, how, found, error);
    const char *own = command->input_file
                          ? path_in(arena, command->dir ? command->dir : ".", command->input_file)
                          : NULL;
    mb_error
        ignored; /* the first may hold anything, and the second is refused when it is checked */
    if (!own || !read_example(arena, own, how, found, &ignored) ||
        MB_MIN(found->size.width, found->size.height) < 2) {
        if (!first_file || !read_example(arena, first_file, how, found, &ignored) ||
            found->style.kind == MOVING_AI_MAP || found->style.kind == PLAIN_TEXT)
            *found = (example){0};
        if (found->style.is_pasted)
            keep_only_tiles(&found->style);
    }
    found->rules = found->style.example ? found->rules : NULL;
    if (!found->rules && how->rules && how->rules->script)
        found->style = how->rules->script->style;
    return true;
}

static bool take_pattern(command_runner *self, mb_error *error)
{
    pattern *filter = NEW(&self->base.lasting, pattern, 1);
    self->filter = compile_pattern(filter, self->command.pattern, error) ? filter : NULL;
    return self->filter != NULL;
}

runner *open_command(command_options command, const mb_ruleset *rules, answer_options options,
                     mb_error *error)
{
    command_runner *own = new_runner(sizeof *own, &command_kind, NULL, options);
    runner *self = &own->base;
    own->command = command;
    self->name = "the program";
    self->identifier = command.line;
    self->flags = flags_of(&self->lasting, &command);
    self->rules = rules;
    self->limits =
        (confines){command.style, strstr(command.line, "{from}") && strstr(command.line, "{to}")};
    self->stages = 1U << WHOLE_PROCESS | 1U << PEAK_MEMORY;
    if ((!command.pattern || take_pattern(own, error)) && open_lanes(own, error))
        return self;
    close_runner(self);
    return NULL;
}
