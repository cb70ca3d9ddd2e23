#include "solvers/fast/prepared/landmarks.h"

#include "solvers/fast/buckets.h"

typedef struct voyage {
    mb_search *search;
    const mb_subgoals *graph;
    const mb_bearings *bearings; /* NULL for a search without a goal */
    mb_bearings of_goal;
    mb_point goal;
    mb_buckets frontier;
} voyage;

/* Consistent within the goal's part of the graph; and in any other part, any estimate is right. */
MB_ALWAYS_INLINE mb_cost estimate(const voyage *on, uint32_t node)
{
    if (!on->bearings)
        return 0;
    int64_t most = (int64_t)mb_link_cost(on->graph, on->goal, node);
#pragma GCC unroll 8
    for (size_t i = 0; i < MB_LANDMARKS; i++) {
        const int64_t apart = llabs(on->bearings[node].from[i] - on->of_goal.from[i]);
        most = MB_MAX(most, apart);
    }
    return (mb_cost)most;
}

MB_ALWAYS_INLINE void offer(voyage *on, uint32_t node, mb_cost cost, uint32_t parent)
{
    if (mb_relax(on->search, node, cost, parent))
        mb_bucket_push(&on->frontier, cost + estimate(on, node), (mb_waiting){cost, node});
}

MB_ALWAYS_INLINE bool expand(voyage *on, mb_waiting next)
{
    const mb_subgoals *graph = on->graph;
    const uint32_t first = graph->first_link[next.item], end = graph->first_link[next.item + 1];
    const mb_point at = graph->points[next.item];
    for (uint32_t i = first; i < end; i++)
        offer(on, graph->links[i], next.cost + mb_link_cost(graph, at, graph->links[i]), next.item);
    on->search->result.counters.relaxed += end - first;
    return mb_visit(on->search, mb_cell_at(&graph->grid, at), next.cost);
}

/* Leaves the costs from `root` in the search's labels. */
static bool flood(mb_search *search, const mb_subgoals *graph, uint32_t root)
{
    mb_arena_reset(search->arena);
    voyage on = {search, graph};
    if (!mb_open_labels(search, graph->count) ||
        !mb_open_buckets(&on.frontier, search->arena, 0, mb_longest_leg(&graph->grid)))
        return false;
    offer(&on, root, 0, root);
    while (on.frontier.size > 0) {
        const mb_waiting next = mb_bucket_pop(&on.frontier);
        if (next.cost == mb_label_of(search, next.item) && !expand(&on, next))
            return false;
    }
    return !search->arena->exhausted;
}

/* The node that the last flood reached that is farthest from it and from the earlier landmarks. */
static uint32_t remotest(const mb_search *search, const mb_subgoals *graph,
                         const mb_bearings *bearings, size_t placed)
{
    uint32_t best = 0;
    int64_t most = -1;
    for (uint32_t node = 0; node < graph->count; node++) {
        int64_t nearest = (int64_t)mb_label_of(search, node); /* -1 if not reached */
        for (size_t i = 0; i < placed; i++)
            nearest = MB_MIN(nearest, bearings[node].from[i]);
        best = nearest > most ? node : best;
        most = MB_MAX(most, nearest);
    }
    return best;
}

/* The landmarks go to the part of the graph that holds the best-connected node. */
mb_bearings *mb_take_bearings(mb_search *search, mb_arena *keep, const mb_subgoals *graph)
{
    const uint32_t *first = graph->first_link;
    uint32_t busiest = 0;
    for (uint32_t node = 0; node < graph->count; node++)
        busiest =
            first[node + 1] - first[node] > first[busiest + 1] - first[busiest] ? node : busiest;
    mb_bearings *bearings = mb_allocate(keep, graph->count, sizeof *bearings);
    if (!bearings || !flood(search, graph, busiest))
        return NULL;
    for (size_t i = 0; i < MB_LANDMARKS; i++) {
        if (!flood(search, graph, remotest(search, graph, bearings, i)))
            return NULL;
        for (uint32_t node = 0; node < graph->count; node++)
            bearings[node].from[i] = MB_MAX((int64_t)mb_label_of(search, node), 0);
    }
    return bearings;
}

/* Also labels each of the goal's nodes, in the upper half of the labels, with its cost to the goal.
 */
static void sight_goal(voyage *on, const mb_terminal *end)
{
    for (size_t k = 0; k < end->nodes.size; k++) {
        const uint32_t node = end->nodes.items[k];
        const mb_cost link = mb_link_cost(on->graph, end->at, node);
        mb_relax(on->search, on->graph->count + node, link, node);
        for (size_t i = 0; i < MB_LANDMARKS; i++) {
            const int64_t cost = on->bearings[node].from[i] + (int64_t)link;
            on->of_goal.from[i] = k == 0 ? cost : MB_MIN(on->of_goal.from[i], cost);
        }
    }
}

static bool set_out(voyage *on, const mb_terminal *end)
{
    mb_cost least = MB_INFINITE, most = 0;
    for (size_t k = 0; k < end->nodes.size; k++) {
        const mb_cost total = mb_link_cost(on->graph, end->at, end->nodes.items[k]) +
                              estimate(on, end->nodes.items[k]);
        least = MB_MIN(least, total);
        most = MB_MAX(most, total);
    }
    if (!mb_open_buckets(&on->frontier, on->search->arena, least,
                         MB_MAX(most - least, 2 * mb_longest_leg(&on->graph->grid))))
        return false;
    for (size_t k = 0; k < end->nodes.size; k++)
        offer(on, end->nodes.items[k], mb_link_cost(on->graph, end->at, end->nodes.items[k]),
              UINT32_MAX);
    return true;
}

mb_cost mb_steer_by_landmarks(mb_search *search, const mb_subgoals *graph,
                              const mb_bearings *bearings, const mb_terminal ends[2],
                              mb_stack *path)
{
    voyage on = {search, graph, bearings, .goal = ends[1].at};
    if (!mb_open_labels(search, 2 * (size_t)graph->count))
        return MB_INFINITE;
    sight_goal(&on, &ends[1]);
    if (!set_out(&on, &ends[0]))
        return MB_INFINITE;
    mb_cost best = MB_INFINITE;
    uint32_t last = UINT32_MAX;
    while (on.frontier.size > 0 && mb_bucket_floor(&on.frontier) < best) {
        mb_note_frontier(search, on.frontier.size);
        const mb_waiting next = mb_bucket_pop(&on.frontier);
        if (next.cost != mb_label_of(search, next.item) ||
            (best != MB_INFINITE && next.cost + estimate(&on, next.item) >= best))
            continue;
        const mb_cost rest = mb_label_of(search, graph->count + next.item);
        if (rest != MB_INFINITE && next.cost + rest < best) {
            best = next.cost + rest;
            last = next.item;
        }
        if (!expand(&on, next))
            return MB_INFINITE;
    }
    for (; last != UINT32_MAX && search->request.want_path; last = search->labels[last].parent)
        mb_push(path, last);
    mb_reverse(path);
    return best;
}
