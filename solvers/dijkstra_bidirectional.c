/* Dijkstra's algorithm from both ends at once: forwards from the start, and backwards from the goal
 * along the edges reversed. Each state that both have labelled gives a path. Once the two cheapest
 * states in the frontiers cost as much together as the best such path, no better one is left.
 *
 * Two discs of half the radius have half the area, so on open ground this halves the work. */
#include "maze/ruleset.h"
#include "solvers/labels.h"

typedef struct side {
    mb_heap frontier;
    mb_state base; /* its labels are those from here on */
    size_t (*neighbours)(const mb_maze *maze, mb_state state, mb_edge *edges);
} side;

typedef struct meeting {
    mb_cost cost;
    mb_state state;
} meeting;

static void offer(mb_search *search, side *own, const side *other, mb_edge reached, mb_state parent,
                  meeting *best)
{
    if (!mb_relax(search, own->base + reached.state, reached.cost, parent))
        return;
    mb_heap_push(&own->frontier, reached.cost, reached.state);
    const mb_cost rest = mb_label_of(search, other->base + reached.state);
    if (rest != MB_INFINITE && reached.cost + rest < best->cost)
        *best = (meeting){reached.cost + rest, reached.state};
}

static bool advance(mb_search *search, side *own, const side *other, mb_edge *edges, meeting *best)
{
    const mb_heap_entry cheapest = mb_heap_pop(&own->frontier);
    const mb_state state = cheapest.item;
    if (cheapest.priority > mb_label_of(search, own->base + state))
        return true;
    const size_t count = own->neighbours(search->maze, state, edges);
    search->result.counters.relaxed += count;
    for (const mb_edge *edge = edges; edge < edges + count; edge++)
        offer(search, own, other, (mb_edge){edge->state, cheapest.priority + edge->cost}, state,
              best);
    return mb_visit(search, state, cheapest.priority);
}

static void solve(mb_search *search)
{
    const mb_maze *maze = search->maze;
    const size_t states = mb_state_count(maze);
    mb_edge *edges = mb_allocate(search->arena, mb_max_predecessors(maze), sizeof *edges);
    if (!edges || !mb_open_labels(search, 2 * states))
        return;
    side forward = {{search->arena}, 0, maze->rules->successors};
    side backward = {{search->arena}, (mb_state)states, maze->rules->predecessors};
    meeting best = {MB_INFINITE};
    offer(search, &forward, &backward, (mb_edge){mb_start_state(maze)}, mb_start_state(maze),
          &best);
    const mb_state_range candidates = mb_goal_candidates(maze);
    for (mb_state goal = candidates.first; goal < candidates.end; goal++)
        if (mb_is_goal(maze, goal))
            offer(search, &backward, &forward, (mb_edge){goal}, goal, &best);

    while (forward.frontier.size > 0 && backward.frontier.size > 0 &&
           forward.frontier.entries->priority + backward.frontier.entries->priority < best.cost) {
        mb_note_frontier(search, forward.frontier.size + backward.frontier.size);
        const bool goes_forward = forward.frontier.size <= backward.frontier.size;
        if (!advance(search, goes_forward ? &forward : &backward,
                     goes_forward ? &backward : &forward, edges, &best))
            return;
    }
    if (best.cost != MB_INFINITE)
        mb_report_meeting(search, best.state, backward.base);
}

const mb_solver mb_solver_dijkstra_bidirectional = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "dijkstra-bidirectional",
    .summary = "Dijkstra from both ends at once",
    .rules = MB_UNDER_ANY_RULES,
    .solve = solve,
};
