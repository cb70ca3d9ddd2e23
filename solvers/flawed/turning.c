/* The reindeer's graph as many programs have it: a quarter turn on the spot is a move of its own.
 * The best paths are the same, but a flawed search meets its states in another order. */
#include "solvers/flawed/flawed.h"

/* `sign` is 1 for the edges out of the state, and -1 for those into it. */
static size_t neighbours(const mb_maze *maze, mb_state state, int32_t sign, mb_edge *edges)
{
    const mb_cell cell = state / 4 + (mb_cell)sign * mb_cell_offset(&maze->grid, state % 4);
    edges[0] = (mb_edge){state / 4 * 4 + (state + 1) % 4, maze->turn_cost};
    edges[1] = (mb_edge){state / 4 * 4 + (state + 3) % 4, maze->turn_cost};
    edges[2] = (mb_edge){4 * cell + state % 4, 1};
    return 2 + (size_t)mb_bit(maze->grid.open, cell);
}

static size_t successors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    return neighbours(maze, state, 1, edges);
}

static size_t predecessors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    return neighbours(maze, state, -1, edges);
}

const mb_maze *mb_with_turns_apart(mb_stand_in *made, const mb_maze *real)
{
    return real->rules->id == MB_REINDEER ? mb_with_edges(made, real, successors, predecessors)
                                          : real;
}

void mb_with_either_turning(mb_search *search, void (*solve)(mb_search *search))
{
    const mb_maze *real = search->maze;
    mb_stand_in turning;
    if (mb_take_variant(search, MB_WAYS_TO_TURN) == 1)
        search->maze = mb_with_turns_apart(&turning, real);
    solve(search);
    search->maze = real;
}

bool mb_repeats_turning(const mb_ruleset *rules, uint32_t variant)
{
    return variant % MB_WAYS_TO_TURN == 1 && rules->core.id != MB_REINDEER;
}
