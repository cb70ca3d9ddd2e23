#include "harness/shrink/models.h"

#include "harness/check/promises.h"
#include "harness/program/habit.h"
#include "harness/support/signals.h"

model_list open_models(mb_arena *arena, const mb_rules *rules)
{
    model_list models = {0};
    for (size_t i = 0; mb_solver_at(i); i++) {
        const mb_solver *solver = mb_solver_at(i);
        if (solver->fix && mb_solver_knows(solver, rules))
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
    const mb_request request = {.want_path = true,
                                .want_tiles =
                                    asked->maze.rules->has_tiles && flawed->solver->counts_tiles,
                                .ties = ties};
    const mb_result result = mb_solve(flawed->workspace, &asked->maze, &request);
    if (counted)
        *counted = result.counted;
    return outcome_of(&result, flawed->solver, &request);
}

/* A path that the real rules price otherwise, or refuse, is the same answer if it is the same path.
 */
bool gives_same_answer(const query *asked, const outcome *subject_said, const outcome *model_said,
                       bool cost_only)
{
    const mb_claim *one = &subject_said->claim, *other = &model_said->claim;
    if (is_breakdown(fault_of(asked, subject_said)))
        return model_said->ending == ANSWERED && other->answer.cost == MB_INFINITE &&
               asked->truth.cost != MB_INFINITE;
    if (subject_said->ending != ANSWERED || model_said->ending != ANSWERED)
        return false;
    if (one->answer.cost == MB_INFINITE || other->answer.cost == MB_INFINITE)
        return one->answer.cost == other->answer.cost;
    if (one->has_path && asked->maze.rules->slides &&
        !mb_replay_path(&asked->maze, one->path).arrives)
        return one->path.length == other->path.length &&
               !mb_replay_path(&asked->maze, other->path).arrives;

    const mb_rules *rules = asked->maze.rules;
    mb_answer modelled = other->answer;
    if (one->has_path && rules->slides)
        modelled.cost = mb_replay_path(&asked->maze, other->path).cost;
    const bool skips_first =
        subject_said->lacks_first || (!cost_only && one->answer.cost == asked->truth.cost);
    const bool skips_second =
        rules->has_tiles ? cost_only || !one->has_tiles : subject_said->lacks_second;
    return (skips_first ||
            figure_of(rules, one->answer, 0).real == figure_of(rules, modelled, 0).real) &&
           (skips_second ||
            figure_of(rules, one->answer, 1).real == figure_of(rules, modelled, 1).real);
}

bool mix_for(const lab *bench, extent size, uint64_t salt, mix *made)
{
    const bool is_fair = bench->promises & CORNERS && bench->promises & POSTS;
    *made = (mix){is_fair ? FAIR : ANYWHERE, bench->seed + (salt << 32),
                  MB_UNDER(bench->how.rules->id), .size = size};
    mb_error error;
    return narrow_mix(made, &error);
}

static bool is_witness(const lab *bench, const model *flawed, const query *asked, uint64_t index)
{
    const outcome said =
        run_model(flawed, asked, (uint32_t)(index % count_tie_orders(flawed)), NULL);
    const fault kind = fault_of(asked, &said);
    if (bench->kind == WRONG_TILES)
        return said.claim.has_tiles && said.claim.answer.tiles != asked->truth.tiles;
    return is_breakdown(bench->kind) ? kind != NO_FAULT && said.claim.answer.cost == MB_INFINITE
                                     : kind != NO_FAULT && kind != WRONG_TILES;
}

bool find_witnesses(lab *bench, model_list models, const mix *from, uint64_t tries, size_t each,
                    canvas_list *found, mb_error *error)
{
    size_t *counts = NEW(bench->arena, size_t, models.count);
    batch drawn = {0};
    bool ok = true;
    for (uint64_t index = 0; ok && index < tries; index++) {
        clear_batch(&drawn);
        ok = may_go_on(error) && add_random_maze(&drawn, from, index, &bench->how, error) &&
             prove_batch(&drawn, bench->proof, error);
        if (!ok || bench->promises & ~promises_kept(drawn.queries.items))
            continue;
        bool is_wanted = false;
        for (size_t i = 0; i < models.count; i++)
            if (counts[i] < each &&
                is_witness(bench, &models.items[i], drawn.queries.items, index)) {
                counts[i]++;
                is_wanted = true;
            }
        if (is_wanted)
            PUSH(bench->arena, *found, keep_canvas(bench, &drawn, drawn.queries.items));
    }
    free_batch(&drawn);
    return ok;
}
