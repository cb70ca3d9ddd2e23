/* The files that a counterexample leaves: NAME.txt, .sh, .svg, .png and .json. */
#include "harness/support/files.h"
#include "harness/counterexample/counterexample.h"
#include "harness/support/escape.h"

bool write_maze_files(counterexample *found, const char *folder, const char *name,
                      const char *flags, mb_error *error)
{
    mb_arena *arena = found->test.arena;
    flags = format(arena, "%s%s", rules_flags(arena, found->test.rules), flags);
    if (!found->small.maze.tiles) {
        if (found->original.repeat)
            found->repeat = format(arena, "mazebench check %s%s", found->original.repeat, flags);
        return true;
    }
    maze_files *files = &found->files;
    const mb_board given = put_in_frame(arena, found->small.maze, found->around);
    if (!write_maze(&found->test, found->score->tested, given, folder, name, files, error))
        return false;
    found->repeat = format(arena, "mazebench check %s%s%s --no-shrink",
                           for_shell(arena, files->maze), files->ends, flags);
    return write_file(file_beside(arena, files, ".sh"),
                      span_from(format(arena, "%s\n", found->repeat)), error);
}

json_t *json_of_suspect(const char *name, size_t explained, size_t of, bool is_plausible)
{
    json_t *object = json_object();
    set_text(object, "name", name);
    set_whole(object, "explained", explained);
    set_whole(object, "of", of);
    set_flag(object, "plausible", is_plausible);
    return object;
}

static json_t *json_of_suspects(const counterexample *found)
{
    json_t *list = json_array();
    EACH (named, found->suspects)
        json_array_append_new(
            list, json_of_suspect(named->fit.best.flawed->solver->name, named->fit.explained,
                                  found->inquiry.book.failures.count, named->is_plausible));
    return list;
}

const char *shrinking_name(shrinking_end end)
{
    static const char *const endings[] = {[NOT_SHRUNK] = "skipped",
                                          [SHRINKING_DONE] = "finished",
                                          [SHRINKING_OUT_OF_TIME] = "out of time",
                                          [SHRINKING_FAILED] = "interrupted"};
    return endings[end];
}

json_t *json_of_counterexample(const counterexample *found)
{
    json_t *object = json_object();
    set_text(object, "verdict", fault_name(found->original.kind));
    set_text(object, "first_failure", found->original.name);
    set_text(object, "detail", found->original.description);
    set_text(object, "counterexample", found->files.maze);
    if (found->files.scenario)
        set_text(object, "scenario", found->files.scenario);
    set_text(object, "shrinking", shrinking_name(found->shrinking));
    set_text(object, "diagnosis", found->cause ? found->cause->best.flawed->solver->name : NULL);
    json_object_set_new(object, "suspects", json_of_suspects(found));
    set_text(object, "right_under", found->fitting ? found->fitting->core.name : NULL);
    set_text(object, "right_with",
             found->fitting ? rules_flags(found->test.arena, found->fitting) + 1 : NULL);
    set_text(object, "picture", found->files.picture);
    set_text(object, "repeat", found->repeat);
    set_flag(object, "deterministic", is_deterministic(found));
    return object;
}

/* Names a maze with its rules, and the figure that a solver got wrong on it. */
static const char *key_of_failure(mb_arena *arena, const query *asked, const outcome *said)
{
    const size_t figure = fault_of(asked, said) == WRONG_TILES ? TILES_FIGURE : 0;
    const mb_board board = board_of(arena, &asked->maze);
    const mb_span maze = write_plain(arena, asked->rules, &board);
    return format(
        arena, "%s%s %.2f", hash_text(arena, hash_bytes(HASH_START, maze.bytes, maze.length)),
        rules_flags(arena, asked->rules), figure_of(asked->rules, said->claim.answer, figure).real);
}

bool write_findings(counterexample *found, mb_error *error)
{
    mb_arena *arena = found->test.arena;
    if (!found->asked)
        return true;
    panel shown = panel_of_counterexample(found);
    if (!write_pictures(arena, &(scene){&found->asked->maze, {&shown, 1}}, &found->files, error))
        return false;

    json_t *findings = json_of_counterexample(found), *names = json_array();
    EACH (flawed, found->ruled_out)
        json_array_append_new(names, json_text(flawed->solver->name));
    json_object_set_new(findings, "ruled_out", names);
    set_text(findings, "key", key_of_failure(arena, found->asked, found->said));
    text line = {.arena = arena};
    put_json_line(&line, findings);
    return write_file(file_beside(arena, &found->files, ".json"), span_of(&line), error);
}

strings ruled_out_earlier(mb_arena *arena, const char *maze_file, const query *asked,
                          const outcome *said)
{
    strings names = {0};
    const char *beside =
        format(arena, "%.*sjson", (int)(strlen(maze_file) - strlen("txt")), maze_file);
    json_auto_t *findings = ends_with(maze_file, ".txt") ? json_load_file(beside, 0, NULL) : NULL;
    const char *key = json_string_value(json_object_get(findings, "key"));
    const json_t *list = json_object_get(findings, "ruled_out");
    if (key && equal(key, key_of_failure(arena, asked, said)))
        for (size_t i = 0; json_is_string(json_array_get(list, i)); i++)
            addf(arena, &names, "%s", json_string_value(json_array_get(list, i)));
    return names;
}
