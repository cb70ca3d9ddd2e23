#include "harness/input/queries.h"

#include <math.h>
#include <stdlib.h>

#include "harness/formats/write.h"
#include "harness/input/defaults.h"
#include "harness/input/load.h"
#include "harness/input/proofs.h"
#include "harness/support/console.h"

typedef struct proved_query {
    mb_cost cost;
    mb_cell start, goal;
} proved_query;

static int by_cost(const void *a, const void *b)
{
    const proved_query *one = a, *other = b;
    if (one->cost != other->cost)
        return one->cost < other->cost ? -1 : 1;
    if (one->start != other->start)
        return one->start < other->start ? -1 : 1;
    return (one->goal > other->goal) - (one->goal < other->goal);
}

static mb_cell random_open_cell(const mb_grid *grid, mb_random *random)
{
    for (;;) {
        const int32_t x = mb_random_between(random, 0, grid->width - 1);
        const int32_t y = mb_random_between(random, 0, grid->height - 1);
        if (mb_tile_at(grid, (mb_point){x, y}) != MB_WALL)
            return mb_cell_at(grid, (mb_point){x, y});
    }
}

void put_scenario_fields(text *out, const char *map_name, extent size, mb_point start,
                         mb_point goal, double length)
{
    putf(out, "%.0f\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%.8f\n", floor(length / 4), map_name, size.width,
         size.height, start.x, start.y, goal.x, goal.y, length);
}

void put_scenario_line(text *out, const char *map_name, const mb_maze *maze, mb_cost cost)
{
    const mb_grid *grid = &maze->grid;
    const double length = cost == MB_INFINITE ? 0 : maze->rules->figures(cost).figure[0].real;
    put_scenario_fields(out, map_name, size_of(maze), mb_point_of(grid, maze->start),
                        mb_point_of(grid, maze->goal), length);
}

/* The first `count` of the seed's pairs that a path joins. */
static bool draw_queries(mb_maze maze, uint64_t seed, proved_query *queries, size_t count,
                         mb_error *error)
{
    SCRATCH_BATCH(tried);
    mb_random random = {seed};
    for (size_t made = 0; made < count; clear_batch(&tried)) {
        while (made + tried.queries.count < count) {
            maze.start = random_open_cell(&maze.grid, &random);
            maze.goal = random_open_cell(&maze.grid, &random);
            PUSH(&tried.arena, tried.queries, (query){maze, default_map_rules()});
        }
        if (!prove_on_all_cores(&tried, show_progress, error))
            return false;
        EACH (asked, tried.queries)
            if (asked->truth.cost != MB_INFINITE)
                queries[made++] =
                    (proved_query){asked->truth.cost, asked->maze.start, asked->maze.goal};
    }
    return true;
}

static bool put_scenario(text *out, const mb_grid *grid, const char *map_name, size_t count,
                         uint64_t seed, mb_error *error)
{
    proved_query *queries = NEW(out->arena, proved_query, count);
    mb_maze maze = {*grid, &default_map_rules()->core};
    if (!draw_queries(maze, seed, queries, count, error))
        return false;
    qsort(queries, count, sizeof *queries, by_cost);

    put(out, SCENARIO_HEAD);
    for (const proved_query *at = queries; at < queries + count; at++) {
        maze.start = at->start;
        maze.goal = at->goal;
        put_scenario_line(out, map_name, &maze, at->cost);
    }
    return true;
}

bool draw_map(mb_arena *arena, const mb_recipe *recipe, const char *name, size_t count,
              map_files *files, mb_error *error)
{
    SCRATCH_BATCH(drawn);
    if (!add_generated(&drawn, recipe, &(input_options){0}, error))
        return false;
    const mb_maze *maze = &drawn.queries.items->maze;
    files->map = files->scenario = (text){arena};
    put_map(&files->map, &maze->grid, size_of(maze));
    return put_scenario(&files->scenario, &maze->grid, name, count, recipe->seed, error);
}

bool add_generated_map(batch *work, const mb_recipe *recipe, size_t count, const input_options *how,
                       mb_error *error)
{
    const char *name = format(&work->arena, "%s.map", recipe->family->name);
    map_files drawn;
    return draw_map(&work->arena, recipe, name, count, &drawn, error) &&
           add_scenario_text(work, name, span_of(&drawn.map), span_of(&drawn.scenario), how, error);
}
