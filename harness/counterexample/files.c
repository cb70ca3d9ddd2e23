/* The files that a counterexample leaves: NAME.txt, .sh, .svg, .png and .json. */
#include "harness/support/files.h"
#include "harness/counterexample/counterexample.h"
#include "harness/input/queries.h"
#include "harness/support/escape.h"
#include "harness/support/outputs.h"

static bool is_unused(mb_arena *arena, const char *stem, const char *maze_suffix)
{
    const char *const suffixes[] = {maze_suffix, ".txt", ".map.scen", ".sh",
                                    ".svg",      ".png", ".json"};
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

static const char *file_with(const counterexample *found, const char *suffix)
{
    return format(found->test.arena, "%s%s", found->stem, suffix);
}

static bool write_scenario(counterexample *found, mb_board given, mb_error *error)
{
    text scenario = {.arena = found->test.arena};
    const query *asked = add_proved(&found->test, &found->test.work, given, error);
    if (!asked)
        return false;
    put(&scenario, SCENARIO_HEAD);
    put_scenario_line(&scenario, base_name(found->maze_file), &asked->maze, asked->truth.cost);
    found->scenario_file = file_with(found, ".map.scen");
    return write_file(found->scenario_file, span_of(&scenario), error);
}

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
    if (!make_folders(folder, error))
        return false;
    const input_promises *promised = &found->score->tested->promised;
    const file_style *style = &promised->style;
    const mb_board given = put_in_frame(arena, found->small.maze, found->around);
    const char *suffix = style->kind == PNG_IMAGE ? "-maze.png" : extension_of(style);
    found->stem = unused_stem(arena, folder, name, suffix);
    const char *path = file_with(found, suffix);
    if (!write_file(path, write_input(arena, style, found->test.rules, &given), error))
        return false;
    found->maze_file = path;
    if (style->kind == MOVING_AI_MAP && !write_scenario(found, given, error))
        return false;
    const ends_shown ends = ends_in(style, found->test.rules);
    if (ends != BY_MARKS)
        flags = format(arena, " --from %d,%d --to %d,%d%s", given.start.x, given.start.y,
                       given.goal.x, given.goal.y, flags);
    found->repeat =
        format(arena, "mazebench check %s%s --no-shrink", for_shell(arena, path), flags);
    return write_file(file_with(found, ".sh"), span_from(format(arena, "%s\n", found->repeat)),
                      error);
}

static json_t *json_of_suspects(const counterexample *found)
{
    json_t *list = json_array();
    EACH (named, found->suspects) {
        json_t *object = json_object();
        set_text(object, "name", named->fit.best.flawed->solver->name);
        set_whole(object, "explained", named->fit.explained);
        set_whole(object, "of", found->inquiry.book.failures.count);
        set_flag(object, "plausible", named->is_plausible);
        json_array_append_new(list, object);
    }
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
    set_text(object, "counterexample", found->maze_file);
    if (found->scenario_file)
        set_text(object, "scenario", found->scenario_file);
    set_text(object, "shrinking", shrinking_name(found->shrinking));
    set_text(object, "diagnosis", found->cause ? found->cause->best.flawed->solver->name : NULL);
    json_object_set_new(object, "suspects", json_of_suspects(found));
    set_text(object, "right_under", found->fitting ? found->fitting->core.name : NULL);
    set_text(object, "right_with",
             found->fitting ? rules_flags(found->test.arena, found->fitting) + 1 : NULL);
    set_text(object, "picture", found->picture_file);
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
    const scene view = {&found->asked->maze, {&shown, 1}};
    const char *path = file_with(found, ".svg");
    if (!write_picture(arena, &view, path, error) ||
        !write_picture(arena, &view, file_with(found, ".png"), error))
        return false;
    found->picture_file = path;

    json_t *findings = json_of_counterexample(found), *names = json_array();
    EACH (flawed, found->ruled_out)
        json_array_append_new(names, json_text(flawed->solver->name));
    json_object_set_new(findings, "ruled_out", names);
    set_text(findings, "key", key_of_failure(arena, found->asked, found->said));
    text line = {.arena = arena};
    put_json_line(&line, findings);
    return write_file(file_with(found, ".json"), span_of(&line), error);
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
