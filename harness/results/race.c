/* A rival is judged by the interval of its ratios round by round, which assumes no distribution. A
 * run looks at it up to ten times as the rounds come in, so each look gets a tenth of the risk. */
#include "harness/results/race.h"

#include <math.h>

static const double risk_for_a_run = 0.01, most_looks = 10;

const char *ruling_name(ruling given)
{
    static const char *const names[] = {
        [NOT_SLOWER] = "not slower", [TOO_NOISY] = "too noisy to tell", [PROVED_SLOWER] = "slower"};
    return names[given];
}

ruling ruling_for(estimate ratio, double threshold)
{
    const double limit = 1 + threshold;
    return ratio.low > limit ? PROVED_SLOWER : ratio.high <= limit ? NOT_SLOWER : TOO_NOISY;
}

const row *find_baseline(const race *contest, const record *one)
{
    EACH (entry, one->rows)
        if (equal(entry->solver, contest->baseline) && !is_second_timing(entry))
            return entry;
    return NULL;
}

bool is_rival(const race *contest, const row *entry)
{
    return !is_second_timing(entry) && !equal(entry->solver, contest->baseline);
}

static double risk_for_a_look(const race *contest)
{
    return risk_for_a_run / most_looks / (double)MB_MAX(contest->rivals, 1);
}

size_t fewest_rounds_for(const race *contest)
{
    return (size_t)ceil(-log2(risk_for_a_look(contest)));
}

/* A budget is on the wall clock, and the time needed is CPU time. A busy machine stretches the one
 * to several times the other, and can pause even the shortest solve. */
bool gave_up_clearly(mb_arena *arena, const row *entry, double timeout, const record *other_case,
                     const row *other)
{
    static const double most_stretch = 10, longest_pause_seconds = 0.1;
    if (!gave_up(entry) || !is_timed(other))
        return false;
    const double needed_ns =
        median_time(arena, other_case, other) * other_case->mazes +
        (other_case->maps > 0 ? preparation_time(other_case, other).median : 0);
    return equal(entry->status, "memory") ||
           most_stretch * 1e-9 * needed_ns + longest_pause_seconds < timeout;
}

static race_result ruled_by(const race *contest, estimate ratio, const char *detail)
{
    return (race_result){ruling_for(ratio, contest->threshold), ratio, detail};
}

static race_result judge_unfinished(mb_arena *arena, const record *one, const row *entry,
                                    const row *baseline)
{
    if (gave_up_clearly(arena, entry, one->timeout, one, baseline))
        return (race_result){PROVED_SLOWER, .detail = entry->status};
    return (race_result){
        gave_up_clearly(arena, baseline, one->timeout, one, entry) ? NOT_SLOWER : TOO_NOISY,
        .detail = format(arena, "%s; the baseline: %s", entry->status, baseline->status)};
}

race_result judge_rival(mb_arena *arena, const race *contest, const record *one, const row *entry,
                        const row *baseline)
{
    if (!is_timed(entry) || !is_timed(baseline))
        return judge_unfinished(arena, one, entry, baseline);
    if (has_doubtful_time(entry) || has_doubtful_time(baseline))
        return (race_result){TOO_NOISY, .detail = "one of them may remember its answers"};
    if (entry->instructions > 0 && baseline->instructions > 0)
        return ruled_by(contest, exactly(entry->instructions / baseline->instructions),
                        "by instructions");
    estimate ratio = paired_time_ratio(arena, one, entry, baseline, risk_for_a_look(contest));
    ratio.low = fmin(ratio.low, ratio.median);
    ratio.high = fmax(ratio.high, ratio.median);
    if (MB_MIN(solving_times(entry).count, solving_times(baseline).count) <
        fewest_rounds_for(contest))
        return (race_result){TOO_NOISY, ratio, "too few rounds"};
    const char *longer = longer_preparation(arena, one, entry, one, baseline);
    return ruled_by(contest, ratio, longer ? longer : "");
}
