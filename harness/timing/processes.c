/* Times whole processes with hyperfine: `mazebench solve` with each solver, and outside commands.
 *
 * Each is first checked on the case's mazes. Each round then takes the next maze, and times every
 * command on it in a random order. Start-up is the same command's time on the smallest of mazes. */
#include <math.h>
#include <stdlib.h>

#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/signals.h"
#include "harness/timing/calibration.h"
#include "harness/timing/hyperfine.h"
#include "harness/timing/measure.h"

enum { ROUNDS = 7, MOST_RUNS = 20 };

typedef struct contender {
    program *outside;
    strings words; /* ours alone: the command without a shell, up to the maze */
    row entry;
} contender;

static strings our_command(const bench *now, const mb_solver *solver)
{
    mb_arena *arena = &now->work->arena;
    const char *const fixed[] = {now->program, "solve", "--solver", solver->name};
    strings words = {0};
    for (size_t i = 0; i < MB_COUNT(fixed); i++)
        PUSH(arena, words, fixed[i]);
    split(arena, maze_flags(arena, &now->work->queries.items->maze), " ", &words);
    if (now->result->tiles)
        PUSH(arena, words, "--tiles");
    EACH (plugin, now->plugins)
        if (mb_solver_find(solver->name) != solver)
            PUSH(arena, words, format(arena, "--plugin=%s", *plugin));
    return words;
}

static bool stage(const bench *now, const contender *runner, const query *asked, job *task,
                  mb_error *error)
{
    if (!stage_maze(runner->outside, 0, asked, task, error))
        return false;
    if (runner->words.count > 0) {
        const char **argv = NEW(&now->work->arena, const char *, runner->words.count + 2);
        memcpy(argv, runner->words.items, runner->words.count * sizeof *argv);
        argv[runner->words.count] = task->input;
        task->argv = argv;
        task->input = NULL;
    }
    return true;
}

/* One maze at a time, so that the first hang ends it. */
static bool verify(bench *now, contender *runner, const char *name, const char *role,
                   mb_error *error)
{
    batch *work = now->work;
    const mb_maze *first = &work->queries.items->maze;
    outcome *outcomes = NEW(&work->arena, outcome, work->queries.count);
    const bool is_readable =
        study_program(runner->outside, &(setting){first->rules, first->turn_cost, first->facing},
                      now->planned->size, error);
    for (size_t i = 0;
         is_readable && i < work->queries.count && (i == 0 || outcomes[i - 1].ending == ANSWERED);
         i++) {
        bool *wanted = NEW(&work->arena, bool, work->queries.count);
        wanted[i] = true;
        if (!ask_program(runner->outside, work, wanted, outcomes, &work->arena, error))
            return false;
    }
    runner->entry = judge_row(now, name, role, outcomes);
    if (!is_readable)
        fail_row(&runner->entry, first_impression(runner->outside),
                 format(now->arena, "%s", error->message));
    return may_go_on(error);
}

static bool enter(bench *now, contender *runner, const char *name, program_terms terms,
                  mb_error *error)
{
    const uint64_t mebibytes = now->planned->terms->memory;
    terms.seconds = fmax(timeout_of(now->planned), 1); /* a process has more to do than solve */
    terms.bytes = mebibytes ? (mebibytes + 64) << 20 : DEFAULT_PROGRAM_BYTES;
    terms.jobs = 1;
    terms.expects_tiles = now->result->tiles;
    runner->outside = open_program(&terms, error);
    if (!runner->outside)
        return explain(error, name);
    return verify(now, runner, name, runner->words.count > 0 ? "solver" : "program", error);
}

static bool enter_ours(bench *now, contender *runner, const mb_solver *solver, mb_error *error)
{
    text line = {.arena = &now->work->arena};
    runner->words = our_command(now, solver);
    EACH (word, runner->words)
        putf(&line, "%s ", for_shell(line.arena, *word));
    put(&line, "-");
    return enter(now, runner, solver->name, (program_terms){line.bytes}, error);
}

/* A command that fails on the smallest maze merely gets no start-up time. */
static bool clock_on(bench *now, contender *runner, const query *asked, bool is_startup,
                     mb_error *error)
{
    const double affordable =
        allowance_of(now) / ROUNDS / fmax(slowest_answer(runner->outside), 1e-4);
    job task;
    clocking result;
    if (!stage(now, runner, asked, &task, error) ||
        !clock_command(&now->work->arena, &task, (uint32_t)fmin(fmax(affordable, 1), MOST_RUNS),
                       &result, error))
        return false;
    if (result.ending == ANSWERED)
        PUSH(now->arena, *(is_startup ? &runner->entry.startup_ns : &runner->entry.solve_ns),
             result.median_ns);
    else if (!is_startup)
        fail_row(&runner->entry, result.ending, result.detail);
    return true;
}

static bool weigh(bench *now, contender *runner, mb_error *error)
{
    job task;
    return stage(now, runner, now->work->queries.items, &task, error) &&
           weigh_job(&task, now->program, &now->work->arena, &runner->entry.peak_bytes, error);
}

static bool run_rounds(bench *now, contender *all, size_t count, const query *smallest,
                       mb_error *error)
{
    for (size_t round = 0; round < ROUNDS; round++) {
        const size_t *order = shuffled(now, count);
        const query *asked = &now->work->queries.items[round % now->work->queries.count];
        for (size_t i = 0; i < count; i++) {
            contender *runner = &all[order[i]];
            if (!equal(runner->entry.status, "ok"))
                continue;
            const bool has_startup = runner->entry.startup_ns.count == round;
            if ((round == 0 && !weigh(now, runner, error)) ||
                (has_startup && !clock_on(now, runner, smallest, true, error)) ||
                !clock_on(now, runner, asked, false, error))
                return false;
        }
        PUSH(now->arena, now->result->calibration_ns, time_calibration_ns());
    }
    return true;
}

bool time_processes(bench *now, mb_error *error)
{
    const bench_case *planned = now->planned;
    const size_t ours = planned->solvers.count, count = ours + planned->commands.count;
    contender *all = NEW(&now->work->arena, contender, count);
    const mb_recipe least = {mb_family_find(planned->rules->slides ? "ice" : "puzzle"), 5, 5};
    batch tiny = {0};
    bool ok = require_tool("hyperfine", error) &&
              add_generated(&tiny, &least, &(setting){planned->rules}, error);
    for (size_t i = 0; ok && i < ours; i++)
        ok = enter_ours(now, &all[i], planned->solvers.items[i], error);
    for (size_t i = 0; ok && i < planned->commands.count; i++)
        ok = enter(now, &all[ours + i], planned->commands.items[i]->name,
                   planned->commands.items[i]->terms, error);
    ok = ok && run_rounds(now, all, count, tiny.queries.items, error);
    for (size_t i = 0; i < count; i++) {
        PUSH(now->arena, now->result->rows, all[i].entry);
        close_program(all[i].outside);
    }
    free_batch(&tiny);
    return ok;
}
