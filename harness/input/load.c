#include "harness/input/load.h"

#include "harness/input/defaults.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "maze/base/limits.h"

/* A map in the batch, and the grid that its queries share. */
typedef struct loaded_map {
    const char *named; /* as a scenario calls it */
    size_t source;
    mb_grid grid;
} loaded_map;

static bool add_map(batch *work, const char *path, mb_span content, loaded_map *map,
                    mb_error *error)
{
    const mb_reader reader = reader_for(&work->arena, NULL, path);
    if (!mb_read_map(&reader, content, &map->grid, error))
        return locate(error, path);
    map->source = work->sources.count;
    PUSH(&work->arena, work->sources, (source){content, .is_map = true, .path = path});
    return true;
}

static bool ask_on_map(batch *work, const loaded_map *map, const mb_point ends[2], query asked,
                       const input_options *how, mb_error *error)
{
    asked.rules = rules_or(how, default_map_rules());
    if (!asked.rules->core.reads_maps)
        return mb_fail(error, MB_BAD_INPUT, "%s: a map is for the %s rules, not %s", asked.file,
                       names_of_map_rules(&work->arena), asked.rules->core.name);
    asked.source = map->source;
    asked.maze = (mb_maze){map->grid, .start = mb_cell_at(&map->grid, ends[0]),
                           .goal = mb_cell_at(&map->grid, ends[1])};
    mb_put_under(&asked.maze, asked.rules);
    PUSH(&work->arena, work->queries, asked);
    return true;
}

/* The same folder with its last "scenarios" changed to "maps", as the public sets are laid out. */
static const char *twin_folder(mb_arena *arena, const char *folder)
{
    const char *absolute = real_path(arena, folder), *last = NULL;
    for (const char *at = absolute; at && (at = strstr(at, "/scen")); at++)
        last = at;
    if (!last)
        return folder;
    return format(arena, "%.*s/maps%s", (int)(last - absolute), absolute,
                  last + 1 + strcspn(last + 1, "/"));
}

static const char *find_map(mb_arena *arena, const char *scenario, const char *named)
{
    char *written = format(arena, "%s", named);
    for (char *at = written; (at = strchr(at, '\\'));)
        *at = '/';
    const char *folder = folder_of(arena, scenario), *base = base_name(written);
    const char *candidates[] = {
        path_in(arena, folder, written),
        path_in(arena, folder, base),
        path_in(arena, twin_folder(arena, folder), base),
        format(arena, "%s/maps/%s", folder, base),
        format(arena, "%s/../maps/%s", folder, base),
        format(arena, "%s/../%s", folder, written),
        format(arena, "%s/../../%s", folder, written),
    };
    for (size_t i = 0; i < MB_COUNT(candidates); i++)
        if (exists(candidates[i]) && !is_folder(candidates[i]))
            return candidates[i];
    return NULL;
}

static bool load_named_map(batch *work, const char *scenario, const mb_query *line,
                           const input_options *how, loaded_map *map, mb_error *error)
{
    const char *path = how->map ? how->map : find_map(&work->arena, scenario, line->map);
    if (!path) {
        mb_fail_at(error, line->line, 0,
                   "cannot find the map %.400s beside the scenario or in a maps folder near it; "
                   "give its path with --map",
                   line->map);
        return locate(error, scenario);
    }
    mb_span content;
    return read_file(&work->arena, path, MB_MAX_FILE_BYTES, &content, error) &&
           add_map(work, path, content, map, error);
}

static bool add_line(batch *work, const char *path, const mb_query *line, const loaded_map *map,
                     const input_options *how, mb_error *error)
{
    if (line->width != map->grid.width || line->height != map->grid.height) {
        mb_fail_at(
            error, line->line, 0,
            "this line is for a map of %dx%d, but %.400s is %dx%d; if that is the wrong map, "
            "give the right one with --map",
            line->width, line->height, work->sources.items[map->source].path, map->grid.width,
            map->grid.height);
        return locate(error, path);
    }
    return ask_on_map(work, map, (mb_point[]){line->start, line->goal},
                      (query){.file = path, .scenario = line}, how, error);
}

