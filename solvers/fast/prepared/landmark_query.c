/* A* from the start's links to the goal's, steered by the two groups of landmarks that tell the
 * most of the distance between the ends.
 *
 * It is exact because no estimate is too high, and a node that improves is expanded again. */
#include "solvers/fast/prepared/landmark_query.h"

#include "solvers/fast/buckets.h"

enum {
    ACTIVE_GROUPS = 2,
    ROUNDING = 2, /* the most by which dropped bits can raise a difference of bearings */
    FINENESS = 8  /* the estimates are so good that the buckets must be this much narrower */
};

typedef struct landmark_search {
    mb_search *search;
    const mb_subgoals *graph;
    const mb_bearings *bearings[ACTIVE_GROUPS];
    mb_bearings of_goal[ACTIVE_GROUPS];
    uint32_t shift;
    mb_point goal;
    mb_cost longest_last_leg;
    mb_cost origin; /* of the priorities */
    mb_buckets frontier;
    mb_cost best;
    mb_cost to_beat; /* any path that is cheaper than the best is cheaper than this */
    uint32_t last;   /* the node from which the best path reaches the goal */
} landmark_search;

#define NONE UINT32_MAX

/* In another region than the goal's, any estimate is right. */
MB_ALWAYS_INLINE mb_cost estimate(const landmark_search *on, uint32_t node)
{
    int32_t most = ROUNDING;
#pragma GCC unroll 1 /* so that it is vectorised whole */
    for (size_t i = 0; i < MB_GROUP_SIZE; i++) {
        const int32_t one = abs(on->bearings[0][node].from[i] - on->of_goal[0].from[i]),
                      other = abs(on->bearings[1][node].from[i] - on->of_goal[1].from[i]);
        const int32_t apart = MB_MAX(one, other);
        most = MB_MAX(most, apart);
    }
    return MB_MAX((mb_cost)(most - ROUNDING) << on->shift, mb_link_cost(on->graph, on->goal, node));
}

/* Waiting for memory is most of the time, so all of a node's neighbours are asked for at once. */
MB_ALWAYS_INLINE void prefetch_node(const landmark_search *on, uint32_t node)
{
    __builtin_prefetch(&on->bearings[0][node]);
    __builtin_prefetch(&on->bearings[1][node]);
    __builtin_prefetch(&on->search->labels[node]);
    __builtin_prefetch(&on->graph->points[node]);
    __builtin_prefetch(&on->graph->first_link[node]);
}

MB_ALWAYS_INLINE void offer(landmark_search *on, uint32_t node, mb_cost cost, uint32_t parent)
{
    if (!mb_relax(on->search, node, cost, parent))
        return;
    const mb_cost total = cost + estimate(on, node);
    const mb_cost priority = (total - MB_MIN(total, on->origin)) * FINENESS;
    __builtin_prefetch(&on->graph->links[on->graph->first_link[node]]);
    if (total < on->to_beat)
        mb_bucket_push(&on->frontier, MB_MAX(priority, mb_bucket_floor(&on->frontier)),
                       (mb_waiting){cost, node});
}

/* Paths of at most n diagonals that differ in length do so by over 1 / (3n + 1) of a step, since
 * a * a - 2 * b * b is a whole number. That keeps the rounding from opening every tie. */
static void accept(landmark_search *on, uint32_t node, mb_cost cost)
{
    on->best = cost;
    on->to_beat = cost - MB_OCTILE_STRAIGHT / (4 * (cost / MB_OCTILE_DIAGONAL + 1));
    on->last = node;
}

MB_ALWAYS_INLINE void run(landmark_search *on)
{
    mb_search *search = on->search;
    const mb_subgoals *graph = on->graph;
    while (on->frontier.size > 0 &&
           on->origin + mb_bucket_floor(&on->frontier) / FINENESS < on->to_beat) {
        mb_note_frontier(search, on->frontier.size);
        const mb_waiting next = mb_bucket_pop(&on->frontier);
        if (next.cost != mb_label_of(search, next.item) ||
            (on->last != NONE && next.cost + estimate(on, next.item) >= on->to_beat))
            continue;
        const mb_cost rest = mb_link_cost(graph, on->goal, next.item) <= on->longest_last_leg
                                 ? mb_label_of(search, graph->count + next.item)
                                 : MB_INFINITE;
        if (rest != MB_INFINITE && next.cost + rest < on->best)
            accept(on, next.item, next.cost + rest);
        const uint32_t first = graph->first_link[next.item], end = graph->first_link[next.item + 1];
        const mb_point at = graph->points[next.item];
        for (uint32_t i = first; i < end; i++)
            prefetch_node(on, graph->links[i]);
        for (const uint32_t *other = graph->links + first; other < graph->links + end; other++)
            offer(on, *other, next.cost + mb_link_cost(graph, at, *other), next.item);
        search->result.counters.relaxed += end - first;
        if (!mb_visit(search, mb_cell_at(&graph->grid, at), next.cost))
            return;
    }
}

