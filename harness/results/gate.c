#include "harness/results/gate.h"

#include "harness/support/units.h"

static const double threshold_for_instructions = 0.01;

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
    const bool both_answer = equal(old.entry->status, "ok") && equal(new.entry->status, "ok");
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

/* Times are only measured here. They are judged once all the rows are known. */
static finding compare_rows(mb_arena *arena, placed_row old, placed_row new)
{
    finding found = {new.one->id, new.entry->solver, ""};
    if (is_timed(old.entry) && is_timed(new.entry)) {
        found.old_ns = median_time(arena, old.one, old.entry);
        found.new_ns = median_time(arena, new.one, new.entry);
        found.times = measure_slowdown(arena, old, new);
        compare_work(arena, old.entry, new.entry, &found);
        if (old.entry->instructions > 0 && new.entry->instructions > 0) {
            found.old_instructions = old.entry->instructions;
            found.new_instructions = new.entry->instructions;
        }
    }
    compare_statuses(arena, old, new, &found);
    return found;
}

/* A slowdown must pass the threshold, and be more than noise can account for. */
static bool is_proved_slower(estimate ratio, double threshold)
{
    return ratio.median > 1 + threshold && ratio.low > 1;
}

static void judge_ratio(finding *found, estimate ratio, double threshold)
{
    const double limit = 1 + threshold;
    found->ratio = ratio;
    found->speed = is_proved_slower(ratio, threshold) ? PROVED_SLOWER
                   : ratio.high <= limit              ? NOT_SLOWER
                                                      : TOO_NOISY;
    if (is_regression(found->kind))
        return;
    if (ratio.median > limit)
        found->kind = found->speed == PROVED_SLOWER ? SLOWER : UNCONFIRMED;
    else if (ratio.median < 1 / limit && ratio.high < 1)
        found->kind = FASTER;
}

static bool goes_by_time(const finding *found)
{
    return found->times.ratio > 0 && found->old_instructions == 0;
}

static slowdown_list cases_of(mb_arena *arena, const comparison *all, const char *solver)
{
    slowdown_list cases = {0};
    EACH (found, all->findings)
        if (goes_by_time(found) && equal(found->solver, solver))
            PUSH(arena, cases, found->times);
    return cases;
}

/* What is too noisy to tell in each case may be plain over all of a solver's cases. */
static void judge_solver(mb_arena *arena, comparison *all, const char *solver, slowdown_list cases,
                         double threshold)
{
    enum { FEWEST_CASES = 6 };
    if (cases.count < FEWEST_CASES)
        return;
    const estimate pooled = interval_of(pool_slowdowns(arena, cases), 0, all->findings.count);
    if (!is_proved_slower(pooled, threshold))
        return;
    const char *detail =
        format(arena, "%+.1f%% over its %zu cases", 100 * pooled.median - 100, cases.count);
    EACH (found, all->findings)
        if (found->kind == UNCONFIRMED && equal(found->solver, solver)) {
            found->kind = SLOWER;
            found->speed = PROVED_SLOWER;
            found->detail = detail;
        }
}

static void judge_speeds(mb_arena *arena, comparison *all, double threshold)
{
    strings solvers = {0};
    EACH (found, all->findings)
        add_once(arena, &solvers, found->solver);
    series strays = {0};
    slowdown_list *cases = NEW(arena, slowdown_list, solvers.count);
    for (size_t i = 0; i < solvers.count; i++) {
        cases[i] = cases_of(arena, all, solvers.items[i]);
        add_strays(arena, cases[i], &strays);
    }
    const double between_runs = deviation_between_runs(strays);
    EACH (found, all->findings)
        if (goes_by_time(found))
            judge_ratio(found, interval_of(found->times, between_runs, all->findings.count),
                        threshold);
        else if (found->old_instructions > 0)
            judge_ratio(found, exactly(found->new_instructions / found->old_instructions),
                        threshold_for_instructions);
    for (size_t i = 0; i < solvers.count; i++)
        judge_solver(arena, all, solvers.items[i], cases[i], threshold);
}

static void compare_case(mb_arena *arena, const record *old, const record *new, comparison *all)
{
    EACH (entry, new->rows) {
        const row *earlier = find_row_like(old, entry);
        if (is_second_timing(entry))
            continue;
        if (earlier || is_faulty(entry))
            PUSH(arena, all->findings,
                 compare_rows(arena, (placed_row){old, earlier ? earlier : entry},
                              (placed_row){new, entry}));
        else
            addf(arena, &all->remarks, "%s: %s is only in the new run", new->id, entry->solver);
    }
    EACH (entry, old->rows)
        if (entry->role != AS_TWIN && !find_row_like(new, entry))
            addf(arena, &all->gaps, "%s: %s is only in the old run", old->id,
                 row_label(arena, entry));
}

static void compare_machines(mb_arena *arena, const header *old, const header *new, comparison *all)
{
    if (!equal(old->processor, new->processor) || old->cores != new->cores ||
        !equal(old->cpu_path, new->cpu_path))
        addf(arena, &all->remarks,
             "the machines differ (%s, %.0f cores, %s; then %s, %.0f cores, %s), and "
             "calibration can only roughly allow for that",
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
            compare_case(arena, old, new, &all);
        const double drift = calibration_drift(old, new);
        if (drift > 0)
            PUSH(arena, drifts, drift);
    }
    EACH (new, after->records)
        if (!find_record(before, new->id))
            addf(arena, &all.remarks, "%s is only in the new run", new->id);
    judge_speeds(arena, &all, threshold);
    EACH (found, all.findings) {
        all.regressions += is_regression(found->kind);
        all.inconclusive += !is_regression(found->kind) && found->speed == TOO_NOISY;
    }
    all.drift = geometric_mean(drifts);
    return all;
}