/* With `only`, every line is on that map. Otherwise each map is loaded when it is first named. */
static bool add_scenario(batch *work, const char *path, mb_span content, const loaded_map *only,
                         const input_options *how, mb_error *error)
{
    const mb_reader reader = reader_for(&work->arena, NULL, path);
    mb_scenario scenario;
    if (!mb_read_scenario(&reader, content, &scenario, error))
        return locate(error, path);
    LIST(loaded_map) maps = {0};
    for (const mb_query *line = scenario.queries; line < scenario.queries + scenario.count;
         line++) {
        const loaded_map *map = only;
        EACH (known, maps)
            if (how->map || equal(known->named, line->map))
                map = known;
        if (!map) {
            PUSH(&work->arena, maps, (loaded_map){.named = line->map});
            if (!load_named_map(work, path, line, how, &maps.items[maps.count - 1], error))
                return false;
            map = &maps.items[maps.count - 1];
        }
        if (!add_line(work, path, line, map, how, error))
            return false;
    }
    return true;
}

bool add_scenario_text(batch *work, const char *name, mb_span map, mb_span scenario,
                       const input_options *how, mb_error *error)
{
    loaded_map only;
    return add_map(work, name, map, &only, error) &&
           add_scenario(work, name, scenario, &only, how, error);
}

/* A map is asked what --from and --to say, or else what the scenario beside it does. */
static bool add_bare_map(batch *work, const char *path, mb_span content, const input_options *how,
                         mb_error *error)
{
    loaded_map map;
    if (!add_map(work, path, content, &map, error))
        return false;
    if (!how->from.is_given) {
        const char *beside = format(&work->arena, "%s.scen", path);
        if (!exists(beside))
            return mb_fail(error, MB_BAD_INPUT,
                           "%s: a map has no start and no goal: give --from X,Y --to X,Y, or a "
                           "scenario",
                           path);
        return read_file(&work->arena, beside, MB_MAX_FILE_BYTES, &content, error) &&
               add_scenario(work, beside, content, &map, how, error);
    }
    const mb_point ends[] = {how->from.at, how->to.at};
    for (size_t i = 0; i < 2; i++) {
        if (!mb_inside(&map.grid, ends[i]))
            return mb_fail(error, MB_BAD_INPUT, "%s: %d,%d is off the map, which is %dx%d", path,
                           ends[i].x, ends[i].y, map.grid.width, map.grid.height);
        if (mb_tile_at(&map.grid, ends[i]) == MB_WALL)
            note("%s: warning: %d,%d is a blocked tile", path, ends[i].x, ends[i].y);
    }
    return ask_on_map(work, &map, ends, (query){.file = path}, how, error);
}

bool add_file(batch *work, const char *path, const input_options *how, mb_error *error)
{
    mb_span content;
    if (!read_file(&work->arena, path, MB_MAX_FILE_BYTES, &content, error))
        return false;
    const mb_reader quiet = {.arena = &work->arena};
    const bool starts_with_wall = content.length > 1 && memcmp(content.bytes, "##", 2) == 0;
    if (ends_with(path, ".map") || (!starts_with_wall && mb_is_map(&quiet, content)))
        return add_bare_map(work, path, content, how, error);
    if (how->from.is_given)
        return mb_fail(error, MB_BAD_INPUT, "%s: --from and --to are for maps, and this is none",
                       path);
    if (ends_with(path, ".scen") || (!starts_with_wall && mb_is_scenario(&quiet, content)))
        return add_scenario(work, path, content, NULL, how, error);
    return add_maze(work, (source){content, .path = path}, how, error);
}

bool add_single_query(batch *work, const char *path, const input_options *how, mb_error *error)
{
    return add_file(work, path, how, error) &&
           (work->queries.count == 1 ||
            mb_fail(error, MB_BAD_INPUT,
                    "%s: this takes one maze, not %zu queries; for a map, give --from and --to",
                    path, work->queries.count));
}
