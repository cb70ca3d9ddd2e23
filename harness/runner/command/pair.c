#include "harness/runner/command/pair.h"

#include "harness/output/answers.h"
#include "harness/support/console.h"

static runner *runner_of(const command_pair *self, size_t side)
{
    return &self->sides[side]->base;
}

static void take_as_truth(mb_arena *arena, const runner *second, query *asked, const outcome *said)
{
    asked->stated = said->stated;
    if (said->ending != ANSWERED)
        asked->why_unjudged =
            format(arena, "%s %s", second->name, outcome_text(arena, asked, said));
}

static bool ask(void *context, batch *work, mb_error *error)
{
    command_pair *self = context;
    runner *second = runner_of(self, JUDGE);
    const outcome *said = load_batch(second, work, self->hangs >= MOST_HANGS_OF_A_PAIR, error)
                              ? get_answers(second, &work->arena, error)
                              : NULL;
    for (size_t i = 0; said && i < work->queries.count; i++) {
        take_as_truth(&work->arena, second, &work->queries.items[i], &said[i]);
        self->hangs += said[i].ending == HUNG;
    }
    return said != NULL;
}

const mb_ruleset *open_pair(command_pair *self, outside_options tested, const char *judge_line,
                            answer_options options, mb_error *error)
{
    const char *const lines[] = {tested.line, judge_line}, *const names[] = {"--cmd", "--against"};
    const mb_ruleset *rules = open_against(&self->lasting, (judge){judge_line, ask, self});
    for (size_t side = 0; side < SIDES; side++) {
        tested.line = lines[side];
        self->sides[side] = (command_runner *)open_command(tested, rules, options, error);
        if (!self->sides[side])
            return NULL;
        runner_of(self, side)->name = names[side];
        self->sides[side]->skips_filter = true; /* until it is seen to fit */
    }
    return rules;
}

void close_pair(command_pair *self)
{
    for (size_t side = 0; side < SIDES && self->sides[side]; side++)
        close_runner(runner_of(self, side));
    free_batch(&self->trials);
    mb_arena_free(&self->lasting);
}

typedef struct side_of_pair {
    command_pair *both;
    size_t side;
} side_of_pair;

static void keep_job(void *context, size_t index, const job *ended)
{
    const side_of_pair *own = context;
    command_pair *self = own->both;
    command_runner *tested = self->sides[own->side];
    self->jobs[own->side].items[index] = copy_job(&self->lasting, ended);
    self->hangs += ended->ending == JOB_OUT_OF_TIME;
    note_duration(&tested->base, ended);
    if (tested->filter && job_succeeded(ended)) {
        mb_arena *arena = ended->output.arena;
        const mb_span picked =
            matched_groups(arena, tested->filter, plain_output(arena, span_of(&ended->output)));
        tested->skips_filter &= find_answers(arena, picked).count == 0;
    }
}

static bool has_run_well(const command_pair *self, size_t side, size_t index)
{
    const job *ended = &self->jobs[side].items[index];
    return ended->argv && job_succeeded(ended);
}

bool run_new_trials(command_pair *self, mb_error *error)
{
    const size_t first = self->jobs->count, count = self->trials.queries.count;
    bool *wanted = NEW(&self->lasting, bool, count);
    for (size_t side = SIDES; side-- > 0;) {
        for (size_t i = first; i < count; i++) {
            PUSH(&self->lasting, self->jobs[side], (job){0});
            wanted[i] = side == JUDGE || has_run_well(self, JUDGE, i);
        }
        if (!run_lanes(self->sides[side], &self->trials, wanted, keep_job,
                       &(side_of_pair){self, side}, error))
            return false;
    }
    return true;
}

bool sample_of_trial(command_pair *self, size_t index, answer_pair *said)
{
    mb_arena *arena = &self->lasting;
    for (size_t side = 0; side < SIDES; side++) {
        if (!has_run_well(self, side, index))
            return false;
        said->of[side] = find_answers(
            arena, answers_in(arena, self->sides[side], &self->jobs[side].items[index]));
    }
    return said->of[TESTED].count > 0 && said->of[JUDGE].count > 0;
}

static bool learn_selections(command_pair *self, sample_list samples, trial_findings *found,
                             mb_error *error)
{
    command_runner *tested = self->sides[TESTED], *second = self->sides[JUDGE];
    if (tested->filter && tested->skips_filter && second->skips_filter)
        return mb_fail(error, MB_BAD_INPUT, "--pattern finds no answer in either program's output");
    selection how[SIDES];
    pair_answers(samples, how);
    if (!selects_any(how))
        return mb_fail(error, MB_CANNOT_FINISH,
                       "the programs label their answers as different parts, so there is nothing "
                       "to compare; --pattern can pick the answers");
    if (tested->skips_filter != second->skips_filter)
        note("--pattern does not fit the output of %s, so all of that is read.",
             (tested->skips_filter ? tested : second)->base.name);
    tested->format.stated = how[TESTED];
    second->format.stated = how[JUDGE];
    found->summary = format(&self->lasting, "%s of %s with %s of %s",
                            describe_selection(&self->lasting, &how[TESTED]), tested->base.name,
                            describe_selection(&self->lasting, &how[JUDGE]), second->base.name);
    return true;
}

/* Even with nothing learnt, the outcomes tell why no trial was answered. */
bool learn_from_samples(command_pair *self, sample_list samples, trial_findings *found,
                        mb_error *error)
{
    mb_arena *arena = &self->lasting;
    outcome *outcomes = NEW(arena, outcome, self->trials.queries.count);
    *found = (trial_findings){.mazes = &self->trials, .outcomes = outcomes};
    for (size_t side = 0; side < SIDES; side++)
        self->sides[side]->format.stated.takes_all = true;
    if (samples.count > 0 && !learn_selections(self, samples, found, error))
        return false;
    for (size_t i = 0; i < self->trials.queries.count; i++) {
        query *asked = &self->trials.queries.items[i];
        const outcome truth =
            outcome_of_job(self->sides[JUDGE], asked, &self->jobs[JUDGE].items[i]);
        take_as_truth(arena, runner_of(self, JUDGE), asked, &truth);
        outcomes[i] = asked->why_unjudged ? unjudged(asked)
                                          : outcome_of_job(self->sides[TESTED], asked,
                                                           &self->jobs[TESTED].items[i]);
    }
    return true;
}
