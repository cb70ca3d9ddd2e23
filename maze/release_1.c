#include "maze/release_1.h"

#include <string.h>

#include "maze/referee/certificate.h"
#include "maze/rules/rules.h"

static const mb_ruleset *const by_id[MB_RULES_COUNT] = {
    [MB_REINDEER] = &mb_rules_reindeer,
    [MB_ICE] = &mb_rules_ice,
    [MB_GRID4] = &mb_rules_grid4,
    [MB_OCTILE] = &mb_rules_octile,
};

const mb_rules *mb_rules_at(size_t id)
{
    return id < MB_RULES_COUNT ? &by_id[id]->core : NULL;
}

const mb_rules *mb_rules_find(const char *name)
{
    for (size_t id = 0; id < MB_RULES_COUNT; id++)
        if (strcmp(by_id[id]->core.name, name) == 0)
            return &by_id[id]->core;
    return NULL;
}

const mb_ruleset *mb_ruleset_of(const mb_rules *core)
{
    return core->id < MB_RULES_COUNT ? by_id[core->id] : (const mb_ruleset *)core;
}

const mb_rules *mb_core_for_mazes(const mb_ruleset *rules)
{
    return &mb_ruleset_of(&rules->core)->core;
}

mb_cost mb_make_move(const mb_maze *maze, mb_pose *pose, uint32_t move)
{
    const mb_cost cost = mb_try_move(mb_ruleset_of(maze->rules), maze, pose, move);
    return cost == MB_INFINITE ? 0 : cost;
}

/* In any order. */
static bool lists_same_edges(const mb_maze *maze, const mb_rules *original, mb_state state)
{
    mb_edge copied[MB_MAX_SUCCESSORS], own[MB_MAX_SUCCESSORS];
    const size_t count = original->successors(maze, state, own);
    if (maze->rules->successors(maze, state, copied) != count)
        return false;
    size_t found = 0;
    for (const mb_edge *edge = own; edge < own + count; edge++)
        for (const mb_edge *other = copied; other < copied + count; other++)
            found += edge->state == other->state && edge->cost == other->cost;
    return found == count;
}

bool mb_check_copied_rules(const mb_proof *proof, mb_error *error)
{
    const mb_maze *maze = &proof->maze;
    const mb_rules *original = &proof->rules->core;
    if (maze->rules->successors == original->successors)
        return true;
    for (size_t i = 0; i < proof->count; i++) {
        if (!mb_may_go_on(proof, i, error))
            return false;
        if (!lists_same_edges(maze, original, mb_state_of_pose(maze, proof->entries[i].pose)))
            return mb_fail(error, MB_BAD_INPUT,
                           "these rules have the id of %s but other moves, so the referee has no "
                           "reading of them",
                           original->name);
    }
    return true;
}
