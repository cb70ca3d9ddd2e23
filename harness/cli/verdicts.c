/* Tells what a check found. */
#include <inttypes.h>

#include "harness/cli/checking.h"
#include "harness/counterexample/counterexample.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/json.h"
#include "harness/support/signals.h"
#include "harness/support/table.h"

static const double default_patience = 45;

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

static void say_tallies(const options *given, const checker *check)
{
    table sheet = new_table(given->arena, "<solver|>right|>wrong|>unfinished|<");
    EACH (score, check->tallies) {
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
        set_text(line, "solver", score->tested->identifier);
        add_cell(&sheet, score->tested->name);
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

/* The flags that make another check ask this solver in the same way. */
static const char *flags_to_repeat(const options *given, const runner *tested)
{
    text flags = {.arena = given->arena};
    EACH (plugin, given->plugins)
        putf(&flags, " --plugin %s", for_shell(given->arena, *plugin));
    putf(&flags, "%s%s", tested->flags, given->tiles ? " --tiles" : "");
    if (given->timeout > 0)
        putf(&flags, " --timeout %g", given->timeout);
    return flags.bytes;
}

static void say_failures(const options *given, const checker *check)
{
    EACH (score, check->tallies) {
        const failure *shown[] = {&score->first_hang, &score->first};
        for (size_t i = 0; i < 2; i++)
            if (shown[i]->kind != NO_FAULT)
                say("\nFirst %s: %s (%s rules)\n  %s %s\n",
                    shown[i]->kind == HANG ? "hang" : "failure", shown[i]->name,
                    shown[i]->rules->core.name, score->tested->name, shown[i]->account);
        if (score->tested->kind->relies_on_promises && score->first_hang.kind == HANG &&
            !score->first_hang.keeps_promises)
            say("The maze on which it hung breaks the real puzzle's promises.\n");
        if (score->tested->kind->relies_on_promises && given->anywhere && count_wrong(score) > 0 &&
            score->wrong_on_fair == 0)
            say("It fails only on mazes that break the real puzzle's promises.\n");
    }
}

static json_t *summary_of(const options *given, const checker *check)
{
    uint64_t unfinished = 0;
    EACH (score, check->tallies)
        unfinished += count_unfinished(score);
    json_t *line = json_object();
    set_whole(line, "checked", check->checked);
    set_whole(line, "wrong", check->wrong);
    set_whole(line, "unfinished", unfinished);
    set_whole(line, "seed", given->seed);
    return line;
}

void say_nothing_checked(const options *given, const mb_error *error)
{
    if (!given->json || error->kind == MB_BAD_INPUT)
        return;
    json_t *line = summary_of(given, &(checker){0});
    set_text(line, "error", error->message);
    say_json(line);
}

static void summarise(const counterexample *found, json_t *summary)
{
    const model *match = found->cause.match;
    set_text(summary, "verdict", fault_name(found->original.kind));
    set_text(summary, "first_failure", found->original.name);
    set_text(summary, "detail", found->original.account);
    set_text(summary, "counterexample", found->maze_file);
    set_text(summary, "diagnosis", match ? match->solver->name : NULL);
    set_text(summary, "picture", found->picture_file);
    set_text(summary, "repeat", found->repeat);
    json_object_set_new(summary, "deterministic", json_boolean(is_deterministic(found)));
}

/* The maze is written before it is examined, so that nothing that happens then can lose it. */
static bool look_into(const options *given, const tally *score, json_t *summary, mb_error *error)
{
    const double patience = given->patience > 0 ? given->patience : default_patience;
    counterexample found =
        begin_counterexample(given->arena, score, given->seed, given->no_shrink ? 0 : patience);
    const bool ok = find_small_maze(&found, error) &&
                    write_maze_files(&found, given->out ? given->out : "mazebench-out",
                                     flags_to_repeat(given, score->tested), error) &&
                    examine(&found, error) && write_pictures(&found, error);
    summarise(&found, summary);
    if (!given->json)
        say_counterexample(&found);
    else if (!is_deterministic(&found))
        note(
            "warning: %s is not deterministic: it does not always give the same result on one maze",
            score->tested->name);
    end_counterexample(&found);
    return ok;
}

static void say_headline(const options *given, const checker *check)
{
    const char *seed =
        check->random_count > 0 ? format(given->arena, " (seed %" PRIu64 ")", given->seed) : "";
    const phrase checked = counted(check->checked, "maze");
    if (check->wrong > 0)
        say("\nFAILED on %s of %s checked%s.\n", as_count((double)check->wrong).text, checked.text,
            seed);
    else if (check->checked > 0 && check->checked < check->offered)
        say("\nIncomplete: no answer is wrong, but only %s of %s got one%s.\n",
            as_count((double)check->checked).text, counted(check->offered, "maze").text, seed);
    else if (check->checked > 0 && !stop_signal())
        say("\nPassed: every answer given to %s is proven right%s.\n", checked.text, seed);
}

conclusion conclude_check(const options *given, checker *check, mb_error *error)
{
    say_tallies(given, check);
    if (!given->json) {
        say_headline(given, check);
        say_failures(given, check);
    }
    json_t *summary = summary_of(given, check);
    tally *culprit = NULL;
    EACH (score, check->tallies)
        culprit = !culprit && score->first.kind != NO_FAULT ? score : culprit;
    bool ok = !culprit || look_into(given, culprit, summary, error);
    if (given->json)
        say_json(summary);
    else
        json_decref(summary);
    ok = ok && (culprit || may_go_on(error));
    if (ok && !culprit && check->checked == 0 && (check->offered > 0 || given->shard.count == 0))
        ok = mb_fail(error, MB_CANNOT_FINISH, "nothing was checked: %s",
                     check->offered > 0 ? "no solver answered within its budget"
                                        : "there were no mazes");
    return ok && culprit ? FOUND_FAULT : well_if(ok);
}
