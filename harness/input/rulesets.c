#include "harness/input/rulesets.h"

#include <inttypes.h>

ruleset_list all_rulesets(mb_arena *arena)
{
    ruleset_list all = {0};
    while (mb_ruleset_at(all.count))
        PUSH(arena, all, mb_ruleset_at(all.count));
    return all;
}

const char *rules_names(mb_arena *arena, ruleset_list list)
{
    strings names = {0};
    EACH (rules, list)
        PUSH(arena, names, (*rules)->core.name);
    return join(arena, names, ", ");
}

const char *names_of_map_rules(mb_arena *arena)
{
    strings names = {0};
    for (size_t i = 0; mb_ruleset_at(i); i++)
        if (mb_ruleset_at(i)->core.reads_maps)
            PUSH(arena, names, mb_ruleset_at(i)->core.name);
    return join(arena, names, " and ");
}

static bool refuse_key(mb_arena *arena, const char *key, mb_error *error)
{
    strings keys = {0};
    for (size_t i = 0; mb_ruleset_at(i); i++)
        for (size_t k = 0; k < MB_MOST_SETTINGS; k++) {
            const char *known = mb_ruleset_at(i)->settings[k].key;
            if (known && !contains(keys, known))
                PUSH(arena, keys, known);
        }
    return mb_fail(error, MB_BAD_INPUT, "there is no setting called '%.100s'; choose from %s", key,
                   join(arena, keys, ", "));
}

bool change_setting(mb_arena *arena, ruleset_list *changed, const char *key, const char *value,
                    mb_error *error)
{
    ruleset_list after = {0};
    bool is_known = false;
    for (size_t i = 0; mb_ruleset_at(i); i++) {
        const mb_ruleset *rules = with_settings(*changed, mb_ruleset_at(i));
        if (mb_find_setting(rules, key)) {
            mb_ruleset *copy = duplicate(arena, rules, sizeof *rules);
            if (!mb_change_setting(copy, key, value, error))
                return false;
            rules = copy;
            is_known = true;
        }
        if (rules != mb_ruleset_at(i))
            PUSH(arena, after, rules);
    }
    *changed = after;
    return is_known || refuse_key(arena, key, error);
}

bool assign_setting(mb_arena *arena, ruleset_list *changed, const char *assignment, mb_error *error)
{
    const char *sign = strchr(assignment, '=');
    if (!sign)
        return mb_fail(error, MB_BAD_INPUT, "expected KEY=VALUE, not '%.100s'", assignment);
    const char *key = copy_span(arena, (mb_span){assignment, (size_t)(sign - assignment)});
    return change_setting(arena, changed, key, sign + 1, error);
}

const mb_ruleset *with_settings(ruleset_list changed, const mb_ruleset *rules)
{
    EACH (copy, changed)
        if (same_rules(*copy, rules))
            return *copy;
    return rules;
}

const char *setting_value(mb_arena *arena, const mb_setting *setting)
{
    return setting->words ? setting->words[setting->value]
                          : format(arena, "%" PRIu64, setting->value);
}

strings unusual_settings(mb_arena *arena, const mb_ruleset *rules)
{
    const mb_setting *usual = mb_ruleset_find(rules->core.name)->settings, *own = rules->settings;
    strings assignments = {0};
    for (size_t i = 0; i < MB_MOST_SETTINGS; i++)
        if (own[i].value != usual[i].value)
            PUSH(arena, assignments,
                 format(arena, "%s=%s", own[i].key, setting_value(arena, &own[i])));
    return assignments;
}

const char *rules_flags(mb_arena *arena, const mb_ruleset *rules)
{
    text flags = {.arena = arena};
    putf(&flags, " --rules %s", rules->core.name);
    const strings assignments = unusual_settings(arena, rules);
    EACH (assignment, assignments)
        putf(&flags, " --set %s", *assignment);
    return flags.bytes;
}
