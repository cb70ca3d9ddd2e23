/* What the flawed solvers share. Most are a right search on a wrong graph, or a right search
 * followed by a wrong count of the tiles. */
#ifndef MB_FLAWED_H
#define MB_FLAWED_H

#include "maze/base/bits.h"
#include "maze/graph.h"
#include "solvers/algorithms.h"
#include "solvers/flawed/mistake.h"
#include "solvers/flawed/ties.h"
#include "solvers/labels.h"

/* Where every step costs the same, the first arrival is the best, and many mistakes do no harm. */
#define MB_UNDER_UNEVEN_COSTS (MB_UNDER_ANY_RULES & ~MB_UNDER(MB_GRID4))

/* Takes a choice among this many variants out of the request's `ties`. */
static inline uint32_t mb_take_variant(mb_search *search, uint32_t variants)
{
    const uint32_t variant = search->request.ties % variants;
    search->request.ties /= variants;
    return variant;
}

/* Runs Dijkstra's algorithm on a maze that stands in for the real one. */
void mb_solve_instead(mb_search *search, const mb_maze *mistaken);

/* Under the reindeer rules, with any change of heading priced as one turn. */
void mb_solve_with_cheap_uturns(mb_search *search);

typedef size_t mb_edge_lister(const mb_maze *maze, mb_state state, mb_edge *edges);

/* A maze with other moves. Its edge listers can find this struct from the maze's rules. */
typedef struct mb_stand_in {
    mb_ruleset rules;
    mb_maze maze;
    const mb_maze *real;
    uint32_t variant; /* the caller's */
} mb_stand_in;

/* The predecessors may be NULL unless they are needed, as they are for tiles. */
const mb_maze *mb_with_edges(mb_stand_in *made, const mb_maze *real, mb_edge_lister *successors,
                             mb_edge_lister *predecessors);

static inline const mb_stand_in *mb_stand_in_of(const mb_maze *maze)
{
    return (const mb_stand_in *)maze->rules;
}

/* Runs Dijkstra's algorithm on such a maze. */
void mb_solve_with_edges(mb_search *search, mb_edge_lister *successors,
                         mb_edge_lister *predecessors);

/* The maze in which a turn is a move of its own; under any rules but reindeer, the real one. */
const mb_maze *mb_with_turns_apart(mb_stand_in *made, const mb_maze *real);

/* Takes a variant, which says whether the search is on that maze. */
enum { MB_WAYS_TO_TURN = 2 };
void mb_with_either_turning(mb_search *search, void (*solve)(mb_search *search));

/* The `is_repeat` of a mistake that takes that variant first. */
bool mb_repeats_turning(const mb_ruleset *rules, uint32_t variant);

/* Takes a variant. `forgotten` masks the low bits of a state that the search does not tell apart;
 * or else `alike` gives, for each state, the first that the search takes it for. */
void mb_forgetful_search(mb_search *search, uint32_t forgotten, const mb_state *alike);

/* The move that an edge makes; MB_NO_MOVE if it only leads to a start. */
uint8_t mb_move_of(const mb_maze *maze, mb_state from, mb_edge edge);

/* The cost of an answer whose first figure is 1. */
mb_cost mb_unit_cost(const mb_maze *maze);

/* Whether tiles are numbers, which a step onto one may cost; and the number under a state, or 1. */
bool mb_has_tile_costs(const mb_ruleset *rules);
mb_cost mb_weight_under(const mb_maze *maze, mb_state state);

/* Reports the right cost and path. Returns a blank plane if there are tiles to count, else NULL. */
uint64_t *mb_begin_miscount(mb_search *search);
void mb_report_plane(mb_search *search, const uint64_t *tiles);

/* The edges into a reindeer state that give it exactly its label. */
size_t mb_tight_predecessors(const mb_search *search, mb_state state, mb_edge *edges);

/* Over the four headings. */
mb_cost mb_least_label(const mb_search *search, mb_cell cell);

#endif
