#include "harness/results/groups.h"

#include <math.h>

#include "harness/support/files.h"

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
    return base_name(one->id);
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
