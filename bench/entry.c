/* For figures.py: one of our solvers as an entry of the Grid-based Path Planning Competition, to
 * show that it gets the same time in both forms. Compile it with -DSOLVER='"fast"'.
 *
 * It does just the work that a worker times, which ends when the waypoints are handed over. That
 * takes the inside of a workspace, so it is no model for a program that uses the library. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench/scenario.h"
#include "harness/support/clock.h"
#include "solvers/workspace.h"

static double length_of(mb_waypoints path)
{
    double length = 0;
    for (size_t i = 1; i < path.count; i++) {
        const mb_point from = path.points[i - 1], to = path.points[i];
        length += hypot(to.x - from.x, to.y - from.y);
    }
    return length;
}

static void print_path(const mb_query *asked, mb_waypoints path)
{
    printf("%d %d %d %d valid %zu", asked->start.x, asked->start.y, asked->goal.x, asked->goal.y,
           path.count);
    for (size_t i = 0; i < path.count; i++)
        printf(" %d %d", path.points[i].x, path.points[i].y);
    printf(" %.5f\n", length_of(path));
}

/* As in the competition's driver, each line is flushed before the next query. */
static void answer_all(mb_workspace *workspace, const loaded_scenario *loaded, FILE *results,
                       bool prints_paths)
{
    const mb_request request = {.want_path = true, .seconds = 10};
    fputs("map,scen,experiment_id,path_size,path_length,ref_length,time_cost,20steps_cost,"
          "max_step_time\n",
          results);
    workspace->is_timed = true;
    for (size_t i = 0; i < loaded->lines.count; i++) {
        const mb_query *asked = &loaded->lines.queries[i];
        const mb_maze maze = maze_for(loaded, i);
        const uint64_t start = now_ns();
        mb_solve(workspace, &maze, &request);
        const uintmax_t taken = now_ns() - start;
        fprintf(results, "map,scen,%zu,%zu,%.9f,%.9f,%ju,%ju,%ju\n", i, workspace->reported.count,
                length_of(workspace->reported), asked->length, taken, taken, taken);
        fflush(results);
        if (prints_paths)
            print_path(asked, workspace->reported);
    }
}

int main(int argc, char **argv)
{
    if (argc != 4 || strcmp(argv[1], "-pre") == 0) /* it prepares as it loads */
        return argc == 4 ? EXIT_SUCCESS : EXIT_FAILURE;
    mb_arena arena = {0};
    loaded_scenario loaded;
    mb_workspace *workspace = mb_workspace_create(mb_solver_find(SOLVER));
    FILE *results = fopen("result.csv", "w");
    if (!workspace || !results || !load_scenario(argv[2], argv[3], &arena, &loaded) ||
        mb_prepare(workspace, &loaded.maze, &(mb_request){0}).status != MB_SOLVED)
        exit(EXIT_FAILURE);
    answer_all(workspace, &loaded, results, strcmp(argv[1], "-check") == 0);
    return fclose(results) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
