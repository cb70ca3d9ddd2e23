#include <inttypes.h>

#include "harness/cli/answers.h"
#include "harness/cli/command.h"
#include "harness/input/load.h"
#include "harness/picture/graph.h"
#include "harness/picture/scene.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/worker/worker.h"

enum { SLOW_SOLVER_SECONDS = 10, PLUGIN_SECONDS = 60 };

/* A built-in solver runs in this process. A plugin runs in a worker, so that it cannot bring us
 * down. */
typedef struct runner {
    const mb_solver *solver;
    mb_request request;
    mb_workspace *workspace;
    size_t prepared_source;
    mb_result preparation;
    worker *hand;
    outcome *outcomes; /* from the worker, for the whole batch */
} runner;

typedef struct session {
    const options *given;
    LIST(runner) runners;
    batch work;
    mb_arena scratch; /* for one query */
    mb_proof *proof;
    size_t answered, wrong;
} session;

typedef struct tracer {
    const mb_maze *maze;
    mb_request inner; /* whose observer is told too */
    uint64_t steps;
} tracer;

static void trace_state(void *context, mb_state state, mb_cost cost)
{
    tracer *log = context;
    mb_arena arena = {0};
    say("%6" PRIu64 "  expand %-16s %s\n", ++log->steps, state_text(&arena, log->maze, state),
        answer_text(&arena, log->maze->rules, (mb_answer){cost}, false));
    mb_arena_free(&arena);
    if (log->inner.observe)
        log->inner.observe(log->inner.context, state, cost);
}

static outcome solve_here(session *now, runner *with, const query *asked)
{
    mb_request request = with->request;
    if (with->prepared_source != asked->source)
        with->preparation =
            mb_prepare(with->workspace, &asked->maze, &(mb_request){.bytes = request.bytes});
    with->prepared_source = asked->source;
    recorder tape = {0};
    if (now->given->picture)
        start_recording(&tape, &asked->maze, &now->scratch, &request);
    tracer log = {&asked->maze, request};
    if (now->given->trace) {
        request.observe = trace_state;
        request.context = &log;
    }
    const mb_result result = with->preparation.status == MB_SOLVED
                                 ? mb_solve(with->workspace, &asked->maze, &request)
                                 : with->preparation;
    if (now->given->trace && log.steps == 0 && result.counters.expanded > 0)
        note("note: %s takes many states at once and has no steps to trace; try --solver dijkstra",
             with->solver->name);
    outcome made = outcome_of(&result, with->solver, &request);
    made.explored = tape.cells;
    return made;
}

static const char *status_of(const outcome *result)
{
    if (result->ending == ANSWERED)
        return mb_status_name(result->claim.answer.cost == MB_INFINITE ? MB_UNSOLVABLE : MB_SOLVED);
    if (result->ending == CRASHED)
        return "crash";
    return mb_status_name(result->ending == OUT_OF_MEMORY ? MB_MEMORY : MB_TIMEOUT);
}

static void say_as_json(session *now, const query *asked, const runner *with, const outcome *result,
                        fault kind)
{
    json_t *line = json_of_query(&now->work, asked);
    const bool is_answered = result->ending == ANSWERED;
    set_text(line, "solver", with->solver->name);
    set_text(line, "status", status_of(result));
    set_answer(line, asked->maze.rules,
               is_answered ? result->claim.answer : (mb_answer){MB_INFINITE}, now->given->tiles);
    json_object_set_new(line, "path",
                        result->claim.has_path
                            ? json_of_path(&now->scratch, &asked->maze, result->claim.path)
                            : json_null());
    set_whole(line, "expanded", result->counters.expanded);
    set_whole(line, "relaxed", result->counters.relaxed);
    set_whole(line, "peak_frontier", result->counters.peak_frontier);
    set_whole(line, "peak_bytes", result->counters.peak_bytes);
    if (now->given->verify)
        json_object_set_new(line, "verified", json_boolean(is_answered && kind == NO_FAULT));
    say_json(line);
}

