/* Finds the map that a scenario names. The path that it gives is often stale. */
#ifndef MAP_PATHS_H
#define MAP_PATHS_H

#include "harness/support/text.h"

/* Without its folders, whichever way their slashes lean. */
const char *map_name(mb_arena *arena, const char *named);

/* Near the scenario, or in this folder. NULL if it is not there. */
const char *find_map(mb_arena *arena, const char *scenario, const char *named);
const char *find_map_in(mb_arena *arena, const char *folder, const char *named);

#endif
