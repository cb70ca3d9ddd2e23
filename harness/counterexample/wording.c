/* What the user is told about a counterexample, in its picture and in the terminal. */
#include "harness/counterexample/counterexample.h"
#include "harness/support/console.h"

enum { WIDEST_SHOWN = 160, TALLEST_SHOWN = 60 };

/* Gives the outcome whose path is to be drawn. A model that accounts for the solver's answer lends
 * the panel its counted tiles, and its path if the solver gave none. */
static outcome borrow_from_model(const counterexample *found, panel *view)
{
    mb_arena *arena = found->test.arena;
    const model *match = found->cause.match;
    const uint64_t *counted = NULL;
    const outcome modelled = run_model(match, found->asked, found->cause.ties, &counted);
    if (!accounts_for(found->asked, &modelled, found->said, found->test.kind))
        return *found->said;
    view->counter = format(arena, "the model %s", match->solver->name);
    view->counted = found->test.kind == WRONG_TILES ? counted : NULL;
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
    const mb_claim shown = found->cause.match ? borrow_from_model(found, &view).claim : said->claim;
    const bool is_path_wrong =
        test->kind != WRONG_TILES && shown.has_path && !is_best_path(found, shown.path);
    contrast_paths(arena, &asked->maze, test->proof, is_path_wrong ? &shown.path : NULL, &view);
    if (test->kind == WRONG_TILES)
        view.tiles = tiles_of_proof(arena, &asked->maze, test->proof);
    return view;
}

static void say_how_it_was_found(const counterexample *found)
{
    const mb_canvas was = found->original.canvas;
    const char *name = found->test.tested->name;
    if (found->shrinking_runs > 0)
        say("%s from %dx%d to %dx%d in %s.\n",
            found->is_interrupted ? "Interrupted, having shrunk it" : "Shrunk", was.width,
            was.height, found->maze.width, found->maze.height,
            counted(found->shrinking_runs, "run").text);
    if (!is_deterministic(found))
        say("Run again on that maze, %s failed %u of %u times, and gave %s: it is not "
            "deterministic.\n",
            name, found->failed_reruns, found->reruns,
            counted(found->different_results, "different result").text);
    if (found->asked && is_shrunk(found) && failure_of(found->asked, found->said) != NO_FAULT)
        say("There %s %s\n", name, fault_text(found->test.arena, found->asked, found->said));
}

static void say_maze(const counterexample *found)
{
    if (found->maze.width > WIDEST_SHOWN || found->maze.height > TALLEST_SHOWN)
        return;
    const panel view = panel_of_counterexample(found);
    say("\n");
    say_panel(found->test.arena, &found->asked->maze, &view);
    say("\n");
}

static void say_match(const counterexample *found)
{
    mb_arena *arena = found->test.arena;
    const diagnosis *cause = &found->cause;
    const mb_solver *solver = cause->match->solver;
    say("Likely cause: %s (%s).\n", solver->summary, solver->name);
    say("  Of %s tried, %s is wrong on %zu, and this model %s on %zu.\n",
        counted(cause->mazes, "maze").text, found->test.tested->name, cause->wrong,
        is_breakdown(found->test.kind) ? "finds no path" : "gives the same wrong answer",
        cause->explained);
    if (cause->contradicted > 0)
        say("  Against it: the model fails %s that it gets right.\n",
            counted(cause->contradicted, "maze").text);
    strings lines = {0};
    split(arena, solver->fix, "\n", &lines);
    say("Fix:\n  %s\n", join(arena, lines, "\n  "));
}

static void say_cause(const counterexample *found)
{
    const diagnosis *cause = &found->cause;
    if (cause->match)
        say_match(found);
    else if (cause->mazes > 0)
        say("None of the known mistakes matches its answers.%s%s\n", cause->remark ? " " : "",
            cause->remark ? cause->remark : "");
    if (found->test.tested->kind->relies_on_promises && !is_fair(found->asked))
        say("The real puzzle never has such a maze: it %s.\n",
            breaches_text(found->test.arena, found->asked));
}

void say_counterexample(const counterexample *found)
{
    say_how_it_was_found(found);
    if (found->asked) {
        say_maze(found);
        say_cause(found);
    }
    if (found->maze_file)
        say("\nMaze:     %s\n", found->maze_file);
    if (found->picture_file)
        say("Picture:  %s (and .png)\n", found->picture_file);
    if (found->repeat)
        say("Repeat:   %s\n", found->repeat);
}
