/* Reading mazes from bytes in memory. Readers take files as people save them: any line ends, a
 * byte order mark, UTF-16. They refuse what is ambiguous, and name the line, column and cause.
 * What they return lives in the arena, and does not refer to the bytes. */
#ifndef MB_READ_H
#define MB_READ_H

#include "maze/maze.h"

/* Bytes that need not end in NUL. */
typedef struct mb_span {
    const char *bytes;
    size_t length;
} mb_span;

typedef struct mb_reader {
    mb_arena *arena;
    const mb_rules *rules; /* NULL to tell them from the tiles */
    /* Told what was skipped or padded. May be NULL. */
    void (*warn)(void *context, size_t line, const char *message);
    void *context;
} mb_reader;

/* A maze of `#`, floor, one `S` and one `E`, with the default turn cost, facing east. */
MB_API bool mb_read_text(const mb_reader *reader, mb_span file, mb_maze *maze, mb_error *error);

/* Whether the file begins as a Moving AI map does, or as a scenario does. */
MB_API bool mb_is_map(const mb_reader *reader, mb_span file);
MB_API bool mb_is_scenario(const mb_reader *reader, mb_span file);

/* A Moving AI map. */
MB_API bool mb_read_map(const mb_reader *reader, mb_span file, mb_grid *grid, mb_error *error);

/* One line of a Moving AI scenario. Its points lie within its width and height. */
typedef struct mb_query {
    size_t line;
    const char *map; /* as written, which is often not where the map is */
    int32_t width, height;
    mb_point start, goal;
    double length, tolerance; /* as published, and the rounding that its digits allow */
} mb_query;

typedef struct mb_scenario {
    mb_query *queries;
    size_t count;
} mb_scenario;

MB_API bool mb_read_scenario(const mb_reader *reader, mb_span file, mb_scenario *scenario,
                             mb_error *error);

#endif
