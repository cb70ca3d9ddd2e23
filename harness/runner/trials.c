#include "harness/runner/trials.h"

#include <math.h>

#include "harness/support/escape.h"

/* These go ahead alone, so that a solver that always hangs costs two timeouts. */
enum { FIRST_TRIALS = 2 };

static bool has_output(const trial *one)
{
    return one->output.bytes != NULL;
}

static bool was_stopped(const trial *one)
{
    const ending end = one->said.ending;
    return !has_output(one) && (end == HUNG || end == OUT_OF_MEMORY || end == UNREADABLE);
}

size_t end_of_round(const trial_set *set, size_t first)
{
    for (size_t i = MB_MAX(first, set->judged + 1); i < set->work.queries.count; i++)
        if (was_stopped(&set->each[i - 1]) && was_stopped(&set->each[i]))
            return i + 1;
    return set->work.queries.count;
}

/* Whatever ran beyond the end, on another core, is dropped. Tells whether the round may go on. */
static bool cut_round(trial_set *set, size_t first, bool gives_up_early)
{
    const size_t end = set->work.queries.count = set->work.sources.count = end_of_round(set, first);
    const trial *last_two = &set->each[end - 2];
    return gives_up_early ? has_output(&last_two[0]) || has_output(&last_two[1])
                          : !was_stopped(&last_two[0]) || !was_stopped(&last_two[1]);
}

static bool run_round(trial_learner *all, extent size, bool gives_up_early, mb_error *error)
{
    static const int32_t ends[] = {FIRST_TRIALS, TRIALS};
    int32_t place = 0;
    for (size_t i = 0; i < MB_COUNT(ends); i++) {
        const size_t first = all->set->work.queries.count;
        for (; place < ends[i]; place++)
            if (!add_trial(all->set, all->tested, place, size, error))
                return false;
        if (!all->take(all->context, first, error))
            return false;
        if (!cut_round(all->set, first, gives_up_early))
            break;
    }
    return true;
}

bool run_trials(trial_learner *all, extent size, bool gives_up_early, mb_error *error)
{
    clear_trials(all->set);
    const bool ok = run_round(all, size, gives_up_early, error);
    all->set->judged = all->set->work.queries.count;
    return ok;
}

trial_counts count_trials(const trial_set *set)
{
    trial_counts counts = {0};
    for (size_t i = 0; i < set->judged; i++) {
        const trial *one = &set->each[i];
        counts.outputs += has_output(one);
        counts.crashes += one->said.ending == CRASHED;
        counts.hangs += one->said.ending == HUNG;
        counts.too_heavy += one->said.ending == OUT_OF_MEMORY;
        counts.too_verbose += one->said.ending == UNREADABLE && !has_output(one);
        counts.faults += fault_of(&set->work.queries.items[i], &one->said) != NO_FAULT;
    }
    return counts;
}

/* There must be one with an output. */
static const trial *first_answered(const trial_set *set)
{
    const trial *one = set->each;
    while (!has_output(one))
        one++;
    return one;
}

/* Whether this one of the truths has the value in each of the first trials that has an output. */
static bool is_always(const trial_set *set, size_t count, size_t which, double value)
{
    for (const trial *one = set->each; one < set->each + count; one++)
        if (has_output(one) && one->truths.items[which] != value)
            return false;
    return true;
}

static bool truth_differs(const trial_set *set, size_t count, size_t which)
{
    return !is_always(set, count, which, first_answered(set)->truths.items[which]);
}

static bool all_truths_differ(const trial_set *set, size_t count)
{
    for (size_t which = 0; which < set->each->truths.count; which++)
        if (!truth_differs(set, count, which))
            return false;
    return true;
}

/* A solver that has answered few gets more of the size that it managed. If the size allows only one
 * answer, it gets the usual sizes; but it need not work at those, so it gets little time, and is
 * not judged. */
bool run_spare_trials(trial_learner *all, mb_error *error)
{
    trial_set *set = all->set;
    const size_t outputs = count_trials(set).outputs;
    if (outputs == 0)
        return true;
    if (2 * outputs < TRIALS) {
        const query *answered = &set->work.queries.items[first_answered(set) - set->each];
        const bool ok = run_round(all, size_of(&answered->maze), true, error);
        set->judged = set->work.queries.count;
        return ok;
    }
    if (all_truths_differ(set, set->judged))
        return true;
    double *budget = &all->tested->options.request.seconds;
    const double usual = *budget;
    *budget = ample_seconds(all->tested);
    const bool ok = run_round(all, (extent){0}, true, error);
    *budget = usual;
    return ok;
}

