/* A model accounts for a solver's outcome when it does the same, as far as the solver has shown
 * what it does:
 *
 *   1. A crash or silence is accounted for by a model that misses the path, since that is how many
 *      programs end when they find none.
 *   2. "No path" is accounted for by "no path".
 *   3. Where the answer is a path, it is accounted for by one that the real rules price alike; or,
 *      if it does not arrive, by one as long that does not arrive either.
 *   4. Otherwise every figure in question that the solver stated must be the model's. */
#include "harness/shrink/models.h"

#include "harness/shrink/experiment.h"

model_list open_models(mb_arena *arena, const mb_ruleset *rules)
{
    model_list models = {0};
    for (size_t i = 0; mb_solver_at(i); i++) {
        const mb_solver *solver = mb_solver_at(i);
        if (solver->fix && mb_solver_knows(solver, &rules->core))
            PUSH(arena, models, (model){solver, must(mb_workspace_create(solver))});
    }
    return models;
}

void close_models(model_list models)
{
    EACH (flawed, models)
        mb_workspace_free(flawed->workspace);
}

outcome run_model(const model *flawed, const query *asked, uint32_t ties, const uint64_t **counted)
{
    const bool counts_tiles = asked->rules->core.has_tiles && flawed->solver->counts_tiles;
    const mb_request request = {.want_path = true, .want_tiles = counts_tiles, .ties = ties};
    const mb_result result = mb_solve(flawed->workspace, &asked->maze, &request);
    if (counted)
        *counted = result.counted;
    return outcome_of(&result, flawed->solver, &request);
}

static bool says_no_path(const outcome *result)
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

/* The tiles are beside the point when the cost is in question. When the tiles are, so is a right
 * cost: a program may find that by one search and the tiles by another. */
static bool is_in_question(const query *asked, const outcome *said, size_t figure, fault kind)
{
    if (is_tiles_figure(asked->rules, figure))
        return kind == WRONG_TILES;
    return kind != WRONG_TILES || said->claim.answer.cost != asked->truth.cost;
}

static bool has_same_figures(const query *asked, const outcome *modelled, const outcome *said,
                             fault kind)
{
    for (size_t i = 0; i < MOST_FIGURES; i++)
        if (states_figure(asked, said, i) && is_in_question(asked, said, i, kind) &&
            figure_of(asked->rules, said->claim.answer, i).real !=
                figure_of(asked->rules, modelled->claim.answer, i).real)
            return false;
    return true;
}

bool accounts_for(const query *asked, const outcome *modelled, const outcome *said, fault kind)
{
    if (is_breakdown(fault_of(asked, said)))
        return says_no_path(modelled) && asked->truth.cost != MB_INFINITE;
    if (said->ending != ANSWERED || modelled->ending != ANSWERED)
        return false;
    if (says_no_path(said) || says_no_path(modelled))
        return says_no_path(said) && says_no_path(modelled);
    if (asked->rules->answer_is_path && said->claim.has_path)
        return is_like_path(&asked->maze, modelled->claim.path, said->claim.path);
    return has_same_figures(asked, modelled, said, kind);
}
