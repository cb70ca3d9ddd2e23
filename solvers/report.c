/* From states and labels to the answer that a solver reports. */
#include <string.h>

#include "maze/ruleset.h"
#include "solvers/labels.h"
#include "solvers/tiles.h"

void mb_report_states(mb_search *search, const mb_state *states, size_t count)
{
    if (!search->request.want_path || count == 0)
        return;
    const mb_maze *maze = search->maze;
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    uint8_t *moves = NULL;
    size_t length = 0, capacity = 0;
    mb_point from = mb_state_point(maze, states[0]);
    for (size_t i = 1; i < count; i++) {
        const mb_point to = mb_state_point(maze, states[i]);
        const mb_repeated_move leg = rules->moves_between(from, to);
        while (!moves || length + leg.times > capacity) {
            moves = mb_grow(search->arena, moves, &capacity, 1);
            if (!moves)
                return;
        }
        memset(moves + length, leg.move, leg.times);
        length += leg.times;
        from = to;
    }
    search->result.path = (mb_path){moves, length};
}

static void report_parents(mb_search *search, mb_state goal)
{
    const mb_label *labels = search->labels;
    size_t count = 1;
    for (mb_state state = goal; labels[state].parent != state; state = labels[state].parent)
        count++;
    mb_state *states = mb_allocate(search->arena, count, sizeof *states);
    if (!states)
        return;
    mb_state state = goal;
    for (size_t i = count; i-- > 0; state = labels[state].parent)
        states[i] = state;
    mb_report_states(search, states, count);
}

void mb_report_labels(mb_search *search)
{
    const mb_state goal = mb_best_goal(search);
    if (mb_label_of(search, goal) == MB_INFINITE)
        return;
    mb_report_cost(search, mb_label_of(search, goal));
    if (search->request.want_path)
        report_parents(search, goal);
    if (search->request.want_tiles)
        search->result.tiles = mb_count_tiles(search, mb_best_goals(search));
}
