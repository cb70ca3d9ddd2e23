/* The referee's own readings of the built-in rule sets. */
#ifndef MB_READINGS_H
#define MB_READINGS_H

#include "maze/ruleset.h"

extern const mb_plain_rules mb_plain_reindeer, mb_plain_ice, mb_plain_grid4, mb_plain_octile,
    mb_plain_unusual_octile, mb_plain_weighted;

#endif
