/* Learns a command's output from trial mazes, which are written in other ways if it crashes. */
#include "harness/runner/command/clues.h"
#include "harness/runner/command/lanes.h"
#include "harness/support/clock.h"
#include "harness/support/console.h"
#include "harness/support/files.h"

typedef struct runs {
    command_runner *tested;
    trial_learner all;
    job jobs[2 * TRIALS]; /* with copies of their output */
    bool wanted[2 * TRIALS];
    size_t first, done;
    uint64_t started_ns;
    const char *ways_in_vain; /* a sentence on those that were tried; or NULL */
} runs;

static void take_output(runs *self, size_t index)
{
    trial_set *set = self->all.set;
    mb_arena *arena = &self->tested->base.lasting;
    const job *ended = &self->jobs[index];
    if (job_succeeded(ended))
        set->each[index].output = span_from(
            copy_span(&set->work.arena, answers_in(&set->work.arena, self->tested, ended)));
    else
        set->each[index].said = copy_outcome(
            arena, outcome_of_job(self->tested, &set->work.queries.items[index], ended));
}

static void keep_job(void *context, size_t index, const job *ended)
{
    runs *self = context;
    trial_set *set = self->all.set;
    self->jobs[index] = copy_job(&set->work.arena, ended);
    take_output(self, index);
    if (job_succeeded(ended) || ended->ending != JOB_EXITED)
        note_duration(&self->tested->base, ended);
    for (size_t i = end_of_round(set, self->first); i < set->work.queries.count; i++)
        self->wanted[i] = false;
    self->done++;
    const double left =
        seconds_since(self->started_ns) / (double)self->done * (double)(TRIALS - self->done);
    show_progress(
        format(&set->work.arena, "learning its output, about %.0f s left; mazes done", left),
        self->done, TRIALS);
}

static bool make_runs(void *context, size_t first, mb_error *error)
{
    runs *self = context;
    const trial_set *set = self->all.set;
    if (first == set->judged) { /* a round begins */
        self->done = 0;
        self->started_ns = now_ns();
    }
    self->first = first;
    for (size_t i = 0; i < MB_COUNT(self->wanted); i++)
        self->wanted[i] = i >= first;
    return run_lanes(self->tested, &set->work, self->wanted, keep_job, self, error);
}

/* It has been given the name of the maze's file, or has been seen to read that. */
static bool gets_maze(const runs *self)
{
    const outside_options *command = &self->tested->command;
    for (size_t i = 0; i < self->all.set->judged; i++)
        if (self->jobs[i].has_read_input)
            return true;
    return strstr(command->line, "{}") != NULL;
}

static const char *advice_on_input(const outside_options *command)
{
    return command->input_file
               ? "check that --input-file is the path that it opens, from --dir, and that the "
                 "command names the program by a relative path"
               : "give the path that it opens with --input-file, or pass it the maze as {}";
}

/* Whether the complaint is of a file that the command names, such as a mistyped script. */
static bool lacks_own_file(const runs *self, const char *complaint)
{
    const outside_options *command = &self->tested->command;
    SCRATCH_ARENA(arena);
    strings words = {0};
    split(&arena, command->line, " '\"", &words);
    EACH (word, words)
        if (strchr(*word, '.') && strstr(complaint, format(&arena, "%s'", *word)) &&
            (strstr(complaint, "can't open file") || strstr(complaint, "Cannot find module")) &&
            !exists(path_in(&arena, folder_of_solver(command), *word)))
            return true;
    return false;
}

/* For a command that only crashes. Fails if that shows that it has not been set up. */
static bool check_set_up(const runs *self, trial_findings *found, mb_error *error)
{
    const job *first = self->jobs;
    const char *words = last_words(first, &self->tested->base.lasting);
    if (was_not_started(first) || lacks_own_file(self, string_of(&first->errors)))
        return mb_fail(error, MB_CANNOT_FINISH, "the command cannot be run:%s", words);
    if (gets_maze(self) || !tells_of_missing_file(string_of(&first->errors)))
        return true;
    found->ignores_input = true;
    found->missed_file = string_of(&first->errors);
    return mb_fail(error, MB_CANNOT_FINISH,
                   "the program crashes for want of a file; if that is its maze, %s. It said:%s",
                   advice_on_input(&self->tested->command), words);
}

/* Some programs crash on a last newline, at any size but one, or without CRLF. */
typedef struct way {
    extent only_size;
    bool lacks_last_newline, has_crlf;
} way;

static bool run_in_way(runs *self, way how, bool gives_up_early, mb_error *error)
{
    runner *base = &self->tested->base;
    base->promised.only_size = how.only_size;
    base->promised.style.lacks_last_newline = how.lacks_last_newline;
    base->promised.style.has_crlf = how.has_crlf;
    return run_trials(&self->all, how.only_size.width ? how.only_size : base->options.trial_size,
                      gives_up_early, error);
}

/* The usual sizes, then that of the user's file, then the real one; each with its last newline and
 * without. Then CRLF. If none works, the first way is run again, so that its crashes are the ones
 * judged. */
