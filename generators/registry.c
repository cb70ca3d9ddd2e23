/* To add a family, define `const mb_family mb_family_NAME` in a file of its own and name it here.
 */
#include <string.h>

#include "generators/generator.h"
#include "maze/base/bits.h"

/* clang-format off */
#define FAMILIES(X) \
    X(puzzle) \
    X(perfect) \
    X(wilson) \
    X(field) \
    X(rooms) \
    X(ice) \
    X(trap) \
    X(trap_ties) \
    X(trap_headings) \
    X(trap_uturn) \
    X(trap_detour) \
    X(trap_spiral) \
    X(trap_comb) \
    X(puzzle_detour) \
    X(puzzle_tie) \
    X(ice_spiral)
/* clang-format on */

#define DECLARE(name) extern const mb_family mb_family_##name;
#define ADDRESS(name) &mb_family_##name,

FAMILIES(DECLARE)
static const mb_family *const all[] = {FAMILIES(ADDRESS)};

const mb_family *mb_family_at(size_t index)
{
    return index < MB_COUNT(all) ? all[index] : NULL;
}

const mb_family *mb_family_find(const char *name)
{
    for (size_t i = 0; i < MB_COUNT(all); i++)
        if (strcmp(all[i]->name, name) == 0)
            return all[i];
    return NULL;
}