static learning_result learn_from_first(const trial_learner *all, size_t count)
{
    trial_set *set = all->set;
    trial_output_list outputs = {0};
    for (size_t i = 0; i < count; i++) {
        const trial *one = &set->each[i];
        if (has_output(one))
            PUSH(&set->work.arena, outputs,
                 (trial_output){&set->work.queries.items[i], one->steps, one->output, one->parts});
    }
    const answer_options *options = &all->tested->options;
    const bool is_one_part = set->each->parts.count > 0;
    return learn_format(&all->tested->lasting, outputs,
                        options->request.want_tiles || (is_one_part && !options->may_lack_part),
                        all->format);
}

/* A lone number that fits no figure is taken for the first. But where the size allows only one
 * count of tiles, say, it may rightly be that. */
static void prefer_right_figure(const trial_learner *all)
{
    const trial_set *set = all->set;
    output_format *learnt = all->format;
    const numeral_list own = find_numerals(&all->tested->lasting, first_answered(set)->output);
    const double value = own.count == 1 ? own.items->value : NAN;
    if (set->each->parts.count > 0 || set->each->truths.count < MOST_FIGURES ||
        !learnt->has_figure[0] || is_always(set, set->judged, 0, value) ||
        !is_always(set, set->judged, 1, value))
        return;
    *learnt = (output_format){.has_figure[1] = true,
                              .slots[1] = learnt->slots[0],
                              .summary = format(&all->tested->lasting, "%s is its only number",
                                                figure_name(all->tested->rules, 1))};
}

static bool is_same_output(const trial *one, const trial *other)
{
    return one->output.length == other->output.length &&
           memcmp(one->output.bytes, other->output.bytes, one->output.length) == 0;
}

/* In the figures that were learnt. Any other is filled in from the truth. */
static bool has_same_figures(const trial_learner *all, const trial *one, const trial *other)
{
    const mb_ruleset *rules = all->tested->rules;
    for (size_t i = 0; i < MOST_FIGURES; i++)
        if (all->format->has_figure[i] && figure_of(rules, one->said.claim.answer, i).real !=
                                              figure_of(rules, other->said.claim.answer, i).real)
            return false;
    return is_learnt(all->format) && !all->format->has_path;
}

/* Tells whether they all say the same. */
static bool read_outputs(const trial_learner *all)
{
    trial_set *set = all->set;
    const trial *first = first_answered(set);
    bool are_same = true;
    for (size_t i = 0; i < set->work.queries.count; i++) {
        trial *one = &set->each[i];
        if (!has_output(one))
            continue;
        one->said = is_learnt(all->format) ? read_answer(&all->tested->lasting, all->format,
                                                         &set->work.queries.items[i], one->output)
                                           : (outcome){NOT_ASKED};
        one->said.claim.bound = all->tested->bound;
        are_same &= is_same_output(one, first) || has_same_figures(all, one, first);
    }
    return are_same;
}

static bool misreads_few_outputs(const trial_set *set)
{
    size_t outputs = 0, faults = 0;
    for (size_t i = 0; i < set->work.queries.count; i++)
        if (has_output(&set->each[i])) {
            outputs++;
            faults += fault_of(&set->work.queries.items[i], &set->each[i].said) != NO_FAULT;
        }
    return outputs < FEWEST_OUTPUTS && faults > 0;
}

void learn_from_trials(trial_learner *all)
{
    const trial_set *set = all->set;
    const size_t count = set->work.queries.count;
    *all->format = (output_format){0};
    all->never_change = all->do_change = false;
    if (count_trials(set).outputs == 0)
        return;
    const learning_result of_all = learn_from_first(all, count);
    if (!is_learnt(all->format) && count > set->judged)
        learn_from_first(all, set->judged);
    prefer_right_figure(all);
    all->do_change = !read_outputs(all) && of_all != NEVER_CHANGES;
    all->never_change = !all->do_change && all_truths_differ(set, count);
    if (misreads_few_outputs(set)) {
        *all->format = (output_format){0};
        read_outputs(all);
    }
}

const char *sample_output(const trial_learner *all)
{
    enum { LONGEST = 200 };
    const mb_span whole = first_answered(all->set)->output;
    return printable(&all->tested->lasting,
                     whole.bytes + whole.length - MB_MIN(whole.length, LONGEST));
}

