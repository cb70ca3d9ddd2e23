/* Finds the command, runs it, and turns what came of it into an exit status. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/cli/command.h"
#include "harness/support/build.h"
#include "harness/support/console.h"
#include "harness/support/json.h"
#include "harness/support/process.h"
#include "harness/support/signals.h"
#include "harness/support/system.h"

enum { EXIT_FAULT = 1, EXIT_BAD_INPUT = 2, EXIT_CANNOT_FINISH = 3 };

static void out_of_memory(void)
{
    hide_progress();
    fputs("mazebench: out of memory\n", stderr); /* a note might go to a transcript */
    _exit(EXIT_CANNOT_FINISH);
}

static void *allocate_for_json(size_t size)
{
    return must(malloc(size));
}

static conclusion say_help(mb_arena *arena, const command *chosen)
{
    text out = {.arena = arena};
    if (chosen)
        put_help(&out, chosen);
    else
        put_overview(&out);
    say("%s", out.bytes);
    return ALL_WELL;
}

static bool check_arguments(const command *chosen, strings arguments, mb_error *error)
{
    if (arguments.count > chosen->most_arguments)
        return mb_fail(error, MB_BAD_INPUT,
                       "unexpected argument '%.200s'; see 'mazebench %s --help'",
                       arguments.items[chosen->most_arguments], chosen->name);
    return arguments.count >= chosen->least_arguments ||
           mb_fail(error, MB_BAD_INPUT, "%s needs %s; see 'mazebench %s --help'", chosen->name,
                   chosen->arguments, chosen->name);
}

static conclusion dispatch(mb_arena *arena, int argc, char **argv, mb_error *error)
{
    if (argc < 2) {
        text overview = {.arena = arena};
        put_overview(&overview);
        note("%s", overview.bytes);
        return well_if(mb_fail(error, MB_BAD_INPUT, "no command is given"));
    }
    if (equal(argv[1], "--help") || equal(argv[1], "-h") || equal(argv[1], "help"))
        return say_help(arena, argc > 2 ? find_command(argv[2]) : NULL);
    if (equal(argv[1], "--version")) {
        say("mazebench %s (commit %s, %s)\n", this_build.version, this_build.commit,
            this_build.compiler);
        return ALL_WELL;
    }
    if (equal(argv[1], WEIGH_FLAG) && argc > 3)
        return well_if(weigh_and_tell((const char *const *)argv + 2, arena, error));
    const command *chosen =
        equal(argv[1], count_command.name) ? &count_command : find_command(argv[1]);
    if (!chosen)
        return well_if(mb_fail(error, MB_BAD_INPUT,
                               "there is no command '%.200s'; see 'mazebench --help'", argv[1]));

    options given = default_options(arena);
    for (int i = 0; i < argc; i++)
        PUSH(arena, given.words, argv[i]);
    if (!parse_flags(flags_named(arena, chosen->flags), chosen->defers_settings, argc - 1, argv + 1,
                     &given, error))
        return FAILED;
    if (given.help)
        return say_help(arena, chosen);
    return check_arguments(chosen, given.arguments, error) ? chosen->run(&given, error) : FAILED;
}

int main(int argc, char **argv)
{
    note_invocation(argv[0]);
    on_out_of_memory(out_of_memory);
    json_set_alloc_funcs(allocate_for_json, free);
    signal(SIGPIPE, SIG_IGN); /* a failed write is then an error like any other */
    signal(SIGXFSZ, SIG_IGN);

    SCRATCH_ARENA(arena);
    mb_error error = {0};
    conclusion end = dispatch(&arena, argc, argv, &error);
    if (end != FAILED && !check_output(&error))
        end = FAILED;
    if (end == FAILED)
        note("mazebench: %s", error.message);
    if (end == FAILED && stop_signal()) { /* so that a shell script around us stops too */
        restore_signals();
        raise(stop_signal());
    }
    if (end == FAILED)
        return error.kind == MB_BAD_INPUT ? EXIT_BAD_INPUT : EXIT_CANNOT_FINISH;
    return end == FOUND_FAULT ? EXIT_FAULT : EXIT_SUCCESS;
}
