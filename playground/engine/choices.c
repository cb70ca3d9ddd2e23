/* What the page has to offer, so that it knows no rule set, family or solver by name. */
#include "generators/families.h"
#include "harness/runner/function/arguments.h"
#include "playground/engine/engine.h"

static object named(mb_arena *arena, const char *name, const char *summary)
{
    object own = {arena};
    add_text(&own, "name", name);
    add_text(&own, "summary", summary);
    return own;
}

static strings settings_of(mb_arena *arena, const mb_ruleset *rules)
{
    strings all = {0};
    EACH_SETTING (setting, rules) {
        strings words = {0};
        for (uint64_t value = 0; setting->words && value <= setting->most; value++)
            PUSH(arena, words, for_json(arena, setting->words[value]));
        object own = named(arena, setting->key, setting->summary);
        add_text(&own, "usual", setting_value(arena, setting));
        add_array(&own, "words", words);
        add_number(&own, "most", setting->most);
        PUSH(arena, all, object_as_json(&own));
    }
    return all;
}

static strings families_for(mb_arena *arena, const mb_ruleset *rules)
{
    strings all = {0};
    const mb_family *family;
    for (size_t i = 0; (family = mb_any_family_at(i)); i++) {
        const object own = named(arena, family->name, family->summary);
        if (mb_family_suits(family, rules))
            PUSH(arena, all, object_as_json(&own));
    }
    return all;
}

static const char *describe_rules(mb_arena *arena, const mb_ruleset *rules)
{
    object own = named(arena, rules->core.name, rules->core.summary);
    add_array(&own, "settings", settings_of(arena, rules));
    add_array(&own, "families", families_for(arena, rules));
    add_text(&own, "family", usual_family(rules)->name);
    add_text(&own, "arguments", usual_arguments(rules));
    add_number(&own, "heaviest", rules->has_weights ? MB_MAX_WEIGHT : 0);
    add_flag(&own, "hasRough", mb_kind_of_tile(rules, MB_ROUGH) != NULL);
    return object_as_json(&own);
}

bool list_choices(const options *given, object *reply, mb_error *error)
{
    (void)error;
    mb_arena *arena = given->arena;
    strings rules = {0}, solvers = {0};
    for (size_t i = 0; mb_ruleset_at(i); i++)
        PUSH(arena, rules, describe_rules(arena, mb_ruleset_at(i)));
    EACH (solver, given->known.all) {
        object own = named(arena, (*solver)->name, (*solver)->summary);
        add_flag(&own, "isFlawed", (*solver)->fix != NULL);
        PUSH(arena, solvers, object_as_json(&own));
    }
    add_array(reply, "rules", rules);
    add_array(reply, "solvers", solvers);
    return true;
}
