/* Each part of a puzzle is checked by itself, since a program may print any of them. */
#include "harness/cli/checking.h"
#include "harness/support/console.h"
#include "harness/support/signals.h"

/* Whether the runners have failed to open only because the program does not print this part. */
static bool lacks_part(const options *given, const checker *check)
{
    return given->has_other_parts && check->tallies.count > 0 &&
           check->tallies.items[check->tallies.count - 1].trials.lacks_answer;
}

static conclusion check_part(const options *given, checker check, supply_planner *plan,
                             bool *is_absent, mb_error *error)
{
    conclusion end = FAILED;
    check.how = given->how;
    check.progress = show_progress;
    const bool keeps_shard = given->out && given->shard.count > 0;
    if (open_runners(given, &check, error) && (!plan || plan(given, &check, error)) &&
        run_check(&check, error) &&
        (!keeps_shard || stop_signal() || keep_shard(given, &check, error)))
        end = conclude_check(given, &check, !plan, error);
    else if (!(*is_absent = lacks_part(given, &check)))
        say_nothing_checked(given, error);
    close_runners(&check);
    return end;
}

conclusion check_each_part(const options *given, checker blank, supply_planner *plan,
                           mb_error *error)
{
    catch_signals();
    const mb_ruleset *rules = given->how.rules;
    if (!rules && given->family && puzzle_of(mb_family_rules(given->family))->part_count > 0)
        rules = mb_family_rules(given->family);
    const ruleset_list parts = parts_of(given->arena, rules ? rules_or(&given->how, rules) : NULL);
    conclusion worst = ALL_WELL;
    size_t absent = 0;
    EACH (part, parts) {
        options own = *given;
        own.how.rules = *part;
        own.has_other_parts = parts.count > 1;
        if (own.has_other_parts && !given->json)
            say("%s=== Part %zu ===\n", part == parts.items ? "" : "\n", part_of(*part));
        bool is_absent = false;
        const conclusion end = check_part(&own, blank, plan, &is_absent, error);
        if (is_absent && ++absent < parts.count)
            (given->json ? note
                         : say)("No answer to part %zu was found in the program's output, so "
                                "it is not checked. --part %zu insists on one.%s",
                                part_of(*part), part_of(*part), given->json ? "" : "\n");
        else if (end == FAILED)
            return FAILED;
        worst = end == FOUND_FAULT ? end : worst;
        if (stop_signal())
            break;
    }
    return worst;
}
