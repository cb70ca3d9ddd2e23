#include <inttypes.h>

#include "harness/cli/answers.h"
#include "harness/cli/command.h"
#include "harness/input/load.h"
#include "harness/input/proofs.h"
#include "harness/picture/graph.h"
#include "harness/picture/replay.h"
#include "harness/picture/scene.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/system.h"
#include "solvers/index.h"

enum { SLOW_SOLVER_SECONDS = 10, PLUGIN_SECONDS = 60 };

typedef struct tracer {
    const query *asked;
    uint64_t steps;
} tracer;

typedef struct solving {
    const options *given;
    LIST(runner *) runners;
    batch work;
    mb_arena scratch; /* for one query */
    mb_proof *proof;  /* NULL until one is needed */
    tracer trace;
    size_t answered, wrong;
} solving;

static void trace_state(void *context, mb_state state, mb_cost cost)
{
    tracer *trace = context;
    SCRATCH_ARENA(arena);
    say("%6" PRIu64 "  expand %-16s %s\n", ++trace->steps,
        state_text(&arena, &trace->asked->maze, state),
        answer_text(&arena, trace->asked->rules, (mb_answer){cost}, false));
}

static bool ask(solving *self, runner *with, const query *asked, outcome *result, mb_error *error)
{
    self->trace = (tracer){asked};
    if (!get_answer(with, (size_t)(asked - self->work.queries.items), result, error))
        return false;
    if (self->given->trace && self->trace.steps == 0 && result->counters.expanded > 0)
        note("note: %s takes many states at once and has no steps to trace; try --solver dijkstra",
             with->name);
    return true;
}

static const char *status_of(const outcome *result)
{
    if (result->ending == ANSWERED)
        return mb_status_name(result->claim.answer.cost == MB_INFINITE ? MB_UNSOLVABLE : MB_SOLVED);
    if (result->ending == CRASHED)
        return "crash";
    return mb_status_name(result->ending == OUT_OF_MEMORY ? MB_MEMORY : MB_TIMEOUT);
}

static bool is_exact(const mb_claim *claim)
{
    return claim->bound <= 1 || claim->answer.cost == MB_INFINITE;
}

static void say_as_json(solving *self, const query *asked, const runner *with,
                        const outcome *result, fault kind)
{
    json_t *line = json_of_query(asked);
    const bool is_answered = result->ending == ANSWERED;
    set_text(line, "solver", with->name);
    set_text(line, "status", status_of(result));
    set_answer(line, asked->rules, is_answered ? result->claim.answer : (mb_answer){MB_INFINITE},
               self->given->tiles);
    json_object_set_new(line, "path",
                        result->claim.has_path
                            ? json_of_path(&self->scratch, &asked->maze, result->claim.path)
                            : json_null());
    set_whole(line, "expanded", result->counters.expanded);
    set_whole(line, "relaxed", result->counters.relaxed);
    set_whole(line, "peak_frontier", result->counters.peak_frontier);
    set_whole(line, "peak_bytes", result->counters.peak_bytes);
    if (is_plugin(&self->given->known, with->solver))
        set_whole_or_null(line, "resident_bytes", result->resident_bytes);
    if (is_answered && !is_exact(&result->claim))
        set_flag(line, "inexact", true);
    if (self->given->verify)
        set_flag(line, "verified", is_answered && kind == NO_FAULT);
    if (self->given->verify && asked->rules->sees_cost)
        set_flag(line, "conditional", true);
    say_json(line);
}

/* What is known of an answer that has no fault. An inexact solver is held only to its bound. */
static const char *assurance_text(solving *self, const mb_ruleset *rules, const mb_claim *claim)
{
    if (is_exact(claim))
        return self->given->verify ? format(&self->scratch, ", verified%s", proviso_of(rules)) : "";
    if (!self->given->verify)
        return ", inexact";
    if (claim->bound >= MB_NO_BOUND)
        return ", inexact: verified as a legal path, not as the best";
    return format(&self->scratch, ", inexact: verified as a legal path within %g times the best",
                  claim->bound);
}

static const char *name_with_part(solving *self, const query *asked)
{
    const char *name = query_name(&self->scratch, &self->work, asked);
    return puzzle_of(asked->rules)->part_count > 1
               ? format(&self->scratch, "%s, part %zu", name, part_of(asked->rules))
               : name;
}

