/* The chosen solvers search the page's maze, each step is recorded, and the referee judges their
 * answers. The last race is kept, for the page to ask about. */
#include <inttypes.h>

#include "harness/input/defaults.h"
#include "harness/picture/replay.h"
#include "playground/engine/engine.h"
#include "solvers/registry.h"

/* States that a solver may expand, so that the race keeps up with the edits. */
enum { WORK_OF_SLOW_SOLVERS = 20000, WORK_OF_OTHERS = 2000000 };

typedef struct lane {
    const mb_solver *solver;
    LIST(mb_edge) steps; /* each state that it expanded, with its cost so far */
    outcome result;
    route path;
} lane;

static struct {
    batch work; /* its arena has the rest too */
    LIST(lane) lanes;
} last;

static void record_step(void *context, mb_state state, mb_cost cost)
{
    lane *own = context;
    PUSH(&last.work.arena, own->steps, (mb_edge){state, cost});
}

static bool run_lane(lane *own, mb_error *error)
{
    mb_arena *arena = &last.work.arena;
    const mb_request request = {.want_path = true,
                                .work =
                                    own->solver->is_slow ? WORK_OF_SLOW_SOLVERS : WORK_OF_OTHERS,
                                .bytes = default_bytes(own->solver),
                                .observe = record_step,
                                .context = own};
    runner *solving = open_local(own->solver, (answer_options){request, .wants_trail = true});
    outcome said;
    const bool ok =
        load_batch(solving, &last.work, 0, error) && get_answer(solving, 0, &said, error);
    if (ok) {
        own->result = copy_outcome(arena, said);
        APPEND(arena, own->result.explored, said.explored);
        if (said.claim.has_path)
            own->path = route_of(arena, &last_query(&last.work)->maze, said.claim.path);
    }
    close_runner(solving);
    return ok;
}

static const char *verdict_on(const query *asked, const outcome *result)
{
    return is_stopped(result->ending)                       ? "stopped"
           : fault_of(asked, result) != NO_FAULT            ? "wrong"
           : result->claim.answer.cost != asked->truth.cost ? "inexact"
                                                            : "proved";
}

static const char *describe_lane(mb_arena *arena, const query *asked, const lane *own)
{
    const mb_maze *maze = &asked->maze;
    const outcome *result = &own->result;
    text steps = {.arena = arena};
    EACH (step, own->steps)
        putf(&steps, "%s%" PRIu32, steps.length > 0 ? "," : "",
             place_of(maze->grid.width, mb_state_point(maze, step->state)));
    object told = {arena};
    add_text(&told, "solver", own->solver->name);
    add_json(&told, "steps", format(arena, "[%s]", string_of(&steps)));
    add_number(&told, "expanded", result->counters.expanded);
    add_route(&told, "path", maze->grid.width, own->path);
    add_text(&told, "answer", outcome_text(arena, asked, result));
    add_text(&told, "verdict", verdict_on(asked, result));
    add_text(&told, "fault",
             fault_of(asked, result) != NO_FAULT ? fault_text(arena, asked, result) : NULL);
    return object_as_json(&told);
}

static bool set_up_race(const options *given, mb_error *error)
{
    clear_batch(&last.work);
    memset(&last.lanes, 0, sizeof last.lanes);
    mb_arena *arena = &last.work.arena;
    const mb_ruleset *rules =
        duplicate(arena, rules_or(&given->how, default_rules()), sizeof *rules);
    solver_list chosen = {0};
    mb_board board;
    SCRATCH_PROOF(proof);
    if (!find_solvers(arena, &given->known, given->solvers, &chosen, error) ||
        !take_board(given, arena, &board, error) ||
        !add_board(&last.work, &board, rules, (source){0}, error) ||
        !prove_batch(&last.work, proof, error))
        return false;
    EACH (solver, chosen)
        if (mb_can_solve(*solver, rules))
            PUSH(arena, last.lanes, (lane){*solver});
    return true;
}

