/* To add a family, define `const mb_family mb_family_NAME` in a file of its own and name it here.
 * For one with weights, that is `const mb_terrain mb_terrain_NAME`. */
#include <string.h>

#include "generators/families.h"
#include "generators/terrain.h"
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

#define TERRAINS(X) \
    X(risk) \
    X(rubble) \
    X(steep) \
    X(hills)
/* clang-format on */

#define DECLARE(name) extern const mb_family mb_family_##name;
#define ADDRESS(name) &mb_family_##name,
#define DECLARE_TERRAIN(name) extern const mb_terrain mb_terrain_##name;
#define TERRAIN(name) &mb_terrain_##name.family,

FAMILIES(DECLARE)
TERRAINS(DECLARE_TERRAIN)
static const mb_family *const all[] = {FAMILIES(ADDRESS) TERRAINS(TERRAIN)};

const mb_family *mb_any_family_at(size_t index)
{
    return index < MB_COUNT(all) ? all[index] : NULL;
}

const mb_family *mb_any_family_find(const char *name)
{
    for (size_t i = 0; i < MB_COUNT(all); i++)
        if (strcmp(all[i]->name, name) == 0)
            return all[i];
    return NULL;
}

static const mb_family *unless_terrain(const mb_family *family)
{
    return family && !mb_is_terrain(family) ? family : NULL;
}

const mb_family *mb_family_at(size_t index)
{
    return unless_terrain(mb_any_family_at(index));
}

const mb_family *mb_family_find(const char *name)
{
    return unless_terrain(mb_any_family_find(name));
}