static void report(solving *self, const query *asked, const runner *with, const outcome *result)
{
    const options *given = self->given;
    const fault kind =
        given->verify || result->ending == CRASHED ? fault_of(asked, result) : NO_FAULT;
    const char *name = name_with_part(self, asked);
    self->answered += result->ending == ANSWERED;
    self->wrong += kind != NO_FAULT;
    if (given->json)
        say_as_json(self, asked, with, result, kind);
    else if (!given->dot || !equal(given->dot, "-"))
        say("%s: %s (%s rules, solver %s%s)%s%s\n", name,
            outcome_text(&self->scratch, asked, result), asked->maze.rules->name, with->name,
            result->ending == ANSWERED && kind == NO_FAULT
                ? assurance_text(self, asked->rules, &result->claim)
                : "",
            asked->other_reading ? "; but the file is ambiguous, and " : "",
            asked->other_reading ? asked->other_reading : "");
    if (kind != NO_FAULT)
        note("%s: %s %s", name, with->name, fault_text(&self->scratch, asked, result));
}

static bool draws(const options *given)
{
    return given->picture || given->animation;
}

static panel panel_of(solving *self, const query *asked, const runner *with, const outcome *result)
{
    mb_arena *arena = &self->scratch;
    panel view = panel_of_search(arena, asked, with->name, result);
    view.caption = draws(self->given) ? view.caption : NULL;
    if (asked->maze.rules->has_tiles && (self->given->tiles || self->given->picture))
        view.tiles = tiles_of_proof(arena, &asked->maze, self->proof);
    return view;
}

static bool write_graph(solving *self, const mb_maze *maze, mb_path path, mb_error *error)
{
    text out = {.arena = &self->scratch};
    if (!put_state_graph(&out, maze, path, error))
        return false;
    /* Once a plugin is loaded, only the console has the real standard output. */
    if (!equal(self->given->dot, "-") && !equal(self->given->dot, "/dev/stdout"))
        return write_file(self->given->dot, span_of(&out), error);
    say_verbatim(span_of(&out));
    return true;
}

/* A scenario's queries are proved together instead, since no picture of a map needs the proof. */
static bool prove(solving *self, query *asked, mb_error *error)
{
    if (!self->proof)
        self->proof = new_proof();
    return prove_query(asked, self->proof, error);
}

static bool check_animated_size(const mb_grid *grid, mb_error *error)
{
    return MB_MAX(grid->width, grid->height) <= LONGEST_REPLAYED_SIDE ||
           mb_fail(error, MB_BAD_INPUT,
                   "--animate takes sides of up to %d tiles; --picture takes any",
                   LONGEST_REPLAYED_SIDE);
}

/* Tiles on best paths would hide the search. */
static bool write_animation(solving *self, scene view, mb_error *error)
{
    EACH (part, view.panels)
        part->tiles = NULL;
    view.clock = clock_for(&self->scratch, &view);
    if (!view.clock)
        note("note: no solver here has steps to show, so the picture is still; try --solver "
             "dijkstra");
    return write_file(self->given->animation, scene_as_svg(&self->scratch, &view), error);
}

static void report_computed(solving *self, const query *asked)
{
    const size_t searches = puzzle_of(asked->rules)->count_searches(&asked->maze);
    self->answered++;
    if (!self->given->json) {
        say("%s: %s (%s rules, computed%s%s)\n", name_with_part(self, asked),
            answer_text(&self->scratch, asked->rules, asked->truth, false), asked->rules->core.name,
            searches > 0 ? " from " : " by the script",
            searches > 1   ? format(&self->scratch, "%zu proved searches", searches)
            : searches > 0 ? "a proved search"
                           : "");
        return;
    }
    json_t *line = json_of_query(asked);
    set_text(line, "status",
             mb_status_name(asked->truth.cost == MB_INFINITE ? MB_UNSOLVABLE : MB_SOLVED));
    set_answer(line, asked->rules, asked->truth, false);
    set_flag(line, "computed", true);
    set_whole(line, "searches", searches);
    if (self->given->verify)
        set_flag(line, "verified", searches > 0);
    say_json(line);
}

