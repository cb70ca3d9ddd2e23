/* Breadth-first search in which each path has a visited set of its own: the chain of its states.
 * Two paths that meet know nothing of each other, so the queue doubles at every fork. */
#include "solvers/best_so_far.h"

typedef struct partial_path {
    mb_cost cost;
    mb_state state;
    uint32_t previous; /* its place in the queue; the start, at 0, has none */
} partial_path;

/* Paths stay in the queue after their turn, since longer ones are chained to them. */
typedef struct path_queue {
    partial_path *paths;
    size_t size, capacity;
} path_queue;

static bool enqueue(mb_search *search, path_queue *queue, partial_path path)
{
    if (queue->size == UINT32_MAX)
        search->arena->exhausted = true;
    else if (queue->size == queue->capacity)
        queue->paths = mb_grow(search->arena, queue->paths, &queue->capacity, sizeof path);
    if (!queue->paths || search->arena->exhausted)
        return false;
    queue->paths[queue->size++] = path;
    return true;
}

static bool has_visited(const path_queue *queue, uint32_t path, mb_state state)
{
    while (path > 0 && queue->paths[path].state != state)
        path = queue->paths[path].previous;
    return queue->paths[path].state == state;
}

static void list_states(const path_queue *queue, uint32_t path, mb_stack *states)
{
    states->size = 0;
    for (; path > 0; path = queue->paths[path].previous)
        mb_push(states, queue->paths[path].state);
    mb_push(states, queue->paths[0].state);
    mb_reverse(states);
}

static void solve(mb_search *search)
{
    mb_best_so_far best;
    mb_stack states = {.arena = search->arena};
    path_queue queue = {0};
    if (!mb_best_start(&best, search) ||
        !enqueue(search, &queue, (partial_path){.state = mb_start_state(search->maze)}))
        return;

    for (uint32_t head = 0; head < queue.size; head++) {
        mb_note_frontier(search, queue.size - head);
        const partial_path at = queue.paths[head];
        if (mb_best_beats(&best, at.cost))
            continue;
        if (mb_is_goal(search->maze, at.state)) {
            list_states(&queue, head, &states);
            mb_best_offer(&best, &states, at.cost);
            continue;
        }
        mb_successors next;
        if (!mb_expand(search, at.state, at.cost, &next))
            return;
        for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++)
            if (!has_visited(&queue, head, edge->state) &&
                !enqueue(search, &queue, (partial_path){at.cost + edge->cost, edge->state, head}))
                return;
    }
    mb_best_report(&best);
}

const mb_solver mb_solver_bfs_per_path = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "bfs-per-path",
    .summary = "breadth-first with a visited set for each path; exponential",
    .rules = MB_UNDER_ANY_RULES,
    .counts_tiles = true,
    .is_slow = true,
    .solve = solve,
};
