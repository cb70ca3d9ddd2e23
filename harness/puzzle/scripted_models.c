/* The flawed solvers that a solver of a script is compared with. */
#include "harness/puzzle/rulesets.h"
#include "harness/puzzle/scripted.h"
#include "solvers/flawed/flawed.h"

typedef struct numbered_solver {
    mb_solver solver;
    size_t number; /* of its mistake, from 1; or of its variable, from 0 */
} numbered_solver;

static size_t number_of(const mb_search *search)
{
    return ((const numbered_solver *)search->request.context)->number;
}

void solve_listed(mb_search *search, const mb_maze *mistaken)
{
    const listed_maze *listed = listing_of(mistaken);
    search->pays_dearest = listed->objective == MB_DEAREST;
    if (!mb_ruleset_of(mistaken->rules)->computes_answer)
        mb_solve_instead(search, mistaken);
    else if (listed->answer != MB_INFINITE)
        mb_report_cost(search, listed->answer);
}

/* The right search, on the graph of the mistaken rules. If those fail, it gives no answer. */
static void solve_mistaken(mb_search *search)
{
    const mb_maze *real = search->maze;
    const mb_board board = board_of(search->arena, real);
    mb_maze mistaken;
    const mb_ruleset *rules = mb_ruleset_of(real->rules);
    if (!list_states(script_of(rules), rules, &board, number_of(search), search->arena, &mistaken,
                     &(mb_error){0})) {
        search->timed_out = true;
        return;
    }
    solve_listed(search, &mistaken);
}

static void solve_forgetfully(mb_search *search)
{
    mb_forget_variable(search, number_of(search));
}

static const mb_solver *new_solver(mb_arena *arena, script_mistake words, size_t number,
                                   void (*solve)(mb_search *))
{
    const numbered_solver made = {{MB_SOLVER_INTERFACE, format(arena, "flawed-%s", words.name),
                                   words.cause, MB_UNDER_ANY_RULES, .fix = words.fix,
                                   .solve = solve},
                                  number};
    return duplicate(arena, &made, sizeof made);
}

static model forgetful_model(mb_arena *arena, const char *name, const char *shown, size_t variable)
{
    enum { ORDERS = 24 };
    const script_mistake words = {
        format(arena, "forgets-%s", name), format(arena, "the visited set ignores %s", shown),
        format(arena,
               "Key the visited set, and any table of best costs, by %s too.\n"
               "A dearer arrival at a tile can still win if it differs in that.",
               shown)};
    return (model){new_solver(arena, words, variable, solve_forgetfully), MB_VARIANTS_OF_FORGETTING,
                   ORDERS};
}

model_list models_of_script(mb_arena *arena, const mb_ruleset *rules)
{
    model_list models = {0};
    const script *own = script_of(rules);
    for (size_t i = 0; i < own->mistakes.count; i++)
        if (own->mistakes.items[i].part == 0 || own->mistakes.items[i].part == part_of(rules))
            PUSH(arena, models,
                 (model){new_solver(arena, own->mistakes.items[i], i + 1, solve_mistaken), 1, 1,
                         .has_other_graph = true});
    /* The graph has none of the paths that another search would take, or not at their prices. */
    const size_t variables = rules->computes_answer || rules->sees_cost ? 0 : rules->variable_count;
    for (size_t i = 0; i < variables; i++)
        PUSH(arena, models,
             forgetful_model(arena, rules->variables[i].name,
                             format(arena, "`%s`", rules->variables[i].name), i));
    if (variables > 1)
        PUSH(arena, models,
             forgetful_model(arena, "state", "all of the state but the tile",
                             rules->variable_count));
    const model_list general = built_in_puzzle.models(arena, rules);
    EACH (flawed, general)
        if (!equal(flawed->solver->name, "flawed-forgets-state")) /* those above say which */
            PUSH(arena, models, *flawed);
    return models;
}
