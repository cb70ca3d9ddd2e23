#include "solvers/fast/rays.h"

#include "solvers/workspace.h"

void mb_report_legs(mb_search *search, const mb_stack *cells)
{
    const mb_grid *grid = &search->maze->grid;
    mb_point *points = mb_allocate(search->arena, 2 * cells->size, sizeof *points);
    if (search->arena->exhausted)
        return;
    size_t count = 0;
    points[count++] = mb_point_of(grid, cells->items[0]);
    for (size_t i = 1; i < cells->size; i++, count += 2) {
        points[count + 1] = mb_point_of(grid, cells->items[i]);
        points[count] = mb_bend_between(points[count - 1], points[count + 1]);
    }
    mb_hand_over_waypoints(search, points, count);
}

void mb_report_one_bend(mb_search *search, mb_point start, mb_point bend, mb_point goal)
{
    mb_report_cost(search, mb_octile_between(start, goal));
    if (search->request.want_path)
        mb_report_waypoints(search, (mb_point[]){start, bend, goal}, 3);
}
