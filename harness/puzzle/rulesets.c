#include "harness/puzzle/rulesets.h"

#include "harness/support/escape.h"

static mb_arena lasting;
static ruleset_list enlisted, copies;

void enlist_rules(const mb_ruleset *rules)
{
    PUSH(&lasting, enlisted, rules);
}

ruleset_list all_rulesets(mb_arena *arena)
{
    ruleset_list all = {0};
    while (mb_ruleset_at(all.count))
        PUSH(arena, all, mb_ruleset_at(all.count));
    APPEND(arena, all, enlisted);
    return all;
}

const mb_ruleset *with_usual_settings(const mb_ruleset *rules)
{
    const mb_ruleset *own = puzzle_of(rules)->rules;
    return own ? own : mb_ruleset_find(rules->core.name);
}

const mb_family *usual_family(const mb_ruleset *rules)
{
    const mb_family *own = puzzle_of(rules)->family;
    return own ? own : mb_any_family_find(rules->testing->family);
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

const char *names_of_rules_with_free_ends(mb_arena *arena)
{
    ruleset_list all = all_rulesets(arena);
    KEEP_IF(rules, all, has_free_ends(*rules));
    return rules_names(arena, all);
}

static bool refuse_key(mb_arena *arena, const char *key, mb_error *error)
{
    strings keys = {0};
    const ruleset_list all = all_rulesets(arena);
    EACH (rules, all)
        EACH_SETTING (known, *rules)
            add_once(arena, &keys, known->key);
    return mb_fail(error, MB_BAD_INPUT, "there is no setting called '%.100s'; choose from %s", key,
                   join(arena, keys, ", "));
}

bool change_setting(mb_arena *arena, ruleset_list *changed, const char *key, const char *value,
                    mb_error *error)
{
    ruleset_list after = {0};
    bool is_known = false;
    const ruleset_list all = all_rulesets(arena);
    EACH (usual, all) {
        const mb_ruleset *rules = with_settings(*changed, *usual);
        if (mb_find_setting(rules, key)) {
            mb_ruleset *copy = duplicate(arena, rules, sizeof *rules);
            if (!mb_change_setting(copy, key, value, error))
                return false;
            rules = copy;
            is_known = true;
        }
        if (rules != *usual)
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
    if (puzzle_of(rules)->rules && rules != puzzle_of(rules)->rules)
        return rules; /* which has them, and its part */
    EACH (copy, changed)
        if (same_rules(*copy, rules))
            return *copy;
    return rules;
}

const mb_ruleset *with_value(const mb_ruleset *rules, size_t place, uint64_t value)
{
    mb_ruleset wanted = *rules;
    mb_choose_setting(&wanted, place, value);
    EACH (known, copies)
        if (same_rules(*known, rules) && puzzle_of(*known) == puzzle_of(&wanted) &&
            count_changed_settings(*known, &wanted) == 0)
            return *known;
    PUSH(&lasting, copies, duplicate(&lasting, &wanted, sizeof wanted));
    return copies.items[copies.count - 1];
}

size_t count_lasting_rules(void)
{
    return enlisted.count + copies.count;
}

ruleset_list parts_of(mb_arena *arena, const mb_ruleset *rules)
{
    ruleset_list parts = {0};
    for (size_t part = 1; part <= puzzle_of(rules)->part_count && part_of(rules) == 0; part++)
        PUSH(arena, parts, with_value(rules, 0, part));
    if (parts.count == 0)
        PUSH(arena, parts, rules);
    return parts;
}

const mb_ruleset *with_optional_parts(const mb_ruleset *rules, size_t part)
{
    return with_value(with_value(rules, 0, count_all_parts(rules)), 0, part);
}

size_t only_part_for(const mb_ruleset *rules, const mb_board *board)
{
    if (count_all_parts(rules) < 2)
        return 0;
    SCRATCH_ARENA(arena);
    const ruleset_list parts = parts_of(&arena, with_optional_parts(rules, 0));
    size_t takers = 0, taker = 0;
    EACH (part, parts) {
        const char *breach = NULL;
        if (find_breach(*part, board, &arena, &breach, &(mb_error){0}) && !breach) {
            takers++;
            taker = part_of(*part);
        }
    }
    return takers == 1 ? taker : 0;
}

bool true_answer(const mb_ruleset *rules, const mb_board *board, mb_cost *answer, mb_error *error)
{
    SCRATCH_ARENA(arena);
    SCRATCH_PROOF(proof);
    mb_maze maze;
    mb_answer truth = {0};
    const bool ok = puzzle_of(rules)->build(&maze, board, rules, &arena, error) &&
                    puzzle_of(rules)->prove(proof, &maze, &truth, error);
    *answer = truth.cost;
    return ok;
}

bool prove_parts(mb_arena *arena, const mb_ruleset *rules, mb_board board, cost_list *costs,
                 mb_error *error)
{
    for (size_t part = 1; part <= puzzle_of(rules)->part_count; part++) {
        mb_cost answer = 0;
        if (!true_answer(with_value(rules, 0, part), &board, &answer, error))
            return false;
        PUSH(arena, *costs, answer);
    }
    return true;
}

uint32_t settings_in_input(const mb_ruleset *rules)
{
    const puzzle *own = puzzle_of(rules);
    uint32_t places = 0;
    for (size_t i = own->part_count > 0; own->takes_settings && i < MB_MOST_SETTINGS; i++)
        places |= rules->settings[i].key ? 1U << i : 0;
    return places;
}

size_t count_changed_settings(const mb_ruleset *from, const mb_ruleset *to)
{
    size_t changes = 0;
    for (size_t i = 0; i < MB_MOST_SETTINGS; i++)
        changes += from->settings[i].value != to->settings[i].value;
    return changes;
}

const char *setting_value(mb_arena *arena, const mb_setting *setting)
{
    return format(arena, "%s", mb_spell_setting(setting).text);
}

strings unusual_settings(mb_arena *arena, const mb_ruleset *rules)
{
    const mb_setting *usual = with_usual_settings(rules)->settings, *own = rules->settings;
    strings assignments = {0};
    for (size_t i = 0; i < MB_MOST_SETTINGS; i++)
        if (own[i].value != usual[i].value)
            addf(arena, &assignments, "%s=%s", own[i].key, setting_value(arena, &own[i]));
    return assignments;
}

strings rules_words(mb_arena *arena, const mb_ruleset *rules)
{
    strings words = {0};
    PUSH(arena, words, puzzle_of(rules)->flag);
    PUSH(arena, words, rules->core.name);
    const strings assignments = unusual_settings(arena, rules);
    EACH (assignment, assignments) {
        const bool is_part = strncmp(*assignment, "part=", strlen("part=")) == 0;
        PUSH(arena, words, is_part ? "--part" : "--set");
        PUSH(arena, words, *assignment + (is_part ? strlen("part=") : 0));
    }
    return words;
}

const char *rules_flags(mb_arena *arena, const mb_ruleset *rules)
{
    text flags = {.arena = arena};
    const strings words = rules_words(arena, rules);
    for (size_t i = 0; i < words.count; i++)
        putf(&flags, " %s", i == 1 ? for_shell(arena, words.items[i]) : words.items[i]);
    return flags.bytes;
}
