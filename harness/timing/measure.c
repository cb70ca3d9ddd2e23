/* What the kinds of case share. */
#include "harness/timing/measure.h"

#include "harness/runner/command/input_file.h"
#include "harness/support/console.h"
#include "harness/support/signals.h"

row *add_row(measurement *self)
{
    PUSH(self->arena, self->result->rows, blank_row());
    return &self->result->rows.items[self->result->rows.count - 1];
}

static row new_row(const char *solver, row_role role, const char *status)
{
    row made = blank_row();
    made.solver = solver;
    made.role = role;
    made.status = status;
    return made;
}

static void fail_row(const measurement *self, row *entry, ending how, const char *detail)
{
    static const char *const statuses[] = {
        [NOT_ASKED] = "timeout",    [ANSWERED] = "wrong", [OUT_OF_TIME] = "timeout",
        [OUT_OF_MEMORY] = "memory", [HUNG] = "timeout",   [CRASHED] = "crash",
        [UNREADABLE] = "unreadable"};
    row failed = new_row(entry->solver, entry->role, statuses[how]);
    failed.bound = entry->bound;
    failed.warning = entry->warning;
    failed.detail = detail ? copy_span(self->arena, span_from(detail)) : "";
    *entry = failed;
}

static void count_outcome(row *entry, const query *asked, const outcome *result, double share)
{
    entry->expanded += (double)result->counters.expanded * share;
    entry->relaxed += (double)result->counters.relaxed * share;
    entry->peak_frontier = MB_MAX(entry->peak_frontier, (double)result->counters.peak_frontier);
    entry->peak_bytes = MB_MAX(entry->peak_bytes, (double)result->counters.peak_bytes);
    entry->prepared_bytes = MB_MAX(entry->prepared_bytes, (double)result->prepared_bytes);
    entry->resident_bytes = MB_MAX(entry->resident_bytes, (double)result->resident_bytes);
    const mb_cost best = asked->truth.cost;
    if (result->claim.bound > 1) {
        entry->bound = result->claim.bound;
        entry->cost_ratio +=
            share * (best > 0 ? (double)result->claim.answer.cost / (double)best : 1);
    }
}

/* Which outcome a failed row tells of: a fault before a give-up, and that before a query left out.
 * 0 for a right answer. */
static uint32_t severity_of(const query *asked, const outcome *result)
{
    if (fault_of(asked, result) != NO_FAULT)
        return 3;
    return result->ending == ANSWERED ? 0 : result->ending == NOT_ASKED ? 1 : 2;
}

static bool judge_answers(measurement *self, runner *tested, row *entry, mb_error *error)
{
    mb_arena *arena = self->arena;
    uint64_t hash = HASH_START;
    uint32_t worst = 0;
    ending failure = ANSWERED;
    const char *detail = NULL;
    double moves = 0;
    account unused = {0};
    for (size_t i = 0; i < self->work->queries.count; i++) {
        const query *asked = &self->work->queries.items[i];
        outcome result;
        if (!get_answer(tested, i, &result, error))
            return false;
        if (severity_of(asked, &result) > worst) {
            worst = severity_of(asked, &result);
            failure = result.ending;
            detail = format(arena, "on %s: %s", query_name(arena, self->work, asked),
                            fault_text(arena, asked, &result));
        }
        count_outcome(entry, asked, &result, 1 / self->result->mazes);
        if (self->result->maps > 0 && entry->role != AS_REPEAT)
            PUSH(arena, entry->query_expanded, (double)result.counters.expanded);
        add_entries(arena, &unused, result.unused);
        hash = hash_bytes(hash, &result.claim.answer, sizeof(mb_answer));
        moves += (double)result.claim.path.length / self->result->mazes;
    }
    if (entry->expanded == 0)
        entry->query_expanded.count = 0;
    entry->answers = hash_text(arena, hash);
    EACH (left, unused)
        if (left->kind == NOT_JUDGED)
            note("warning: in %s, not checked of %s: %s; %s.", self->result->id, entry->solver,
                 left->what, left->why);
    if (detail)
        fail_row(self, entry, failure, detail);
    else if (self->result->moves == 0 && entry->bound <= 1)
        self->result->moves = moves;
    return true;
}

/* `unlearnt` is how the solver behaved if its output could not be learnt, and NULL otherwise. */
static bool make_row(measurement *self, runner *tested, const char *name, row_role role,
                     const trial_findings *unlearnt, row *entry, mb_error *error)
{
    *entry = new_row(name, role, "ok");
    entry->plugin =
        tested->solver ? mb_solver_find(name) != tested->solver : can_time(tested, SOLVING_EACH);
    tested->options.wants_resident_bytes = entry->plugin;
    if (!unlearnt)
        return load_batch(tested, self->work, 0, error) &&
               judge_answers(self, tested, entry, error);
    fail_row(self, entry, unlearnt->ending, error->message);
    return may_go_on(error);
}

bool judge_runner(measurement *self, runner *tested, const char *name, row_role role, row *entry,
                  mb_error *error)
{
    trial_findings found;
    const bool is_learnt = learn_output(tested, self->planned->size, &found, error);
    return make_row(self, tested, name, role, is_learnt ? NULL : &found, entry, error);
}

