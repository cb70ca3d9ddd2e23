/* The scout: breadth-first search by moves, a stop at a time. All the stops of one move are
 * expanded before any of the next, so by then each has its least distance.
 *
 * No slide goes straight back. It would end on the stop that the last one left, or where a slide
 * from that stop ends, a move sooner. */
#include "solvers/fast/ice.h"
#include "solvers/workspace.h"

/* A move that saves no more than this is too narrow for a flood, and pays off nothing. */
enum { NARROW_MOVE = 12 };

bool mb_open_ice_scout(mb_ice_scout *scout, mb_search *search)
{
    const mb_maze *maze = search->maze;
    const size_t cells = mb_cell_count(&maze->grid);
    *scout = (mb_ice_scout){{.arena = search->arena}, search};
    scout->stops.is_listed = mb_borrow_blank_words(search, cells / 64);
    scout->stops.index = mb_allocate(search->arena, cells, sizeof *scout->stops.index);
    return mb_open_stops(&scout->stops, (mb_stop){maze->start, .direction = MB_NO_SLIDE});
}

void mb_close_ice_scout(const mb_ice_scout *scout)
{
    const mb_stops stops = scout->stops;
    const size_t words = mb_cell_count(&scout->search->maze->grid) / 64;
    if (stops.count < words)
        for (size_t i = 0; i < stops.count; i++)
            stops.is_listed[stops.items[i].cell / 64] = 0;
    else
        memset(stops.is_listed, 0, words * sizeof *stops.is_listed);
}

MB_ALWAYS_INLINE void slide(mb_stops *stops, const mb_maze *maze, uint32_t index, mb_direction way,
                            size_t first_of_move)
{
    const mb_grid *grid = &maze->grid;
    const mb_stop *from = &stops->items[index];
    const mb_cell step = mb_cell_offset(grid, way);
    mb_cell cell = from->cell;
    if (from->direction == (way ^ 2) || !mb_bit(grid->open, cell + step))
        return;
    uint32_t distance = 0;
    do {
        cell += step;
        distance++;
    } while (mb_bit(grid->open, cell + step) & (cell != maze->goal) &
             !(grid->rough && mb_bit(grid->rough, cell)));
    mb_list_stop(stops, (mb_stop){cell, from->distance + distance, index, way}, first_of_move);
}

static void report(const mb_ice_scout *scout)
{
    mb_search *search = scout->search;
    const uint32_t last = scout->stops.index[search->maze->goal];
    mb_report_cost(search, scout->moves * MB_ICE_MOVE + scout->stops.items[last].distance);
    uint8_t *moves = search->request.want_path ? mb_allocate(search->arena, scout->moves, 1) : NULL;
    if (!moves)
        return;
    mb_write_slides(scout->stops.items, last, moves, scout->moves);
    search->result.path = (mb_path){moves, scout->moves};
}

bool mb_scout_ice(mb_ice_scout *scout, mb_debt debt)
{
    mb_search *search = scout->search;
    const mb_maze maze = *search->maze;
    mb_stops *stops = &scout->stops;
    for (; !mb_bit(stops->is_listed, maze.goal); scout->moves++) {
        const uint32_t end = (uint32_t)stops->count, count = end - scout->expanded;
        if (count > 0 && debt < 0)
            return false;
        mb_note_frontier(search, count);
        if (count == 0 || !mb_count_work(search, count))
            return true;
        for (uint32_t index = scout->expanded; index < end; index++)
#pragma GCC unroll 4
            for (mb_direction way = 0; way < 4; way++)
                slide(stops, &maze, index, way, end);
        scout->expanded = end;
        search->result.counters.relaxed += (uint64_t)3 * count;
        debt -= MB_MAX(count * mb_saving(count) - NARROW_MOVE, 0);
    }
    report(scout);
    return true;
}
