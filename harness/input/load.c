#include "harness/input/load.h"

#include "harness/formats/write.h"
#include "harness/input/defaults.h"
#include "harness/input/map_paths.h"
#include "harness/input/mazes.h"
#include "harness/input/warnings.h"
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
    asked.hides_ends = true;
    asked.maze = (mb_maze){map->grid, .start = mb_cell_at(&map->grid, ends[0]),
                           .goal = mb_cell_at(&map->grid, ends[1])};
    mb_put_under(&asked.maze, asked.rules);
    PUSH(&work->arena, work->queries, asked);
    return true;
}

static bool scale_map(batch *work, const mb_query *line, loaded_map *map, mb_error *error)
{
    source *origin = &work->sources.items[map->source];
    const mb_grid was = map->grid;
    note("%s: note: scaled from %dx%d to %dx%d, the size that the scenario gives", origin->path,
         was.width, was.height, line->width, line->height);
    text scaled = {.arena = &work->arena};
    if (!mb_check_size(line->width, line->height, error))
        return false;
    put_map(&scaled, &was, (extent){line->width, line->height});
    origin->text = span_of(&scaled);
    origin->is_scaled = true;
    return mb_read_map(&(mb_reader){&work->arena}, origin->text, &map->grid, error);
}

static bool is_for_size(const mb_query *line, const mb_grid *grid)
{
    return line->width == grid->width && line->height == grid->height;
}

/* A map of another size is scaled, as the format says; but not one of another name, which is more
 * likely the wrong map. */
static bool load_named_map(batch *work, const char *scenario, const mb_query *line,
                           const input_options *how, loaded_map *map, mb_error *error)
{
    const char *name = map_name(&work->arena, line->map);
    const char *path = !how->map             ? find_map(&work->arena, scenario, line->map)
                       : is_folder(how->map) ? find_map_in(&work->arena, how->map, line->map)
                                             : how->map;
    if (!path) {
        mb_fail_at(error, line->line, 0, "cannot find the map %.400s %s", line->map,
                   how->map ? "in the folder of --map"
                            : "beside the scenario or in a maps folder near it; give its path or "
                              "its folder with --map");
        return locate(error, scenario);
    }
    mb_span content;
    if (!read_file(&work->arena, path, MB_MAX_FILE_BYTES, &content, error) ||
        !add_map(work, path, content, map, error))
        return false;
    if (is_for_size(line, &map->grid) || !equal(base_name(path), name) ||
        scale_map(work, line, map, error))
        return true;
    error->line = line->line;
    return locate(error, scenario);
}

static bool add_line(batch *work, const char *path, const mb_query *line, const loaded_map *map,
                     const input_options *how, mb_error *error)
{
    if (!is_for_size(line, &map->grid)) {
        mb_fail_at(
            error, line->line, 0,
            "this line is for a map of %dx%d, but %.400s is %s%dx%d; if that is the wrong map, "
            "give the right one with --map",
            line->width, line->height, work->sources.items[map->source].path,
            work->sources.items[map->source].is_scaled ? "scaled for an earlier line to " : "",
            map->grid.width, map->grid.height);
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
    const bool is_one_map = how->map && !is_folder(how->map);
    LIST(loaded_map) maps = {0};
    for (size_t i = 0; i < scenario.count; i++) {
        const mb_query *line = &scenario.queries[i];
        const loaded_map *map = only;
        EACH (known, maps)
            if (is_one_map || equal(known->named, line->map))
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
    mb_maze asked = {map.grid};
    if (!move_ends(&asked, how->from.at, how->to.at, error))
        return explain(error, path);
    warn_of_blocked_ends(path, &asked);
    return ask_on_map(work, &map, (mb_point[]){how->from.at, how->to.at}, (query){.file = path},
                      how, error);
}

typedef enum input_kind { MAZE_FILE, MAP_FILE, SCENARIO_FILE } input_kind;

static input_kind kind_of_input(mb_arena *arena, const char *path, mb_span content)
{
    const mb_reader quiet = {.arena = arena};
    const bool starts_with_wall = content.length > 1 && memcmp(content.bytes, "##", 2) == 0;
    if (ends_with(path, ".map") || (!starts_with_wall && mb_is_map(&quiet, content)))
        return MAP_FILE;
    if (ends_with(path, ".scen") || (!starts_with_wall && mb_is_scenario(&quiet, content)))
        return SCENARIO_FILE;
    return MAZE_FILE;
}

bool add_file(batch *work, const char *path, const input_options *how, mb_error *error)
{
    mb_span content;
    if (!read_file(&work->arena, path, MB_MAX_FILE_BYTES, &content, error))
        return false;
    const input_kind kind = kind_of_input(&work->arena, path, content);
    if (kind == MAP_FILE)
        return add_bare_map(work, path, content, how, error);
    if (kind == MAZE_FILE)
        return add_maze_file(work, path, content, how, error);
    if (how->from.is_given)
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: a scenario has its own ends; with --from and --to, name its map", path);
    return add_scenario(work, path, content, NULL, how, error);
}

/* With one query, whose ends mean nothing. A maze without weights becomes a Moving AI map, as
 * competition entries expect. */
static bool add_grid(batch *work, const char *path, mb_span content, const input_options *how,
                     mb_error *error)
{
    const input_kind kind = kind_of_input(&work->arena, path, content);
    if (kind == SCENARIO_FILE)
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: a scenario has its own queries; for random ones, name its map", path);
    if (kind == MAZE_FILE) {
        SCRATCH_ARENA(scratch);
        grid_file read;
        if (!read_without_ends(&scratch, path, content, how, &read, error))
            return false;
        if (read.rules->has_weights)
            return add_board(work, &read.board, read.rules, (source){.is_map = true, .path = path},
                             error) ||
                   explain(error, path);
        content = write_board(&work->arena, &(file_style){MOVING_AI_MAP}, read.rules, &read.board);
    }
    loaded_map map;
    return add_map(work, path, content, &map, error) &&
           ask_on_map(work, &map, (mb_point[2]){{0}}, (query){.file = path}, how, error);
}

bool add_as_map(batch *work, const char *path, const input_options *how, query *blank,
                mb_error *error)
{
    if (how->rules && !has_free_ends(how->rules))
        return mb_fail(error, MB_BAD_INPUT,
                       "the %s rules cannot take random queries; --rules chooses from %s",
                       how->rules->core.name, names_of_rules_with_free_ends(&work->arena));
    mb_span content;
    if (!read_file(&work->arena, path, MB_MAX_FILE_BYTES, &content, error) ||
        !add_grid(work, path, content, how, error))
        return false;
    *blank = work->queries.items[--work->queries.count];
    blank->hides_ends = true;
    return true;
}

bool check_single_query(const batch *work, const char *path, mb_error *error)
{
    if (work->queries.count > 1 && part_of(last_query(work)->rules) > 0)
        return mb_fail(error, MB_BAD_INPUT, "the %s rules have %zu parts; choose one with --part",
                       last_query(work)->rules->core.name, work->queries.count);
    return work->queries.count == 1 ||
           mb_fail(error, MB_BAD_INPUT,
                   "%s: this takes one maze, not %zu queries; for a map, give --from and --to",
                   path, work->queries.count);
}