static bool run_in_other_ways(runs *self, extent like, mb_error *error)
{
    const runner *base = &self->tested->base;
    const extent real = real_size(base->rules);
    const way usual = {.lacks_last_newline = base->promised.style.lacks_last_newline};
    const bool only_crashes = count_trials(self->all.set).crashes == TRIALS;
    extent sizes[3] = {{0}};
    size_t count = 1;
    if (base->options.trial_size.width == 0 && like.width >= 5 && like.height >= 5)
        sizes[count++] = like;
    if (base->options.trial_size.width == 0 && real.width > 0 && !same_size(real, like))
        sizes[count++] = real;
    for (size_t i = 1; i < 2 * count; i++) {
        const bool drops_newline = i % 2 == 1;
        if (drops_newline && usual.lacks_last_newline)
            continue;
        if (!run_in_way(self, (way){sizes[i / 2], drops_newline || usual.lacks_last_newline}, true,
                        error))
            return false;
        const trial_counts counts = count_trials(self->all.set);
        if (counts.outputs >= FEWEST_OUTPUTS)
            return true;
        const bool suits_size_but_is_slow = sizes[i / 2].width > 0 && counts.crashes == 0;
        if (suits_size_but_is_slow)
            return !can_be_framed(base) || run_trials(&self->all, (extent){0}, false, error);
    }
    if (!run_in_way(self, (way){.lacks_last_newline = usual.lacks_last_newline, .has_crlf = true},
                    true, error))
        return false;
    if (count_trials(self->all.set).outputs >= FEWEST_OUTPUTS)
        return true;
    self->ways_in_vain = count > 1
                             ? "Mazes without a last newline, or of the real size, do no better."
                             : "Mazes without a last newline do no better.";
    return run_in_way(self, usual, only_crashes, error);
}

/* No other way will help a program that is mainly too slow or too large. */
static bool find_way(runs *self, extent like, trial_findings *found, mb_error *error)
{
    if (!run_trials(&self->all, self->tested->base.options.trial_size, false, error))
        return false;
    const trial_counts counts = count_trials(self->all.set);
    found->ending = ending_of_trials(self->all.set);
    if (counts.outputs >= FEWEST_OUTPUTS || 2 * counts.crashes <= self->all.set->judged)
        return true;
    return (counts.outputs > 0 || check_set_up(self, found, error)) &&
           run_in_other_ways(self, like, error);
}

static void learn_from_stream(runs *self, bool is_stderr)
{
    self->tested->answers_on_stderr = is_stderr;
    for (size_t i = 0; i < self->all.set->work.queries.count; i++)
        take_output(self, i);
    learn_from_trials(&self->all);
}

static bool has_one_answer(const trial_learner *all)
{
    return all->never_change && (is_learnt(all->format) || all->format->constants.count > 0);
}

/* From standard output, or if nothing like an answer is there, from standard error. */
static void learn_from_either_stream(runs *self)
{
    learn_from_trials(&self->all);
    const output_format *learnt = self->all.format;
    if (is_learnt(learnt) || has_one_answer(&self->all))
        return;
    learn_from_stream(self, true);
    if (!is_learnt(learnt) || !self->all.do_change)
        learn_from_stream(self, false);
}

static bool refuse_for_ignoring_input(const runs *self, trial_findings *found, mb_error *error)
{
    found->ignores_input = true;
    return mb_fail(error, MB_CANNOT_FINISH,
                   "the program's answer does not change with the maze, which it was not seen to "
                   "read, so it seems to read another file: %s. It printed '%s'",
                   advice_on_input(&self->tested->command), sample_output(&self->all));
}

static bool refuse_output(const runs *self, trial_findings *found, mb_error *error)
{
    found->lacks_answer = true;
    found->unchecked = self->all.format->unused;
    if (self->tested->filter)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "unreadable output: the pattern finds no answer in what the program prints");
    return mb_fail(error, MB_CANNOT_FINISH,
                   "unreadable output: no answer was found in what the program prints%s; "
                   "--pattern can say where it is. It printed '%s'",
                   self->all.never_change ? ", which does not change with the maze" : "",
                   sample_output(&self->all));
}

static const char *with_its_way(runner *base, const char *summary, bool had_last_newline)
{
    text out = {.arena = &base->lasting};
    put(&out, summary);
    if (base->promised.only_size.width > 0)
        putf(&out, ". It crashes on small mazes and works at %dx%d, so it gets that size alone",
             base->promised.only_size.width, base->promised.only_size.height);
    if (had_last_newline && base->promised.style.lacks_last_newline)
        put(&out, ". It crashes on a maze that ends in a newline, so it gets them without");
    if (base->promised.style.has_crlf)
        put(&out, ". It crashes unless lines end in CRLF, so it gets them so");
    return out.bytes;
}

bool learn_from_trial_runs(runner *base, extent like, trial_findings *found, mb_error *error)
{
    command_runner *tested = (command_runner *)base;
    const bool had_last_newline = !base->promised.style.lacks_last_newline;
    runs self = {tested, {base, &tested->trials, &tested->format, make_runs, &self}};
    const bool ok = find_way(&self, like, found, error) && run_spare_trials(&self.all, error);
    hide_progress();
    if (!ok)
        return false;
    learn_from_either_stream(&self);
    found->ending = ending_of_trials(self.all.set);
    found->follows_input = self.all.do_change;
    if (has_one_answer(&self.all) && !gets_maze(&self))
        return refuse_for_ignoring_input(&self, found, error);
    if (finds_no_answer(&self.all))
        return refuse_output(&self, found, error);
    if (!conclude_trials(&self.all, self.ways_in_vain, found, error))
        return false;
    if (found->summary)
        found->summary = with_its_way(base, found->summary, had_last_newline);
    return true;
}
