/* The files that a counterexample leaves: NAME.txt, NAME.sh, NAME.svg and NAME.png. */
#include "harness/support/files.h"
#include "harness/counterexample/counterexample.h"
#include "harness/support/escape.h"

static const char *unused_maze_file(mb_arena *arena, const char *folder)
{
    const char *stem = path_in(arena, folder, "counterexample");
    stem = *stem == '-' ? format(arena, "./%s", stem) : stem; /* or it would pass for a flag */
    const char *path = format(arena, "%s.txt", stem);
    for (uint32_t number = 2; exists(path); number++)
        path = format(arena, "%s-%u.txt", stem, number);
    return path;
}

static const char *beside_maze(const counterexample *found, const char *extension)
{
    const int stem = (int)(strlen(found->maze_file) - strlen("txt"));
    return format(found->test.arena, "%.*s%s", stem, found->maze_file, extension);
}

bool write_maze_files(counterexample *found, const char *folder, const char *flags, mb_error *error)
{
    mb_arena *arena = found->test.arena;
    flags = format(arena, "%s%s", rules_flags(arena, found->test.rules), flags);
    if (!found->maze.bytes) {
        if (found->original.repeat)
            found->repeat = format(arena, "mazebench check %s%s", found->original.repeat, flags);
        return true;
    }
    if (!make_folders(folder, error))
        return false;
    const char *path = unused_maze_file(arena, folder);
    if (!write_file(path, mb_canvas_text(&found->maze), error))
        return false;
    found->maze_file = path;
    found->repeat =
        format(arena, "mazebench check %s%s --no-shrink", for_shell(arena, path), flags);
    return write_file(beside_maze(found, "sh"), span_from(format(arena, "%s\n", found->repeat)),
                      error);
}

bool write_pictures(counterexample *found, mb_error *error)
{
    if (!found->asked)
        return true;
    panel shown = panel_of_counterexample(found);
    const scene view = {&found->asked->maze, {&shown, 1}};
    const char *path = beside_maze(found, "svg");
    if (!write_picture(found->test.arena, &view, path, error) ||
        !write_picture(found->test.arena, &view, beside_maze(found, "png"), error))
        return false;
    found->picture_file = path;
    return true;
}
