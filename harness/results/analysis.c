#include "harness/results/analysis.h"

#include <math.h>

#include "harness/support/units.h"

/* A round that lacks the step is left out. */
static void add_step(series *total, series step)
{
    if (step.count == 0)
        return;
    total->count = MB_MIN(total->count, step.count);
    for (size_t i = 0; i < total->count; i++)
        total->items[i] += step.items[i];
}

series headline_times(mb_arena *arena, const record *one, const row *entry)
{
    series total = {0};
    const series solving = solving_times(entry);
    EACH (value, solving)
        PUSH(arena, total, fmax(*value, 1e-3));
    if (one->maps == 0) {
        add_step(&total, entry->parse_ns);
        add_step(&total, entry->prepare_ns);
    }
    return total;
}

estimate headline_time(mb_arena *arena, const record *one, const row *entry)
{
    return estimate_of(headline_times(arena, one, entry));
}

double median_time(mb_arena *arena, const record *one, const row *entry)
{
    return headline_time(arena, one, entry).median;
}

double repeated_time(const row *entry)
{
    return entry->first_ns.count > 0 && entry->repeat_speedup > 0 ? median_of(entry->solve_ns) : 0;
}

estimate net_time(mb_arena *arena, const record *one, const row *entry)
{
    enum { FEWEST_ROUNDS = 5 };
    const estimate whole = headline_time(arena, one, entry), start = estimate_of(entry->startup_ns);
    if (entry->startup_ns.count < FEWEST_ROUNDS || whole.low <= start.high)
        return (estimate){0};
    return (estimate){.min = fmax(whole.min - start.high, 0),
                      .median = whole.median - start.median,
                      .low = whole.low - start.high,
                      .high = whole.high - start.low};
}

estimate paired_time_ratio(mb_arena *arena, const record *one, const row *entry, const row *other,
                           double risk)
{
    const series above = headline_times(arena, one, entry),
                 below = headline_times(arena, one, other);
    estimate ratio = paired_ratio(above, below, risk);
    ratio.median = median_of(above) / median_of(below);
    return ratio;
}

estimate time_ratio(mb_arena *arena, const record *one, const row *entry, const row *other)
{
    estimate ratio = paired_time_ratio(arena, one, entry, other, USUAL_RISK);
    if (ratio.low > ratio.median)
        ratio.low = headline_time(arena, one, entry).low / headline_time(arena, one, other).high;
    if (ratio.high < ratio.median)
        ratio.high = headline_time(arena, one, entry).high / headline_time(arena, one, other).low;
    return ratio;
}

double query_time_factor(mb_arena *arena, const record *one, const row *entry)
{
    const double mean =
        arithmetic_mean(entry->query_ns.count > 0 ? entry->query_ns : entry->length_ns);
    return entry->first_ns.count == 0 && mean > 0 ? median_time(arena, one, entry) / mean : 1;
}

const char *timed_unit(const record *one)
{
    return equal(one->kind, "process") ? "process"
           : one->maps > 0             ? "query"
           : *one->script_hash         ? "search"
                                       : "maze";
}

/* A built-in solver is known to remember nothing, however much warm caches help it. */
bool gains_on_repeats(const row *entry)
{
    static const double suspect_speedup = 10;
    return is_timed(entry) && entry->plugin && entry->repeat_speedup >= suspect_speedup;
}

bool may_remember(const row *entry)
{
    return gains_on_repeats(entry) && !entry->was_cold;
}

bool has_doubtful_time(const row *entry)
{
    return may_remember(entry) && entry->first_ns.count == 0;
}

bool is_second_timing(const row *entry)
{
    return entry->role == AS_TWIN || entry->role == AS_REPEAT;
}

const char *row_label(mb_arena *arena, const row *entry)
{
    const char *aside = entry->role == AS_TWIN     ? "second copy"
                        : entry->role == AS_REPEAT ? role_name(entry)
                        : has_doubtful_time(entry) ? "may remember"
                                                   : NULL;
    return aside ? format(arena, "%s (%s)", entry->solver, aside) : entry->solver;
}

const char *ranked_label(mb_arena *arena, const row *entry)
{
    return entry->bound > 1 ? format(arena, "%s (inexact)", row_label(arena, entry))
                            : row_label(arena, entry);
}

bool is_exact_contender(const row *entry)
{
    return !is_second_timing(entry) && entry->bound <= 1 && !has_doubtful_time(entry);
}

const row *fastest_row(mb_arena *arena, const record *one, bool may_prepare)
{
    const row *best = NULL;
    EACH (entry, one->rows)
        if (is_timed(entry) && is_exact_contender(entry) &&
            (may_prepare || entry->prepare_ns.count == 0) &&
            (!best || median_time(arena, one, entry) < median_time(arena, one, best)))
            best = entry;
    return best;
}

double noise_floor(mb_arena *arena, const record *one)
{
    double floor = 1.01;
    EACH (entry, one->rows) {
        const row *original = entry->role == AS_TWIN ? find_row(one, entry->solver) : NULL;
        if (!is_timed(entry) || !is_timed(original))
            continue;
        const estimate ratio = time_ratio(arena, one, entry, original);
        floor = fmax(floor, fmax(ratio.high, 1 / ratio.low));
    }
    return floor;
}

bool is_clear_difference(estimate ratio, double floor)
{
    return ratio.low > floor || ratio.high < 1 / floor;
}

estimate preparation_time(const record *one, const row *entry)
{
    const estimate each = estimate_of(entry->prepare_ns);
    const double queries = one->maps > 0 ? one->mazes / one->maps : 1;
    return (estimate){each.min * queries, each.median * queries, each.low * queries,
                      each.high * queries};
}

const char *longer_preparation(mb_arena *arena, const record *one, const row *entry,
                               const record *other_case, const row *other)
{
    const estimate own = preparation_time(one, entry), usual = preparation_time(other_case, other);
    const double queries_ns = median_time(arena, other_case, other) * other_case->mazes;
    if (one->maps == 0 || own.min <= 2 * usual.high + queries_ns)
        return NULL;
    return format(arena, "it prepares for %s, against %s", as_duration(own.median).text,
                  usual.high > 0 ? as_duration(usual.median).text : "none");
}

double solve_bytes(const row *entry)
{
    if (entry->plugin && entry->resident_bytes == 0)
        return 0;
    return fmax(entry->peak_bytes, entry->resident_bytes - entry->prepared_bytes);
}

double total_bytes(const row *entry)
{
    return solve_bytes(entry) > 0 ? solve_bytes(entry) + entry->prepared_bytes : 0;
}
