/* What the flawed solvers share. Most are a right search on a wrong graph, or a right search
 * followed by a wrong count of the tiles. */
#ifndef MB_FLAWED_H
#define MB_FLAWED_H

#include "maze/base/bits.h"
#include "solvers/algorithms.h"

/* Runs Dijkstra's algorithm on a maze that stands in for the real one. */
void mb_solve_instead(mb_search *search, const mb_maze *mistaken);

typedef size_t mb_edge_lister(const mb_maze *maze, mb_state state, mb_edge *edges);

/* The same, with other moves. The predecessors are needed only for tiles. */
void mb_solve_with_edges(mb_search *search, mb_edge_lister *successors,
                         mb_edge_lister *predecessors);

/* Reports the right cost and path. Returns a blank plane if there are tiles to count, else NULL. */
uint64_t *mb_begin_miscount(mb_search *search);
void mb_report_plane(mb_search *search, const uint64_t *tiles);

/* The edges into a reindeer state that give it exactly its label. */
size_t mb_tight_predecessors(const mb_search *search, mb_state state, mb_edge *edges);

/* Over the four headings. */
mb_cost mb_least_label(const mb_search *search, mb_cell cell);

/* Real programs break ties by heading, by the order of their loops, or by the whims of a heap, and
 * a flaw's result can depend on it. The first 24 values of the request's `ties` are the orders of
 * the headings; the rest are arbitrary. */
uint32_t mb_heading_rank(uint32_t order, mb_state state);
uint64_t mb_tie_priority(const mb_search *search, mb_cost cost, mb_state state); /* for a heap */
void mb_order_ties(const mb_search *search, mb_state state, mb_successors *next);

#endif
