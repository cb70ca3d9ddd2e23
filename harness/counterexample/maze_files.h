/* A maze that is saved for the user, in the solver's own style, and the files beside it. */
#ifndef MAZE_FILES_H
#define MAZE_FILES_H

#include "harness/check/experiment.h"
#include "harness/picture/scene.h"

#define GROWTH_SUFFIX "-growth"

/* Each is NULL until it has been written. */
typedef struct maze_files {
    const char *stem; /* of all their names, which no other file has */
    const char *maze, *scenario, *picture;
    const char *ends; /* the flags that state them, each after a space; "" if the file does */
} maze_files;

/* `name` begins those of the files. A map gets a scenario too, for which the maze is added to the
 * experiment's batch. */
bool write_maze(experiment *test, const runner *reader, mb_board maze, const char *folder,
                const char *name, maze_files *written, mb_error *error);

/* As SVG and as PNG. */
bool write_pictures(mb_arena *arena, const scene *view, maze_files *written, mb_error *error);

static inline const char *file_beside(mb_arena *arena, const maze_files *written,
                                      const char *suffix)
{
    return format(arena, "%s%s", written->stem, suffix);
}

#endif
