#include "harness/input/mazes.h"

#include "harness/formats/boards.h"
#include "harness/input/defaults.h"
#include "harness/input/warnings.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "maze/base/limits.h"

static bool read_by_options(mb_arena *arena, mb_span content, const input_options *how,
                            reading_request request, grid_file *read, mb_error *error)
{
    request.rules = how->rules;
    EACH (copy, how->changed)
        request.by_flags = how->rules && same_rules(*copy, how->rules) ? *copy : request.by_flags;
    request.usual = request.ignores_ends ? usual_rules_with_free_ends() : usual_rules_by_tiles();
    request.named = how->named;
    if (!request.ignores_ends) {
        request.from = how->from;
        request.to = how->to;
    }
    request.tile = (int32_t)how->tile;
    if (!puzzle_of(how->rules)->read(arena, content, &request, read, error))
        return false;
    read->rules = with_settings(how->changed, read->rules);
    return true;
}

static const char *hint_at_part(mb_arena *arena, const grid_file *read)
{
    const size_t part = only_part_for(read->rules, &read->board);
    return part > 0 ? format(arena, "; it is one for --part %zu", part) : "";
}

/* A query for each part. */
static bool add_parts(batch *work, mb_arena *scratch, const grid_file *read, source origin,
                      const input_options *how, mb_error *error)
{
    const char *breach = NULL;
    if (!find_breach(read->rules, &read->board, scratch, &breach, error))
        return false;
    if (breach)
        return mb_fail(error, MB_BAD_INPUT, "this is no grid for the %s rules: it %s%s",
                       read->rules->core.name, breach, hint_at_part(scratch, read));
    const ruleset_list parts = parts_of(scratch, read->rules);
    EACH (part, parts) {
        if (!add_board(work, &read->board, *part, origin, error))
            return false;
        last_query(work)->hides_ends |= read->style.ends != BY_MARKS || how->from.is_given;
    }
    return true;
}

static bool add_tidy(batch *work, const grid_file *read, source origin, const input_options *how,
                     mb_error *error)
{
    query asked = {read->maze, read->rules, .hides_ends = how->from.is_given};
    return (!how->from.is_given || move_ends(&asked.maze, how->from.at, how->to.at, error)) &&
           add_query(work, asked, origin, error);
}

static bool add_reading(batch *work, mb_arena *scratch, source origin, const char *name,
                        const input_options *how, grid_file *read, mb_error *error)
{
    const reading_request request = {.name = name, .maze_arena = &work->arena};
    return read_by_options(scratch, origin.text, how, request, read, error) &&
           (read->is_tidy ? add_tidy(work, read, origin, how, error)
                          : add_parts(work, scratch, read, origin, how, error));
}

/* The file is read again with the flags that will be suggested. If that fails, or puts an end in a
 * wall, there was no doubt. */
static void settle_doubt(batch *work, source origin, const char *name, input_options how, doubt had)
{
    SCRATCH_ARENA(scratch);
    how.rules = had.rules ? had.rules : how.rules;
    how.from = had.rules ? how.from : had.from;
    how.to = had.rules ? how.to : had.to;
    if (!add_reading(work, &scratch, origin, name, &how, &(grid_file){0}, &(mb_error){0}))
        return;
    const query other = work->queries.items[--work->queries.count];
    work->sources.count--;
    const char *flags = had.rules ? format(&work->arena, "--rules %s", had.rules->core.name)
                                  : ends_flags(&work->arena, had.from.at, had.to.at);
    if (!mb_has_end_in_wall(&other.maze))
        tell_other_reading(&work->arena, name, last_query(work), &other, flags, had);
}

static void tell_of_reading(const char *name, const grid_file *read, const input_options *how)
{
    EACH (each, read->notes)
        note("%s", *each);
    if (how->tile && read->style.tile == 0)
        note("%s: note: --tile applies only to an image", name);
}

bool add_maze_file(batch *work, const char *path, mb_span content, const input_options *how,
                   mb_error *error)
{
    SCRATCH_ARENA(scratch);
    const char *name = equal(path, "-") ? "standard input" : path;
    grid_file read;
    const source origin = {content, .path = path};
    if (!add_reading(work, &scratch, origin, name, how, &read, error))
        return locate(error, name);
    tell_of_reading(name, &read, how);
    warn_of_other_readings(&work->arena, name, last_query(work), how);
    if (read.doubt.why)
        settle_doubt(work, origin, name, *how, read.doubt);
    return true;
}

bool read_without_ends(mb_arena *arena, const char *path, mb_span content, const input_options *how,
                       grid_file *read, mb_error *error)
{
    const reading_request request = {.name = path, .ignores_ends = true};
    if (!read_by_options(arena, content, how, request, read, error))
        return locate(error, path);
    tell_of_reading(path, read, how);
    if (read->doubt.rules)
        note("%s: note: this file is ambiguous, since %s; --rules %s reads it so", path,
             read->doubt.why, read->doubt.rules->core.name);
    return true;
}

static bool read_map_example(mb_arena *arena, mb_span content, const input_options *how,
                             grid_file *found, mb_error *error)
{
    mb_grid grid;
    if (!mb_read_map(&(mb_reader){arena}, content, &grid, error))
        return false;
    *found = (grid_file){.size = {grid.width, grid.height},
                         .style = {MOVING_AI_MAP, .ends = NOT_SHOWN, .flags = ""},
                         .rules = rules_or(how, default_map_rules())};
    return true;
}

static void name_example(mb_arena *arena, const char *path, file_style *style)
{
    style->example = path;
    style->flags =
        format(arena, " --like %s%s", for_shell(arena, path), style->flags ? style->flags : "");
}

void heed_plain_border(mb_arena *arena, const char *path, grid_file *found)
{
    if (found->style.example || mb_has_values(found->rules))
        return;
    found->style.is_walled =
        found->is_tidy ? mb_is_walled(&found->maze) : is_walled(&found->board, found->rules);
    if (found->style.is_walled)
        name_example(arena, path, &found->style);
}

bool read_example(mb_arena *arena, const char *path, const input_options *how, grid_file *found,
                  mb_error *error)
{
    mb_span content;
    if (!read_file(arena, path, MB_MAX_FILE_BYTES, &content, error))
        return false;
    const bool is_map = !puzzle_of(how->rules)->tiles && mb_is_map(&(mb_reader){arena}, content);
    const reading_request request = {.is_example = true, .name = path};
    if (!(is_map ? read_map_example(arena, content, how, found, error)
                 : read_by_options(arena, content, how, request, found, error)))
        return locate(error, path);
    if (how->rules && found->style.cell_width && !same_rules(how->rules, found->rules))
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: only mazes under --rules %s can be written with walls between cells",
                       path, found->rules->core.name);
    found->style.is_edited = is_edited(found->rules, &found->board);
    if (found->style.kind != PLAIN_TEXT || found->board.text || found->style.is_edited)
        name_example(arena, path, &found->style);
    else if (how->rules && how->rules->testing->is_usually_walled)
        heed_plain_border(arena, path, found);
    return true;
}
