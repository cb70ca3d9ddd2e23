#include "solvers/best_so_far.h"

#include "maze/base/bits.h"

bool mb_best_start(mb_best_so_far *best, mb_search *search)
{
    *best = (mb_best_so_far){.search = search,
                             .cost = MB_INFINITE,
                             .path = {.arena = search->arena},
                             .cells = {.arena = search->arena},
                             .marks = mb_grid_plane(&search->maze->grid, search->arena)};
    return best->marks != NULL;
}

void mb_best_offer(mb_best_so_far *best, const mb_stack *path, mb_cost cost)
{
    if (cost < best->cost) {
        best->cost = cost;
        best->path.size = 0;
        for (size_t i = 0; i < path->size; i++)
            mb_push(&best->path, path->items[i]);
        while (best->cells.size > 0)
            mb_clear_bit(best->marks, mb_pop(&best->cells));
    }
    if (!best->search->request.want_tiles)
        return;
    for (size_t i = 0; i < path->size; i++) {
        const mb_cell cell = mb_state_cell(best->search->maze, path->items[i]);
        if (mb_claim_bit(best->marks, cell))
            mb_push(&best->cells, cell);
    }
}

void mb_best_report(const mb_best_so_far *best)
{
    if (best->cost == MB_INFINITE)
        return;
    mb_report_cost(best->search, best->cost);
    mb_report_states(best->search, best->path.items, best->path.size);
    best->search->result.tiles = best->cells.size;
}
