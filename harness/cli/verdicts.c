/* Tells what a check found. */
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

static bool is_unlikely(const tally *score, const failure *first)
{
    return first->is_contrived && score->tested->kind->relies_on_promises;
}

static void say_failure(const tally *score, const failure *first, bool is_first_kind)
{
    const char *rules = first->seen.rules->core.name;
    if (is_first_kind || first->kind == HANG)
        say("\nFirst %s: %s (%s rules)\n",
            first->kind != HANG                        ? "failure"
            : first->seen.said.ending == OUT_OF_MEMORY ? "lack of memory"
                                                       : "hang",
            first->name, rules);
    else
        say("\nFirst failure of another kind, %s: %s (%s rules)\n", fault_name(first->kind),
            first->name, rules);
    say("  %s %s\n", score->tested->name, first->description);
    if (!is_unlikely(score, first))
        return;
    say("That maze was built to bring out a rare mistake. Real inputs are very unlikely to be like "
        "it.\n");
    if (ends_with(rules, ".lua"))
        say("If it is not even legal, say what it breaks in the script's `promises`.\n");
}

static void say_hang(const tally *score)
{
    const failure *hang = &score->first_stopped;
    say_failure(score, hang, true);
    if (score->tested->kind->relies_on_promises && !hang->is_fair)
        say("The maze on which it hung breaks the real puzzle's promises.\n");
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
    const bool is_maze_to_blame =
        first->kind != STATE_LEAK && !(score->trials.why_only_trials && first->kind == CRASH);
    const bool ok = !is_maze_to_blame || (shrink_and_write(given, &found, hang, error) &&
                                          examine(&found, error) && write_findings(&found, error));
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

/* In the order found, but with the tiles last, since a wrong search may be the cause of both. */
failure_list failures_to_examine(mb_arena *arena, const tally *score, bool shrinks_hangs)
{
    failure_list chosen = {0};
    EACH (first, score->failures)
        if (first->kind != HANG && first->kind != WRONG_TILES)
            PUSH(arena, chosen, *first);
    if (failure_of_kind(score, WRONG_TILES))
        PUSH(arena, chosen, *failure_of_kind(score, WRONG_TILES));
    if (chosen.count == 0 && shrinks_hangs && failure_of_kind(score, HANG))
        PUSH(arena, chosen, *failure_of_kind(score, HANG));
    return chosen;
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

static void say_right_extras(const checker *check, const char *after)
{
    const count kinds[] = {{"trial maze", check->right_trials},
                           {"large maze", check->right_large},
                           {"aimed maze", check->right_aimed},
                           {"more random maze", check->right_more}};
    strings extras = {0};
    for (size_t i = 0; i < MB_COUNT(kinds); i++)
        if (kinds[i].value > 0)
            addf(check->arena, &extras, "%s", counted(kinds[i].value, kinds[i].name).text);
    if (extras.count > 0)
        say("Also right: %s.%s", in_words(check->arena, extras), after);
}

static void say_extent_of_check(const checker *check)
{
    mb_arena *arena = check->arena;
    const char *smallest = size_text(arena, check->smallest),
               *largest = size_text(arena, check->largest);
    say_right_extras(check, check->right_aimed + check->right_more > 0 ? "\n" : " ");
    if (equal(smallest, largest))
        say("The only size tried is %s.\n", smallest);
    else
        say("The sizes tried run from %s to %s.\n", smallest, largest);
    const char *settings = settings_text(arena, &check->settings);
    if (settings)
        say("Settings tried: %s.\n", settings);
    if (guess_behind(check))
        say("With no `generate`, what is legal was guessed%s.\n",
            check->random.style != FAIR ? ""
            : puzzle_of(check->random.rules.items[0])->retext
                ? "; --anywhere draws other signs, shapes and places"
                : "; --anywhere draws other grids");
    EACH (score, check->tallies)
        if (bound_of(score->tested) > 1)
            say("%s is inexact, so its paths need not be the best to pass.\n", score->tested->name);
}

static void say_mistakes_ruled_out(mistake_count mistakes)
{
    if (mistakes.known > 0)
        say("That rules out %s of %s, counting each variant.%s\n",
            as_count((double)mistakes.ruled_out).text,
            counted(mistakes.known, "known mistake").text,
            mistakes.left.count > 0 ? "\nNo maze was found that shows the rest, which may be "
                                      "harmless under these rules."
                                    : "");
}

const char *how_it_is_right(mb_arena *arena, const checker *check)
{
    if (!check->how.rules || !check->how.rules->computes_answer)
        return format(arena, "is proven right%s", proviso_of(check->how.rules));
    return check->searches > 0 ? "is the one that the script computed from proved searches"
                               : "is the one that the script computed";
}

static void say_headline(const options *given, const checker *check, account unchecked)
{
    const char *seed =
        check->random_count > 0 ? format(given->arena, " (seed %" PRIu64 ")", given->seed) : "";
    const phrase checked = counted(check->checked, "maze");
    if (check->wrong > 0) {
        say("\nFAILED on %s of %s checked%s.%s\n", as_count((double)check->wrong).text,
            checked.text, seed,
            check->has_stopped_early ? " That is enough to work with; --random N checks more."
                                     : "");
        if (check->right_more > 0)
            say_right_extras(check, "\n");
        return;
    }
    if (check->checked == 0 || stop_signal())
        return;
    if (is_complete(unchecked))
        say("\nPassed: every answer given to %s %s%s.\n", checked.text,
            how_it_is_right(given->arena, check), seed);
    else if (check->checked < check->offered)
        say("\nIncomplete: no answer is wrong, but only %s of %s got one%s.\n",
            as_count((double)check->checked).text, counted(check->offered, "maze").text, seed);
    else if (count_unanswered(check) > 0)
        say("\nIncomplete: no answer is wrong, but not every solver answered all %s%s.\n",
            checked.text, seed);
    else
        say("\nIncomplete: what was judged on %s is right, but not all was judged%s.\n",
            checked.text, seed);
    say_extent_of_check(check);
    say_mistakes_ruled_out(check->mistakes);
    say_account(given, unchecked);
}

static void say_kinds_of_input(const options *given, const checker *check, const tally *score)
{
    const puzzle *own = puzzle_of(score->tested->rules);
    const failure_rate real = score->real, others = score->unreal;
    if (check->random_count == 0)
        return;
    if (own->caveat && real.wrong == real.judged)
        say("Of the random grids, the script says: %s\n", printable(check->arena, own->caveat));
    if (own->draws_two_kinds && others.judged > 0)
        say("It fails on %s of %s like the real ones, and on %s of %s that are merely legal.\n",
            as_count((double)real.wrong).text, counted(real.judged, "input").text,
            as_count((double)others.wrong).text, as_count((double)others.judged).text);
    if (own->draws_two_kinds && check->has_tried_real && real.wrong == 0 && others.wrong > 0)
        say("So a real input may never show this, though a judge's tests may.\n"
            "--real checks only those like the real ones.\n");
    else if (given->anywhere && !score->has_failed_on_fair && !own->draws_merely_legal)
        say("It fails only on mazes that break the real puzzle's promises.\n");
}

/* All but the failures that are about to be examined. */
static void say_other_failures(const options *given, const checker *check, const tally *culprit)
{
    EACH (score, check->tallies) {
        const failure_list own = failures_to_examine(given->arena, score, false);
        if (score->first_stopped.name && !is_slow_on_purpose(score) &&
            (score != culprit || own.count > 0))
            say_hang(score);
        if (score != culprit && own.count > 0)
            say_failure(score, own.items, true);
        if (score->trials.why_only_trials)
            say("%s\n", score->trials.why_only_trials);
        else if (own.count > 0 && score->tested->kind->relies_on_promises)
            say_kinds_of_input(given, check, score);
        ask_whether_legal(check, score);
    }
}

static bool check_any_was_judged(const options *given, const checker *check, mb_error *error)
{
    return check->checked > 0 || (check->offered == 0 && given->shard.count > 0) ||
           mb_fail(error, MB_CANNOT_FINISH, "nothing was checked: %s",
                   check->right_trials > 0 ? "only the trial mazes were answered within the budget"
                   : check->offered > 0    ? "no solver answered within its budget"
                                           : "there were no mazes");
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
    if (!given->json) {
        say_headline(given, check, unchecked);
        say_other_failures(given, check, culprit);
    }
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
