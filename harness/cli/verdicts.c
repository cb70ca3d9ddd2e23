/* Tells what a check found. */
#include <inttypes.h>

#include "harness/cli/trial.h"
#include "harness/shrink/inquest.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/json.h"
#include "harness/support/signals.h"
#include "harness/support/table.h"

enum { DEFAULT_PATIENCE = 45 };

typedef struct count {
    const char *name;
    uint64_t value;
} count;

enum { COUNTS = FAULT_COUNT + 3 };

static void list_counts(const tally *score, count counts[COUNTS])
{
    for (fault kind = NO_FAULT; kind < FAULT_COUNT; kind++)
        counts[kind] =
            (count){fault_name(kind), kind == NO_FAULT ? score->right : score->faults[kind]};
    counts[FAULT_COUNT] = (count){"out of time", score->out_of_time};
    counts[FAULT_COUNT + 1] = (count){"out of memory", score->out_of_memory};
    counts[FAULT_COUNT + 2] = (count){"not asked after that", score->skipped};
}

static void say_tallies(const options *given, const survey *plan)
{
    table sheet = new_table(given->arena, "<solver|>right|>wrong|>unfinished|<");
    EACH (score, plan->tallies) {
        count counts[COUNTS];
        list_counts(score, counts);
        if (score->right + count_wrong(score) + count_unfinished(score) == 0)
            continue; /* no maze was under its rules */
        json_t *line = json_object(), *verdicts = json_object();
        strings remarks = {0};
        for (const count *each = counts + 1; each < counts + COUNTS; each++)
            if (each->value > 0) {
                PUSH(
                    given->arena, remarks,
                    format(given->arena, "%s: %s", each->name, as_count((double)each->value).text));
                set_whole(verdicts, each->name, each->value);
            }
        const char *columns[] = {"right", "wrong", "unfinished"};
        const uint64_t values[] = {score->right, count_wrong(score), count_unfinished(score)};
        set_text(line, "solver", score->tested.outside ? given->cmd : score->tested.name);
        add_cell(&sheet, score->tested.name);
        for (size_t i = 0; i < MB_COUNT(values); i++) {
            set_whole(line, columns[i], values[i]);
            add_cell(&sheet, as_count((double)values[i]).text);
        }
        add_cell(&sheet, join(given->arena, remarks, ", "));
        json_object_set_new(line, "verdicts", verdicts);
        if (given->json)
            say_json(line);
        else
            json_decref(line);
    }
    if (!given->json && sheet.cells.count > sheet.columns)
        say_table(&sheet);
}

static const char *subject_flags(const options *given, const subject *tested)
{
    const char *const pairs[][2] = {{"cmd", given->cmd},
                                    {"dir", given->dir},
                                    {"input-file", given->input_file},
                                    {"pattern", given->pattern}};
    text flags = {.arena = given->arena};
    for (size_t i = 0; i < MB_COUNT(pairs) && tested->outside; i++)
        if (pairs[i][1])
            putf(&flags, " --%s %s", pairs[i][0], for_shell(given->arena, pairs[i][1]));
    EACH (plugin, given->plugins)
        putf(&flags, " --plugin %s", for_shell(given->arena, *plugin));
    if (!tested->outside)
        putf(&flags, " --solvers %s", for_shell(given->arena, tested->name));
    put(&flags, given->tiles ? " --tiles" : "");
    if (given->timeout > 0)
        putf(&flags, " --timeout %g", given->timeout);
    return string_of(&flags);
}

static void say_failures(const options *given, const survey *plan)
{
    EACH (score, plan->tallies) {
        const exhibit *shown[] = {&score->first_hang, &score->first};
        for (size_t i = 0; i < 2; i++)
            if (shown[i]->kind != NO_FAULT)
                say("\nFirst %s: %s (%s rules)\n  %s %s\n",
                    shown[i]->kind == HANG ? "hang" : "failure", shown[i]->name,
                    shown[i]->how.rules->name, score->tested.name, shown[i]->account);
        if (score->tested.outside && score->first_hang.kind == HANG &&
            !score->first_hang.keeps_promises)
            say("The maze on which it hung breaks the real puzzle's promises.\n");
        if (score->tested.outside && given->anywhere && count_wrong(score) > 0 &&
            score->wrong_on_fair == 0)
            say("It fails only on mazes that break the real puzzle's promises.\n");
    }
}

