/* To add a rule set, define `const mb_ruleset mb_rules_NAME` in a file of its own and name it here.
 */
#include <string.h>

#include "maze/base/bits.h"
#include "maze/ruleset.h"

/* clang-format off */
#define RULESETS(X) \
    X(reindeer) \
    X(ice) \
    X(grid4) \
    X(octile) \
    X(weighted)
/* clang-format on */

#define DECLARE(name) extern const mb_ruleset mb_rules_##name;
#define ADDRESS(name) &mb_rules_##name,

RULESETS(DECLARE)
static const mb_ruleset *const all[] = {RULESETS(ADDRESS)};

const mb_ruleset *mb_ruleset_at(size_t index)
{
    return index < MB_COUNT(all) ? all[index] : NULL;
}

const mb_ruleset *mb_ruleset_find(const char *name)
{
    for (size_t i = 0; i < MB_COUNT(all); i++)
        if (strcmp(all[i]->core.name, name) == 0)
            return all[i];
    return NULL;
}
