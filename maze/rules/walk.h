/* What the rule sets share in which a state is a cell, and a move is a step to a neighbour. */
#ifndef MB_WALK_H
#define MB_WALK_H

#include "maze/rules/rules.h"

/* How many of the two tiles beside a diagonal step may be blocked. */
typedef enum mb_corners { MB_CORNERS_NEVER, MB_CORNERS_ONE, MB_CORNERS_ANY } mb_corners;

/* The places of their settings. */
enum { MB_SETTING_CORNERS, MB_SETTING_DIAGONAL };

extern const char *const mb_corner_words[];

#define MB_CORNERS_SETTING                                                                         \
    {                                                                                              \
        "corners", "how many walls a diagonal step may pass: never, one or any", MB_CORNERS_NEVER, \
            MB_CORNERS_ANY, mb_corner_words                                                        \
    }

/* Only for a maze whose rules have the id MB_OTHER_RULES. */
static inline uint64_t mb_setting_of(const mb_maze *maze, size_t place)
{
    return ((const mb_ruleset *)maze->rules)->settings[place].value;
}

/* Bit d of `free` says that the tile in direction d can be entered. The result has that bit if the
 * step is legal too. */
static inline uint32_t mb_heed_corners(uint32_t free, mb_corners corners)
{
    const uint32_t straight = free % 16, next = (straight >> 1 | straight << 3) % 16;
    const uint32_t passable = corners == MB_CORNERS_NEVER ? straight & next
                              : corners == MB_CORNERS_ONE ? straight | next
                                                          : 15;
    return straight | (free & passable << 4);
}

/* For costs that are sums of MB_OCTILE_STRAIGHT and MB_OCTILE_DIAGONAL. */
mb_figures mb_octile_figures(mb_cost cost);
mb_cost mb_cost_of_length(const mb_figures *stated);

#endif
