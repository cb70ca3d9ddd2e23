/* A command's first few runs, on trial mazes: small ones whose answers are known. They show where
 * it prints its answers, or else why it cannot be checked. */
#include "harness/runner/command/trial_runs.h"

#include <sys/wait.h>

#include "harness/runner/command/lanes.h"
#include "harness/support/escape.h"

/* The first two go ahead alone, so that a program that always hangs costs two timeouts. */
enum { TRIALS = 14, FIRST_TRIALS = 2, FIRST_SEED = 1000 };

typedef struct trials {
    command_runner *tested;
    batch work;
    job jobs[TRIALS]; /* with copies of their output */
    size_t steps[TRIALS];
} trials;

static bool add_mazes(trials *all, extent size, mb_error *error)
{
    const mb_ruleset *rules = all->tested->base.rules;
    const mb_family *family = mb_family_find(rules->testing->family);
    mb_proof *proof = new_proof();
    bool ok = true;
    for (int32_t i = 0; i < TRIALS && ok; i++) {
        mb_maze_shape shape = rules->testing->trial_maze(i);
        shape.width = size.width ? size.width : shape.width;
        shape.height = size.height ? size.height : shape.height;
        const mb_recipe recipe = mb_recipe_of(family, shape, FIRST_SEED + (uint64_t)i);
        ok = add_generated(&all->work, &recipe, &(input_options){rules}, error) &&
             prove_query(&all->work.queries.items[i], proof, error);
        mb_path best = {0};
        if (ok && mb_proof_path(proof, best, &all->work.arena, &best))
            all->steps[i] = best.length;
    }
    mb_proof_free(proof);
    return ok;
}

static void keep_job(void *context, size_t index, const job *ended)
{
    trials *all = context;
    job *copy = &all->jobs[index];
    *copy = *ended;
    copy->output = copy->errors = (text){.arena = &all->work.arena};
    put_bytes(&copy->output, ended->output.bytes, ended->output.length);
    put_bytes(&copy->errors, ended->errors.bytes, ended->errors.length);
}

/* What to call it if nothing can be learnt from this job. */
static ending failure_of_job(const job *ended)
{
    if (ended->ending == JOB_OUT_OF_TIME)
        return HUNG;
    if (ended->ending == JOB_OUT_OF_MEMORY)
        return OUT_OF_MEMORY;
    return ended->ending == JOB_EXITED && ended->end.status != 0 ? CRASHED : UNREADABLE;
}

static bool refuse_runaway(const job *first, mb_error *error)
{
    if (first->ending == JOB_OUT_OF_TIME)
        return mb_fail(
            error, MB_CANNOT_FINISH,
            "the program hangs: it was stopped after the timeout of %g s on each of the first "
            "two mazes, so nothing was checked; if it is only slow to start, raise --timeout",
            first->seconds);
    if (first->ending == JOB_OUT_OF_MEMORY)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "the program passed the memory limit of %s on each of the first two mazes, "
                       "so nothing was checked; --memory sets the limit",
                       as_bytes((double)first->bytes).text);
    return mb_fail(
        error, MB_CANNOT_FINISH,
        "unreadable output: the program printed over %d MiB on each of the first two mazes, "
        "so nothing was checked",
        JOB_OUTPUT_LIMIT >> 20);
}

static bool run_trials(trials *all, mb_error *error)
{
    bool wanted[TRIALS] = {true, true};
    if (!run_lanes(all->tested, &all->work, wanted, keep_job, all, error))
        return false;
    if (all->jobs[0].ending != JOB_EXITED && all->jobs[1].ending == all->jobs[0].ending)
        return refuse_runaway(&all->jobs[0], error);
    for (size_t i = 0; i < TRIALS; i++)
        wanted[i] = i >= FIRST_TRIALS;
    return run_lanes(all->tested, &all->work, wanted, keep_job, all, error);
}

/* The outputs of the jobs that ended well. */
static trial_output_list gather_outputs(trials *all)
{
    mb_arena *arena = &all->work.arena;
    trial_output_list outputs = {0};
    for (size_t i = 0; i < TRIALS; i++)
        if (job_succeeded(&all->jobs[i]))
            PUSH(arena, outputs,
                 (trial_output){&all->work.queries.items[i], all->steps[i],
                                answers_in(arena, all->tested, &all->jobs[i])});
    return outputs;
}

