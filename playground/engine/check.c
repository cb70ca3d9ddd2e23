/* `check --call`, with its findings kept apart for the page, and not written to files. */
#include "harness/cli/checking.h"
#include "harness/support/console.h"
#include "playground/engine/engine.h"

static void show_in_page(const char *activity, uint64_t done, uint64_t total)
{
    if (activity)
        page_progress(activity, (double)done, (double)total);
}

/* Moves what has been said so far into the object. */
static void add_said(object *to, const char *key)
{
    add_text(to, key, end_transcript(to->arena));
    begin_transcript("");
}

/* A maze that is too large for the editor is left out. */
static void add_panel(object *to, const query *asked, const panel *view)
{
    const mb_board board = board_of(to->arena, &asked->maze);
    if (!add_maze(to, asked->rules, &board, &(mb_error){0}))
        return;
    add_text(to, "caption", view->caption);
    add_route(to, "best", board.width, view->best);
    add_route(to, "wrong", board.width, view->wrong);
    add_text(to, "wrongLabel", view->wrong.count > 0 ? view->wrong_label : NULL);
}

static bool look_into(const options *given, const tally *score, const failure *first,
                      double seconds, object *finding, mb_error *error)
{
    counterexample found;
    begin_counterexample(&found, given->arena, score, first, given->seed, seconds);
    found.test.progress = show_in_page;
    const bool ok = !is_maze_to_blame(score, first) ||
                    (find_small_maze(&found, error) && examine(&found, error));
    say_how_it_was_found(&found);
    add_said(finding, "found");
    say_diagnosis(&found);
    add_said(finding, "cause");
    if (found.asked) {
        const panel view = panel_of_counterexample(&found);
        add_panel(finding, found.asked, &view);
    }
    end_counterexample(&found);
    return ok;
}

static const char *describe_hang(mb_arena *arena, const explanation *hang)
{
    object finding = {arena};
    say_explanation(hang);
    say("\nA browser tells no CPU time, so these times are by the clock.\n");
    add_said(&finding, "explanation");
    if (has_maze_in_hand(&hang->with)) {
        panel view = panel_of_explanation(hang);
        view.caption = "the function is slow here, or never ends";
        add_panel(&finding, maze_in_hand(&hang->with), &view);
    }
    return object_as_json(&finding);
}

static bool conclude(const options *given, const checker *check, const explanation *hang,
                     object *reply, mb_error *error)
{
    mb_arena *arena = given->arena;
    const tally *score = check->tallies.items;
    const failure_list failures = failures_to_examine(arena, score, false);
    const account unchecked = account_of_check(check);
    add_said(reply, "notes");
    say_findings(given, check, unchecked, failures.count > 0 ? score : NULL);
    add_said(reply, "summary");
    add_text(reply, "verdict",
             check->wrong > 0                               ? "failed"
             : check->checked > 0 && is_complete(unchecked) ? "passed"
                                                            : "incomplete");
    strings findings = {0};
    if (hang)
        PUSH(arena, findings, describe_hang(arena, hang));
    bool ok = true;
    for (size_t i = 0; ok && i < failures.count; i++) {
        object finding = {arena};
        say_failure(score, &failures.items[i], i == 0);
        ok = look_into(given, score, &failures.items[i],
                       shrinking_seconds(given) / (double)failures.count, &finding, error);
        PUSH(arena, findings, object_as_json(&finding));
    }
    add_array(reply, "findings", findings);
    return ok && (failures.count > 0 || check_any_was_judged(given, check, error));
}

bool check_function(const options *given, object *reply, mb_error *error)
{
    if (!given->outside.line)
        return mb_fail(error, MB_BAD_INPUT, "name the function to check");
    checker check = {given->arena, .how = given->how, .progress = show_in_page,
                     .random_count = DEFAULT_MAZES};
    explanation hang = {0};
    bool ok = open_runners(given, &check, error) && plan_supply(given, &check, error) &&
              run_planned_check(&check, error);
    if (ok) {
        const bool is_explained = explain_first_hang(given, &check, &hang);
        ok = conclude(given, &check, is_explained ? &hang : NULL, reply, error);
    }
    if (!ok && check.tallies.count > 0 && check.tallies.items->trials.ending == HUNG)
        mb_fail(error, error->kind, "%s\nTrial mazes are small, so look for an endless loop.",
                format(given->arena, "%s", error->message));
    free_meter(&hang.with);
    close_runners(&check);
    return ok;
}
