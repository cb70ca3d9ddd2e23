/* Depth-first search with branch and bound. It tries every path that repeats no state, and drops a
 * path once it costs as much as the best whole one so far. It remembers nothing else, so its time
 * grows exponentially with the number of loops. The stack is explicit: a large maze cannot overflow
 * it. */
#include "maze/base/bits.h"
#include "solvers/algorithms.h"
#include "solvers/best_so_far.h"
#include "solvers/labels.h"

/* A state that waits its turn to follow the first `depth` states of the current path. */
typedef struct choice {
    mb_cost cost;
    mb_state state;
    uint32_t depth;
} choice;

typedef struct choices {
    choice *items;
    size_t size, capacity;
} choices;

void mb_sort_successors(mb_successors *next, int64_t *keys)
{
    for (size_t i = 1; i < next->count; i++) {
        const mb_edge edge = next->edges[i];
        const int64_t key = keys[i];
        size_t hole = i;
        for (; hole > 0 && keys[hole - 1] > key; hole--) {
            keys[hole] = keys[hole - 1];
            next->edges[hole] = next->edges[hole - 1];
        }
        keys[hole] = key;
        next->edges[hole] = edge;
    }
}

static void sort_nearest_first(const mb_maze *maze, mb_successors *next)
{
    int64_t distances[MB_MAX_SUCCESSORS];
    const mb_point goal = mb_point_of(&maze->grid, maze->goal);
    for (size_t i = 0; i < next->count; i++) {
        const mb_point at = mb_state_point(maze, next->edges[i].state);
        const int64_t dx = at.x - goal.x, dy = at.y - goal.y;
        distances[i] = dx * dx + dy * dy;
    }
    mb_sort_successors(next, distances);
}

static bool postpone(mb_search *search, choices *waiting, choice item)
{
    if (waiting->size == waiting->capacity)
        waiting->items = mb_grow(search->arena, waiting->items, &waiting->capacity, sizeof item);
    if (!waiting->items)
        return false;
    waiting->items[waiting->size++] = item;
    mb_note_frontier(search, waiting->size);
    return true;
}

void mb_depth_first(mb_search *search, mb_dfs_style style)
{
    const mb_maze *maze = search->maze;
    mb_best_so_far best;
    choices waiting = {0};
    mb_stack path = {.arena = search->arena};
    uint64_t *on_path = mb_state_bits(search);
    if (!on_path || !mb_best_start(&best, search) ||
        (style.memo && !mb_open_labels(search, mb_state_count(maze))) ||
        !postpone(search, &waiting, (choice){.state = mb_start_state(maze)}))
        return;

    while (waiting.size > 0 && !search->arena->exhausted) {
        const choice at = waiting.items[--waiting.size];
        while (path.size > at.depth)
            mb_clear_bit(on_path, mb_pop(&path));
        if (mb_best_beats(&best, at.cost))
            continue;
        const mb_state parent = path.size > 0 ? path.items[path.size - 1] : at.state;
        if (style.memo && !mb_relax(search, at.state, at.cost, parent))
            continue;
        mb_push(&path, at.state);
        mb_set_bit(on_path, at.state);
        if (mb_is_goal(maze, at.state)) {
            mb_best_offer(&best, &path, at.cost);
            continue;
        }

        mb_successors next;
        if (!mb_expand(search, at.state, at.cost, &next))
            return;
        if (style.nearest_first)
            sort_nearest_first(maze, &next);
        for (size_t i = next.count; i-- > 0;) {
            const choice step = {at.cost + next.edges[i].cost, next.edges[i].state, at.depth + 1};
            if (!mb_bit(on_path, step.state) && !postpone(search, &waiting, step))
                return;
        }
    }
    if (style.memo)
        mb_report_labels(search); /* ties were pruned, but their labels remain */
    else
        mb_best_report(&best);
}

static void solve(mb_search *search)
{
    mb_depth_first(search, (mb_dfs_style){0});
}

const mb_solver mb_solver_dfs = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "dfs",
    .summary = "depth-first, pruned against the best path so far; exponential",
    .rules = MB_UNDER_ANY_RULES,
    .counts_tiles = true,
    .is_slow = true,
    .solve = solve,
};