#if MB_HAS_AVX2_PATH
MB_TARGET_AVX2 static void run_with_avx2(landmark_search *on)
{
    run(on);
}
#endif

/* One group from beyond each end: the one that is farthest from this node less that, and back. */
static void choose_groups(landmark_search *on, const mb_landmarks *landmarks, uint32_t one,
                          uint32_t other)
{
    int64_t most[ACTIVE_GROUPS] = {INT64_MIN, INT64_MIN};
    for (size_t group = 0; group < landmarks->groups; group++) {
        const mb_bearings *own = landmarks->bearings + group * on->graph->count;
        int64_t lead = 0;
        for (size_t i = 0; i < MB_GROUP_SIZE; i++)
            lead += own[one].from[i] - own[other].from[i];
        for (size_t side = 0; side < ACTIVE_GROUPS; side++, lead = -lead)
            if (lead > most[side]) {
                most[side] = lead;
                on->bearings[side] = own;
            }
    }
}

/* Also labels each of the goal's links, in the upper half of the labels, with its cost. */
static void take_goal_bearings(landmark_search *on, const mb_stack *links)
{
    for (size_t k = 0; k < links->size; k++) {
        const uint32_t node = links->items[k];
        const mb_cost link = mb_link_cost(on->graph, on->goal, node);
        mb_relax(on->search, on->graph->count + node, link, node);
        on->longest_last_leg = MB_MAX(on->longest_last_leg, link);
        for (size_t side = 0; side < ACTIVE_GROUPS; side++)
            for (size_t i = 0; i < MB_GROUP_SIZE; i++) {
                const int32_t cost =
                    on->bearings[side][node].from[i] + (int32_t)(link >> on->shift);
                on->of_goal[side].from[i] = k == 0 ? cost : MB_MIN(on->of_goal[side].from[i], cost);
            }
    }
}

static bool queue_first_links(landmark_search *on, mb_point start, const mb_stack *links)
{
    mb_cost most = 0;
    on->origin = MB_INFINITE;
    for (const uint32_t *node = links->items; node < links->items + links->size; node++) {
        const mb_cost total = mb_link_cost(on->graph, start, *node) + estimate(on, *node);
        on->origin = MB_MIN(on->origin, total);
        most = MB_MAX(most, total);
    }
    const mb_cost span = MB_MAX(most - on->origin, 2 * on->graph->longest_link);
    if (!mb_open_buckets(&on->frontier, on->search->arena, 0,
                         (span + ((mb_cost)ROUNDING << on->shift)) * FINENESS))
        return false;
    for (const uint32_t *node = links->items; node < links->items + links->size; node++)
        offer(on, *node, mb_link_cost(on->graph, start, *node), NONE);
    return true;
}

static mb_stack links_of(const mb_subgoals *graph, mb_point tile, mb_arena *arena)
{
    mb_stack links = {arena};
    const mb_cell cell = mb_cell_at(&graph->grid, tile);
    if (mb_bit(graph->plain.open, cell))
        mb_link_tile(graph, tile, &links);
    else
        mb_push(&links, mb_node_at(graph, cell));
    return links;
}

static void report_path(const landmark_search *on)
{
    mb_search *search = on->search;
    mb_stack cells = {search->arena};
    mb_push(&cells, search->maze->goal);
    for (uint32_t node = on->last; node != NONE; node = search->labels[node].parent)
        mb_push(&cells, mb_cell_at(&on->graph->grid, on->graph->points[node]));
    mb_push(&cells, search->maze->start);
    mb_reverse(&cells);
    mb_report_legs(search, &cells);
}

void mb_steer_by_landmarks(mb_search *search, const mb_subgoals *graph,
                           const mb_landmarks *landmarks, mb_point start, mb_point goal)
{
    const mb_stack first = links_of(graph, start, search->arena),
                   last = links_of(graph, goal, search->arena);
    if (first.size == 0 || last.size == 0 || !mb_open_labels(search, 2 * (size_t)graph->count))
        return;
    landmark_search on = {search,
                          graph,
                          {landmarks->bearings, landmarks->bearings},
                          .shift = landmarks->shift,
                          .goal = goal,
                          .best = MB_INFINITE,
                          .to_beat = MB_INFINITE,
                          .last = NONE};
    choose_groups(&on, landmarks, first.items[0], last.items[0]);
    take_goal_bearings(&on, &last);
    if (!queue_first_links(&on, start, &first))
        return;
#if MB_HAS_AVX2_PATH
    if (search->workspace->cpu == MB_CPU_AVX2)
        run_with_avx2(&on);
    else
#endif
        run(&on);
    if (on.last == NONE)
        return;
    mb_report_cost(search, on.best);
    if (search->request.want_path)
        report_path(&on);
}
