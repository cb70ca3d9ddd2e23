/* Turns a generated maze into a Moving AI map, and a scenario whose lengths the referee proves. */
#ifndef QUERIES_H
#define QUERIES_H

#include "harness/input/batch.h"

#define SCENARIO_HEAD "version 1\n"

void put_scenario_line(text *out, const char *map_name, const mb_maze *maze, mb_cost cost);
void put_scenario_fields(text *out, const char *map_name, extent size, mb_point start,
                         mb_point goal, double length);

typedef struct map_files {
    text map, scenario;
} map_files;

/* The recipe's maze, and `count` random pairs of tiles that a path joins, shortest first. The seed
 * names the same ones for ever. */
bool draw_map(mb_arena *arena, const mb_recipe *recipe, const char *name, size_t count,
              map_files *files, mb_error *error);

/* Adds those to a batch. */
bool add_generated_map(batch *work, const mb_recipe *recipe, size_t count, const input_options *how,
                       mb_error *error);

#endif
