#include "harness/input/defaults.h"

const mb_ruleset *default_rules(void)
{
    return &mb_rules_reindeer;
}

const mb_ruleset *default_map_rules(void)
{
    return &mb_rules_octile;
}

usual_rules usual_rules_by_tiles(void)
{
    return (usual_rules){&mb_rules_reindeer, &mb_rules_ice, &mb_rules_grid4, &mb_rules_weighted};
}

usual_rules usual_rules_with_free_ends(void)
{
    const mb_ruleset *of_maps = default_map_rules();
    return (usual_rules){of_maps, of_maps, of_maps, &mb_rules_weighted};
}

/* Whatever its settings. */
static mb_rules_id usual_id(const mb_ruleset *rules)
{
    return rules->follow_settings ? with_usual_settings(rules)->core.id : rules->core.id;
}

const mb_ruleset *draw_rules(ruleset_list allowed, mb_random *random)
{
    /* The reindeer rules have the most ways to go wrong, so they come up three times as often. */
    static const mb_rules_id die[] = {MB_REINDEER, MB_ICE,      MB_GRID4,
                                      MB_OCTILE,   MB_REINDEER, MB_REINDEER};
    bool is_any_on_die = false;
    EACH (rules, allowed)
        is_any_on_die |= usual_id(*rules) != MB_OTHER_RULES;
    while (is_any_on_die) {
        const mb_rules_id rolled = die[mb_random_below(random, MB_COUNT(die))];
        EACH (rules, allowed)
            if (usual_id(*rules) == rolled)
                return *rules;
    }
    return allowed.items[mb_random_below(random, (uint32_t)allowed.count)];
}

static uint64_t hash_rules(uint64_t hash, const mb_ruleset *rules)
{
    SCRATCH_ARENA(arena);
    const uint64_t stated = puzzle_of(rules)->hash; /* which stands for its name */
    const char *flags =
        stated ? join(&arena, unusual_settings(&arena, rules), " ") : rules_flags(&arena, rules);
    hash = stated ? hash_bytes(hash, &stated, sizeof stated) : hash;
    return hash_bytes(hash, flags, strlen(flags));
}

uint64_t hash_query(uint64_t hash, const batch *work, const query *asked, ruleset_list changed,
                    bool tiles, bool paths)
{
    const mb_maze *maze = &asked->maze;
    mb_maze turning = {0};
    if (maze->rules->id == MB_OTHER_RULES)
        hash = hash_rules(hash, asked->rules);
    else if (!work->sources.items[asked->source].is_map)
        mb_put_under(&turning, with_settings(changed, default_rules()));
    const mb_point start = mb_point_of(&maze->grid, maze->start),
                   goal = mb_point_of(&maze->grid, maze->goal);
    const int64_t facts[] = {maze->rules->id,
                             start.x,
                             start.y,
                             goal.x,
                             goal.y,
                             (int64_t)turning.turn_cost,
                             turning.facing,
                             maze->grid.width,
                             maze->grid.height,
                             tiles,
                             paths};
    return hash_bytes(hash, facts, sizeof facts);
}