static void report(session *now, const query *asked, const runner *with, const outcome *result)
{
    const options *given = now->given;
    const fault kind =
        given->verify || result->ending == CRASHED ? fault_of(asked, result) : NO_FAULT;
    const char *name = query_name(&now->scratch, &now->work, asked);
    now->answered += result->ending == ANSWERED;
    now->wrong += kind != NO_FAULT;
    if (given->json)
        say_as_json(now, asked, with, result, kind);
    else if (!given->dot || !equal(given->dot, "-"))
        say("%s: %s (%s rules, solver %s%s)\n", name, outcome_text(&now->scratch, asked, result),
            asked->maze.rules->name, with->solver->name,
            given->verify && result->ending == ANSWERED && kind == NO_FAULT ? ", verified" : "");
    if (kind != NO_FAULT)
        note("%s: %s %s", name, with->solver->name, fault_text(&now->scratch, asked, result));
}

static panel panel_of(session *now, const query *asked, const runner *with, const outcome *result)
{
    mb_arena *arena = &now->scratch;
    panel view = {
        .title = format(arena, "%s: %s", with->solver->name, outcome_text(arena, asked, result)),
        .caption = format(arena, "%s expanded", as_count((double)result->counters.expanded).text),
        .best_label = "the path found",
        .explored = result->explored};
    if (result->claim.has_path)
        view.best = route_of(arena, &asked->maze, result->claim.path);
    if (asked->maze.rules->has_tiles && (now->given->tiles || now->given->picture))
        view.tiles = tiles_of_proof(arena, &asked->maze, now->proof);
    return view;
}

static bool write_graph(session *now, const mb_maze *maze, mb_path path, mb_error *error)
{
    text out = {.arena = &now->scratch};
    if (!put_state_graph(&out, maze, path, error))
        return false;
    if (!equal(now->given->dot, "-"))
        return write_file(now->given->dot, span_of(&out), error);
    say("%s", out.bytes);
    return true;
}

static bool solve_query(session *now, query *asked, mb_error *error)
{
    const options *given = now->given;
    mb_arena_reset(&now->scratch);
    const bool draws_tiles =
        asked->maze.rules->has_tiles && (given->picture || (given->show && given->tiles));
    if ((given->verify || draws_tiles) && !prove_query(asked, now->proof, error))
        return false;
    scene view = {&asked->maze};
    EACH (with, now->runners) {
        const outcome result = with->hand ? with->outcomes[asked - now->work.queries.items]
                                          : solve_here(now, with, asked);
        if (given->dot && with == now->runners.items &&
            !write_graph(now, &asked->maze, result.claim.path, error))
            return false;
        report(now, asked, with, &result);
        if (given->show || given->picture)
            PUSH(&now->scratch, view.panels, panel_of(now, asked, with, &result));
        if (given->show)
            say_panel(&now->scratch, &asked->maze, &view.panels.items[view.panels.count - 1]);
    }
    return !given->picture || write_picture(&now->scratch, &view, given->picture, error);
}

static bool begin_file(session *now, runner *with, mb_error *error)
{
    batch *work = &now->work;
    with->prepared_source = SIZE_MAX;
    if (!check_ability(with->solver, work->queries.items->maze.rules, now->given->tiles, error))
        return explain(error, work->queries.items->file);
    if (!with->hand)
        return true;
    bool *wanted = memset(NEW(&work->arena, bool, work->queries.count), true, work->queries.count);
    with->outcomes = NEW(&work->arena, outcome, work->queries.count);
    const errand terms = {with->request, .wants_trail = now->given->picture != NULL};
    return send_batch(with->hand, work, wanted, terms, error) &&
           collect_outcomes(with->hand, with->outcomes, &work->arena, error);
}

