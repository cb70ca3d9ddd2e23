#include "harness/shrink/inquest.h"

#include "harness/check/promises.h"
#include "harness/picture/scene.h"
#include "harness/shrink/diagnose.h"
#include "harness/shrink/shrink.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "harness/support/signals.h"

enum { CONFIRMATIONS = 4, WIDEST_SHOWN = 160, TALLEST_SHOWN = 60 };

typedef struct hearing {
    inquest *held;
    lab bench;
    model_list models;
    mb_canvas maze;
    diagnosis cause;
    text story;
} hearing;

/* Never over an earlier one. */
static bool write_counterexample(hearing *now, mb_error *error)
{
    inquest *held = now->held;
    if (!make_folders(held->folder, error))
        return false;
    const char *stem = path_in(held->arena, held->folder, "counterexample"), *base = stem;
    for (uint32_t number = 2; exists(format(held->arena, "%s.txt", stem)); number++)
        stem = format(held->arena, "%s-%u", base, number);
    held->counterexample = format(held->arena, "%s%s.txt", *stem == '-' ? "./" : "", stem);
    const mb_maze like = {.rules = held->failure.how.rules,
                          .turn_cost = held->failure.how.turn_cost,
                          .facing = held->failure.how.facing};
    held->repeat = format(held->arena, "mazebench check %s%s%s --no-shrink",
                          for_shell(held->arena, held->counterexample),
                          maze_flags(held->arena, &like), held->subject_flags);
    return write_file(held->counterexample, mb_canvas_text(&now->maze), error) &&
           write_file(format(held->arena, "%s.sh", stem),
                      span_from(format(held->arena, "%s\n", held->repeat)), error);
}

static bool shrink(hearing *now, mb_error *error)
{
    inquest *held = now->held;
    program *outside = held->tested->outside;
    const double seconds = outside ? terms_of(outside)->seconds : 0;
    if (outside && now->bench.kind != HANG) /* a smaller maze that takes far longer is no use */
        terms_of(outside)->seconds = MB_MIN(seconds, 1 + 4 * slowest_answer(outside));
    const bool ok = shrink_maze(&now->bench, now->models, held->seconds, &now->maze, error);
    if (outside)
        terms_of(outside)->seconds = seconds;
    const mb_canvas was = held->failure.canvas;
    putf(&now->story, "%s from %dx%d to %dx%d in %s.\n",
         ok ? "Shrunk" : "Interrupted, having shrunk it", was.width, was.height, now->maze.width,
         now->maze.height, counted(now->bench.runs, "run").text);
    return ok;
}

static bool confirm(hearing *now, mb_error *error)
{
    const uint32_t times = now->bench.kind == HANG ? 1 : CONFIRMATIONS;
    uint32_t failed = 0;
    strings answers = {0};
    for (uint32_t i = 0; i < times; i++) {
        const outcome *result = run_on(&now->bench, now->maze, error);
        if (!result)
            return false;
        const query *asked = now->bench.work.queries.items;
        failed += failure_of(asked, result) == now->bench.kind;
        const char *answer =
            result->ending == ANSWERED ? outcome_text(now->held->arena, asked, result) : "";
        if (!contains(answers, answer))
            PUSH(now->held->arena, answers, answer);
    }
    now->held->is_erratic = failed < times || answers.count > 1;
    if (now->held->is_erratic)
        putf(&now->story,
             "Run again on that maze, %s failed %u of %u times, and gave %s: it is not "
             "deterministic.\n",
             now->held->tested->name, failed, times,
             counted(answers.count, "different result").text);
    return true;
}

static bool find_cause(hearing *now, mb_error *error)
{
    inquest *held = now->held;
    canvas_list failures = {0};
    PUSH(held->arena, failures, now->maze);
    if (!equal(now->maze.bytes, held->failure.canvas.bytes))
        PUSH(held->arena, failures, held->failure.canvas);
    EACH (maze, held->more_failures)
        PUSH(held->arena, failures, *maze);
    if (!diagnose(&now->bench, now->models, failures, &now->cause, error))
        return false;
    held->diagnosis = now->cause.match ? now->cause.match->solver->name : NULL;
    return true;
}

/* The subject's own path if it gave one, and else the matching model's. */
static panel compose(hearing *now, const query *asked, const outcome *result)
{
    mb_arena *arena = now->held->arena;
    const char *name = now->held->tested->name;
    panel view = {.title = format(
                      arena, "right: %s",
                      answer_text(arena, asked->maze.rules, asked->truth, result->claim.has_tiles)),
                  .caption = format(arena, "%s: %s", name,
                                    result->ending == ANSWERED ? outcome_text(arena, asked, result)
                                                               : fault_name(now->bench.kind)),
                  .wrong_label = format(arena, "the path of %s", name)};
    outcome shown = *result;
    const model *match = now->cause.match;
    if (match) {
        const outcome modelled = run_model(match, asked, now->cause.ties, &view.counted);
        view.counter = format(arena, "the model %s", match->solver->name);
        if (!gives_same_answer(asked, result, &modelled, now->bench.kind != WRONG_TILES)) {
            view.counted = NULL;
        } else if (!result->claim.has_path) {
            shown = modelled;
            view.wrong_label =
                format(arena, "the path of %s (%s printed none)", view.counter, name);
        }
    }
    const mb_path *wrong =
        shown.claim.has_path && now->bench.kind != WRONG_TILES ? &shown.claim.path : NULL;
    if (wrong && mb_proof_follow(now->bench.proof, *wrong) == wrong->length &&
        mb_replay_path(&asked->maze, *wrong).arrives)
        wrong = NULL; /* a best path, at the wrong price */
    contrast_paths(arena, &asked->maze, now->bench.proof, wrong, &view);
    if (now->bench.kind == WRONG_TILES)
        view.tiles = tiles_of_proof(arena, &asked->maze, now->bench.proof);
    else
        view.counted = NULL;
    return view;
}

