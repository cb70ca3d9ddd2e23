#include "harness/results/gate.h"

#include "harness/results/agreement.h"
#include "harness/results/slowdown.h"
#include "harness/support/units.h"

static const double threshold_for_instructions = 0.01;

typedef struct standards {
    double threshold; /* for times */
    machine_state machine;
} standards;

const char *change_name(change kind)
{
    static const char *const names[] = {[SAME] = "no clear difference",
                                        [FASTER] = "faster",
                                        [LESS_WORK] = "less work",
                                        [UNCONFIRMED] = "perhaps slower, or its case was disturbed",
                                        [SLOWER] = "slower",
                                        [MORE_WORK] = "more work",
                                        [CHANGED_ANSWER] = "changed answer"};
    return names[kind];
}

static void compare_work(mb_arena *arena, const row *old, const row *new, finding *found)
{
    const bool has_more =
        new->expanded > old->expanded * 1.001 || new->relaxed > old->relaxed * 1.001;
    if (!has_more && new->expanded >= old->expanded * 0.999)
        return;
    found->kind = has_more ? MORE_WORK : LESS_WORK;
    found->detail = format(arena, "expanded %s, was %s; relaxed %s, was %s",
                           as_count(new->expanded).text, as_count(old->expanded).text,
                           as_count(new->relaxed).text, as_count(old->relaxed).text);
}

/* A solver that gave up in both runs has lost nothing. */
static void compare_statuses(mb_arena *arena, placed_row old, placed_row new, finding *found)
{
    const bool both_answer = is_ok(old.entry) && is_ok(new.entry);
    if (!both_answer)
        found->detail = format(arena, "%s, was %s", new.entry->status, old.entry->status);
    if (gave_up_clearly(arena, new.entry, new.one->timeout, old.one, old.entry)) {
        found->kind = SLOWER;
        found->speed = PROVED_SLOWER;
    } else if (is_timed(old.entry) && !is_timed(new.entry)) {
        found->speed = TOO_NOISY;
    }
    if (is_faulty(new.entry) || (both_answer && !equal(old.entry->answers, new.entry->answers)))
        found->kind = CHANGED_ANSWER;
}

static void judge_ratio(finding *found, estimate ratio, double threshold)
{
    const double limit = 1 + threshold;
    found->ratio = ratio;
    found->speed = ruling_for(ratio, threshold);
    if (is_regression(found->kind))
        return;
    if (ratio.median > limit)
        found->kind = found->speed == PROVED_SLOWER ? SLOWER : UNCONFIRMED;
    else if (ratio.median < 1 / limit && ratio.high < 1)
        found->kind = FASTER;
}

static void lead_detail_with(mb_arena *arena, finding *found, const char *reason)
{
    found->detail = format(arena, "%s%s%s", reason, *found->detail ? "; " : "", found->detail);
}

static void compare_speeds(mb_arena *arena, standards by, placed_row old, placed_row new,
                           finding *found)
{
    const slowdown times = measure_slowdown(arena, old, new, by.machine);
    found->old_ns = times.old_ns;
    found->new_ns = times.new_ns;
    if (old.entry->instructions > 0 && new.entry->instructions > 0) {
        found->old_instructions = old.entry->instructions;
        found->new_instructions = new.entry->instructions;
        judge_ratio(found, exactly(found->new_instructions / found->old_instructions),
                    threshold_for_instructions);
        return;
    }
    if (times.ratio.median > 0)
        judge_ratio(found, times.ratio, by.threshold);
    else
        found->speed = TOO_NOISY;
    if (found->speed == TOO_NOISY && times.doubt && !is_regression(found->kind))
        lead_detail_with(arena, found, times.doubt);
}

/* There are too few samples of it to fail a build on. */
static void compare_preparations(mb_arena *arena, placed_row old, placed_row new, finding *found)
{
    const char *longer = longer_preparation(arena, new.one, new.entry, old.one, old.entry);
    if (!longer || is_regression(found->kind))
        return;
    found->speed = TOO_NOISY;
    lead_detail_with(arena, found, longer);
}

