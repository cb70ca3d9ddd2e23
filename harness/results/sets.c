#include "harness/results/sets.h"

#include <math.h>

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

static void compare_with_baseline(mb_arena *arena, const group *set, const char *baseline,
                                  set_standing *own)
{
    double own_total = 0, baseline_total = 0;
    EACH (item, set->cases) {
        const record *one = *item;
        const row *entry = find_row_like(one, own->entrant), *rival = find_row(one, baseline);
        if (!is_timed(entry) || !is_timed(rival))
            continue;
        const double time = median_time(arena, one, entry), usual = median_time(arena, one, rival);
        own_total += time * one->mazes;
        baseline_total += usual * one->mazes;
        PUSH(arena, own->speedups, usual / time);
    }
    own->speedup = own_total > 0 ? baseline_total / own_total : 0;
    sort_series(own->speedups);
}

static set_standing standing_of(mb_arena *arena, const group *set, const row *entrant)
{
    set_standing made = {entrant};
    bool has_each_query = true, has_repeats = true, knows_memory = true;
    EACH (item, set->cases) {
        const record *one = *item;
        const row *entry = find_row_like(one, entrant);
        if (!is_timed(entry))
            continue;
        const double earlier = made.queries, added = one->mazes;
        made.mean_ns =
            blend_estimates(made.mean_ns, earlier, headline_time(arena, one, entry), added);
        made.repeated_ns = blend(made.repeated_ns, earlier, repeated_time(entry), added);
        made.expanded = blend(made.expanded, earlier, entry->expanded, added);
        made.cost_ratio = blend(made.cost_ratio, earlier, fmax(entry->cost_ratio, 1), added);
        made.preparation_ns =
            blend(made.preparation_ns, (double)made.maps, preparation_time(one, entry).median, 1);
        made.queries += added;
        made.maps++;
        made.most_bytes = fmax(made.most_bytes, total_bytes(entry));
        const double factor = query_time_factor(arena, one, entry);
        EACH (query_ns, entry->query_ns)
            PUSH(arena, made.query_ns, *query_ns * factor);
        has_each_query &= entry->query_ns.count > 0;
        has_repeats &= repeated_time(entry) > 0;
        knows_memory &= total_bytes(entry) > 0 || !entry->plugin;
    }
    made.repeated_ns = has_repeats ? made.repeated_ns : 0;
    made.most_bytes = knows_memory ? made.most_bytes : 0;
    made.query_ns.count = has_each_query ? made.query_ns.count : 0;
    sort_series(made.query_ns);
    return made;
}

static int by_merit(const void *a, const void *b)
{
    const set_standing *one = a, *other = b;
    if (one->maps != other->maps)
        return one->maps > other->maps ? -1 : 1;
    if (one->mean_ns.median != other->mean_ns.median)
        return one->mean_ns.median < other->mean_ns.median ? -1 : 1;
    return strcmp(one->entrant->solver, other->entrant->solver);
}

set_summary summarise_set(mb_arena *arena, const group *set, const char *wanted)
{
    set_summary all = {set, baseline_of(arena, set, wanted)};
    EACH (entrant, set->entrants)
        PUSH(arena, all.standings, standing_of(arena, set, *entrant));
    EACH (own, all.standings)
        compare_with_baseline(arena, set, all.baseline, own);
    SORT(all.standings, by_merit);
    return all;
}

const set_summary *over_common_maps(mb_arena *arena, const set_summary *all)
{
    group common = {all->set->name, all->set->kind, .is_set = true};
    size_t most_finished = 0;
    EACH (own, all->standings) {
        most_finished = MB_MAX(most_finished, own->maps);
        if (own->maps > 0)
            PUSH(arena, common.entrants, own->entrant);
    }
    EACH (one, all->set->cases) {
        bool is_common = true;
        EACH (entrant, common.entrants)
            is_common &= is_timed(find_row_like(*one, *entrant));
        if (is_common)
            PUSH(arena, common.cases, *one);
    }
    if (common.cases.count == 0 || common.cases.count >= most_finished)
        return NULL;
    const set_summary made =
        summarise_set(arena, duplicate(arena, &common, sizeof common), all->baseline);
    return duplicate(arena, &made, sizeof made);
}

static bool is_exact_and_complete(const set_summary *all, const set_standing *own)
{
    return own->maps == all->set->cases.count && is_exact_contender(own->entrant);
}

double set_slowness(const set_summary *all, const set_standing *own)
{
    EACH (best, all->standings)
        if (is_exact_and_complete(all, best) && own->maps == best->maps && best->mean_ns.median > 0)
            return own->mean_ns.median / best->mean_ns.median;
    return 0;
}

bool is_on_pareto_front(const set_summary *all, const set_standing *own)
{
    const double time = own->mean_ns.median;
    EACH (other, all->standings)
        if (is_exact_and_complete(all, other) && other->mean_ns.median <= time &&
            other->preparation_ns <= own->preparation_ns &&
            (other->mean_ns.median < time || other->preparation_ns < own->preparation_ns))
            return false;
    return is_exact_and_complete(all, own);
}
