/* A command's first few runs, on trial mazes: small ones whose answers are known. They show where
 * it prints its answers, or else why it cannot be checked. */

#include "harness/runner/command/clues.h"
#include "harness/runner/command/lanes.h"
#include "harness/support/clock.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"

typedef struct trials {
    command_runner *tested;
    trial_findings *found;
    batch *work;
    job jobs[TRIALS]; /* with copies of their output */
    size_t done;
    uint64_t started_ns;
} trials;

static bool add_mazes(trials *all, size_t count, mb_error *error)
{
    return add_trial_mazes(&all->tested->trials, &all->tested->base, count, error);
}

static void keep_job(void *context, size_t index, const job *ended)
{
    trials *all = context;
    all->jobs[index] = copy_job(&all->work->arena, ended);
    all->done++;
    const double left =
        seconds_since(all->started_ns) / (double)all->done * (double)(TRIALS - all->done);
    show_progress(
        format(&all->work->arena, "learning its output, about %.0f s left; mazes done", left),
        all->done, TRIALS);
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

/* A second attempt is given up if its first two mazes fail. */
static bool run_trials(trials *all, bool is_first_attempt, mb_error *error)
{
    bool wanted[TRIALS] = {true, true};
    if (!add_mazes(all, FIRST_TRIALS, error) ||
        !run_lanes(all->tested, all->work, wanted, keep_job, all, error))
        return false;
    if (!is_first_attempt && !job_succeeded(&all->jobs[0]) && !job_succeeded(&all->jobs[1]))
        return true;
    if (all->jobs[0].ending != JOB_EXITED && all->jobs[1].ending == all->jobs[0].ending)
        return refuse_runaway(&all->jobs[0], error);
    for (size_t i = 0; i < TRIALS; i++)
        wanted[i] = i >= FIRST_TRIALS;
    return add_mazes(all, TRIALS, error) &&
           run_lanes(all->tested, all->work, wanted, keep_job, all, error);
}

/* The outputs of the jobs that ended well. */
static trial_output_list gather_outputs(trials *all)
{
    mb_arena *arena = &all->work->arena;
    trial_output_list outputs = {0};
    for (size_t i = 0; i < all->done; i++)
        if (job_succeeded(&all->jobs[i]))
            PUSH(arena, outputs,
                 output_of_trial(&all->tested->trials, i,
                                 answers_in(arena, all->tested, &all->jobs[i])));
    return outputs;
}

static const char *advice_on_input(const outside_options *command)
{
    return command->input_file
               ? "check that --input-file is the path that it opens, from --dir, and that the "
                 "command names the program by a relative path"
               : "give the path that it opens with --input-file, or pass it the maze as {}";
}

/* Fails if the job's crash shows that the command has not been set up. */
static bool check_set_up(const trials *all, mb_error *error)
{
    const job *first = &all->jobs[0];
    const char *words = last_words(first, &all->work->arena);
    if (was_not_started(first))
        return mb_fail(error, MB_CANNOT_FINISH, "the command cannot be run:%s", words);
    trial_findings *found = all->found;
    found->ignores_input = tells_of_missing_file(string_of(&first->errors));
    found->missed_file = found->ignores_input ? string_of(&first->errors) : NULL;
    return !found->ignores_input ||
           mb_fail(error, MB_CANNOT_FINISH,
                   "the program crashes for want of a file; if that is its maze, %s. It said:%s",
                   advice_on_input(&all->tested->command), words);
}

static bool refuse_output(trials *all, learning_result result, mb_span sample, mb_error *error)
{
    const char *shown =
        printable(&all->work->arena, sample.bytes + sample.length - MB_MIN(sample.length, 200));
    all->found->ignores_input = result == NEVER_CHANGES;
    if (result == NEVER_CHANGES)
        return mb_fail(
            error, MB_CANNOT_FINISH,
            "the program's answer does not change with the maze, so it seems to read another "
            "file: %s. It printed '%s'",
            advice_on_input(&all->tested->command), shown);
    all->found->lacks_answer = true;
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
    return learn_from_trials(&tested->base, outputs, &tested->format);
}

/* From standard output, or if no answer is there, from standard error. */
static bool learn_from_outputs(trials *all, trial_output_list outputs, mb_error *error)
{
    const learning_result result = learn_from(all->tested, outputs);
    const account unused = all->tested->format.unused;
    all->tested->answers_on_stderr = result == NO_ANSWER_FOUND;
    if (result == LEARNT ||
        (result == NO_ANSWER_FOUND && learn_from(all->tested, gather_outputs(all)) == LEARNT))
        return true;
    all->found->unchecked = unused;
    return refuse_output(all, result, outputs.items->output, error);
}

/* Reads the trials' answers in the format that was learnt from them, so that they can be judged. */
static void keep_outcomes(const trials *all)
{
    runner *self = &all->tested->base;
    outcome *outcomes = NEW(&self->lasting, outcome, TRIALS);
    for (size_t i = 0; i < all->done; i++) {
        outcomes[i] = outcome_of_job(all->tested, &all->work->queries.items[i], &all->jobs[i]);
        note_duration(self, &all->jobs[i]);
    }
    all->found->mazes = all->work;
    all->found->outcomes = outcomes;
}

/* With the runner's size and last newline as they stand. The format stays unlearnt if it crashes.
 */
static bool attempt(trials *all, bool is_first, mb_error *error)
{
    clear_trial_mazes(&all->tested->trials);
    *all = (trials){all->tested, all->found, all->work, .started_ns = now_ns()};
    if (!run_trials(all, is_first, error))
        return false;
    const trial_output_list outputs = gather_outputs(all);
    if (outputs.count >= FEWEST_OUTPUTS)
        return learn_from_outputs(all, outputs, error);
    return !is_first || check_set_up(all, error);
}

/* Small mazes, then the user's size, then the real one; each with its last newline and without. If
 * none works, the first way is tried again, so that its crashes are the ones to be judged. */
static bool attempt_each_way(trials *all, extent like, mb_error *error)
{
    runner *self = &all->tested->base;
    const mb_testing *testing = self->rules->testing;
    const mb_maze_shape real = testing->large_count ? testing->large_mazes[0] : (mb_maze_shape){0};
    const bool is_like_new = like.width >= 5 && like.height >= 5 &&
                             (like.width != real.width || like.height != real.height);
    const extent sizes[] = {{0}, is_like_new ? like : (extent){0}, {real.width, real.height}};
    bool *lacks_newline = &self->promised.style.lacks_last_newline;
    const bool always_lacks_it = *lacks_newline;
    for (size_t way = 0; way < 2 * MB_COUNT(sizes); way++) {
        self->promised.only_size = sizes[way / 2];
        const bool drops_it = way % 2 == 1;
        *lacks_newline = always_lacks_it || drops_it;
        if ((way > 1 && self->promised.only_size.width == 0) || (always_lacks_it && drops_it))
            continue;
        if (!attempt(all, way == 0, error))
            return false;
        if (is_learnt(&all->tested->format))
            return true;
    }
    self->promised.only_size = (extent){0};
    *lacks_newline = always_lacks_it;
    return attempt(all, false, error);
}

static const char *what_was_learnt(command_runner *tested, bool had_last_newline)
{
    const runner *self = &tested->base;
    text out = {.arena = &tested->base.lasting};
    put(&out, tested->format.summary);
    if (self->promised.only_size.width > 0)
        putf(&out, ". It crashes on small mazes and works at %dx%d, so it gets that size alone",
             self->promised.only_size.width, self->promised.only_size.height);
    if (had_last_newline && self->promised.style.lacks_last_newline)
        put(&out, ". It crashes on a maze that ends in a newline, so it gets them without");
    return out.bytes;
}

bool learn_from_trial_runs(runner *self, extent like, trial_findings *found, mb_error *error)
{
    command_runner *tested = (command_runner *)self;
    const bool had_last_newline = !self->promised.style.lacks_last_newline;
    trials all = {tested, found, &tested->trials.work};
    const bool ok = attempt_each_way(&all, like, error);
    hide_progress();
    found->ending =
        job_succeeded(all.jobs) ? UNREADABLE : failure_of_job(&self->lasting, all.jobs).ending;
    if (!ok)
        return false;
    keep_outcomes(&all);
    if (is_learnt(&tested->format)) {
        found->summary = what_was_learnt(tested, had_last_newline);
        return check_tiles_are_given(self, &tested->format, found, error);
    }
    found->always_crashes = "It crashes on every trial maze: with a last newline or without, "
                            "small or of the real size.";
    return true;
}
