#include "harness/diagnosis/other_rules.h"

#include <math.h>

/* Each setting in turn multiplies the list so far, which starts with the rules as they are. */
static ruleset_list every_setting_of(mb_arena *arena, const mb_ruleset *rules)
{
    ruleset_list all = {0};
    PUSH(arena, all, rules);
    for (size_t which = 0; which < MB_MOST_SETTINGS; which++) {
        const mb_setting *setting = &rules->settings[which];
        const size_t before = all.count;
        for (uint64_t value = 0; setting->words && value <= setting->most; value++)
            for (size_t i = 0; value != setting->value && i < before; i++) {
                mb_ruleset *copy = duplicate(arena, all.items[i], sizeof *copy);
                mb_choose_setting(copy, which, value);
                PUSH(arena, all, copy);
            }
    }
    return all;
}

static void add_settings(mb_arena *arena, const mb_ruleset *rules, size_t fewest_changes,
                         ruleset_list *list)
{
    const ruleset_list all = every_setting_of(arena, rules);
    for (size_t changes = fewest_changes; changes <= MB_MOST_SETTINGS; changes++)
        EACH (each, all)
            if (count_changed_settings(rules, *each) == changes)
                PUSH(arena, *list, *each);
}

ruleset_list rules_near(mb_arena *arena, const mb_ruleset *rules)
{
    ruleset_list near = {0};
    add_settings(arena, rules, 1, &near);
    const mb_ruleset *other = NULL;
    for (size_t i = 0; (other = mb_ruleset_at(i)); i++)
        if (!same_rules(other, rules) && other->core.floor == rules->core.floor)
            add_settings(arena, other, 0, &near);
    return near;
}

void add_other_numbers(mb_arena *arena, const mb_ruleset *rules, uint32_t places,
                       ruleset_list *list)
{
    enum { FARTHEST = 10 };
    for (size_t place = 0; place < MB_MOST_SETTINGS; place++) {
        const uint64_t usual = rules->settings[place].value;
        const bool may_vary = places >> place & 1 && !rules->settings[place].is_point;
        for (uint64_t step = 1; may_vary && step <= FARTHEST; step++) {
            PUSH(arena, *list, with_value(rules, place, usual + step));
            if (step <= usual)
                PUSH(arena, *list, with_value(rules, place, usual - step));
        }
    }
}

/* Under rules whose figure is whole, what a program said has been rounded. */
static bool is_same_number(mb_figure said, mb_figure truth)
{
    return said.is_whole && !truth.is_whole ? said.real == round(truth.real)
                                            : is_same_figure(said, truth);
}

bool is_right_under(const query *asked, const outcome *said, const mb_ruleset *rules,
                    mb_proof *proof)
{
    query other = {asked->maze, rules};
    mb_error error;
    SCRATCH_ARENA(arena);
    if (puzzle_of(rules)->lists_states) {
        const mb_board board = board_of(&arena, &asked->maze);
        if (!puzzle_of(rules)->build(&other.maze, &board, rules, &arena, &error))
            return false;
    }
    mb_put_under(&other.maze, rules);
    if (said->ending != ANSWERED ||
        (rules->check_limits && !rules->check_limits(&other.maze, &error)) ||
        !prove_query(&other, proof, &error))
        return false;
    const mb_claim *claim = &said->claim;
    if (claim->answer.cost == MB_INFINITE || other.truth.cost == MB_INFINITE)
        return claim->answer.cost == other.truth.cost;
    const bool has_number =
        is_same_number(figure_of(asked->rules, claim->answer, 0), figure_of(rules, other.truth, 0));
    if (!claim->has_path)
        return has_number;
    const mb_replay replay = mb_replay_path(&other.maze, claim->path);
    const bool is_priced_by_path =
        mb_replay_path(&asked->maze, claim->path).cost == claim->answer.cost;
    return replay.arrives && replay.cost == other.truth.cost && (is_priced_by_path || has_number);
}

const char *rules_text(mb_arena *arena, const mb_ruleset *rules)
{
    const strings settings = unusual_settings(arena, rules);
    return format(arena, "the %s rules%s%s", rules->core.name, settings.count > 0 ? " with " : "",
                  join(arena, settings, " and "));
}