/* No solver has a hand in it, so there is no search to show. */
static bool compute_query(solving *self, query *asked, mb_error *error)
{
    const options *given = self->given;
    mb_arena *arena = &self->scratch;
    if (given->dot || given->animation)
        return mb_fail(
            error, MB_BAD_INPUT,
            "--dot and --animate show a solver's search, but the script computes this answer");
    if (!prove(self, asked, error))
        return false;
    report_computed(self, asked);
    panel view = {.title = answer_text(arena, asked->rules, asked->truth, false),
                  .best = best_route(arena, &asked->maze, self->proof, (mb_path){0}),
                  .best_label = "the script's path"};
    if (given->show)
        say_panel(arena, &asked->maze, &view);
    return !given->picture ||
           write_picture(arena, &(scene){&asked->maze, {&view, 1}}, given->picture, error);
}

static bool solve_query(solving *self, query *asked, mb_error *error)
{
    const options *given = self->given;
    const bool draws_tiles =
        asked->maze.rules->has_tiles && (given->picture || (given->show && given->tiles));
    if ((given->verify || draws_tiles) && !asked->scenario && !prove(self, asked, error))
        return false;
    scene view = {&asked->maze};
    EACH (with, self->runners) {
        outcome result;
        if (!ask(self, *with, asked, &result, error))
            return false;
        if (given->dot && with == self->runners.items &&
            !write_graph(self, &asked->maze, result.claim.path, error))
            return false;
        report(self, asked, *with, &result);
        if (given->show || draws(given))
            PUSH(&self->scratch, view.panels, panel_of(self, asked, *with, &result));
        if (given->show)
            say_panel(&self->scratch, &asked->maze, &view.panels.items[view.panels.count - 1]);
    }
    return (!given->picture || write_picture(&self->scratch, &view, given->picture, error)) &&
           (!given->animation || write_animation(self, view, error));
}

/* Whether it will take a few MiB at most, as our sound solvers do on mazes of a puzzle's size. */
static bool needs_little_memory(const solving *self, const mb_solver *solver)
{
    enum { FEW_STATES = 1 << 18 };
    EACH (asked, self->work.queries)
        if (mb_state_count(&asked->maze) > FEW_STATES)
            return false;
    return !solver->is_slow && !solver->fix && !is_plugin(&self->given->known, solver);
}

/* Looking up a cgroup's limit would add a tenth to the time of a small solve's whole process. */
static size_t bytes_for(const solving *self, const mb_solver *solver)
{
    if (self->given->memory > 0)
        return self->given->memory << 20;
    return needs_little_memory(self, solver) ? installed_bytes() / 2 : default_bytes(solver);
}

static bool begin_file(solving *self, runner *with, mb_error *error)
{
    const query *first = self->work.queries.items;
    EACH (asked, self->work.queries)
        if (!asked->rules->computes_answer &&
            !check_ability(with->solver, asked->rules, self->given->tiles, error))
            return explain(error, first->file);
    if (with->options.index_file && self->work.sources.count > 1)
        return mb_fail(error, MB_BAD_INPUT, "--index is for one map, but %s names %zu", first->file,
                       self->work.sources.count);
    with->options.request.bytes = bytes_for(self, with->solver);
    return load_batch(with, &self->work, 0, error);
}

static bool solve_file(solving *self, const char *path, mb_error *error)
{
    const options *given = self->given;
    clear_batch(&self->work);
    if (!add_file(&self->work, path, &given->how, error) ||
        ((draws(given) || given->dot) && !check_single_query(&self->work, path, error)) ||
        (given->animation && !check_animated_size(&self->work.queries.items->maze.grid, error)) ||
        !check_outputs_of(given, error))
        return false;
    EACH (with, self->runners)
        if (!begin_file(self, *with, error))
            return false;
    if (given->verify && self->work.queries.items->scenario &&
        !prove_on_all_cores(&self->work, show_progress, error))
        return false;
    EACH (asked, self->work.queries) {
        mb_arena_reset(&self->scratch);
        if (!(asked->rules->computes_answer ? compute_query : solve_query)(self, asked, error))
            return false;
    }
    return true;
}

/* A bad file does not stop the others. */
static bool solve_files(solving *self, strings files, mb_error *error)
{
    size_t refused = 0;
    EACH (path, files) {
        if (solve_file(self, *path, error))
            continue;
        if (files.count == 1 || error->kind != MB_BAD_INPUT)
            return false;
        note("mazebench: %s", error->message);
        refused++;
    }
    if (refused > 0)
        return mb_fail(error, MB_BAD_INPUT, "%zu of %zu files could not be solved", refused,
                       files.count);
    return self->answered + self->wrong > 0 || mb_fail(error, MB_CANNOT_FINISH, NONE_ANSWERED);
}

