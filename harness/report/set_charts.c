/* The three charts of a set of maps. */
#include <math.h>

#include "harness/report/chart.h"

enum { CACTUS_POINTS = 100, MOST_DOTS = 200 };

/* A solver that left maps unfinished stops short of all the queries. */
static void chart_cactus(chart_maker *self, const set_summary *all)
{
    chart drawn = {.title = format(self->arena,
                                   "%s: the time within which each share of queries is answered",
                                   all->set->name),
                   .x = {"queries answered, quickest first", PERCENTAGES},
                   .y = {"time per query", DURATIONS}};
    const double queries = fmax((double)count_queries(all->set), 1);
    EACH (own, all->standings) {
        curve *line = add_curve(self, &drawn, own->entrant);
        const size_t points = MB_MIN(own->query_ns.count, CACTUS_POINTS);
        for (size_t i = 1; i <= points; i++) {
            const double share = (double)i / (double)points;
            add_mark(self, line,
                     (mark){100 * share * (double)own->query_ns.count / queries,
                            quantile(own->query_ns, i, points)});
        }
    }
    add_chart(self, drawn, all->set->name, "cactus");
}

static void chart_speedups(chart_maker *self, const set_summary *all)
{
    chart drawn = {.title =
                       format(self->arena, "%s: speed-up over %s", all->set->name, all->baseline),
                   .x = {"overall, with a dot for each map", FACTORS},
                   .y = {"", NAMES}};
    EACH (own, all->standings) {
        if (own->speedups.count == 0 || equal(own->entrant->solver, all->baseline))
            continue;
        curve *line = add_curve(self, &drawn, own->entrant);
        add_mark(self, line, (mark){own->speedup, 1});
        const size_t dots = MB_MIN(own->speedups.count, MOST_DOTS);
        for (size_t i = 0; i < dots; i++)
            PUSH(self->arena, line->dots,
                 own->speedups.items[i * (own->speedups.count - 1) / MB_MAX(dots - 1, 1)]);
    }
    add_chart(self, drawn, all->set->name, "speedup");
}

/* Only solvers that finished every map can be compared by their means. */
static void chart_pareto(chart_maker *self, const set_summary *all)
{
    double least = INFINITY;
    EACH (own, all->standings)
        least = own->preparation_ns > 0 ? fmin(least, own->preparation_ns) : least;
    if (isinf(least))
        return;
    chart drawn = {.title =
                       format(self->arena, "%s: query time against preparation", all->set->name),
                   .x = {"preparation, mean per map", DURATIONS, .zero_at = least / 10},
                   .y = {"mean time per query", DURATIONS}};
    EACH (own, all->standings) {
        curve *line = add_curve(self, &drawn, own->entrant);
        const mark place = {fmax(own->preparation_ns, drawn.x.zero_at), own->mean_ns.median};
        if (own->maps == all->set->cases.count)
            add_mark(self, line, place);
        if (is_on_pareto_front(all, own))
            add_mark(self, &drawn.front, place);
    }
    add_chart(self, drawn, all->set->name, "pareto");
}

void chart_set(chart_maker *self, const set_summary *all)
{
    chart_cactus(self, all);
    chart_speedups(self, all);
    chart_pareto(self, all);
}
