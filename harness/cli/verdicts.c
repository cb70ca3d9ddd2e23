/* Concludes a check: its table, its counterexamples and their files. */
#include <inttypes.h>

#include "harness/cli/answers.h"
#include "harness/cli/checking.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/json.h"
#include "harness/support/signals.h"
#include "harness/support/table.h"

double shrinking_seconds(const options *given)
{
    const double usual = 45;
    return given->no_shrink ? 0 : given->patience > 0 ? given->patience : usual;
}

const char *out_folder(const options *given)
{
    return given->out ? given->out : "mazebench-out";
}

typedef struct count {
    const char *name;
    uint64_t value;
} count;

enum { TALLIED = FAULT_COUNT + 3 };

static void list_counts(const tally *score, count counts[TALLIED])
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
    table scores = new_table(given->arena, "<solver|>right|>wrong|>unfinished|<");
    EACH (score, check->tallies) {
        count counts[TALLIED];
        list_counts(score, counts);
        if (score->right + count_wrong(score) + count_unfinished(score) == 0)
            continue; /* no maze was under its rules */
        json_auto_t *line = json_object(), *verdicts = json_object();
        strings remarks = {0};
        for (const count *each = counts + 1; each < counts + TALLIED; each++)
            if (each->value > 0) {
                addf(given->arena, &remarks, "%s: %s", each->name,
                     as_count((double)each->value).text);
                set_whole(verdicts, each->name, each->value);
            }
        const char *columns[] = {"right", "wrong", "unfinished"};
        const uint64_t values[] = {score->right, count_wrong(score), count_unfinished(score)};
        set_text(line, "solver", score->tested->identifier);
        set_part(line, given->how.rules);
        add_cell(&scores, score->tested->name);
        for (size_t i = 0; i < MB_COUNT(values); i++) {
            set_whole(line, columns[i], values[i]);
            add_cell(&scores, as_count((double)values[i]).text);
        }
        add_cell(&scores, join(given->arena, remarks, ", "));
        json_object_set(line, "verdicts", verdicts);
        if (given->json)
            say_json(json_incref(line));
    }
    if (!given->json && scores.cells.count > scores.columns)
        say_table(&scores);
}

const char *flags_to_repeat(const options *given, const runner *tested)
{
    text flags = {.arena = given->arena};
    EACH (plugin, given->plugins)
        putf(&flags, " --plugin %s", for_shell(given->arena, *plugin));
    putf(&flags, "%s%s", tested->flags, given->tiles ? " --tiles" : "");
    if (given->timeout > 0)
        putf(&flags, " --timeout %g", given->timeout);
    if (given->memory > 0)
        putf(&flags, " --memory %" PRIu64, given->memory);
    return flags.bytes;
}

/* An endless loop shows as well in a short run. Any other hang that is shrunk in a hurry may need
 * no more than the time that it then had, so the command that repeats it must say so. */
static bool shrink_and_write(const options *given, counterexample *found, const explanation *hang,
                             mb_error *error)
{
    runner *tested = found->score->tested;
    const char *flags = flags_to_repeat(given, tested);
    const hurry usual = tested->options.hurry;
    const bool is_endless = hang && hang->stalled.kind == IS_ENDLESS;
    tested->options.hurry = is_endless ? ONCE_IT_ANSWERS : usual;
    const bool ok = find_small_maze(found, error);
    tested->options.hurry = usual;
    if (hang && !is_endless && found->shrinking != NOT_SHRUNK &&
        hurried_seconds(tested) < tested->options.request.seconds)
        flags = format(given->arena, "%s --timeout %.3g", flags, hurried_seconds(tested));
    return ok && write_maze_files(found, out_folder(given), "counterexample", flags, error);
}

/* The maze is written before it is examined, so that nothing that happens then can lose it. */
static bool look_into(const options *given, const tally *score, const failure *first,
                      const explanation *hang, double seconds, json_t *findings, mb_error *error)
{
    counterexample found;
    const bool has_grown =
        hang && hang->stalled.kind == HAS_GROWN; /* any cut would only hasten it */
    begin_counterexample(&found, given->arena, score, first, given->seed, has_grown ? 0 : seconds);
    found.test.progress = show_progress;
    const mb_board small = hang && seconds > 0 ? small_hang(hang) : (mb_board){0};
    found.small.maze = small.tiles ? small : found.small.maze;
    const bool ok = !is_maze_to_blame(score, first) ||
                    (shrink_and_write(given, &found, hang, error) && examine(&found, error) &&
                     write_findings(&found, error));
    json_t *finding = json_of_counterexample(&found);
    if (is_unlikely(score, first))
        set_flag(finding, "unlikely", true);
    if (hang)
        set_slow_diagnosis(finding, hang);
    json_array_append_new(findings, finding);
    if (!given->json)
        say_counterexample(&found);
    else if (!is_deterministic(&found))
        note(
            "warning: %s is not deterministic: it does not always give the same result on one maze",
            score->tested->name);
    end_counterexample(&found);
    return ok;
}

/* The kinds share the time for shrinking. The summary gets the findings on the first as its own. */
static bool look_into_each(const options *given, const tally *score, failure_list failures,
                           const explanation *hang, json_t *summary, mb_error *error)
{
    json_t *findings = json_array();
    bool ok = true;
    for (size_t i = 0; ok && i < failures.count && (i == 0 || !stop_signal()); i++) {
        if (!given->json)
            say_failure(score, &failures.items[i], i == 0);
        if (hang && !given->json)
            say_explanation(hang);
        ok = look_into(given, score, &failures.items[i], hang,
                       shrinking_seconds(given) / (double)failures.count, findings, error);
    }
    json_object_update(summary, json_array_get(findings, 0));
    json_object_set_new(summary, "failures", findings);
    return ok;
}

conclusion conclude_check(const options *given, const checker *check, account unchecked,
                          bool shrinks_hangs, const explanation *hang, json_t **summary,
                          mb_error *error)
{
    const tally *culprit = NULL;
    failure_list failures = {0};
    for (size_t i = 0; i < check->tallies.count && !culprit; i++) {
        failures = failures_to_examine(given->arena, &check->tallies.items[i], shrinks_hangs);
        culprit = failures.count > 0 ? &check->tallies.items[i] : NULL;
    }
    say_tallies(given, check);
    if (!given->json)
        say_findings(given, check, unchecked, culprit);
    if (culprit && forgive_interruption())
        note("Interrupted, so moving on to the failure. Another Ctrl-C stops.");
    *summary = summary_of(given, check);
    if (hang && !culprit && !given->json)
        say_explanation(hang);
    if (hang)
        set_explanation(*summary, hang);
    const bool ok = culprit ? look_into_each(given, culprit, failures, hang, *summary, error)
                            : may_go_on(error) && check_any_was_judged(given, check, error);
    return ok && culprit ? FOUND_FAULT : well_if(ok);
}
