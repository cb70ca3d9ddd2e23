#include "harness/input/plugin.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/process.h"
#include "harness/support/signals.h"
#include "harness/support/spans.h"
#include "harness/support/system.h"

enum { EXIT_SURVIVED = 86 }; /* not 0, with which the plugin itself might exit */

static const char vouched_variable[] = "MAZEBENCH_PLUGINS_LOAD";

plugin_argument split_plugin_argument(mb_arena *arena, const char *argument)
{
    const char *sign = strchr(argument, '=');
    if (!sign || exists(argument))
        return (plugin_argument){.path = argument};
    return (plugin_argument){copy_span(arena, span_between(argument, sign)), sign + 1};
}

/* Its symbols stay local, so that two builds of one plugin each call their own functions. */
static const mb_solver *const *load(mb_arena *arena, const char *path, mb_error *error)
{
    /* Without a slash, dlopen() would search the system's folders and not this one. */
    void *library =
        dlopen(format(arena, "%s%s", strchr(path, '/') ? "" : "./", path), RTLD_NOW | RTLD_LOCAL);
    const mb_solver *const *solvers = library ? dlsym(library, "mb_plugin") : NULL;
    if (solvers && *solvers)
        return solvers;
    if (library)
        mb_fail(error, MB_BAD_INPUT, "%s: not a plugin: it has no MB_PLUGIN(&solver) line", path);
    else
        mb_fail(error, MB_BAD_INPUT, "cannot load the plugin: %s", dlerror());
    return NULL;
}

/* The names are read too, so that a wild pointer crashes here. An error that load() returns is left
 * for the parent to meet. */
static int load_in_child(const char *const *path)
{
    mb_arena arena = {0};
    for (const mb_solver *const *each = load(&arena, *path, &(mb_error){0}); each && *each; each++)
        if ((*each)->interface <= MB_SOLVER_INTERFACE && (*each)->name)
            copy_span(&arena, span_from((*each)->name));
    return EXIT_SURVIVED;
}

static const char *what_it_did(mb_arena *arena, const job *ended)
{
    if (ended->ending == JOB_OUT_OF_TIME)
        return format(arena, "it hangs, and was stopped after %g s", ended->seconds);
    if (ended->ending == JOB_OUT_OF_MEMORY)
        return format(arena, "it took more than %s of memory", as_bytes((double)ended->bytes).text);
    if (ended->ending == JOB_TOO_MUCH_OUTPUT)
        return format(arena, "it printed more than %d MiB", JOB_OUTPUT_LIMIT >> 20);
    return format(arena, "it ended with %s", describe_status(ended->end.status).text);
}

static bool survives_loading(mb_arena *arena, const char *path, double seconds, mb_error *error)
{
    job task = {&path, .seconds = seconds, .bytes = memory_budget(), .call = load_in_child};
    const bool has_run = run_job(&task, arena, error);
    release_signals(); /* it is for each command to catch them */
    if (!has_run || !may_go_on(error))
        return false;
    const int status = task.end.status;
    return (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SURVIVED) ||
           mb_fail(error, MB_BAD_INPUT, "%.300s: cannot load the plugin: %s%s", path,
                   what_it_did(arena, &task), last_words(&task, arena));
}

const mb_solver *const *open_plugin(mb_arena *arena, const char *path, double seconds,
                                    mb_error *error)
{
    const bool is_safe = reserve_output(error) && (getenv(vouched_variable) ||
                                                   survives_loading(arena, path, seconds, error));
    return is_safe ? load(arena, path, error) : NULL;
}

void vouch_for_plugins(void)
{
    setenv(vouched_variable, "1", true);
}
