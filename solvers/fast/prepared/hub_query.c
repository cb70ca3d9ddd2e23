/* Answers a query from the labels. The start's nodes write, for each of their hubs, how near it is;
 * the goal's nodes then look their own hubs up. */
#include "solvers/fast/prepared/hubs.h"
#include "solvers/workspace.h"

/* A cost is written as FAR less the cost, so that a blank word is far and nearer is greater. */
#define FAR (MB_INFINITE / 4)

static void write_nearness(const mb_subgoals *graph, const mb_hubs *hubs, const mb_terminal *end,
                           uint64_t *nearness)
{
    for (size_t k = 0; k < end->nodes.size; k++) {
        const uint32_t node = end->nodes.items[k];
        const uint64_t base = FAR - mb_link_cost(graph, end->at, node);
        for (uint32_t i = hubs->first[node], stop = hubs->first[node + 1]; i < stop; i++) {
            const uint64_t own = base - hubs->costs[i], known = nearness[hubs->ranks[i]];
            nearness[hubs->ranks[i]] = MB_MAX(own, known);
        }
    }
}

static mb_cost least_through(const mb_hubs *hubs, uint32_t node, const uint64_t *nearness)
{
    mb_cost least = FAR;
    for (uint32_t i = hubs->first[node], stop = hubs->first[node + 1]; i < stop; i++) {
        const mb_cost total = FAR - nearness[hubs->ranks[i]] + hubs->costs[i];
        least = MB_MIN(least, total);
    }
    return least;
}

static mb_cost cost_to_hub(const mb_hubs *hubs, uint32_t node, uint32_t rank)
{
    uint32_t low = hubs->first[node], high = hubs->first[node + 1];
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (hubs->ranks[middle] < rank)
            low = middle + 1;
        else
            high = middle;
    }
    return low < hubs->first[node + 1] && hubs->ranks[low] == rank ? hubs->costs[low] : FAR;
}

/* Pushes the nodes from an end to the hub. The search that gave a node its hub came by way of a
 * neighbour, which therefore has the same hub at just that link's cost less. */
static void walk_to_hub(const mb_subgoals *graph, const mb_hubs *hubs, const mb_terminal *end,
                        uint32_t rank, mb_cost cost, mb_stack *path)
{
    mb_point at = end->at;
    const uint32_t *next = end->nodes.items;
    do {
        while (mb_link_cost(graph, at, *next) + cost_to_hub(hubs, *next, rank) != cost)
            next++;
        cost -= mb_link_cost(graph, at, *next);
        at = graph->points[*next];
        mb_push(path, *next);
        next = graph->links + graph->first_link[*next];
    } while (cost > 0);
}

static void find_path(const mb_subgoals *graph, const mb_hubs *hubs, const mb_terminal ends[2],
                      const uint64_t *nearness, uint32_t last_node, mb_cost cost, mb_stack *path)
{
    const mb_cost wanted = cost - mb_link_cost(graph, ends[1].at, last_node);
    uint32_t i = hubs->first[last_node];
    while (FAR - nearness[hubs->ranks[i]] + hubs->costs[i] != wanted)
        i++;
    const mb_cost first_part = FAR - nearness[hubs->ranks[i]];
    mb_stack rest = {.arena = path->arena};
    walk_to_hub(graph, hubs, &ends[0], hubs->ranks[i], first_part, path);
    walk_to_hub(graph, hubs, &ends[1], hubs->ranks[i], cost - first_part, &rest);
    while (rest.size > 0)
        mb_push(path, mb_pop(&rest));
}

mb_cost mb_meet_at_hub(mb_search *search, const mb_subgoals *graph, const mb_hubs *hubs,
                       const mb_terminal ends[2], mb_stack *path)
{
    uint64_t *nearness = mb_borrow_blank_words(search, (size_t)graph->count + 1);
    if (!nearness)
        return MB_INFINITE;
    write_nearness(graph, hubs, &ends[0], nearness);
    mb_cost best = FAR;
    uint32_t last_node = 0;
    for (size_t k = 0; k < ends[1].nodes.size; k++) {
        const uint32_t node = ends[1].nodes.items[k];
        const mb_cost total =
            mb_link_cost(graph, ends[1].at, node) + least_through(hubs, node, nearness);
        last_node = total < best ? node : last_node;
        best = MB_MIN(best, total);
        search->result.counters.relaxed += hubs->first[node + 1] - hubs->first[node];
    }
    if (best < FAR && search->request.want_path)
        find_path(graph, hubs, ends, nearness, last_node, best, path);
    for (size_t k = 0; k < ends[0].nodes.size; k++)
        for (uint32_t node = ends[0].nodes.items[k], i = hubs->first[node];
             i < hubs->first[node + 1]; i++)
            nearness[hubs->ranks[i]] = 0;
    mb_count_work(search, ends[0].nodes.size + ends[1].nodes.size);
    return best < FAR ? best : MB_INFINITE;
}
