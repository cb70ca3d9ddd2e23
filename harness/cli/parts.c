/* Each part of a puzzle is checked by itself, since a program may print any of them. They share one
 * account, so the last summary tells whether the whole check is complete. */
#include "harness/aiming/aim.h"
#include "harness/cli/checking.h"
#include "harness/cli/class/feedback.h"
#include "harness/support/console.h"
#include "harness/support/signals.h"

typedef struct whole_check {
    supply_planner *plan;
    size_t parts_left; /* that are not known to be absent */
    account unchecked;
    json_t *summary; /* of the last part that was checked, until the next one's begins */
    grade *result;   /* or NULL */
} whole_check;

static void release_summary(const options *given, whole_check *whole)
{
    if (whole->summary && whole->result)
        PUSH(given->arena, whole->result->summaries, json_incref(whole->summary));
    if (whole->summary)
        say_summary(given, whole->summary, whole->unchecked);
    whole->summary = NULL;
}

/* Of the program, if the runners have failed to open because it prints no answer; or else NULL. */
static const trial_findings *trials_without_answer(const checker *check)
{
    const tally *last =
        check->tallies.count > 0 ? &check->tallies.items[check->tallies.count - 1] : NULL;
    return last && last->trials.lacks_answer ? &last->trials : NULL;
}

/* If the runners have failed to open only because the program does not print this part, and it may
 * yet print another. */
static bool pass_over_part(const options *given, const checker *check, whole_check *whole)
{
    const trial_findings *trials = trials_without_answer(check);
    if (!trials || !given->has_other_parts || --whole->parts_left == 0)
        return false;
    account own = {0};
    EACH (entry, trials->unchecked)
        if (entry->kind == NOT_JUDGED)
            add_entry(given->arena, &own, *entry);
    if (!is_complete(own) && !given->json)
        say("Incomplete: this part was not judged.\n");
    const char *name = format(given->arena, "part %zu", part_of(given->how.rules));
    const char *why =
        format(given->arena,
               "no answer to it was found in the program's output, and --%s insists on one", name);
    add_entry(given->arena, &own, (account_entry){NOT_GIVEN, name, why});
    say_account(given, own);
    add_entries(given->arena, &whole->unchecked, own);
    return true;
}

static tally *tally_to_explain(const checker *check)
{
    EACH (score, check->tallies) {
        const observation *seen = &score->first_stopped.seen;
        if (seen->maze.tiles && !is_slow_on_purpose(score) &&
            !why_work_is_unknown(seen->rules, &seen->maze))
            return check->wrong == 0 && !stop_signal() ? score : NULL;
    }
    return NULL;
}

static void warn_of_unexplained_hang(const mb_error *error)
{
    if (!stop_signal())
        note("warning: the hang is not explained in full: %s", error->message);
}

bool explain_first_hang(const options *given, checker *check, explanation *hang)
{
    tally *score = tally_to_explain(check);
    if (!score)
        return false;
    mb_error error;
    open_meter(&hang->with, check, score, score->first_stopped.seen.rules, given->seed, &error);
    explain_hang(hang, &score->first_stopped, shrinking_seconds(given));
    release_solver(&hang->with);
    if (hang->with.has_failed)
        warn_of_unexplained_hang(&error);
    return !hang->with.has_failed && check->wrong == 0;
}

static conclusion conclude_part(const options *given, checker *check, const explanation *hang,
                                whole_check *whole, mb_error *error)
{
    const bool keeps_shard = given->out && given->shard.count > 0;
    const account own = account_of_check(check);
    if (keeps_shard && !stop_signal() && !keep_shard(given, check, own, error))
        return FAILED;
    add_entries(given->arena, &whole->unchecked, own);
    return conclude_check(given, check, own, !whole->plan, hang, &whole->summary, error);
}

bool run_planned_check(checker *check, mb_error *error)
{
    /* An inexact solver passes with a mistake's answers. */
    const bool is_worth_aiming =
        check->ends_with_large && check->random_count >= DEFAULT_MAZES && check->part.count == 0 &&
        bound_of(check->tallies.items[check->tallies.count - 1].tested) <= 1;
    return (is_worth_aiming ? run_aimed_check : run_check)(check, error);
}

static conclusion judge_part(const options *given, checker *check, whole_check *whole,
                             mb_error *error)
{
    if ((whole->plan && !whole->plan(given, check, error)) || !run_planned_check(check, error))
        return FAILED;
    if (given->wants_verdict_alone)
        return check->wrong > 0 ? FOUND_FAULT : ALL_WELL;
    const bool has_verdict = check->wrong > 0 || !stop_signal();
    if (whole->result && has_verdict && !begin_feedback(given->arena, whole->result, error))
        return FAILED;
    explanation hang = {0};
    const bool is_explained = explain_first_hang(given, check, &hang);
    if (is_explained && !write_explanation(&hang, out_folder(given), "slow", error))
        warn_of_unexplained_hang(error);
    const conclusion end = conclude_part(given, check, is_explained ? &hang : NULL, whole, error);
    free_meter(&hang.with);
    return end;
}

static conclusion check_part(const options *given, checker check, whole_check *whole,
                             mb_error *error)
{
    conclusion end = ALL_WELL;
    check.how = given->how;
    check.progress = show_progress;
    const bool is_open = open_runners(given, &check, error);
    if (!is_open && trials_without_answer(&check) && !given->has_other_parts &&
        puzzle_of(check.how.rules)->part_count > 1)
        explain(error, format(given->arena, "part %zu", part_of(check.how.rules)));
    if (is_open || !pass_over_part(given, &check, whole)) {
        release_summary(given, whole);
        end = is_open ? judge_part(given, &check, whole, error) : FAILED;
        if (whole->result)
            enter_part(whole->result, &check);
        if (!whole->summary)
            say_nothing_checked(given, error);
    }
    close_runners(&check);
    return end;
}

conclusion check_each_part(const options *given, checker blank, supply_planner *plan, grade *result,
                           mb_error *error)
{
    catch_signals();
    whole_check whole = {plan, .result = result};
    const part_check_list parts = choose_parts(given, &blank, &whole.unchecked);
    say_account(given, whole.unchecked);
    whole.parts_left = parts.count;
    conclusion worst = ALL_WELL;
    EACH (part, parts) {
        const size_t number = part_of(part->rules);
        options own = *given;
        own.how.rules = part->rules;
        own.has_other_parts = parts.count > 1 && !has_options_for(&given->outside, number);
        blank.files = part->files;
        if (parts.count > 1 && !given->json)
            say("%s=== Part %zu ===\n", part == parts.items ? "" : "\n", number);
        const conclusion end = check_part(&own, blank, &whole, error);
        worst = end == ALL_WELL ? worst : end;
        if (end == FAILED || stop_signal())
            break;
    }
    release_summary(given, &whole);
    if (result)
        result->unchecked = whole.unchecked;
    if (result || worst != ALL_WELL || is_complete(whole.unchecked))
        return worst;
    if (!given->strict && !given->json)
        say(STRICT_WOULD_FAIL);
    return well_unless_strict(given, CHECK_IS_INCOMPLETE, error);
}
