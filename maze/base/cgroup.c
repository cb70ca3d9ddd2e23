#include "maze/base/cgroup.h"

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "maze/base/bits.h"

typedef struct group {
    char folder[PATH_MAX];
    bool is_version_2;
} group;

/* The limit that one group sets, or 0 for none. */
typedef size_t limit_reader(const group *one);

static FILE *open_in(const char *folder, const char *name)
{
    char path[PATH_MAX + 32];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return fopen(path, "r");
}

/* The first or the second number in a file. It is 0 if the file is missing, or if it says "max" or
 * -1, which is how the two versions write "no limit". */
static size_t number_in(const group *one, const char *name, bool second)
{
    char line[64] = "";
    FILE *file = open_in(one->folder, name);
    if (!file)
        return 0;
    const char *word = fgets(line, sizeof line, file) && second ? strchr(line, ' ') : line;
    fclose(file);
    const long long number = word ? strtoll(word, NULL, 10) : 0;
    return number > 0 ? (size_t)MB_MIN((unsigned long long)number, SIZE_MAX) : 0;
}

static size_t bytes_of(const group *one)
{
    return number_in(one, one->is_version_2 ? "memory.max" : "memory.limit_in_bytes", false);
}

static size_t cores_of(const group *one)
{
    const size_t quota = number_in(one, one->is_version_2 ? "cpu.max" : "cpu.cfs_quota_us", false);
    if (quota == 0)
        return 0;
    const size_t period = one->is_version_2 ? number_in(one, "cpu.max", true)
                                            : number_in(one, "cpu.cfs_period_us", false);
    return period > 0 ? (quota - 1) / period + 1 : 0;
}

static bool is_listed(const char *name, const char *between_commas)
{
    const size_t length = strlen(name);
    for (const char *at = between_commas; (at = strstr(at, name)) != NULL; at += length)
        if ((at == between_commas || at[-1] == ',') && (at[length] == ',' || at[length] == '\0'))
            return true;
    return false;
}

/* A folder may be missing: a container often has its own group mounted as the root. Version 2
 * names no controllers. */
static size_t least_along(const char *root, const char *controllers, const char *path,
                          limit_reader *limit_of)
{
    group one = {.is_version_2 = !*controllers};
    size_t least = SIZE_MAX;
    for (int length = (int)strlen(path); length >= 0; length--) {
        if (path[length] != '/' && path[length] != '\0')
            continue;
        snprintf(one.folder, sizeof one.folder, "%s/sys/fs/cgroup/%s%.*s", root, controllers,
                 length, path);
        const size_t limit = limit_of(&one);
        if (limit > 0)
            least = MB_MIN(least, limit);
    }
    return least;
}

static size_t least_limit(const char *root, const char *controller, limit_reader *limit_of)
{
    FILE *membership = open_in(root, "proc/self/cgroup");
    if (!membership)
        return SIZE_MAX;
    size_t least = SIZE_MAX;
    for (char line[PATH_MAX]; fgets(line, sizeof line, membership);) { /* NUMBER:CONTROLLERS:PATH */
        line[strcspn(line, "\n")] = '\0';
        char *first = strchr(line, ':'), *second = first ? strchr(first + 1, ':') : NULL;
        if (!second)
            continue;
        *second = '\0';
        if (first + 1 == second || is_listed(controller, first + 1)) {
            const size_t limit = least_along(root, first + 1, second + 1, limit_of);
            least = MB_MIN(least, limit);
        }
    }
    fclose(membership);
    return least;
}

size_t mb_cgroup_bytes(const char *root)
{
    return least_limit(root, "memory", bytes_of);
}

size_t mb_cgroup_cores(const char *root)
{
    return least_limit(root, "cpu", cores_of);
}