/* A built-in solver runs in this process. A plugin runs in a worker, so that it cannot bring us
 * down, unless it is to be traced. */
static runner *runner_for(solving *self, const mb_solver *solver)
{
    const options *given = self->given;
    const bool is_apart = is_plugin(&given->known, solver) && !given->trace;
    const double seconds = solver->is_slow ? SLOW_SOLVER_SECONDS : is_apart ? PLUGIN_SECONDS : 0;
    const mb_request request = {
        .want_path = given->json || given->verify || given->show || draws(given) || given->dot,
        .want_tiles = given->tiles,
        .seconds = given->timeout > 0 ? given->timeout : seconds,
        .observe = given->trace ? trace_state : NULL,
        .context = &self->trace,
    };
    return (is_apart ? open_worker : open_local)(
        solver,
        (answer_options){request, .index_file = mb_solver_has_index(solver) ? given->index : NULL,
                         .wants_trail = draws(given), .wants_resident_bytes = given->json});
}

static bool open_solvers(solving *self, mb_error *error)
{
    const options *given = self->given;
    solver_list solvers = {0};
    strings names = given->solvers;
    if (names.count == 0 && given->plugins.count > 0)
        PUSH(given->arena, names, given->known.all.items[given->known.built_in_count]->name);
    else if (names.count == 0)
        split(given->arena,
              given->animation ? "bfs dijkstra astar"
              : given->trace   ? "dijkstra"
                               : "fast",
              " ", &names);
    if (!find_solvers(given->arena, &given->known, names, &solvers, error))
        return false;
    bool has_index = false;
    EACH (solver, solvers) {
        PUSH(given->arena, self->runners, runner_for(self, *solver));
        has_index |= mb_solver_has_index(*solver);
    }
    return has_index || !given->index ||
           mb_fail(error, MB_BAD_INPUT, "--index needs --solver fast-indexed");
}

static bool check_usage(const options *given, strings files, mb_error *error)
{
    if (given->json && (given->show || given->trace))
        return mb_fail(error, MB_BAD_INPUT, "--json does not go with --show or --trace");
    if (given->animation && !ends_with(given->animation, ".svg"))
        return mb_fail(error, MB_BAD_INPUT, "%s: an animation's name must end in .svg",
                       given->animation);
    if ((draws(given) || given->dot) && files.count > 1)
        return mb_fail(error, MB_BAD_INPUT, "--picture, --animate and --dot take one maze, not %zu",
                       files.count);
    if (given->index && files.count > 1)
        return mb_fail(error, MB_BAD_INPUT, "--index is for one map, not %zu files", files.count);
    return !given->picture || check_picture_name(given->picture, error);
}

static conclusion execute(const options *given, mb_error *error)
{
    solving self = {given};
    strings files = {0};
    const bool ok = expand_folders(given->arena, given->arguments, &files, error) &&
                    check_usage(given, files, error) && open_solvers(&self, error) &&
                    solve_files(&self, files, error);
    EACH (with, self.runners)
        close_runner(*with);
    mb_proof_free(self.proof);
    free_batch(&self.work);
    mb_arena_free(&self.scratch);
    return ok && self.wrong > 0 ? FOUND_FAULT : well_if(ok);
}

const command solve_command = {
    .name = "solve",
    .arguments = "FILE...",
    .summary = "solve mazes, maps and scenarios, and draw them",
    .description =
        "Solves mazes in text, matrices and images, Moving AI maps and scenarios, and\n"
        "folders of them. A FILE of - is standard input. The solver is fast unless others\n"
        "are named, and a picture shows several side by side.",
    .flags = "Solvers: solvers solver plugin index timeout memory\n" RULES_FLAGS
             "tiles\n" FILE_FLAGS "map\n"
             "Output: verify json show picture animate trace dot",
    .examples = "mazebench solve maze.txt --tiles --show\n"
                "mazebench solve maze.txt --solver bfs,dijkstra,astar --animate three.svg\n"
                "mazebench solve grid.json --from 0,0 --to 4,4 --rules octile --set corners=any\n"
                "mazebench solve arena.map --from 1,11 --to 40,12 --json",
    .least_arguments = 1,
    .most_arguments = SIZE_MAX,
    .run = execute,
};