static const char *advice_on_input(const command_options *command)
{
    return command->input_file
               ? "check that --input-file is the path that it opens, from --dir, and that the "
                 "command names the program by a relative path"
               : "give the path that it opens with --input-file, or pass it the maze as {}";
}

/* A program that crashes everywhere is judged for that later, unless it has plainly not been set
 * up. */
static bool explain_crashes(trials *all, mb_error *error)
{
    static const char *const signs[] = {"No such file", "ENOENT", "NotFound", "NoSuchFile",
                                        "no such file"};
    const job *first = &all->jobs[0];
    const char *words = last_words(first, &all->work.arena);
    const int status = WIFEXITED(first->end.status) ? WEXITSTATUS(first->end.status) : 0;
    if (status == JOB_NOT_FOUND || status == JOB_NOT_FOUND - 1)
        return mb_fail(error, MB_CANNOT_FINISH, "the command cannot be run:%s", words);
    for (size_t i = 0; i < MB_COUNT(signs); i++)
        if (strstr(string_of(&first->errors), signs[i]))
            return mb_fail(
                error, MB_CANNOT_FINISH,
                "the program crashes for want of a file; if that is its maze, %s. It said:%s",
                advice_on_input(&all->tested->command), words);
    all->tested->format.summary = "nothing, since it crashed on the trial mazes";
    return true;
}

static bool refuse_output(trials *all, learning_result result, mb_span sample, mb_error *error)
{
    const char *shown =
        printable(&all->work.arena, sample.bytes + sample.length - MB_MIN(sample.length, 200));
    if (result == NEVER_CHANGES)
        return mb_fail(
            error, MB_CANNOT_FINISH,
            "the program's answer does not change with the maze, so it seems to read another "
            "file: %s. It printed '%s'",
            advice_on_input(&all->tested->command), shown);
    if (all->tested->filter)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "unreadable output: the pattern finds no answer in what the program prints");
    return mb_fail(error, MB_CANNOT_FINISH,
                   "unreadable output: no answer was found in what the program prints; "
                   "--pattern can say where it is. It printed '%s'",
                   shown);
}

static learning_result learn_from(command_runner *tested, trial_output_list outputs)
{
    return learn_format(&tested->base.lasting, outputs, tested->base.options.request.want_tiles,
                        &tested->format);
}

/* From standard output, or if no answer is there, from standard error. */
static bool learn_from_jobs(trials *all, mb_error *error)
{
    enum { FEWEST_OUTPUTS = 3 };
    const trial_output_list outputs = gather_outputs(all);
    if (outputs.count < FEWEST_OUTPUTS)
        return explain_crashes(all, error);
    const learning_result result = learn_from(all->tested, outputs);
    all->tested->answers_on_stderr = result == NO_ANSWER_FOUND;
    return result == LEARNT ||
           (result == NO_ANSWER_FOUND && learn_from(all->tested, gather_outputs(all)) == LEARNT) ||
           refuse_output(all, result, outputs.items->output, error);
}

static bool learn_at_size(command_runner *tested, extent size, outcome *result, mb_error *error)
{
    trials all = {tested};
    const bool ok =
        add_mazes(&all, size, error) && run_trials(&all, error) && learn_from_jobs(&all, error);
    *result = ok ? (outcome){ANSWERED, .detail = tested->format.summary}
                 : (outcome){failure_of_job(&all.jobs[0])};
    free_batch(&all.work);
    return ok;
}

bool learn_from_trial_runs(runner *self, extent like, outcome *result, mb_error *error)
{
    command_runner *tested = (command_runner *)self;
    const output_format *learnt = &tested->format;
    if (!learn_at_size(tested, (extent){0}, result, error))
        return false;
    if (!is_learnt(learnt) && like.width >= 5 && like.height >= 5 &&
        !learn_at_size(tested, like, result, error))
        return false;
    if (!self->options.request.want_tiles || !is_learnt(learnt) || learnt->has_figure[TILES_FIGURE])
        return true;
    result->ending = UNREADABLE;
    return mb_fail(error, MB_CANNOT_FINISH,
                   "unreadable output: the program prints no count of tiles; leave out --tiles, "
                   "or say where it is with --pattern");
}