static void tell_cause(hearing *now, const query *asked)
{
    const diagnosis *cause = &now->cause;
    text *story = &now->story;
    if (cause->match) {
        const mb_solver *solver = cause->match->solver;
        putf(story, "Likely cause: %s (%s).\n", solver->summary, solver->name);
        putf(story, "  Of %s tried, %s is wrong on %zu, and this model %s on %zu.\n",
             counted(cause->mazes, "maze").text, now->held->tested->name, cause->wrong,
             is_breakdown(now->bench.kind) ? "finds no path" : "gives the same wrong answer",
             cause->explained);
        if (cause->contradicted > 0)
            putf(story, "  Against it: the model fails %s that it gets right.\n",
                 counted(cause->contradicted, "maze").text);
        strings lines = {0};
        split(story->arena, solver->fix, "\n", &lines);
        putf(story, "Fix:\n  %s\n", join(story->arena, lines, "\n  "));
    } else if (cause->mazes > 0) {
        putf(story, "None of the known mistakes matches its answers.%s%s\n",
             cause->remark ? " " : "", cause->remark ? cause->remark : "");
    }
    const uint32_t broken = promises_made(asked->maze.rules) & ~promises_kept(asked);
    if (broken && now->held->tested->outside)
        putf(story, "The real puzzle never has such a maze: it %s.\n",
             broken_promises_text(story->arena, broken & SOLVABLE ? SOLVABLE : broken));
}

static bool present(hearing *now, mb_error *error)
{
    inquest *held = now->held;
    const outcome *result = run_on(&now->bench, now->maze, error);
    for (uint32_t i = 0; result && held->is_erratic && i < 20 &&
                         failure_of(now->bench.work.queries.items, result) != now->bench.kind;
         i++)
        result = run_on(&now->bench, now->maze, error);
    if (!result)
        return false;
    const query *asked = now->bench.work.queries.items;
    scene view = {&asked->maze};
    PUSH(held->arena, view.panels, compose(now, asked, result));
    if (failure_of(asked, result) != NO_FAULT &&
        !equal(now->maze.bytes, held->failure.canvas.bytes))
        putf(&now->story, "There %s %s\n", held->tested->name,
             fault_text(held->arena, asked, result));
    if (!held->is_quiet && now->maze.width <= WIDEST_SHOWN && now->maze.height <= TALLEST_SHOWN) {
        say("%s\n", string_of(&now->story));
        say_panel(held->arena, &asked->maze, view.panels.items);
        now->story.length = 0;
        put(&now->story, "\n");
    }
    tell_cause(now, asked);
    const char *stem =
        copy_span(held->arena,
                  (mb_span){held->counterexample, strlen(held->counterexample) - strlen(".txt")});
    held->picture = format(held->arena, "%s.svg", stem);
    return write_picture(held->arena, &view, held->picture, error) &&
           write_picture(held->arena, &view, format(held->arena, "%s.png", stem), error);
}

static bool proceed(hearing *now, mb_error *error)
{
    inquest *held = now->held;
    const outcome *again = run_on(&now->bench, now->maze, error);
    if (again) {
        const query *asked = now->bench.work.queries.items;
        if (held->failure.repeat && failure_of(asked, again) != now->bench.kind)
            return true; /* the failure needs the map as it is */
        now->bench.promises = held->tested->outside ? promises_kept(asked) : 0;
    }
    const bool is_shrunk = again && (held->seconds == 0 || shrink(now, error));
    if ((!is_shrunk && !stop_signal()) || !write_counterexample(now, error))
        return false;
    const bool ok = is_shrunk && confirm(now, error) &&
                    (now->bench.kind == HANG || find_cause(now, error)) && present(now, error);
    return ok || stop_signal();
}

bool hold_inquest(inquest *held, mb_error *error)
{
    const exhibit *failure = &held->failure;
    hearing now = {held,
                   {held->arena, held->tested, failure->how, failure->kind, .seed = held->seed,
                    .proof = must(mb_proof_create())},
                   open_models(held->arena, failure->how.rules),
                   failure->canvas,
                   .story = {held->arena}};
    held->tested->too_large = 0;
    const bool ok = !now.maze.bytes || proceed(&now, error);
    if (!held->counterexample && failure->repeat)
        held->repeat = format(held->arena, "mazebench check %s --rules %s%s", failure->repeat,
                              failure->how.rules->name, held->subject_flags);
    if (ok && held->counterexample)
        putf(&now.story, "\nMaze:     %s\n", held->counterexample);
    if (ok && held->picture)
        putf(&now.story, "Picture:  %s (and .png)\n", held->picture);
    if (ok && held->repeat)
        putf(&now.story, "Repeat:   %s\n", held->repeat);
    if (!held->is_quiet)
        say("%s", string_of(&now.story));
    close_models(now.models);
    mb_proof_free(now.bench.proof);
    free_batch(&now.bench.work);
    return ok;
}
