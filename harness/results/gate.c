/* A shared machine's speed wanders, within a run and between runs. So each round's time is divided
 * by that of the calibration load in the same round, and a slowdown must show in those ratios and
 * in the undisturbed times too: noise only ever adds time, so the fastest rounds are the least
 * disturbed. */
#include "harness/results/gate.h"

#include <math.h>

#include "harness/support/units.h"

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

typedef struct side {
    const record *one;
    const row *entry;
} side;

/* In units of the calibration load; in nanoseconds if either case has none. */
static estimate calibrated(series times, const record *one, bool has_calibration)
{
    if (!has_calibration)
        return estimate_of(times);
    estimate made = paired_ratio(times, one->calibration_ns);
    made.min = estimate_of(times).min / estimate_of(one->calibration_ns).min;
    return made;
}

/* A slower clock slows solvers just as it does the load, but a busy sibling thread slows them more:
 * by up to the square of the load's drift, which it takes to about 1.4. There is no telling which
 * it was, so part of that extra is allowed for, and more where it works against an alarm than for
 * one. */
static double extra_drift(double before, double after)
{
    if (before <= 0 || after <= 0)
        return 1;
    return after > before ? pow(fmin(after / before, 1.4), 0.6)
                          : pow(fmax(after / before, 1 / 1.4), 0.25);
}

/* New over old, in units of the load. */
static estimate calibrated_ratio(mb_arena *arena, side old, side new)
{
    const bool has_calibration = estimate_of(old.one->calibration_ns).min > 0 &&
                                 estimate_of(new.one->calibration_ns).min > 0;
    const estimate was =
        calibrated(headline_times(arena, old.one, old.entry), old.one, has_calibration);
    const estimate is =
        calibrated(headline_times(arena, new.one, new.entry), new.one, has_calibration);
    return (estimate){is.min / was.min, is.median / was.median, is.low / was.high,
                      is.high / was.low};
}

static bool is_slower(mb_arena *arena, side old, side new, double threshold)
{
    const estimate before = estimate_of(old.one->calibration_ns),
                   after = estimate_of(new.one->calibration_ns);
    const estimate ratio = calibrated_ratio(arena, old, new);
    const double extra = extra_drift(before.median, after.median);
    return ratio.median / extra > 1 + threshold && ratio.low / extra > 1 &&
           ratio.min / extra_drift(before.min, after.min) > 1 + threshold * 2 / 3;
}

static void compare_times(mb_arena *arena, side old, side new, double threshold, finding *found)
{
    found->old_ns = estimate_of(headline_times(arena, old.one, old.entry)).median;
    found->new_ns = estimate_of(headline_times(arena, new.one, new.entry)).median;
    found->ratio = calibrated_ratio(arena, old, new);
    found->excess = found->ratio.median / extra_drift(estimate_of(old.one->calibration_ns).median,
                                                      estimate_of(new.one->calibration_ns).median);
    found->kind = is_slower(arena, old, new, threshold)   ? SLOWER
                  : is_slower(arena, new, old, threshold) ? FASTER
                                                          : SAME;
}

static void compare_work(mb_arena *arena, const row *old, const row *new, finding *found)
{
    const bool has_more =
        new->expanded > old->expanded * 1.001 || new->relaxed > old->relaxed * 1.001;
    if (!has_more && (new->expanded >= old->expanded * 0.999 || found->kind != SAME))
        return;
    found->kind = has_more ? MORE_WORK : LESS_WORK;
    found->detail = format(arena, "expanded %s, was %s; relaxed %s, was %s",
                           as_count(new->expanded).text, as_count(old->expanded).text,
                           as_count(new->relaxed).text, as_count(old->relaxed).text);
}