static finding compare_rows(mb_arena *arena, standards by, placed_row old, placed_row new)
{
    finding found = {new.one->id, new.entry->solver, ""};
    if (is_timed(old.entry) && is_timed(new.entry)) {
        compare_work(arena, old.entry, new.entry, &found);
        compare_speeds(arena, by, old, new, &found);
        compare_preparations(arena, old, new, &found);
    }
    compare_statuses(arena, old, new, &found);
    return found;
}

static void compare_case(mb_arena *arena, standards by, const record *old, const record *new,
                         comparison *all)
{
    EACH (entry, new->rows) {
        const row *earlier = find_row_like(old, entry);
        if (is_second_timing(entry))
            continue;
        if (earlier || is_faulty(entry))
            PUSH(arena, all->findings,
                 compare_rows(arena, by, (placed_row){old, earlier ? earlier : entry},
                              (placed_row){new, entry}));
        else
            addf(arena, &all->remarks, "%s: %s is only in the new run", new->id, entry->solver);
    }
    EACH (entry, old->rows)
        if (entry->role != AS_TWIN && !find_row_like(new, entry))
            addf(arena, &all->gaps, "%s: %s is only in the old run", old->id,
                 row_label(arena, entry));
}

static bool is_same_machine(const header *one, const header *other)
{
    return equal(one->processor, other->processor) && one->cores == other->cores &&
           equal(one->cpu_path, other->cpu_path);
}

/* A short case can look steady by chance, on a machine that its neighbours show is not. */
static machine_state state_of_machine(mb_arena *arena, const run *before, const run *after)
{
    size_t cases = 0, steady = 0;
    EACH (old, before->records) {
        const record *new = find_record(after, old->id);
        if (new && old->calibration_ns.count > 0) {
            cases++;
            steady += was_steady(arena, old, new);
        }
    }
    return !is_same_machine(&before->head, &after->head) ? ANOTHER_MACHINE
           : 2 * steady > cases                          ? STEADY
                                                         : UNSTEADY;
}

static void compare_machines(mb_arena *arena, const header *old, const header *new, comparison *all)
{
    if (!is_same_machine(old, new))
        addf(arena, &all->remarks,
             "the machines differ (%s, %.0f cores, %s; then %s, %.0f cores, %s), so times can "
             "show only a very large change",
             old->processor, old->cores, old->cpu_path, new->processor, new->cores, new->cpu_path);
    if (!equal(old->compiler, new->compiler) || !equal(old->flags, new->flags))
        addf(arena, &all->remarks,
             "the builds differ (%s %s; then %s %s), which changes the calibration load too",
             old->compiler, old->flags, new->compiler, new->flags);
}

static void review_run(mb_arena *arena, const run *whole, const char *age, comparison *all)
{
    EACH (warning, whole->head.warnings)
        addf(arena, &all->remarks, "in the %s run: %s", age, *warning);
    const char *crowding = crowding_text(arena, whole);
    if (crowding)
        addf(arena, &all->remarks, "in the %s run: %s", age, crowding);
    const size_t missing = missing_cases(arena, whole).count;
    if (missing > 0)
        addf(arena, &all->gaps, "the %s run is unfinished: it lacks %s", age,
             counted(missing, "case").text);
}

comparison compare_runs(mb_arena *arena, const run *before, const run *after, double threshold)
{
    const standards by = {threshold, state_of_machine(arena, before, after)};
    comparison all = {0};
    series drifts = {0};
    compare_machines(arena, &before->head, &after->head, &all);
    review_run(arena, before, "old", &all);
    review_run(arena, after, "new", &all);
    EACH (old, before->records) {
        const record *new = find_record(after, old->id);
        if (!new || !equal(old->inputs, new->inputs)) {
            addf(arena, &all.gaps,
                 new ? "%s is not compared: its mazes or settings differ"
                     : "%s is only in the old run",
                 old->id);
            continue;
        }
        if (!equal(old->kind, "picture"))
            compare_case(arena, by, old, new, &all);
        const double drift = calibration_drift(arena, old, new);
        if (drift > 0)
            PUSH(arena, drifts, drift);
    }
    EACH (new, after->records)
        if (!find_record(before, new->id))
            addf(arena, &all.remarks, "%s is only in the new run", new->id);
    EACH (found, all.findings) {
        all.regressions += is_regression(found->kind);
        all.inconclusive += !is_regression(found->kind) && found->speed == TOO_NOISY;
    }
    all.drift = geometric_mean(drifts);
    return all;
}
