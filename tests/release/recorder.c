/* Appends a line for each maze that it is asked to the file that $MAZE_LOG names. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <mazebench.h>

static void record(const mb_maze *maze)
{
    const mb_grid *grid = &maze->grid;
    uint64_t hash = UINT64_C(14695981039346656037); /* FNV-1a */
    for (mb_point at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            hash = (hash ^ mb_tile_at(grid, at)) * UINT64_C(1099511628211);
    const mb_point start = mb_point_of(grid, maze->start), goal = mb_point_of(grid, maze->goal);
    FILE *log = fopen(getenv("MAZE_LOG"), "a");
    if (!log)
        abort();
    fprintf(log, "%s %dx%d %d,%d %d,%d %" PRIu64 " %d %016" PRIx64 "\n", maze->rules->name,
            grid->width, grid->height, start.x, start.y, goal.x, goal.y, maze->turn_cost,
            (int)maze->facing, hash);
    fclose(log);
}

static void solve(mb_search *search)
{
    static mb_workspace *workspace;
    if (!workspace)
        workspace = mb_workspace_create(mb_solver_find("dijkstra"));
    record(search->maze);
    search->result = mb_solve(workspace, search->maze, &search->request);
}

static const mb_solver recorder = {
    .interface = MB_SOLVER_INTERFACE,
    .name = "recorder",
    .summary = "logs its mazes",
    .rules = MB_UNDER_ALL_RULES,
    .counts_tiles = true,
    .solve = solve,
};

MB_PLUGIN(&recorder);
