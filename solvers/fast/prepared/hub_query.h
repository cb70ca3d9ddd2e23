/* Finds paths by hub labels. */
#ifndef MB_HUB_QUERY_H
#define MB_HUB_QUERY_H

#include "solvers/fast/prepared/hub_labels.h"

/* How many jump points an open tile has. */
size_t mb_count_jump_points(const mb_subgoals *graph, const mb_hubs *hubs, mb_point tile,
                            mb_arena *scratch);

/* Answers a query between two open tiles that are not in sight of each other. */
void mb_meet_at_hub(mb_search *search, const mb_subgoals *graph, const mb_hubs *hubs,
                    mb_point start, mb_point goal);

#endif
