#include "solvers/tiles.h"

#include "maze/base/bits.h"
#include "solvers/labels.h"

uint64_t mb_count_tiles(mb_search *search, mb_stack ends)
{
    const mb_maze *maze = search->maze;
    uint64_t *states = mb_state_bits(search);
    uint64_t *cells = mb_grid_plane(&maze->grid, search->arena);
    mb_edge *edges = mb_allocate(search->arena, mb_max_predecessors(maze), sizeof *edges);
    if (!states || !cells || !edges)
        return 0;

    uint64_t tiles = 0;
    while (ends.size > 0) {
        const mb_state state = mb_pop(&ends);
        const mb_cost label = mb_label_of(search, state);
        tiles += mb_claim_bit(cells, mb_state_cell(maze, state));
        const size_t count = maze->rules->predecessors(maze, state, edges);
        for (const mb_edge *edge = edges; edge < edges + count; edge++)
            if (edge->cost <= label && mb_label_of(search, edge->state) == label - edge->cost &&
                mb_claim_bit(states, edge->state))
                mb_push(&ends, edge->state);
    }
    search->result.counted = cells;
    return tiles;
}
