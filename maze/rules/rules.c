#include "maze/rules/rules.h"

#include <string.h>

static const mb_rules *const all[MB_RULES_COUNT] = {
    [MB_REINDEER] = &mb_rules_reindeer,
    [MB_ICE] = &mb_rules_ice,
    [MB_GRID4] = &mb_rules_grid4,
    [MB_OCTILE] = &mb_rules_octile,
};

const mb_rules *mb_rules_at(size_t id)
{
    return id < MB_RULES_COUNT ? all[id] : NULL;
}

const mb_rules *mb_rules_find(const char *name)
{
    for (size_t id = 0; id < MB_RULES_COUNT; id++)
        if (strcmp(all[id]->name, name) == 0)
            return all[id];
    return NULL;
}

mb_figures mb_plain_cost(mb_cost cost)
{
    return (mb_figures){1, {mb_whole_figure("cost", cost)}};
}
