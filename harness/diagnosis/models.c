/* A model accounts for a solver's outcome when it does the same, as far as the solver has shown
 * what it does:
 *
 *   1. A crash or silence is accounted for by a model that misses the path, since that is how many
 *      programs end when they find none.
 *   2. "No path" is accounted for by "no path".
 *   3. Where the answer is a path, it is accounted for by one that the real rules price alike; or,
 *      if it does not arrive, by one as long that does not arrive either.
 *   4. A right cost with a wrong path is accounted for only by a model that has just that.
 *   5. Every figure in question that the solver stated must be the model's. */
#include "harness/diagnosis/models.h"

#include "harness/check/experiment.h"
#include "harness/support/clock.h"

enum { MOMENT_SECONDS = 1, MOST_EXPANSIONS_OF_A_TILE = 48 };

model_list open_models(mb_arena *arena, const mb_ruleset *rules)
{
    const puzzle *own = puzzle_of(rules);
    const model_list models = own->models ? own->models(arena, rules) : (model_list){0};
    EACH (flawed, models)
        flawed->workspace = must(mb_workspace_create(flawed->solver));
    return models;
}

void close_models(model_list models)
{
    EACH (flawed, models)
        mb_workspace_free(flawed->workspace);
}

bool repeats_a_variant(behaviour chosen, const mb_ruleset *rules)
{
    const mb_mistake *mistake = chosen.flawed->mistake;
    return mistake && mistake->is_repeat && mistake->is_repeat(rules, chosen.variant);
}

const char *mistake_text(mb_arena *arena, behaviour chosen, const mb_ruleset *rules)
{
    const mb_mistake *mistake = chosen.flawed->mistake;
    char exact[160] = "";
    if (mistake && mistake->describe)
        mistake->describe(rules, chosen.variant, exact, sizeof exact);
    return *exact ? format(arena, "%s", exact) : chosen.flawed->solver->summary;
}

outcome run_model(behaviour chosen, const query *asked, fault kind, const uint64_t **counted)
{
    const model *flawed = chosen.flawed;
    const mb_request request = {.want_path = !flawed->has_other_graph,
                                .context = (void *)flawed->solver,
                                .seconds = is_small_enough_to_model(asked) ? 0 : MOMENT_SECONDS,
                                .work = MOST_EXPANSIONS_OF_A_TILE * effort_of(&asked->maze),
                                .want_tiles = kind == WRONG_TILES && flawed->solver->counts_tiles,
                                .ties = chosen.order * flawed->variants + chosen.variant};
    mb_result result = mb_solve(flawed->workspace, &asked->maze, &request);
    /* Beyond the states that were listed, it might do otherwise in the whole graph. */
    if (!flawed->has_other_graph && !mb_is_within_horizon(&asked->maze, result.cost))
        result = (mb_result){MB_TIMEOUT, MB_INFINITE};
    if (counted)
        *counted = result.counted;
    return outcome_of(&result, flawed->solver, &request);
}

/* The sides count too, since a search on ice pays for every slide by its length. */
bool is_small_enough_to_model(const query *asked)
{
    enum { MOST_CELLS = 200000, LONGEST_SIDE = 1000 };
    return effort_of(&asked->maze) <= MOST_CELLS &&
           MB_MAX(asked->maze.grid.width, asked->maze.grid.height) <= LONGEST_SIDE;
}

uint32_t affordable_orders(const model *flawed, const query *asked)
{
    enum { CELLS_FOR_A_VARIANT = 80000 };
    return (uint32_t)MB_MIN(flawed->orders,
                            MB_MAX(CELLS_FOR_A_VARIANT / effort_of(&asked->maze), 1));
}

bool says_no_path(const outcome *result)
{
    return result->ending == ANSWERED && result->claim.answer.cost == MB_INFINITE;
}

static bool is_like_path(const mb_maze *maze, mb_path modelled, mb_path said)
{
    const mb_replay of_model = mb_replay_path(maze, modelled), of_said = mb_replay_path(maze, said);
    if (of_said.arrives)
        return of_model.cost == of_said.cost;
    return !of_model.arrives && modelled.length == said.length;
}

/* The tiles are beside the point when the cost is in question. When the tiles are, so is the cost:
 * a program may find the two by different searches. */
static bool has_same_figures(const query *asked, const outcome *modelled, const outcome *said,
                             fault kind)
{
    for (size_t i = 0; i < MOST_FIGURES; i++)
        if (states_figure(asked, said, i) &&
            is_tiles_figure(asked->rules, i) == (kind == WRONG_TILES) &&
            !is_same_figure(figure_of(asked->rules, said->claim.answer, i),
                            figure_of(asked->rules, modelled->claim.answer, i)))
            return false;
    return true;
}

