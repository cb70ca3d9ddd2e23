/* Searches that more than one solver is made from. Each takes over a fresh mb_search. */
#ifndef MB_ALGORITHMS_H
#define MB_ALGORITHMS_H

#include "solvers/search.h"

typedef struct mb_dfs_style {
    bool nearest_first; /* try first the successor that is nearest to the goal */
    bool memo;          /* prune against the best cost seen at each state */
} mb_dfs_style;

void mb_depth_first(mb_search *search, mb_dfs_style style);

/* Sorts edges, and their keys with them, by rising key. Equal keys keep their order. */
void mb_sort_successors(mb_successors *next, int64_t *keys);

/* Leaves the labels for mb_report_labels(). False if it gave up. */
bool mb_dijkstra_labels(mb_search *search);
void mb_dijkstra(mb_search *search);

void mb_astar(mb_search *search);

#endif
