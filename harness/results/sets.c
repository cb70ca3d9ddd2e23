#include "harness/results/sets.h"

#include <math.h>
#include <stdlib.h>

#include "maze/base/limits.h"

static const char *baseline_of(mb_arena *arena, const group *set, const char *wanted)
{
    const char *const choices[] = {wanted ? wanted : "", "astar", "dijkstra", "jps"};
    for (size_t i = 0; i < MB_COUNT(choices); i++)
        EACH (entrant, set->entrants)
            if (equal((*entrant)->solver, choices[i]))
                return choices[i];
    const ranking order = rank_group(arena, set);
    const char *slowest = "";
    EACH (place, order)
        if (place->finished == order.items->finished)
            slowest = place->entrant->solver;
    return slowest;
}

size_t count_queries(const group *set)
{
    size_t count = 0;
    EACH (one, set->cases)
        count += (size_t)fmin((*one)->mazes, MB_MAX_QUERIES);
    return count;
}

static set_standing standing_of(mb_arena *arena, const group *set, const row *entrant,
                                const char *baseline)
{
    set_standing made = {entrant};
    bool has_each_query = true, knows_memory = true;
    double queries = 0;
    EACH (item, set->cases) {
        const record *one = *item;
        const row *entry = find_row_like(one, entrant), *rival = find_row(one, baseline);
        if (!entry || !is_timed(entry))
            continue;
        const double time = median_time(arena, one, entry);
        made.maps++;
        queries += one->mazes;
        made.mean_ns += time * one->mazes;
        made.preparation_ns += preparation_ns(one, entry);
        made.most_bytes = fmax(made.most_bytes, solve_bytes(entry) + entry->prepared_bytes);
        knows_memory &= solve_bytes(entry) > 0 || !entry->plugin;
        if (rival && is_timed(rival))
            PUSH(arena, made.speedups, median_time(arena, one, rival) / time);
        has_each_query &= entry->query_ns.count > 0;
        APPEND(arena, made.query_ns, entry->query_ns);
    }
    made.mean_ns /= fmax(queries, 1);
    made.preparation_ns /= fmax((double)made.maps, 1);
    made.most_bytes *= knows_memory;
    made.query_ns.count *= has_each_query;
    sort_series(made.query_ns);
    made.median_ns = median_of_sorted(made.query_ns);
    sort_series(made.speedups);
    return made;
}

static int by_merit(const void *a, const void *b)
{
    const set_standing *one = a, *other = b;
    if (one->maps != other->maps)
        return one->maps > other->maps ? -1 : 1;
    if (one->mean_ns != other->mean_ns)
        return one->mean_ns < other->mean_ns ? -1 : 1;
    return strcmp(one->entrant->solver, other->entrant->solver);
}

set_summary summarise_set(mb_arena *arena, const group *set, const char *wanted)
{
    set_summary all = {set, baseline_of(arena, set, wanted)};
    EACH (entrant, set->entrants)
        PUSH(arena, all.standings, standing_of(arena, set, *entrant, all.baseline));
    SORT(all.standings, by_merit);
    return all;
}

static bool may_be_on_front(const group *set, const set_standing *own)
{
    return own->maps == set->cases.count && own->entrant->bound <= 1 &&
           !is_second_timing(own->entrant);
}

bool is_on_pareto_front(const set_summary *all, const set_standing *own)
{
    EACH (other, all->standings)
        if (may_be_on_front(all->set, other) && other->mean_ns <= own->mean_ns &&
            other->preparation_ns <= own->preparation_ns &&
            (other->mean_ns < own->mean_ns || other->preparation_ns < own->preparation_ns))
            return false;
    return may_be_on_front(all->set, own);
}