/* Then its figures say nothing that the path has not. */
static bool is_priced_by_path(const query *asked, const outcome *said)
{
    return asked->rules->answer_is_path && said->claim.has_path &&
           mb_replay_path(&asked->maze, said->claim.path).cost == said->claim.answer.cost;
}

static bool is_wrong_in_path_alone(const query *asked, const outcome *said)
{
    return said->claim.answer.cost == asked->truth.cost && fault_of(asked, said) == WRONG_PATH;
}

bool accounts_for(const query *asked, const outcome *modelled, const outcome *said, fault kind)
{
    const bool misses_path = says_no_path(modelled) && asked->truth.cost != MB_INFINITE;
    if (is_breakdown(kind))
        return misses_path == (said->ending != ANSWERED);
    if (said->ending != ANSWERED || modelled->ending != ANSWERED)
        return false;
    if (says_no_path(said) || says_no_path(modelled))
        return says_no_path(said) && says_no_path(modelled);
    if (kind == WRONG_TILES && !modelled->claim.has_tiles)
        return false;
    if (asked->rules->answer_is_path && said->claim.has_path && modelled->claim.has_path &&
        !is_like_path(&asked->maze, modelled->claim.path, said->claim.path))
        return false;
    if (is_wrong_in_path_alone(asked, said) && !is_wrong_in_path_alone(asked, modelled))
        return false;
    return (is_priced_by_path(asked, said) && modelled->claim.has_path) ||
           has_same_figures(asked, modelled, said, kind);
}

static bool is_too_cheap(const query *asked, const outcome *said)
{
    const mb_figure stated = figure_of(asked->rules, said->claim.answer, 0);
    const mb_figure least = figure_of(asked->rules, asked->truth, 0);
    return states_figure(asked, said, 0) && stated.real < least.real &&
           !is_same_figure(stated, least) && !is_priced_by_path(asked, said);
}

/* Whether it is plain, without a run, that no variant of the model accounts for the outcome. */
static bool is_beyond(const model *flawed, const query *asked, const outcome *said, fault kind)
{
    if (kind == WRONG_TILES)
        return !flawed->solver->counts_tiles && !says_no_path(said);
    if (!flawed->mistake || !flawed->mistake->only_detours)
        return false;
    if (is_breakdown(kind))
        return said->ending != ANSWERED;
    const bool has_path = asked->truth.cost != MB_INFINITE;
    return says_no_path(said) ? has_path : !has_path || is_too_cheap(asked, said);
}

bool gives_outcome(behaviour tried, const query *asked, const outcome *said, fault kind)
{
    if (is_beyond(tried.flawed, asked, said, kind))
        return false;
    const outcome modelled = run_model(tried, asked, kind, NULL);
    return accounts_for(asked, &modelled, said, kind);
}

bool may_give_outcome(behaviour tried, const query *asked, const outcome *said, fault kind)
{
    if (is_beyond(tried.flawed, asked, said, kind))
        return false;
    mb_answer first = {0};
    bool do_ties_matter = false;
    const uint32_t orders = affordable_orders(tried.flawed, asked);
    for (tried.order = 0; tried.order < orders; tried.order++) {
        if (tried.order == ORDERS_THAT_SHOW_TIES && !do_ties_matter)
            break;
        const outcome modelled = run_model(tried, asked, kind, NULL);
        if (accounts_for(asked, &modelled, said, kind))
            return true;
        const mb_answer answer = modelled.claim.answer;
        first = tried.order == 0 ? answer : first;
        do_ties_matter |= answer.cost != first.cost || answer.tiles != first.tiles;
    }
    return false;
}

bool find_order(behaviour *tried, const query *asked, const outcome *said, fault kind)
{
    const uint32_t first = tried->order;
    for (uint32_t i = 0; i < affordable_orders(tried->flawed, asked); i++) {
        tried->order = (first + i) % tried->flawed->orders;
        if (gives_outcome(*tried, asked, said, kind))
            return true;
    }
    return false;
}

model_list models_giving(mb_arena *arena, model_list models, const query *asked,
                         const outcome *said)
{
    const fault kind = fault_of(asked, said);
    const bool is_small = is_small_enough_to_model(asked);
    const uint64_t started_ns = now_ns();
    model_list giving = {0};
    EACH (flawed, models) {
        if (kind == NO_FAULT || (!is_small && seconds_since(started_ns) > (double)MOMENT_SECONDS))
            break;
        bool gives = false;
        for (uint32_t variant = 0; !gives && variant < (is_small ? flawed->variants : 1);
             variant++) {
            behaviour tried = {flawed, variant};
            gives =
                !repeats_a_variant(tried, asked->rules) && find_order(&tried, asked, said, kind);
        }
        if (gives)
            PUSH(arena, giving, *flawed);
    }
    return giving;
}
