#include "harness/runner/command/hyperfine.h"

#include <math.h>
#include <stdlib.h>

#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "harness/support/json.h"
#include "harness/support/spans.h"

/* hyperfine splits its one argument as a shell would. It gives a command no input, so a job that
 * has one must be a shell's, which is told to open it. */
static const char *as_one_argument(mb_arena *arena, const job *command)
{
    text line = {.arena = arena};
    for (const char *const *word = command->argv; *word; word++) {
        const bool is_script = command->input && !word[1];
        putf(&line, "%s ",
             for_shell(arena, is_script ? format(arena, "exec <%s; %s",
                                                 for_shell(arena, command->input), *word)
                                        : *word));
    }
    return line.bytes;
}

static double seconds_in(const json_t *result, const char *key)
{
    return json_number_value(json_object_get(result, key));
}

/* On a busy machine the wall clock is scaled back, but never below the CPU time. That alone would
 * hide a command's sleeping. */
static bool read_export(mb_arena *arena, const char *path, double crowding, timing *result,
                        mb_error *error)
{
    mb_span content;
    if (!read_file(arena, path, JOB_OUTPUT_LIMIT, &content, error))
        return mb_fail(error, MB_CANNOT_FINISH, "hyperfine left no results: %s", error->message);
    json_auto_t *all = json_loadb(content.bytes, content.length, 0, NULL);
    const json_t *first = json_array_get(json_object_get(all, "results"), 0),
                 *codes = json_object_get(first, "exit_codes");
    const double wall = seconds_in(first, "median"),
                 cpu = seconds_in(first, "user") + seconds_in(first, "system");
    const double own = fmin(wall, fmax(cpu, wall / crowding));
    *result = (timing){ANSWERED, .pass_ns = 1e9 * own, .was_descheduled = own < wall};
    for (size_t i = 0; i < json_array_size(codes); i++)
        if (!json_is_integer(json_array_get(codes, i)) ||
            json_integer_value(json_array_get(codes, i)) != 0)
            *result = (timing){CRASHED, "it failed in a timed run"};
    return result->ending != ANSWERED || result->pass_ns > 0 ||
           mb_fail(error, MB_CANNOT_FINISH,
                   "the results that hyperfine wrote to %s cannot be read; is that disk full?",
                   path);
}

bool clock_command(mb_arena *arena, const job *command, timing_request request, timing *result,
                   mb_error *error)
{
    const char *scratch = make_scratch_folder(arena, error);
    if (!scratch)
        return false;
    const char *export = path_in(arena, scratch, "times.json");
    const char *argv[] = {"hyperfine",
                          "-N",
                          "--ignore-failure",
                          "--style=none",
                          "--warmup=1",
                          format(arena, "--runs=%zu", request.passes),
                          "--export-json",
                          export,
                          "--",
                          as_one_argument(arena, command),
                          NULL};
    job task = {argv, command->folder,
                .seconds = 2 + (double)(request.passes + 1) * command->seconds,
                .bytes = command->bytes};
    bool ok = run_job(&task, arena, error);
    if (ok && task.ending != JOB_EXITED)
        *result = (timing){task.ending == JOB_OUT_OF_MEMORY ? OUT_OF_MEMORY : HUNG,
                           "it passed its budget in a timed run"};
    else if (ok && task.end.status != 0)
        ok = mb_fail(error, MB_CANNOT_FINISH, "hyperfine failed, with %s:%s",
                     describe_status(task.end.status).text, last_words(&task, arena));
    else
        ok = ok && read_export(arena, export, request.crowding, result, error);
    remove_scratch_folder(scratch);
    return ok;
}

/* `banner` is as "hyperfine 1.15.0". */
static bool check_version(const char *banner, mb_error *error)
{
    enum { MAJOR = 1, MINOR = 13 }; /* the first with -N */
    char *rest;
    const unsigned long major = strtoul(banner + strcspn(banner, DIGITS), &rest, 10),
                        minor = *rest == '.' ? strtoul(rest + 1, NULL, 10) : 0;
    return major > MAJOR || (major == MAJOR && minor >= MINOR) ||
           mb_fail(error, MB_CANNOT_FINISH,
                   "hyperfine %d.%d or later is needed, and the one in PATH gives its version as "
                   "'%.*s'",
                   MAJOR, MINOR, (int)MB_MIN(strcspn(banner, "\n"), 60), banner);
}

bool require_hyperfine(mb_error *error)
{
    SCRATCH_ARENA(arena);
    job task = {(const char *[]){"hyperfine", "--version", NULL}, .seconds = 30};
    return require_tool("hyperfine", error) && run_job(&task, &arena, error) &&
           check_version(string_of(&task.output), error);
}
