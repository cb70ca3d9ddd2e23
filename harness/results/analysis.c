#include "harness/results/analysis.h"

#include <math.h>
#include <stdlib.h>

#include "harness/support/files.h"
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

/* Pairing cancels what slows a whole round, and so gives a narrow interval. But it knows only the
 * rounds that both have, and on an unsteady machine it may miss the quotient of the medians. */
estimate time_ratio(mb_arena *arena, const record *one, const row *entry, const row *other)
{
    const series above = headline_times(arena, one, entry),
                 below = headline_times(arena, one, other);
    const estimate a = estimate_of(above), b = estimate_of(below),
                   paired = paired_ratio(above, below, USUAL_RISK);
    const double quotient = a.median / b.median;
    return (estimate){.median = quotient,
                      .low = paired.low <= quotient ? paired.low : a.low / b.high,
                      .high = paired.high >= quotient ? paired.high : a.high / b.low};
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
        if (!original || !is_timed(entry) || !is_timed(original))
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
    const double own = preparation_time(one, entry).min,
                 usual = preparation_time(other_case, other).high,
                 queries = median_time(arena, other_case, other) * other_case->mazes;
    return one->maps > 0 && own > 2 * usual + queries
               ? format(arena, "it prepares for %s, against %s",
                        as_duration(preparation_time(one, entry).median).text,
                        usual > 0 ? as_duration(preparation_time(other_case, other).median).text
                                  : "none")
               : NULL;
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

static bool is_map_file(const record *one)
{
    return one->maps > 0 && !*one->family;
}

/* A row whose time is in doubt stands for its solver, so that the group's tables carry the mark. */
static void add_entrant(mb_arena *arena, row_list *entrants, const row *entry)
{
    EACH (known, *entrants)
        if (are_rows_alike(*known, entry)) {
            *known = has_doubtful_time(entry) ? entry : *known;
            return;
        }
    PUSH(arena, *entrants, entry);
}

static void join_group(mb_arena *arena, group *study, const record *one)
{
    PUSH(arena, study->cases, one);
    study->is_by_size = *one->family && study->cases.count > 1;
    study->is_set = is_map_file(one) && study->cases.count > 1;
    EACH (entry, one->rows)
        if (entry->role != AS_TWIN)
            add_entrant(arena, &study->entrants, entry);
}

/* Cases of one size, and those from files, stay in the order of the run. */
static int by_size(const void *a, const void *b)
{
    const record *one = *(const record *const *)a, *other = *(const record *const *)b;
    const double cells = *one->family ? one->cells : 0,
                 other_cells = *other->family ? other->cells : 0;
    if (cells != other_cells)
        return cells < other_cells ? -1 : 1;
    return (one > other) - (one < other);
}

/* What to call the group of each record. A folder makes a set only if it has several maps, and no
 * more than a reader can take in. A set has its folder's last name, unless another has that too. */
static const char **group_names(mb_arena *arena, const run *whole)
{
    enum { MOST_SETS = 20 };
    name_index folders = {0}, last_names = {0};
    size_t *maps = NEW(arena, size_t, whole->records.count), sets = 0;
    bool are_distinct = true;
    EACH (one, whole->records)
        if (*one->set && ++maps[place_name(arena, &folders, one->set)] == 2) {
            are_distinct &= add_name(arena, &last_names, base_name(one->set));
            sets++;
        }
    const char **names = NEW(arena, const char *, whole->records.count);
    EACH (one, whole->records) {
        const bool is_in_set =
            *one->set && sets <= MOST_SETS && maps[find_name(&folders, one->set)] > 1;
        const char *name = are_distinct ? base_name(one->set) : one->set;
        names[one - whole->records.items] =
            is_in_set && name[strspn(name, ".")] ? name : one->study;
    }
    return names;
}

group_list group_records(mb_arena *arena, const run *whole)
{
    group_list groups = {0};
    name_index keys = {0};
    const char **name = group_names(arena, whole);
    EACH (one, whole->records) {
        const size_t place = place_name(
            arena, &keys, format(arena, "%s\n%d\n%s", one->kind, is_map_file(one), *name));
        if (place >= groups.count)
            PUSH(arena, groups, (group){*name, one->kind});
        join_group(arena, &groups.items[place], one);
        name++;
    }
    EACH (study, groups)
        SORT(study->cases, by_size);
    return groups;
}

const char *case_label(mb_arena *arena, const record *one)
{
    if (*one->family)
        return format(arena, "%.0fx%.0f", one->width, one->height);
    const char *slash = strrchr(one->id, '/');
    return slash ? slash + 1 : one->id;
}

/* 0 unless there are enough sizes, each with a value. */
static double fitted_growth(series cells, series values)
{
    enum { SIZES_FITTED = 4 }; /* the largest, where fixed costs matter least */
    const size_t fitted = MB_MIN(cells.count, SIZES_FITTED), skipped = cells.count - fitted;
    if (fitted < LEAST_SIZES_FITTED || values.count < cells.count)
        return 0;
    return growth_exponent((series){cells.items + skipped, fitted},
                           (series){values.items + skipped, fitted});
}

static standing standing_of(mb_arena *arena, const group *study, const row *entrant)
{
    standing made = {entrant};
    series ratios = {0}, cells = {0}, times = {0}, work = {0};
    bool is_sound = true;
    EACH (item, study->cases) {
        const record *one = *item;
        const row *entry = find_row_like(one, entrant), *best = fastest_row(arena, one, true);
        is_sound &= !entry || !(is_faulty(entry) || has_doubtful_time(entry));
        if (!entry || !best)
            continue;
        const double least = median_time(arena, one, best);
        const double time = is_timed(entry) ? median_time(arena, one, entry)
                                            : fmax(1e9 * one->timeout / fmax(one->mazes, 1), least);
        PUSH(arena, ratios, time / least);
        made.finished += is_timed(entry);
        if (is_timed(entry) && one->cells > 0) {
            PUSH(arena, cells, one->cells);
            PUSH(arena, times, time);
            if (entry->expanded > 0)
                PUSH(arena, work, entry->expanded);
        }
    }
    made.slowness = is_sound ? geometric_mean(ratios) : 0;
    if (study->is_by_size) {
        made.time_exponent = fitted_growth(cells, times);
        made.work_exponent = fitted_growth(cells, work);
    }
    return made;
}

static int by_merit(const void *a, const void *b)
{
    const standing *one = a, *other = b;
    if ((one->slowness == 0) != (other->slowness == 0))
        return one->slowness == 0 ? 1 : -1;
    if (one->finished != other->finished)
        return one->finished > other->finished ? -1 : 1;
    return one->slowness != other->slowness ? (one->slowness < other->slowness ? -1 : 1)
                                            : strcmp(one->entrant->solver, other->entrant->solver);
}

ranking rank_group(mb_arena *arena, const group *study)
{
    ranking order = {0};
    EACH (entrant, study->entrants)
        PUSH(arena, order, standing_of(arena, study, *entrant));
    SORT(order, by_merit);
    return order;
}

agreement agreement_of(const run *whole)
{
    SCRATCH_ARENA(arena);
    name_index excluded = {0};
    agreement totals = {0};
    EACH (one, whole->records)
        EACH (entry, one->rows) {
            if (is_second_timing(entry) && !is_faulty(entry))
                continue;
            totals.answers += (size_t)(equal(one->kind, "check")    ? entry->right
                                       : equal(entry->status, "ok") ? one->mazes
                                                                    : 0);
            totals.has_unproved |= one->unproved;
            totals.faults += is_faulty(entry) && !entry->excluded;
            totals.excluded += entry->excluded && add_name(&arena, &excluded, entry->solver);
            totals.give_ups += gave_up(entry);
        }
    return totals;
}

const char *agreement_text(mb_arena *arena, agreement totals)
{
    text out = {.arena = arena};
    if (totals.faults > 0)
        putf(&out, "DISAGREEMENT: a solver was wrong or crashed in %s, for which no time is given.",
             counted(totals.faults, "attempt").text);
    else if (totals.answers == 0)
        put(&out, totals.excluded > 0 ? "Nothing was timed." : "Nothing was checked.");
    else
        putf(&out,
             totals.has_unproved
                 ? "All solvers %sagree on %s, but some are not proved: they rest on a script."
                 : "All solvers %sagree: the referee proved %s right.",
             totals.excluded > 0 ? "that were timed " : "", counted(totals.answers, "answer").text);
    if (totals.excluded > 0)
        putf(&out, " %s FAILED to build, to start or to pass the check before timing.",
             counted(totals.excluded, "program").text);
    if (totals.give_ups > 0)
        putf(&out, " A solver gave up for lack of time or memory in %s.",
             counted(totals.give_ups, "attempt").text);
    return out.bytes;
}

strings remembering_warnings(mb_arena *arena, const run *whole)
{
    const strings solvers = solvers_of(arena, whole);
    strings lines = {0};
    EACH (solver, solvers) {
        double most = 0;
        bool is_in_doubt = false, is_shown = false;
        EACH (one, whole->records) {
            const row *entry = find_row(one, *solver);
            if (entry && gains_on_repeats(entry)) {
                most = fmax(most, entry->repeat_speedup);
                is_in_doubt |= has_doubtful_time(entry);
                is_shown |= may_remember(entry);
            }
        }
        if (most > 0)
            addf(arena, &lines,
                 "%s is up to %s times as quick when asked again, so it may remember its "
                 "answers. %s",
                 *solver, as_ratio(most).text,
                 is_in_doubt ? "Times on text mazes are of repeats, so there it is not ranked."
                 : is_shown
                     ? "Only its first askings are compared."
                     : "Or it may set something up in its first call; a second maze would tell.");
    }
    return lines;
}

const char *crowding_text(mb_arena *arena, const run *whole)
{
    size_t crowded = 0;
    const char *aside = "";
    EACH (one, whole->records) {
        if (!was_crowded(one))
            continue;
        crowded++;
        EACH (entry, one->rows)
            if (entry->waits)
                aside = format(arena, "; but %s sleeps or waits, so its times may be high",
                               entry->solver);
    }
    if (crowded == 0)
        return NULL;
    return format(arena, "The machine was busy in %s, so CPU time stood in for the wall clock%s.",
                  counted(crowded, "case").text, aside);
}
