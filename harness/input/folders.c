/* Finds the mazes and scenarios in folders. */
#include "harness/input/load.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/units.h"

/* A map and its scenario stand for each other, so one is taken and the other passed over. */
typedef struct map_choice {
    const char *noun, *ending, *other_ending;
} map_choice;

static bool is_input(const char *name, map_choice maps)
{
    const char *const endings[] = {".txt", ".maze", ".in", ".lay", ".pgm", maps.ending};
    if (strncmp(name, "README", 6) == 0 || strncmp(name, "LICEN", 5) == 0)
        return false;
    for (size_t i = 0; i < MB_COUNT(endings); i++)
        if (ends_with(name, endings[i]))
            return true;
    return !strchr(name, '.');
}

/* Beside mazes these are more likely results and pictures, so they are read only without any. */
static bool is_data(const char *path)
{
    return ends_with(path, ".json") || ends_with(path, ".csv") || ends_with(path, ".png");
}

static bool add_folder(mb_arena *arena, const char *top, map_choice maps, strings *files,
                       mb_error *error)
{
    strings folders = {0}, seen = {0}, others = {0};
    const size_t before = files->count;
    PUSH(arena, folders, top);
    for (size_t i = 0; i < folders.count; i++) {
        const char *folder = folders.items[i], *real = real_path(arena, folder);
        if (real && contains(seen, real))
            continue; /* a link has led back */
        PUSH(arena, seen, real ? real : folder);
        strings names;
        if (!list_folder(arena, folder, &names, error))
            return false;
        EACH (name, names) {
            const char *path = path_in(arena, folder, *name);
            if (**name != '.' && !ends_with(*name, maps.other_ending))
                PUSH(arena,
                     *(is_folder(path)         ? &folders
                       : is_input(*name, maps) ? files
                                               : &others),
                     path);
        }
    }
    const bool has_mazes = files->count > before;
    EACH (path, others)
        if (!has_mazes && is_data(*path))
            PUSH(arena, *files, *path);
    KEEP_IF(path, others, has_mazes || !is_data(*path));
    if (others.count > 0)
        note("%s: note: skipped %s not named *.txt, *.maze, *.in, *.lay, *.pgm or *%s, such as "
             "%s",
             top, counted(others.count, "file").text, maps.ending, base_name(others.items[0]));
    return files->count > before ||
           mb_fail(error, MB_CANNOT_FINISH, "%s: there is no maze or %s in this folder", top,
                   maps.noun);
}

static bool expand(mb_arena *arena, strings paths, map_choice maps, strings *files, mb_error *error)
{
    EACH (path, paths) {
        if (equal(*path, "-") || !is_folder(*path))
            PUSH(arena, *files, *path);
        else if (!add_folder(arena, *path, maps, files, error))
            return false;
    }
    return true;
}

bool expand_folders(mb_arena *arena, strings paths, strings *files, mb_error *error)
{
    return expand(arena, paths, (map_choice){"scenario", ".scen", ".map"}, files, error);
}

bool expand_folders_to_grids(mb_arena *arena, strings paths, strings *files, mb_error *error)
{
    return expand(arena, paths, (map_choice){"map", ".map", ".scen"}, files, error);
}
