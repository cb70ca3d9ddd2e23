#include "harness/timing/idle_keys.h"

static bool is_generated(const bench_case *planned)
{
    return planned->study->family != NULL;
}

static bool has_generated_mazes(const bench_case *planned)
{
    return is_generated(planned) && !planned->is_map;
}

static bool has_files(const bench_case *planned)
{
    return !is_generated(planned);
}

static bool has_maze_files(const bench_case *planned)
{
    return !is_generated(planned) && !planned->is_map;
}

static bool has_map_file(const bench_case *planned)
{
    return !is_generated(planned) && planned->is_map;
}

/* A key that only some cases heed. */
typedef struct narrow_key {
    const char *name, *scope;
    bool (*applies)(const bench_case *planned);
} narrow_key;

static const narrow_key narrow_keys[] = {
    {"sizes", "a family", is_generated},
    {"seed", "a family", is_generated},
    {"loops", "a family", is_generated},
    {"mazes", "a family without queries", has_generated_mazes},
    {"from", "files", has_files},
    {"to", "files", has_files},
    {"wall", "files of mazes", has_maze_files},
    {"floor", "files of mazes", has_maze_files},
    {"start", "files of mazes", has_maze_files},
    {"goal", "files of mazes", has_maze_files},
    {"map", "a scenario", has_map_file},
};

static const narrow_key *find_narrow_key(const char *name)
{
    for (size_t i = 0; i < MB_COUNT(narrow_keys); i++)
        if (equal(narrow_keys[i].name, name))
            return &narrow_keys[i];
    return NULL;
}

/* What the key is for, if none of the cases is that. Otherwise NULL. */
static const char *missed_scope(mb_arena *arena, const char *key, case_list cases)
{
    const narrow_key *narrow = find_narrow_key(key);
    EACH (planned, cases)
        if (narrow ? narrow->applies(planned) : mb_find_setting(planned->rules, key) != NULL)
            return NULL;
    if (narrow)
        return narrow->scope;
    const ruleset_list all = all_rulesets(arena);
    EACH (rules, all)
        if (mb_find_setting(*rules, key))
            return "rules that have that setting";
    return NULL;
}

strings idle_keys(mb_arena *arena, strings keys, case_list cases, const char *where)
{
    strings sentences = {0};
    EACH (key, keys) {
        const char *scope = cases.count > 0 ? missed_scope(arena, *key, cases) : NULL;
        if (scope)
            PUSH(arena, sentences,
                 format(arena, "'%s'%s has no effect: it is only for %s.", *key, where, scope));
    }
    return sentences;
}
