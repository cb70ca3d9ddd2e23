/* Gives other tiles hub labels too. */
#ifndef MB_TILE_LABELS_H
#define MB_TILE_LABELS_H

#include "solvers/fast/prepared/hub_labels.h"

/* Replaces labels that are in scratch memory by kept ones, with as many of the other tiles' as the
 * budgets allow. `nodes` lists them by rank. */
bool mb_label_tiles(mb_builder *build, const mb_subgoals *graph, const uint32_t *nodes,
                    mb_hubs *hubs);

#endif
