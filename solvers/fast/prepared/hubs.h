/* Gives the subgoals their hub labels. */
#ifndef MB_HUBS_H
#define MB_HUBS_H

#include "solvers/fast/prepared/hub_labels.h"

/* False if the labels would pass a limit or a budget. */
bool mb_label_hubs(mb_builder *build, const mb_subgoals *graph, mb_hubs *hubs);

#endif
