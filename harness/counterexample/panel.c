/* What the picture of a counterexample shows. */
#include "harness/counterexample/counterexample.h"

/* Gives the outcome whose path is to be drawn. A mistake that fits closely lends the panel its
 * counted tiles, and its path if the solver gave none. */
static outcome borrow_from_model(const counterexample *found, panel *view)
{
    mb_arena *arena = found->test.arena;
    const fault kind = found->test.kind;
    const hypothesis *fit = close_fit_for(&found->inquiry, found->asked, found->said);
    if (!fit)
        return *found->said;
    behaviour chosen = fit->best;
    find_order(&chosen, found->asked, found->said, kind);
    const outcome modelled =
        run_model(chosen, found->asked, kind, kind == WRONG_TILES ? &view->counted : NULL);
    view->counter = format(arena, "the model %s", chosen.flawed->solver->name);
    if (found->said->claim.has_path)
        return *found->said;
    view->wrong_label =
        format(arena, "the path of %s (%s printed none)", view->counter, found->test.tested->name);
    return modelled;
}

static bool is_best_path(const counterexample *found, mb_path path)
{
    return mb_proof_follow(found->test.proof, path) == path.length &&
           mb_replay_path(&found->asked->maze, path).arrives;
}

panel panel_of_counterexample(const counterexample *found)
{
    const experiment *test = &found->test;
    mb_arena *arena = test->arena;
    const query *asked = found->asked;
    const outcome *said = found->said;
    const char *result =
        said->ending == ANSWERED ? outcome_text(arena, asked, said) : fault_name(test->kind);
    panel view = {.title =
                      format(arena, "right: %s",
                             answer_text(arena, asked->rules, asked->truth, said->claim.has_tiles)),
                  .caption = format(arena, "%s: %s", test->tested->name, result),
                  .wrong_label = format(arena, "the path of %s", test->tested->name)};
    const mb_claim shown = borrow_from_model(found, &view).claim;
    const bool is_path_wrong =
        test->kind != WRONG_TILES && shown.has_path && !is_best_path(found, shown.path);
    contrast_paths(arena, &asked->maze, test->proof, is_path_wrong ? &shown.path : NULL, &view);
    if (test->kind == WRONG_TILES)
        view.tiles = tiles_of_proof(arena, &asked->maze, test->proof);
    return view;
}
