/* How families and rule sets go together. */
#ifndef MB_FAMILIES_H
#define MB_FAMILIES_H

#include "generators/generator.h"
#include "maze/ruleset.h"

/* Random mazes of any family come from the first so many, so that a seed keeps its mazes. */
enum { MB_FAMILIES_IN_THE_MIX = 13 };

/* The rule set that the family is made for. */
static inline const mb_ruleset *mb_family_rules(const mb_family *family)
{
    return mb_ruleset_of(mb_rules_at(family->rules));
}

/* Whether its mazes can be read under these rules. */
static inline bool mb_family_suits(const mb_family *family, const mb_ruleset *rules)
{
    return mb_family_rules(family)->core.floor == rules->core.floor;
}

static inline mb_recipe mb_recipe_of(const mb_family *family, mb_maze_shape shape, uint64_t seed)
{
    return (mb_recipe){
        family,         shape.width,     shape.height, seed, family->takes_loops ? shape.loops : 0,
        shape.anywhere, shape.unsolvable};
}

#endif
