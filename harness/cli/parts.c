/* Each part of a puzzle is checked by itself, since a program may print any of them. */
#include "harness/cli/checking.h"
#include "harness/puzzle/catalogue.h"
#include "harness/support/console.h"
#include "harness/support/signals.h"

conclusion check_each_part(const options *given, part_checker *check_part, mb_error *error)
{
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
        const conclusion end = check_part(&own, &is_absent, error);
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
