#include "harness/runner/trials.h"

bool add_trial_maze(batch *work, const runner *tested, int32_t index, extent size, mb_error *error)
{
    enum { FIRST_SEED = 1000 };
    const mb_ruleset *rules = tested->rules;
    mb_maze_shape shape = rules->testing->trial_maze(index);
    shape.width = size.width ? size.width : shape.width;
    shape.height = size.height ? size.height : shape.height;
    const mb_recipe recipe = mb_recipe_of(usual_family(rules), shape, FIRST_SEED + (uint64_t)index);
    return add_generated(work, &recipe, &(input_options){rules, .promised = promised_to(tested)},
                         error);
}

bool add_trial_mazes(trial_mazes *all, const runner *tested, size_t count, mb_error *error)
{
    mb_arena *arena = &all->work.arena;
    SCRATCH_PROOF(proof);
    bool ok = true;
    for (size_t i = all->work.queries.count; i < count && ok; i++) {
        ok = add_trial_maze(&all->work, tested, (int32_t)i, tested->promised.only_size, error) &&
             prove_query(last_query(&all->work), proof, error);
        mb_path best = {0};
        if (ok && mb_proof_path(proof, best, arena, &best))
            all->steps[i] = best.length;
        if (ok && puzzle_of(tested->rules)->part_count > 1)
            ok = prove_parts(arena, tested->rules, board_of(arena, &last_query(&all->work)->maze),
                             &all->parts[i], error);
    }
    return ok;
}

void clear_trial_mazes(trial_mazes *all)
{
    clear_batch(&all->work);
    *all = (trial_mazes){all->work};
}

learning_result learn_from_trials(runner *tested, trial_output_list outputs, output_format *learnt)
{
    const answer_options *options = &tested->options;
    const bool is_one_part = outputs.count > 0 && outputs.items->parts.count > 0;
    return learn_format(&tested->lasting, outputs,
                        options->request.want_tiles || (is_one_part && !options->may_lack_part),
                        learnt);
}

bool check_tiles_are_given(const runner *tested, const output_format *learnt, trial_findings *found,
                           mb_error *error)
{
    if (!tested->options.request.want_tiles || learnt->has_figure[TILES_FIGURE])
        return true;
    found->ending = UNREADABLE;
    return mb_fail(
        error, MB_CANNOT_FINISH,
        "unreadable output: %s gives no count of tiles; leave out --tiles, or say where a "
        "command prints it with --pattern",
        tested->name);
}
