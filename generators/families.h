/* How families and rule sets go together. */
#ifndef MB_FAMILIES_H
#define MB_FAMILIES_H

#include <string.h>

#include "generators/terrain.h"
#include "maze/rules/rules.h"

/* Random mazes of any family come from the first so many and the terrains, so that a seed keeps its
 * mazes. */
enum { MB_FAMILIES_IN_THE_MIX = 13 };

/* The public calls leave out the terrains, which come last, since their callers expect a canvas. */
const mb_family *mb_any_family_at(size_t index);
const mb_family *mb_any_family_find(const char *name);

static inline bool mb_is_terrain(const mb_family *family)
{
    return family->rules == MB_OTHER_RULES;
}

/* Whether its mazes are built round one rare mistake, and so are unlike any real input. */
static inline bool mb_is_contrived(const mb_family *family)
{
    static const char *const beginnings[] = {"trap", "puzzle-", "ice-"};
    for (size_t i = 0; !mb_is_terrain(family) && i < MB_COUNT(beginnings); i++)
        if (strncmp(family->name, beginnings[i], strlen(beginnings[i])) == 0)
            return true;
    return false;
}

/* The rule set that the family is made for. */
static inline const mb_ruleset *mb_family_rules(const mb_family *family)
{
    if (!mb_is_terrain(family))
        return mb_ruleset_of(mb_rules_at(family->rules));
    const mb_ruleset *own = ((const mb_terrain *)family)->rules;
    return own ? own : &mb_rules_weighted;
}

/* Whether its mazes can be read under these rules. */
static inline bool mb_family_suits(const mb_family *family, const mb_ruleset *rules)
{
    const mb_ruleset *own = mb_family_rules(family);
    if (own->alphabet && rules->alphabet) /* with its optional parts, a script has another */
        return strcmp(own->core.name, rules->core.name) == 0;
    return own->core.floor == rules->core.floor && own->alphabet == rules->alphabet;
}

static inline mb_recipe mb_recipe_of(const mb_family *family, mb_maze_shape shape, uint64_t seed)
{
    return (mb_recipe){
        family,         shape.width,     shape.height, seed, family->takes_loops ? shape.loops : 0,
        shape.anywhere, shape.unsolvable};
}

#endif