static json_t *summary_of(const options *given, const survey *plan)
{
    uint64_t unfinished = 0;
    EACH (score, plan->tallies)
        unfinished += count_unfinished(score);
    json_t *line = json_object();
    set_whole(line, "checked", plan->checked);
    set_whole(line, "wrong", plan->wrong);
    set_whole(line, "unfinished", unfinished);
    set_whole(line, "seed", given->seed.value);
    return line;
}

void say_nothing_checked(const options *given, const mb_error *error)
{
    if (!given->json || error->kind == MB_BAD_INPUT)
        return;
    json_t *line = summary_of(given, &(survey){0});
    set_text(line, "error", error->message);
    say_json(line);
}

static bool look_into(const options *given, tally *score, json_t *summary, mb_error *error)
{
    inquest held = {given->arena,
                    &score->tested,
                    score->first,
                    score->failures,
                    .folder = given->out ? given->out : "mazebench-out",
                    .subject_flags = subject_flags(given, &score->tested),
                    .seed = given->seed.value,
                    .seconds = given->no_shrink      ? 0
                               : given->patience > 0 ? given->patience
                                                     : DEFAULT_PATIENCE,
                    .is_quiet = given->json};
    const bool ok = hold_inquest(&held, error);
    set_text(summary, "verdict", fault_name(score->first.kind));
    set_text(summary, "first_failure", score->first.name);
    set_text(summary, "detail", score->first.account);
    set_text(summary, "counterexample", ok ? held.counterexample : NULL);
    set_text(summary, "diagnosis", held.diagnosis);
    set_text(summary, "picture", ok ? held.picture : NULL);
    set_text(summary, "repeat", held.repeat);
    json_object_set_new(summary, "deterministic", json_boolean(!held.is_erratic));
    if (held.is_erratic && given->json)
        note(
            "warning: %s is not deterministic: it does not always give the same result on one maze",
            score->tested.name);
    return ok;
}

static void say_headline(const options *given, const survey *plan)
{
    const char *seed = plan->random_count > 0
                           ? format(given->arena, " (seed %" PRIu64 ")", given->seed.value)
                           : "";
    const phrase checked = counted(plan->checked, "maze");
    if (plan->wrong > 0)
        say("\nFAILED on %s of %s checked%s.\n", as_count((double)plan->wrong).text, checked.text,
            seed);
    else if (plan->checked > 0 && plan->checked < plan->offered)
        say("\nIncomplete: no answer is wrong, but only %s of %s got one%s.\n",
            as_count((double)plan->checked).text, counted(plan->offered, "maze").text, seed);
    else if (plan->checked > 0 && !stop_signal())
        say("\nPassed: every answer given to %s is proven right%s.\n", checked.text, seed);
}

conclusion conclude_trial(const options *given, survey *plan, mb_error *error)
{
    say_tallies(given, plan);
    if (!given->json) {
        say_headline(given, plan);
        say_failures(given, plan);
    }
    json_t *summary = summary_of(given, plan);
    tally *culprit = NULL;
    EACH (score, plan->tallies)
        culprit = !culprit && score->first.kind != NO_FAULT ? score : culprit;
    bool ok = !culprit || look_into(given, culprit, summary, error);
    if (given->json)
        say_json(summary);
    else
        json_decref(summary);
    ok = ok && (culprit || may_go_on(error));
    if (ok && !culprit && plan->checked == 0 && (plan->offered > 0 || given->shard.count == 0))
        ok = mb_fail(error, MB_CANNOT_FINISH, "nothing was checked: %s",
                     plan->offered > 0 ? "no solver answered within its budget"
                                       : "there were no mazes");
    return ok && culprit ? FOUND_FAULT : well_if(ok);
}
