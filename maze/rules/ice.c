/* The Codewars kata "ASCII Games: Warning: Ice!". A state is a cell at rest. A move slides until
 * a wall, the edge, a rough tile or the goal. Fewest moves win, then least distance. */
#include "maze/rules/rules.h"

static bool stops_slide(const mb_maze *maze, mb_cell cell)
{
    return cell == maze->goal || (maze->grid.rough && mb_bit(maze->grid.rough, cell));
}

static size_t successors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    size_t count = 0;
    for (uint32_t direction = 0; direction < 4; direction++) {
        const mb_cell step = mb_cell_offset(&maze->grid, direction);
        mb_edge slide = {state, MB_ICE_MOVE};
        while (mb_bit(maze->grid.open, slide.state + step)) {
            slide.state += step;
            slide.cost++;
            if (stops_slide(maze, slide.state))
                break;
        }
        if (slide.state != state)
            edges[count++] = slide;
    }
    return count;
}

static size_t predecessors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    size_t count = 0;
    for (uint32_t direction = 0; direction < 4; direction++) {
        const mb_cell step = mb_cell_offset(&maze->grid, direction);
        if (!stops_slide(maze, state) && mb_bit(maze->grid.open, state + step))
            continue;
        mb_edge slide = {state, MB_ICE_MOVE};
        while (mb_bit(maze->grid.open, slide.state - step)) {
            slide.state -= step;
            slide.cost++;
            edges[count++] = slide;
            if (stops_slide(maze, slide.state))
                break;
        }
    }
    return count;
}

/* One move for each axis on which the goal lies elsewhere. */
static mb_cost heuristic(const mb_maze *maze, mb_state state)
{
    const mb_point way = mb_way_to_goal(maze, state);
    return (mb_cost)((way.x != 0) + (way.y != 0)) * MB_ICE_MOVE + mb_manhattan(way);
}

static mb_figures figures(mb_cost cost)
{
    return (mb_figures){2,
                        {mb_whole_figure("moves", cost / MB_ICE_MOVE),
                         mb_whole_figure("distance", cost % MB_ICE_MOVE)}};
}

const mb_rules mb_rules_ice = {
    .id = MB_ICE,
    .name = "ice",
    .summary = "slide until a wall, x or E; fewest moves, then least distance",
    .floor = ' ',
    .directions = 4,
    .slides = true,
    .successors = successors,
    .predecessors = predecessors,
    .heuristic = heuristic,
    .figures = figures,
};