static finding compare_rows(mb_arena *arena, side old, side new, double threshold)
{
    finding found = {new.one->id, new.entry->solver, ""};
    const bool both_answer = equal(old.entry->status, "ok") && equal(new.entry->status, "ok");
    if (is_timed(old.entry) && is_timed(new.entry)) {
        compare_times(arena, old, new, threshold, &found);
        compare_work(arena, old.entry, new.entry, &found);
    } else if (!both_answer) {
        found.detail = format(arena, "%s, was %s", new.entry->status, old.entry->status);
    }
    /* One that was already near its budget may pass it by chance. */
    if (is_timed(old.entry) && gave_up(new.entry) &&
        (equal(new.entry->status, "memory") ||
         2e-9 * estimate_of(headline_times(arena, old.one, old.entry)).median * old.one->mazes <
             new.one->timeout))
        found.kind = SLOWER;
    if (is_faulty(new.entry) || (both_answer && !equal(old.entry->answers, new.entry->answers)))
        found.kind = CHANGED_ANSWER;
    return found;
}

static void compare_case(mb_arena *arena, const record *old, const record *new, double threshold,
                         comparison *all)
{
    EACH (entry, new->rows) {
        const row *earlier = find_row(old, entry->solver, entry->role);
        if (is_second_timing(entry))
            continue;
        if (earlier || is_faulty(entry))
            PUSH(arena, all->findings,
                 compare_rows(arena, (side){old, earlier ? earlier : entry}, (side){new, entry},
                              threshold));
    }
    EACH (entry, old->rows)
        if (!equal(entry->role, "twin") && !find_row(new, entry->solver, entry->role))
            PUSH(arena, all->remarks,
                 format(arena, "%s: %s is only in the old run", old->id, row_label(arena, entry)));
}

/* A neighbour that crowds the caches slows several solvers for a moment, and the load hardly at
 * all. So a slowdown must be large, or stand out in its case, or show in most of its solver's
 * cases. */
static bool is_confirmed(const comparison *all, const finding *found, double threshold)
{
    double worst_beside_it = 1;
    size_t cases = 0, slower = 0;
    EACH (other, all->findings) {
        if (other != found && equal(other->subject, found->subject))
            worst_beside_it = fmax(worst_beside_it, other->excess);
        if (equal(other->solver, found->solver) && other->excess > 0) {
            cases++;
            slower += other->kind == SLOWER || other->kind == UNCONFIRMED;
        }
    }
    return found->excess > 1.5 || found->excess / worst_beside_it > 1 + threshold ||
           2 * slower > cases;
}

static void compare_machines(mb_arena *arena, const header *old, const header *new, comparison *all)
{
    if (!equal(old->processor, new->processor) || old->cores != new->cores ||
        !equal(old->cpu_path, new->cpu_path))
        PUSH(arena, all->remarks,
             format(arena,
                    "the machines differ (%s, %.0f cores, %s; then %s, %.0f cores, %s), and "
                    "calibration can only roughly allow for that",
                    old->processor, old->cores, old->cpu_path, new->processor, new->cores,
                    new->cpu_path));
    if (!equal(old->compiler, new->compiler) || !equal(old->flags, new->flags))
        PUSH(arena, all->remarks,
             format(arena,
                    "the builds differ (%s %s; then %s %s), which changes the calibration load too",
                    old->compiler, old->flags, new->compiler, new->flags));
}

comparison compare_runs(mb_arena *arena, const run *before, const run *after, double threshold)
{
    comparison all = {0};
    series drifts = {0};
    compare_machines(arena, &before->head, &after->head, &all);
    EACH (old, before->records) {
        const record *new = find_record(after, old->id);
        if (!new || !equal(old->inputs, new->inputs)) {
            PUSH(arena, all.remarks,
                 format(arena,
                        new ? "%s is not compared: its mazes or settings differ"
                            : "%s is only in the old run",
                        old->id));
            continue;
        }
        if (!equal(old->kind, "picture"))
            compare_case(arena, old, new, threshold, &all);
        if (estimate_of(old->calibration_ns).median > 0 &&
            estimate_of(new->calibration_ns).median > 0)
            PUSH(arena, drifts,
                 estimate_of(new->calibration_ns).median / estimate_of(old->calibration_ns).median);
    }
    EACH (new, after->records)
        if (!find_record(before, new->id))
            PUSH(arena, all.remarks, format(arena, "%s is only in the new run", new->id));
    EACH (found, all.findings)
        if (found->kind == SLOWER && found->excess > 0 && !is_confirmed(&all, found, threshold))
            found->kind = UNCONFIRMED;
    all.drift = geometric_mean(drifts);
    return all;
}