runner *open_for_case(const measurement *self, outside_options given, mb_error *error)
{
    const mb_request request = {.want_tiles = self->result->tiles,
                                .seconds = outside_timeout_of(self->planned),
                                .bytes = outside_bytes_of(self->planned)};
    given.jobs = 1;
    return open_outside(given, self->planned->rules, (answer_options){request, .stops_early = true},
                        error);
}

typedef struct opening {
    const measurement *owner;
    const section *outside;
} opening;

static bool try_outside(void *context, outside_options given, runner **tested,
                        trial_findings *found, mb_error *error)
{
    opening *self = context;
    const bench_case *planned = self->owner->planned;
    mb_arena *arena = &self->owner->work->arena;
    input_options how = with_own_legend(self->outside, planned->study->how);
    how.rules = planned->rules;
    grid_file like, unforced;
    if (!find_example(arena, &given, planned->files.count > 0 ? planned->files.items[0] : NULL,
                      &how, &like, error))
        return false;
    how.rules = NULL;
    if (like.style.example && like.style.kind != PLAIN_TEXT && !planned->study->how.rules &&
        read_example(arena, like.style.example, &how, &unforced, &(mb_error){0}) &&
        !same_rules(unforced.rules, planned->rules))
        note("warning: %s is judged under the %s rules, but %s seems to be for %s; 'rules' in the "
             "study chooses",
             self->outside->name, planned->rules->core.name, like.style.example,
             unforced.rules->core.name);
    given.style = like.style;
    *tested = open_for_case(self->owner, given, error);
    return *tested && learn_output(*tested, planned->size, found, error);
}

static row excluded_row(const entrant *who, row_role role, const char *status, const char *detail)
{
    row entry = new_row(who->name, role, status);
    entry.detail = detail;
    entry.excluded = true;
    return entry;
}

bool judge_outside(measurement *self, const entrant *who, row_role role, runner **tested,
                   row *entry, mb_error *error)
{
    if (who->screened.status) {
        *tested = NULL;
        *entry = excluded_row(who, role, who->screened.status, who->screened.detail);
        return true;
    }
    const section *outside = who->outside;
    trial_findings found;
    const bool is_learnt = try_input_files(
        &self->work->arena,
        outside_for_part(&self->work->arena, &outside->values.outside, self->planned->rules),
        try_outside, &(opening){self, outside}, tested, &found, error);
    const bool cannot_start = !*tested || (!is_learnt && found.ending == CRASHED);
    if (cannot_start && self->has_several_programs) {
        *entry = excluded_row(who, role, "unchecked", format(self->arena, "%s", error->message));
        return may_go_on(error);
    }
    if (!*tested)
        return explain(error, outside->name);
    const bool ok =
        make_row(self, *tested, outside->name, role, is_learnt ? NULL : &found, entry, error);
    entry->warning = who->screened.warning ? who->screened.warning : "";
    return ok;
}

bool time_row(measurement *self, runner *tested, timing_request request, row *entry, timing *result,
              mb_error *error)
{
    if (!time_stage(tested, request, result, error))
        return false;
    if (result->has_changed)
        fail_row(self, entry, ANSWERED, "it gave another answer when it was asked again");
    else if (result->ending != ANSWERED || result->has_false_clock)
        fail_row(self, entry, result->ending, result->detail);
    return true;
}

void count_sample(measurement *self, const timing *result)
{
    self->samples++;
    self->descheduled_samples += result->was_descheduled;
    self->result->descheduled = (double)self->descheduled_samples / (double)self->samples;
}

size_t least_rounds(const measurement *self, size_t usual)
{
    return self->contest.baseline ? MB_MAX(usual, fewest_rounds_for(&self->contest)) : usual;
}

size_t rounds_for_race(const measurement *self, size_t done)
{
    enum { MOST_ROUNDS = 2000 };
    const race *contest = &self->contest;
    const row *baseline = contest->baseline ? find_baseline(contest, self->result) : NULL;
    if (!baseline || !is_ok(baseline) || has_doubtful_time(baseline) || 2 * done > MOST_ROUNDS)
        return done;
    EACH (entry, self->result->rows)
        if (is_rival(contest, entry) && is_ok(entry) && !has_doubtful_time(entry) &&
            judge_rival(&self->work->arena, contest, self->result, entry, baseline).speed ==
                TOO_NOISY)
            return 2 * done;
    return done;
}

size_t *shuffled(measurement *self, size_t count)
{
    size_t *order = NEW(&self->work->arena, size_t, count);
    for (size_t i = 0; i < count; i++) {
        const size_t other = mb_random_below(&self->random, (uint32_t)i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

double allowance_of(const measurement *self)
{
    const double usual = self->contest.baseline ? 10 : 0.5;
    return self->planned->study->seconds > 0 ? self->planned->study->seconds : usual;
}

void add_flags_for(const measurement *self, const mb_solver *solver, strings *words)
{
    mb_arena *arena = &self->work->arena;
    const strings own = rules_words(arena, self->planned->rules);
    APPEND(arena, *words, own);
    if (mb_solver_find(solver->name) != solver)
        EACH (plugin, self->plugins)
            addf(arena, words, "--plugin=%s", *plugin);
}
