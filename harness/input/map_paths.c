#include "harness/input/map_paths.h"

#include "harness/support/files.h"

static const char *with_slashes(mb_arena *arena, const char *named)
{
    char *path = format(arena, "%s", named);
    for (char *at = path; (at = strchr(at, '\\'));)
        *at = '/';
    return path;
}

const char *map_name(mb_arena *arena, const char *named)
{
    return base_name(with_slashes(arena, named));
}

const char *find_map_in(mb_arena *arena, const char *folder, const char *named)
{
    const char *const paths[] = {path_in(arena, folder, with_slashes(arena, named)),
                                 path_in(arena, folder, map_name(arena, named))};
    for (size_t i = 0; i < MB_COUNT(paths); i++)
        if (exists(paths[i]) && !is_folder(paths[i]))
            return paths[i];
    return NULL;
}

/* The public sets keep a tree of maps beside that of scenarios, at times a shallower one:
 * scenarios/mapf/scen-even goes with maps/mapf. The nearest such folder comes first. */
static void add_parallel_folders(mb_arena *arena, const char *folder, strings *folders)
{
    const char *absolute = real_path(arena, folder);
    for (size_t at = absolute ? strlen(absolute) : 0; at-- > 0;) {
        if (strncmp(absolute + at, "/scen", strlen("/scen")) != 0)
            continue;
        char *below = format(arena, "%s/", absolute + at + 1 + strcspn(absolute + at + 1, "/"));
        for (char *end; (end = strrchr(below, '/'));) {
            *end = '\0';
            addf(arena, folders, "%.*s/maps%s", (int)at, absolute, below);
        }
    }
}

const char *find_map(mb_arena *arena, const char *scenario, const char *named)
{
    static const char *const nearby[] = {"maps", "../maps", "..", "../..", "../mapf-map"};
    const char *own = folder_of(arena, scenario);
    strings folders = {0};
    PUSH(arena, folders, own);
    add_parallel_folders(arena, own, &folders);
    for (size_t i = 0; i < MB_COUNT(nearby); i++)
        addf(arena, &folders, "%s/%s", own, nearby[i]);
    const char *found = NULL;
    EACH (folder, folders)
        found = found ? found : find_map_in(arena, *folder, named);
    return found;
}
