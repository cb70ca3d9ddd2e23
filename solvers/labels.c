/* The label table, and the answer that follows from it. */
#include <stdlib.h>
#include <string.h>

#include "maze/base/bits.h"
#include "solvers/tiles.h"
#include "solvers/workspace.h"

bool mb_open_labels(mb_search *search, size_t count)
{
    mb_workspace *workspace = search->workspace;
    if (!mb_charge(search->arena, count * sizeof(mb_label)))
        return false;
    if (count > workspace->label_count) {
        free(workspace->labels);
        workspace->labels = calloc(count + 1, sizeof(mb_label));
        workspace->label_count = workspace->labels ? count : 0;
        workspace->stamp = 0;
        search->arena->exhausted |= !workspace->labels;
    }
    search->labels = workspace->labels;
    mb_clear_labels(search);
    return !search->arena->exhausted;
}

void mb_clear_labels(mb_search *search)
{
    mb_workspace *workspace = search->workspace;
    if (workspace->stamp == UINT32_MAX) {
        memset(workspace->labels, 0, workspace->label_count * sizeof(mb_label));
        workspace->stamp = 0;
    }
    search->stamp = ++workspace->stamp;
}

bool mb_start_labels(mb_search *search)
{
    const mb_state start = mb_start_state(search->maze);
    return mb_open_labels(search, mb_state_count(search->maze)) &&
           mb_relax(search, start, 0, start);
}

mb_state mb_best_goal(const mb_search *search)
{
    const mb_maze *maze = search->maze;
    mb_state best = mb_first_state(maze, maze->goal);
    for (mb_state state = best + 1; mb_is_goal(maze, state); state++)
        if (mb_label_of(search, state) < mb_label_of(search, best))
            best = state;
    return best;
}

static size_t moves_between(const mb_maze *maze, mb_point from, mb_point to)
{
    const size_t steps = (size_t)MB_MAX(abs(to.x - from.x), abs(to.y - from.y));
    return maze->rules->slides ? MB_MIN(steps, 1) : steps;
}

void mb_report_states(mb_search *search, const mb_state *states, size_t count)
{
    if (!search->request.want_path || count == 0)
        return;
    const mb_maze *maze = search->maze;
    uint8_t *moves = NULL;
    size_t length = 0, capacity = 0;
    mb_point from = mb_state_point(maze, states[0]);
    for (size_t i = 1; i < count; i++) {
        const mb_point to = mb_state_point(maze, states[i]);
        const size_t steps = moves_between(maze, from, to);
        while (!moves || length + steps > capacity) {
            moves = mb_grow(search->arena, moves, &capacity, 1);
            if (!moves)
                return;
        }
        memset(moves + length, (int)mb_direction_between(from, to), steps);
        length += steps;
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
