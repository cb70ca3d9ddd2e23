/* What a check found, in words. */
#include <inttypes.h>

#include "harness/cli/checking.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/signals.h"

bool is_unlikely(const tally *score, const failure *first)
{
    return first->is_contrived && score->tested->kind->relies_on_promises;
}

bool is_maze_to_blame(const tally *score, const failure *first)
{
    return first->kind != STATE_LEAK && !(score->trials.why_only_trials && first->kind == CRASH);
}

void say_failure(const tally *score, const failure *first, bool is_first_kind)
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

static void say_right_extras(const checker *check, const char *after)
{
    const struct {
        const char *name;
        uint64_t value;
    } kinds[] = {{"trial maze", check->right_trials},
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

/* A maze with marks cannot have its ends on one tile, but this solver could be asked that. */
static bool may_get_same_ends(const runner *tested)
{
    const input_promises *promised = promised_to(tested);
    return tested->rules && !puzzle_of(tested->rules)->tiles &&
           (!promised || ends_in(&promised->style, tested->rules) == NOT_SHOWN);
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
    const runner *last = check->tallies.items[check->tallies.count - 1].tested;
    if (last->rules && check->heaviest > 0)
        say("The heaviest weight tried is %s.\n", as_count(check->heaviest).text);
    if (may_get_same_ends(last) && !check->has_tried_same_ends)
        say("No maze tried has its start on its goal.\n");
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

void say_findings(const options *given, const checker *check, account unchecked,
                  const tally *culprit)
{
    say_headline(given, check, unchecked);
    say_other_failures(given, check, culprit);
}

bool check_any_was_judged(const options *given, const checker *check, mb_error *error)
{
    return check->checked > 0 || (check->offered == 0 && given->shard.count > 0) ||
           mb_fail(error, MB_CANNOT_FINISH, "nothing was checked: %s",
                   check->right_trials > 0 ? "only the trial mazes were answered within the budget"
                   : check->offered > 0    ? "no solver answered within its budget"
                                           : "there were no mazes");
}
