#include "harness/support/cgroup.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "harness/support/files.h"

/* Version 2 writes "max" for no limit, and version 1 a huge number. */
static size_t limit_in(const char *path)
{
    char buffer[32];
    const unsigned long long bytes = strtoull(peek_file(path, buffer, sizeof buffer), NULL, 10);
    return bytes > 0 && bytes < SIZE_MAX ? (size_t)bytes : SIZE_MAX;
}

/* A folder may be missing: a container often has its own group mounted as the root. */
static size_t least_limit(const char *root, const char *group, const char *file)
{
    size_t least = SIZE_MAX;
    for (const char *slash = strchr(group, '/'); slash; slash = strchr(slash + 1, '/')) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%.*s/%s", root, (int)(slash - group), group, file);
        const size_t limit = limit_in(path);
        least = MB_MIN(least, limit);
    }
    return least;
}

/* The line is "NUMBER:CONTROLLERS:GROUP". Version 2 names no controllers. */
static size_t limit_by_line(mb_arena *arena, const char *line, const char *mounts)
{
    const char *first = strchr(line, ':'), *second = first ? strchr(first + 1, ':') : NULL;
    if (!second)
        return SIZE_MAX;
    const char *controllers = copy_span(arena, (mb_span){first + 1, (size_t)(second - first - 1)});
    const char *group = path_in(arena, second + 1, ""); /* so that a slash ends each folder */
    if (!*controllers)
        return least_limit(mounts, group, "memory.max");
    strings names = {0};
    split(arena, controllers, ",", &names);
    return contains(names, "memory")
               ? least_limit(path_in(arena, mounts, controllers), group, "memory.limit_in_bytes")
               : SIZE_MAX;
}

size_t cgroup_memory_limit(const char *membership, const char *mounts)
{
    mb_arena arena = {0};
    strings lines = {0};
    split(&arena, membership, "\n", &lines);
    size_t least = SIZE_MAX;
    EACH (line, lines) {
        const size_t limit = limit_by_line(&arena, *line, mounts);
        least = MB_MIN(least, limit);
    }
    mb_arena_free(&arena);
    return least;
}
