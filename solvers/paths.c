/* From the states or the waypoints that a solver reports to the moves of its path. Waypoints become
 * moves only after the solver has returned. */
#include <string.h>

#include "maze/graph.h"
#include "maze/referee/referee.h"
#include "maze/ruleset.h"
#include "solvers/workspace.h"

typedef struct move_list {
    mb_arena *arena;
    uint8_t *moves;
    size_t length, capacity;
} move_list;

/* Without memory the leg is dropped and the arena is left exhausted. */
static inline void add_leg(move_list *list, mb_repeated_move leg)
{
    while (!list->moves || list->length + leg.times > list->capacity) {
        uint8_t *larger = mb_grow(list->arena, list->moves, &list->capacity, 1);
        if (!larger)
            return;
        list->moves = larger;
    }
    memset(list->moves + list->length, leg.move, leg.times);
    list->length += leg.times;
}

void mb_report_states(mb_search *search, const mb_state *states, size_t count)
{
    if (!search->request.want_path || count == 0)
        return;
    /* The clock stops at the hand-over, as for waypoints. A solver of interface 1 may count on
     * finding its moves in the result. */
    if (search->workspace->is_timed && search->workspace->solver->interface > 1) {
        mb_state *copy = mb_allocate(search->arena, count, sizeof *copy);
        if (copy)
            memcpy(copy, states, count * sizeof *copy);
        return;
    }
    const mb_maze *maze = search->maze;
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    const mb_graph *graph = mb_graph_of(maze);
    move_list list = {search->arena};
    mb_point from = mb_state_point(maze, states[0]);
    for (size_t i = 1; i < count; i++) {
        const mb_point to = mb_state_point(maze, states[i]);
        add_leg(&list, graph ? (mb_repeated_move){mb_move_between(graph, states[i - 1], states[i]),
                                                  states[i - 1] != states[i]}
                             : rules->moves_between(from, to));
        from = to;
    }
    search->result.path = (mb_path){list.moves, list.length};
}

void mb_report_waypoints(mb_search *search, const mb_point *points, size_t count)
{
    mb_point *copy = count > 0 ? mb_allocate(search->arena, count, sizeof *copy) : NULL;
    if (copy)
        mb_hand_over_waypoints(search, memcpy(copy, points, count * sizeof *copy), count);
}

mb_path mb_expand_waypoints(const mb_maze *maze, mb_waypoints route, mb_arena *arena)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    move_list list = {arena};
    mb_point from = mb_point_of(&maze->grid, maze->start);
    for (size_t i = 0; i < route.count; from = route.points[i++]) {
        if (!rules->moves_between || !mb_inside(&maze->grid, route.points[i])) {
            add_leg(&list, (mb_repeated_move){MB_NO_MOVE, 1});
            break;
        }
        if (!mb_same_point(from, route.points[i]))
            add_leg(&list, rules->moves_between(from, route.points[i]));
    }
    return (mb_path){list.moves, list.length};
}

mb_cost mb_price_waypoints(const mb_maze *maze, mb_waypoints route, mb_arena *arena)
{
    return mb_replay_path(maze, mb_expand_waypoints(maze, route, arena)).cost;
}
