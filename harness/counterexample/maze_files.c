#include "harness/counterexample/maze_files.h"

#include "harness/input/queries.h"
#include "harness/support/files.h"
#include "harness/support/outputs.h"

static bool is_unused(mb_arena *arena, const char *stem, const char *maze_suffix)
{
    const char *const suffixes[] = {maze_suffix,
                                    ".txt",
                                    ".map.scen",
                                    ".sh",
                                    ".svg",
                                    ".png",
                                    ".json",
                                    GROWTH_SUFFIX ".svg",
                                    GROWTH_SUFFIX ".png"};
    for (size_t i = 0; i < MB_COUNT(suffixes); i++)
        if (!is_vacant(format(arena, "%s%s", stem, suffixes[i])))
            return false;
    return true;
}

static const char *unused_stem(mb_arena *arena, const char *folder, const char *name,
                               const char *maze_suffix)
{
    const char *first = path_in(arena, folder, name);
    first = *first == '-' ? format(arena, "./%s", first) : first; /* or it would pass for a flag */
    const char *stem = first;
    for (uint32_t number = 2; !is_unused(arena, stem, maze_suffix); number++)
        stem = format(arena, "%s-%u", first, number);
    return stem;
}

static bool write_scenario(experiment *test, mb_board maze, maze_files *written, mb_error *error)
{
    text scenario = {.arena = test->arena};
    const query *asked = add_proved(test, &test->work, maze, error);
    if (!asked)
        return false;
    put(&scenario, SCENARIO_HEAD);
    put_scenario_line(&scenario, base_name(written->maze), &asked->maze, asked->truth.cost);
    written->scenario = file_beside(test->arena, written, ".map.scen");
    return write_file(written->scenario, span_of(&scenario), error);
}

bool write_maze(experiment *test, const runner *reader, mb_board maze, const char *folder,
                const char *name, maze_files *written, mb_error *error)
{
    mb_arena *arena = test->arena;
    if (!make_folders(folder, error))
        return false;
    const file_style *style = &reader->promised.style;
    const char *suffix = style->kind == PNG_IMAGE ? "-maze.png" : extension_of(style);
    written->stem = unused_stem(arena, folder, name, suffix);
    const char *path = file_beside(arena, written, suffix);
    if (!write_file(path, write_input(arena, style, test->rules, &maze), error))
        return false;
    written->maze = path;
    written->ends = ends_in(style, test->rules) == BY_MARKS
                        ? ""
                        : format(arena, " --from %d,%d --to %d,%d", maze.start.x, maze.start.y,
                                 maze.goal.x, maze.goal.y);
    return style->kind != MOVING_AI_MAP || write_scenario(test, maze, written, error);
}

bool write_pictures(mb_arena *arena, const scene *view, maze_files *written, mb_error *error)
{
    const char *path = file_beside(arena, written, ".svg");
    const bool ok = write_picture(arena, view, path, error) &&
                    write_picture(arena, view, file_beside(arena, written, ".png"), error);
    written->picture = ok ? path : NULL;
    return ok;
}
