#include "solvers/flawed/flawed.h"

void mb_solve_instead(mb_search *search, const mb_maze *mistaken)
{
    const mb_maze *real = search->maze;
    search->maze = mistaken;
    mb_dijkstra(search);
    search->maze = real;
}

const mb_maze *mb_with_edges(mb_stand_in *made, const mb_maze *real, mb_edge_lister *successors,
                             mb_edge_lister *predecessors)
{
    *made = (mb_stand_in){*mb_ruleset_of(real->rules), *real, real};
    made->rules.core.successors = successors;
    made->rules.core.predecessors = predecessors;
    made->maze.rules = &made->rules.core;
    return &made->maze;
}

void mb_solve_with_edges(mb_search *search, mb_edge_lister *successors,
                         mb_edge_lister *predecessors)
{
    mb_stand_in mistaken;
    mb_solve_instead(search, mb_with_edges(&mistaken, search->maze, successors, predecessors));
}

uint8_t mb_move_of(const mb_maze *maze, mb_state from, mb_edge edge)
{
    const mb_graph *graph = mb_graph_of(maze);
    if (graph)
        return from == MB_FIRST_STATE && mb_is_link(maze, from)
                   ? MB_NO_MOVE
                   : mb_move_between(graph, from, edge.state);
    return mb_ruleset_of(maze->rules)
        ->moves_between(mb_state_point(maze, from), mb_state_point(maze, edge.state))
        .move;
}

mb_cost mb_unit_cost(const mb_maze *maze)
{
    const mb_figures one = {1, {{.whole = 1, .real = 1}}};
    return mb_ruleset_of(maze->rules)->cost_of_figures(&one);
}

bool mb_has_tile_costs(const mb_ruleset *rules)
{
    return rules->has_weights ||
           (rules->alphabet && mb_is_numeric(rules->alphabet) && rules->alphabet->least >= 0);
}

mb_cost mb_weight_under(const mb_maze *maze, mb_state state)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    if (!mb_has_tile_costs(rules))
        return 1;
    const mb_value value = mb_value_at(maze, mb_state_point(maze, state));
    return rules->alphabet ? (mb_cost)mb_number_of(rules->alphabet, value) : value;
}

uint64_t *mb_begin_miscount(mb_search *search)
{
    mb_dijkstra(search);
    if (search->result.status != MB_SOLVED || !search->request.want_tiles)
        return NULL;
    return mb_grid_plane(&search->maze->grid, search->arena);
}

void mb_report_plane(mb_search *search, const uint64_t *tiles)
{
    search->result.counted = tiles;
    search->result.tiles = 0;
    for (size_t i = 0; i < mb_cell_count(&search->maze->grid) / 64; i++)
        search->result.tiles += mb_count_bits(tiles[i]);
}

size_t mb_tight_predecessors(const mb_search *search, mb_state state, mb_edge *edges)
{
    const mb_cost label = mb_label_of(search, state);
    const size_t count = search->maze->rules->predecessors(search->maze, state, edges);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (edges[i].cost <= label && mb_label_of(search, edges[i].state) == label - edges[i].cost)
            edges[kept++] = edges[i];
    return kept;
}

mb_cost mb_least_label(const mb_search *search, mb_cell cell)
{
    mb_cost least = MB_INFINITE;
    for (mb_state state = 4 * cell; state < 4 * cell + 4; state++)
        least = MB_MIN(least, mb_label_of(search, state));
    return least;
}
