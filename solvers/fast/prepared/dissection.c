/* Orders the nodes by nested dissection. A few nodes that cut a region in two lie on every path
 * from one half to the other, so they make good hubs; each half is then cut in turn. Any order
 * would give right answers, and a good one gives short labels. */
#include "solvers/fast/prepared/hubs.h"

enum { CUTS_TRIED = 7 };

/* A run of `members`. */
typedef struct region {
    uint32_t first, end;
} region;

typedef struct surgeon {
    const mb_subgoals *graph;
    uint32_t *members, *owner; /* each node's region, by that region's first index; or NONE */
    uint32_t *order, ordered;
} surgeon;

#define NONE UINT32_MAX

/* Nodes whose x, or y, is below the line are on its low side. */
typedef struct cut {
    bool is_of_y, takes_low;
    int32_t line;
} cut;

static bool is_low(const surgeon *at, cut blade, uint32_t node)
{
    const mb_point point = at->graph->points[node];
    return (blade.is_of_y ? point.y : point.x) < blade.line;
}

/* The cut takes, from one side, the nodes that have a link across it. */
static bool is_taken(const surgeon *at, cut blade, uint32_t node)
{
    const mb_subgoals *graph = at->graph;
    if (is_low(at, blade, node) != blade.takes_low)
        return false;
    for (uint32_t i = graph->first_link[node]; i < graph->first_link[node + 1]; i++)
        if (at->owner[graph->links[i]] == at->owner[node] &&
            is_low(at, blade, graph->links[i]) != blade.takes_low)
            return true;
    return false;
}

/* Lower is better: few nodes taken, and parts of like size. */
static double badness_of(const surgeon *at, region part, cut blade)
{
    double taken = 0, low = 0;
    for (uint32_t i = part.first; i < part.end; i++) {
        taken += is_taken(at, blade, at->members[i]);
        low += is_low(at, blade, at->members[i]);
    }
    const double balance = low * (part.end - part.first - low);
    return balance > 0 ? (taken + 1) / balance : 2;
}

static cut best_cut(const surgeon *at, region part)
{
    mb_point least = {INT32_MAX, INT32_MAX}, most = {0, 0};
    for (uint32_t i = part.first; i < part.end; i++) {
        const mb_point point = at->graph->points[at->members[i]];
        least = (mb_point){MB_MIN(least.x, point.x), MB_MIN(least.y, point.y)};
        most = (mb_point){MB_MAX(most.x, point.x), MB_MAX(most.y, point.y)};
    }
    cut best = {0};
    double least_badness = 3;
    for (int32_t i = 0; i < 4 * CUTS_TRIED; i++) {
        cut blade = {i % 2, i / 2 % 2};
        const int32_t from = blade.is_of_y ? least.y : least.x,
                      to = blade.is_of_y ? most.y : most.x;
        blade.line = from + 1 + (to - from) * (i / 4 + 2) / (CUTS_TRIED + 3);
        const double badness = to > from ? badness_of(at, part, blade) : 3;
        best = badness < least_badness ? blade : best;
        least_badness = MB_MIN(least_badness, badness);
    }
    return best;
}

/* Orders the nodes that the cut takes, and leaves the low half and then the high half in `halves`.
 */
static void divide(surgeon *at, region part, uint32_t *spare, region halves[2])
{
    const cut blade = best_cut(at, part);
    const uint32_t first_taken = at->ordered;
    uint32_t low_end = part.first, high_count = 0;
    for (uint32_t i = part.first; i < part.end; i++) {
        const uint32_t node = at->members[i];
        if (part.end - part.first == 1 || is_taken(at, blade, node))
            at->order[at->ordered++] = node;
        else if (is_low(at, blade, node))
            at->members[low_end++] = node;
        else
            spare[high_count++] = node;
    }
    for (uint32_t i = first_taken; i < at->ordered; i++)
        at->owner[at->order[i]] = NONE;
    for (uint32_t i = 0; i < high_count; i++) {
        at->members[low_end + i] = spare[i];
        at->owner[spare[i]] = low_end;
    }
    halves[0] = (region){part.first, low_end};
    halves[1] = (region){low_end, low_end + high_count};
}

uint32_t *mb_dissect(const mb_subgoals *graph, mb_arena *arena)
{
    const size_t count = graph->count;
    uint32_t *arrays = mb_allocate_zeroed(arena, 4 * count, sizeof *arrays);
    region *pending = mb_allocate(arena, count + 2, sizeof *pending);
    if (!arrays || !pending)
        return NULL;
    surgeon at = {graph, arrays, arrays + count, arrays + 2 * count};
    for (uint32_t node = 0; node < count; node++)
        at.members[node] = node;
    size_t size = 0;
    for (pending[size++] = (region){0, graph->count}; size > 0;) {
        const region part = pending[--size];
        if (part.first == part.end)
            continue;
        region halves[2];
        divide(&at, part, arrays + 3 * count, halves);
        for (size_t i = 0; i < 2; i++)
            if (halves[i].first < halves[i].end)
                pending[size++] = halves[i];
    }
    return at.order;
}