/* A chosen solver that does not work under the rules sits the race out. */
bool run_race(const options *given, object *reply, mb_error *error)
{
    mb_arena *arena = given->arena;
    if (!set_up_race(given, error))
        return false;
    const query *asked = last_query(&last.work);
    strings lanes = {0}, able = {0};
    EACH (own, last.lanes) {
        if (!run_lane(own, error))
            return false;
        PUSH(arena, lanes, describe_lane(arena, asked, own));
    }
    EACH (solver, given->known.all)
        if (mb_can_solve(*solver, asked->rules))
            PUSH(arena, able, for_json(arena, (*solver)->name));
    add_array(reply, "lanes", lanes);
    add_array(reply, "able", able);
    add_text(reply, "truth", answer_text(arena, asked->rules, asked->truth, false));
    return true;
}

/* "12"; or "(3, 9)", where a cost has two figures; or NULL for none. */
static const char *cost_text(mb_arena *arena, const mb_ruleset *rules, mb_cost cost)
{
    if (cost == MB_INFINITE)
        return NULL;
    const mb_figures figures = rules->core.figures(cost);
    strings each = {0};
    for (const mb_figure *own = figures.figure; own < figures.figure + figures.count; own++)
        addf(arena, &each, "%.*f", own->is_whole ? 0 : 2, own->real);
    return format(arena, each.count > 1 ? "(%s)" : "%s", join(arena, each, ", "));
}

static mb_cost least_estimate(const mb_maze *maze, mb_cell cell)
{
    mb_cost least = MB_INFINITE;
    for (mb_state state = mb_first_state(maze, cell); state < mb_first_state(maze, cell + 1);
         state++)
        least = MB_MIN(least, maze->rules->heuristic(maze, state));
    return least;
}

/* Of the tile's states, the cheapest that the solver has expanded so far. */
static const char *describe_tile(mb_arena *arena, const lane *own, mb_point at, uint64_t steps)
{
    const query *asked = last_query(&last.work);
    const mb_maze *maze = &asked->maze;
    const mb_cell cell = mb_cell_at(&maze->grid, at);
    mb_edge cheapest = {0, MB_INFINITE};
    uint64_t times = 0;
    for (size_t i = 0; i < MB_MIN(steps, own->steps.count); i++) {
        const mb_edge step = own->steps.items[i];
        if (mb_state_cell(maze, step.state) != cell)
            continue;
        cheapest = step.cost < cheapest.cost ? step : cheapest;
        times++;
    }
    const mb_cost estimate = times > 0 ? maze->rules->heuristic(maze, cheapest.state)
                             : mb_is_wall_at(maze, at) ? MB_INFINITE
                                                       : least_estimate(maze, cell);
    object told = {arena};
    add_number(&told, "times", times);
    add_text(&told, "cost", cost_text(arena, asked->rules, cheapest.cost));
    add_text(&told, "estimate", cost_text(arena, asked->rules, estimate));
    return object_as_json(&told);
}

static bool check_has_raced(mb_error *error)
{
    return last.work.queries.count > 0 || mb_fail(error, MB_BAD_INPUT, "there has been no race");
}

/* The arguments are x, y and the number of steps. */
bool inspect_tile(const options *given, object *reply, mb_error *error)
{
    if (!check_has_raced(error))
        return false;
    const extent size = size_of(&last_query(&last.work)->maze);
    const uint64_t most[] = {(uint64_t)size.width - 1, (uint64_t)size.height - 1, UINT32_MAX};
    uint64_t asked[MB_COUNT(most)] = {0};
    for (size_t i = 0; i < MB_MIN(MB_COUNT(most), given->arguments.count); i++)
        if (!parse_whole(given->arguments.items[i], 0, most[i], &asked[i], error))
            return false;
    const mb_point at = {(int32_t)asked[0], (int32_t)asked[1]};
    strings lanes = {0};
    EACH (own, last.lanes)
        PUSH(given->arena, lanes, describe_tile(given->arena, own, at, asked[2]));
    add_array(reply, "lanes", lanes);
    return true;
}

bool draw_race(const options *given, object *reply, mb_error *error)
{
    if (!check_has_raced(error))
        return false;
    mb_arena *arena = given->arena;
    const query *asked = last_query(&last.work);
    scene view = {&asked->maze};
    EACH (own, last.lanes)
        PUSH(arena, view.panels, panel_of_search(arena, asked, own->solver->name, &own->result));
    if (view.panels.count == 0)
        PUSH(arena, view.panels, (panel){0});
    add_text(reply, "svg", copy_span(arena, scene_as_svg(arena, &view)));
    return true;
}
