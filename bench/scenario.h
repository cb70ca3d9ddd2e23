/* For the programs of figures.py that take a map and its scenario. */
#ifndef BENCH_SCENARIO_H
#define BENCH_SCENARIO_H

#include <stdio.h>

#include "maze/formats/read.h"

typedef struct loaded_scenario {
    mb_maze maze;
    mb_scenario lines;
} loaded_scenario;

/* Empty if the file cannot be read. */
static inline mb_span content_of(const char *path, mb_arena *arena)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return (mb_span){"", 0};
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    char *bytes =
        size > 0 && fseek(file, 0, SEEK_SET) == 0 ? mb_allocate(arena, (size_t)size, 1) : NULL;
    const size_t length = bytes ? fread(bytes, 1, (size_t)size, file) : 0;
    fclose(file);
    return (mb_span){bytes ? bytes : "", length};
}

/* A scenario that cannot be read has no lines. */
static inline bool load_scenario(const char *map, const char *scenario, mb_arena *arena,
                                 loaded_scenario *loaded)
{
    const mb_reader reader = {arena};
    mb_error error;
    *loaded = (loaded_scenario){{.rules = mb_rules_at(MB_OCTILE)}};
    if (!mb_read_scenario(&reader, content_of(scenario, arena), &loaded->lines, &error))
        loaded->lines.count = 0;
    return mb_read_map(&reader, content_of(map, arena), &loaded->maze.grid, &error);
}

static inline mb_maze maze_for(const loaded_scenario *loaded, size_t line)
{
    mb_maze maze = loaded->maze;
    maze.start = mb_cell_at(&maze.grid, loaded->lines.queries[line].start);
    maze.goal = mb_cell_at(&maze.grid, loaded->lines.queries[line].goal);
    return maze;
}

#endif
