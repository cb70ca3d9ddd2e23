/* Finds the command that the page names, and reads its flags. */
#include <getopt.h>

#include "harness/support/console.h"
#include "maze/formats/lines.h"
#include "playground/engine/engine.h"

static const struct {
    const char *name, *flags;
    page_command *run;
} commands[] = {
    {"list", "", list_choices},
    {"gen", "rules set family size seed", generate_maze},
    {"read", "rules set wall floor start goal from to", read_maze},
    {"text", "rules set", write_maze_text},
    {"race", "rules set solvers", run_race},
    {"tile", "", inspect_tile},
    {"picture", "", draw_race},
    {"check", "rules set call args timeout", check_function},
};

static bool run_named(mb_arena *arena, strings words, object *reply, mb_error *error)
{
    options given = default_options(arena);
    PUSH(arena, given.words, "mazebench");
    APPEND(arena, given.words, words);
    const int count = (int)words.count;
    PUSH(arena, words, NULL);
    optind = 0; /* getopt begins anew */
    for (size_t i = 0; count > 0 && i < MB_COUNT(commands); i++)
        if (equal(commands[i].name, words.items[0]))
            return parse_flags(options_named(arena, commands[i].flags), NULL, count,
                               (char **)words.items, &given, error) &&
                   commands[i].run(&given, reply, error);
    return mb_fail(error, MB_BAD_INPUT, "there is no such command");
}

const char *run_command(const char *words)
{
    static mb_arena arena;
    mb_arena_reset(&arena);
    strings each = {0};
    mb_lines lines = {span_from(words)};
    for (mb_span line; mb_lines_next(&lines, &line);)
        PUSH(&arena, each, copy_span(&arena, line));
    object reply = {&arena};
    mb_error error = {0};
    begin_transcript("");
    const bool ok = run_named(&arena, each, &reply, &error);
    add_text(&reply, "said", end_transcript(&arena));
    add_text(&reply, "error", ok ? NULL : error.message);
    return object_as_json(&reply);
}