static bool solve_file(session *now, const char *path, mb_error *error)
{
    const options *given = now->given;
    clear_batch(&now->work);
    if (!(given->picture || given->dot ? add_single_query : add_file)(&now->work, path, &given->how,
                                                                      error))
        return false;
    EACH (with, now->runners)
        if (!begin_file(now, with, error))
            return false;
    EACH (asked, now->work.queries)
        if (!solve_query(now, asked, error))
            return false;
    return true;
}

/* A bad file does not stop the others. */
static bool solve_files(session *now, strings files, mb_error *error)
{
    size_t refused = 0;
    EACH (path, files) {
        if (solve_file(now, *path, error))
            continue;
        if (files.count == 1 || error->kind != MB_BAD_INPUT)
            return false;
        note("mazebench: %s", error->message);
        refused++;
    }
    if (refused > 0)
        return mb_fail(error, MB_BAD_INPUT, "%zu of %zu files could not be solved", refused,
                       files.count);
    return now->answered + now->wrong > 0 ||
           mb_fail(error, MB_CANNOT_FINISH,
                   "no solver answered within its budget; raise --timeout or --memory");
}

static bool enlist(session *now, mb_error *error)
{
    const options *given = now->given;
    solver_list solvers = {0};
    if (!find_solvers(given->arena, &given->known, given->solvers, &solvers, error))
        return false;
    if (solvers.count == 0)
        PUSH(given->arena, solvers,
             given->plugins.count > 0 ? given->known.all.items[given->known.built_in_count]
                                      : mb_solver_find(given->trace ? "dijkstra" : "fast"));
    EACH (solver, solvers) {
        const bool is_outside = is_plugin(&given->known, *solver) && !given->trace;
        runner with = {*solver, request_from(given, *solver,
                                             (*solver)->is_slow ? SLOW_SOLVER_SECONDS
                                             : is_outside       ? PLUGIN_SECONDS
                                                                : 0)};
        with.request.want_path =
            given->json || given->verify || given->show || given->picture || given->dot;
        with.hand = is_outside ? new_worker(*solver) : NULL;
        with.workspace = is_outside ? NULL : must(mb_workspace_create(*solver));
        PUSH(given->arena, now->runners, with);
    }
    return true;
}

static bool check_usage(const options *given, strings files, mb_error *error)
{
    if (given->json && (given->show || given->trace))
        return mb_fail(error, MB_BAD_INPUT, "--json does not go with --show or --trace");
    if ((given->picture || given->dot) && files.count > 1)
        return mb_fail(error, MB_BAD_INPUT, "--picture and --dot take one maze, not %zu",
                       files.count);
    return !given->picture || check_picture_name(given->picture, error);
}

static conclusion execute(const options *given, mb_error *error)
{
    session now = {given, .proof = must(mb_proof_create())};
    strings files = {0};
    const bool ok = expand_folders(given->arena, given->arguments, &files, error) &&
                    check_usage(given, files, error) && enlist(&now, error) &&
                    solve_files(&now, files, error);
    EACH (with, now.runners) {
        free_worker(with->hand);
        mb_workspace_free(with->workspace);
    }
    mb_proof_free(now.proof);
    free_batch(&now.work);
    mb_arena_free(&now.scratch);
    return ok && now.wrong > 0 ? FOUND_FAULT : well_if(ok);
}

const command solve_command = {
    .name = "solve",
    .arguments = "FILE...",
    .summary = "solve mazes, maps and scenarios, and draw them",
    .description =
        "Solves text mazes, Moving AI maps and scenarios, and folders of them. A FILE of -\n"
        "is standard input. The solver is fast unless others are named, and a picture\nshows "
        "several side by side.",
    .flags = "solvers solver tiles verify show picture trace dot rules turn-cost facing from to "
             "map timeout "
             "memory plugin json",
    .examples = "mazebench solve maze.txt --tiles --show\n"
                "mazebench solve maze.txt --solver bfs,dijkstra,astar --picture three.svg\n"
                "mazebench solve arena.map --from 1,11 --to 40,12 --json",
    .least_arguments = 1,
    .most_arguments = SIZE_MAX,
    .run = execute,
};
