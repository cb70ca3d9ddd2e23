/* Counts the instructions of each solver's timed regions.
 *
 * A worker is a fork, which valgrind cannot enter. So each solver gets a fresh copy of this program
 * under callgrind, which collects only inside one function and writes a profile after each call of
 * it. See runner/worker/counted.h for the other side. */
#include <math.h>
#include <stdlib.h>

#include "harness/runner/worker/counted.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "harness/support/process.h"
#include "harness/timing/measure.h"
#include "maze/base/limits.h"
#include "maze/base/sanitizer.h"

static bool is_counted(const bench_case *planned)
{
    return planned->study->instructions && planned->kind == SOLVE_CASE;
}

bool plan_counting(plan *planned, mb_error *error)
{
    bool is_wanted = false, has_processes = false;
    EACH (one, planned->cases) {
        if (is_counted(one))
            planned->hash = hash_bytes(planned->hash, one->id, strlen(one->id) + 1);
        is_wanted |= one->study->instructions;
        has_processes |= one->study->instructions && one->kind == PROCESS_CASE;
    }
    if (!is_wanted)
        return true;
    if (!require_tool("valgrind", error))
        return explain(error, "cannot count instructions");
    if (MB_SANITIZED)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "cannot count instructions: valgrind cannot run a sanitized build");
    if (has_processes)
        note("warning: commands and whole processes are timed, but their instructions are not "
             "counted.");
    return true;
}

static strings callgrind_command(const measurement *self, const mb_solver *solver,
                                 const char *profile)
{
    mb_arena *arena = &self->work->arena;
    strings words = {0};
    split(arena,
          "valgrind --command-line-only=yes --tool=callgrind --quiet --vgdb=no "
          "--toggle-collect=" COUNTED_FUNCTION " --dump-after=" COUNTED_FUNCTION,
          " ", &words);
    addf(arena, &words, "--callgrind-out-file=%s", for_percent_format(arena, profile));
    PUSH(arena, words, self->own_path);
    PUSH(arena, words, COUNT_COMMAND);
    add_flags_for(self, solver, &words);
    PUSH(arena, words, "--");
    PUSH(arena, words, solver->name);
    PUSH(arena, words, NULL);
    return words;
}

/* The solver has finished these mazes before, so this is only for one that hangs under valgrind.
 * There are two passes, and callgrind slows each many times over. */
static double seconds_allowed(const measurement *self, const row *entry)
{
    enum { SECONDS_TO_START = 120, MOST_SLOWDOWN = 2000 };
    const double ns_per_maze =
        median_of(entry->parse_ns) + median_of(entry->prepare_ns) + median_of(entry->solve_ns);
    return (double)SECONDS_TO_START +
           (double)MOST_SLOWDOWN * 1e-9 * ns_per_maze * self->result->mazes;
}

static bool run_callgrind(job *task, mb_arena *arena, mb_error *error)
{
    if (!run_job(task, arena, error))
        return false;
    if (task->ending == JOB_OUT_OF_TIME)
        return mb_fail(error, MB_CANNOT_FINISH, "valgrind was stopped after %.0f s", task->seconds);
    return job_succeeded(task) ||
           mb_fail(error, MB_CANNOT_FINISH, "valgrind ended with %s%s",
                   describe_status(task->end.status).text, last_words(task, arena));
}

/* callgrind numbers its profiles from 1. */
static bool read_total(const char *profile, uint32_t call, double *total, mb_error *error)
{
    static const char label[] = "\ntotals:";
    SCRATCH_ARENA(arena);
    mb_span content;
    const char *path = format(&arena, "%s.%u", profile, call);
    const char *line = read_file(&arena, path, MB_MAX_FILE_BYTES, &content, error)
                           ? strstr(copy_span(&arena, content), label)
                           : NULL;
    *total = line ? strtod(line + strlen(label), NULL) : 0;
    return *total > 0 || mb_fail(error, MB_CANNOT_FINISH, "callgrind left no count");
}

static bool count_solver(const measurement *self, const mb_solver *solver, row *entry,
                         mb_error *error)
{
    SCRATCH_ARENA(arena);
    const char *folder = make_scratch_folder(&arena, error);
    if (!folder)
        return false;
    const char *profile = path_in(&arena, folder, "profile");
    job task = {callgrind_command(self, solver, profile).items,
                .input = path_in(&arena, folder, "batch"), .seconds = seconds_allowed(self, entry)};
    text packed = {.arena = &arena};
    pack_counting(&packed, self->work, request_of(self->planned, solver), self->result->paths);
    double idle = 0, working = 0;
    const bool ok = write_file(task.input, span_of(&packed), error) &&
                    run_callgrind(&task, &arena, error) &&
                    read_total(profile, IDLE_CALL, &idle, error) &&
                    read_total(profile, WORKING_CALL, &working, error);
    entry->instructions = ok ? round((working - idle) / self->result->mazes) : 0;
    remove_scratch_folder(folder);
    return ok;
}

/* The pass that is counted is a repeat. */
bool count_instructions(measurement *self, mb_error *error)
{
    if (!is_counted(self->planned))
        return true;
    EACH (entry, self->result->rows) {
        const mb_solver *solver = find_entrant(self->planned, entry->solver)->solver;
        if (solver && is_timed_solver(entry) && !may_remember(entry) &&
            !count_solver(self, solver, entry, error))
            return explain(error, format(self->arena, "%s: cannot count the instructions of %s",
                                         self->planned->id, entry->solver));
    }
    return true;
}