ending ending_of_trials(const trial_set *set)
{
    for (const trial *one = set->each; one < set->each + set->judged; one++)
        if (!has_output(one) && one->said.ending > ANSWERED)
            return one->said.ending;
    return UNREADABLE;
}

/* "Of 5 trial mazes, it crashes on 3, and hangs or is too slow on 2 ...". */
static const char *what_it_did(const trial_learner *all)
{
    mb_arena *arena = &all->tested->lasting;
    const mb_request *limits = &all->tested->options.request;
    const trial_counts counts = count_trials(all->set);
    strings clauses = {0};
    if (counts.outputs > 0)
        addf(arena, &clauses, "ends well on %zu (too few to show where its answer is)",
             counts.outputs);
    if (counts.crashes > 0)
        addf(arena, &clauses, "crashes on %zu", counts.crashes);
    if (counts.hangs > 0)
        addf(arena, &clauses, "hangs or is too slow on %zu (--timeout is %g s)", counts.hangs,
             limits->seconds);
    if (counts.too_heavy > 0)
        addf(arena, &clauses, "passes the memory limit on %zu (--memory is %s)", counts.too_heavy,
             as_bytes((double)limits->bytes).text);
    if (counts.too_verbose > 0)
        addf(arena, &clauses, "gives unreadable output on %zu (over %d MiB, or no reply)",
             counts.too_verbose, JOB_OUTPUT_LIMIT >> 20);
    return format(arena, "Of %s, it %s.", counted(all->set->judged, "trial maze").text,
                  join(arena, clauses, ", and "));
}

static bool always_finds_no_path(const trial_learner *all)
{
    const trial_set *set = all->set;
    return all->never_change && all_truths_differ(set, set->judged) &&
           first_answered(set)->said.claim.answer.cost == MB_INFINITE;
}

/* A sentence on why no other maze's answer could be read; or NULL. */
static const char *why_only_trials(const trial_learner *all, const char *circumstances)
{
    if (is_learnt(all->format))
        return always_finds_no_path(all)
                   ? format(&all->tested->lasting,
                            "It finds no %s on any trial maze, so the check ends with those.",
                            all->tested->rules->computes_answer ? "answer" : "path")
                   : NULL;
    const bool only_crashes = count_trials(all->set).crashes == all->set->judged;
    const char *told = only_crashes ? "It crashes on every trial maze." : what_it_did(all);
    return circumstances ? format(&all->tested->lasting, "%s %s", told, circumstances) : told;
}

/* Where the right number never changes, a constant in the output may or may not be meant as it. */
static void account_for_constants(const trial_learner *all, account *unchecked)
{
    const trial_set *set = all->set;
    if (set->each->parts.count > 0 || all->format->has_path || all->format->constants.count == 0)
        return;
    for (size_t i = 0; i < set->each->truths.count; i++)
        if (!all->format->has_figure[i] && !truth_differs(set, set->work.queries.count, i))
            add_entry(&all->tested->lasting, unchecked,
                      (account_entry){NOT_JUDGED, figure_name(all->tested->rules, i),
                                      "it is the same on all the trial mazes, so they cannot show "
                                      "whether it is printed"});
}

bool conclude_trials(trial_learner *all, const char *circumstances, trial_findings *found,
                     mb_error *error)
{
    runner *tested = all->tested;
    trial_set *set = all->set;
    if (!is_learnt(all->format) && count_trials(set).crashes == 0)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "%s gave too few answers, so nothing was checked. %s", tested->name,
                       what_it_did(all));
    found->why_only_trials = why_only_trials(all, circumstances);
    if (!found->why_only_trials && tested->options.request.want_tiles &&
        !all->format->has_figure[TILES_FIGURE])
        return mb_fail(
            error, MB_CANNOT_FINISH,
            "unreadable output: %s gives no count of tiles; leave out --tiles, or say where a "
            "command prints it with --pattern",
            tested->name);
    if (!found->why_only_trials) {
        found->summary = all->format->summary;
        account_for_constants(all, &found->unchecked);
    }
    outcome *outcomes = NEW(&tested->lasting, outcome, set->judged);
    for (size_t i = 0; i < set->judged; i++)
        outcomes[i] = set->each[i].said;
    set->work.queries.count = set->work.sources.count = set->judged;
    found->mazes = &set->work;
    found->outcomes = outcomes;
    return true;
}
